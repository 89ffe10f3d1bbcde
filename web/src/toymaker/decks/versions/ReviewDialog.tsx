import { FormDialog } from '../../../ui/FormDialog';
import type { Closable } from '../../../ui/overlays';
import { counted } from '../../exchange/words';
import type { Changes, Deck, Tally } from '../routes';
import { Warnings } from '../Warnings';
import { ChangeList } from './ChangeList';

interface ReviewProps extends Tally, Closable {
  /** The latest version. */
  deck: Deck;
  changes: Changes;
  /** That version was saved elsewhere, after this draft began. */
  overtaken: boolean;
  onSave(): Promise<void>;
}

const MOST_WARNINGS = 20;

/** What a draft would change, before it is saved. */
export function ReviewDialog(props: ReviewProps) {
  const { deck, changes, cards, overtaken, onSave, onClose } = props;
  const warnings: { message: string }[] = props.warnings.slice(0, MOST_WARNINGS);
  const untold = props.warnings.length - warnings.length;
  if (untold > 0) warnings.push({ message: `And ${counted(untold, 'more warning')}.` });
  if (overtaken) {
    warnings.unshift({ message: `Version ${deck.version} was saved elsewhere in the meantime.` });
  }
  const verb = changes.same ? 'Done' : `Save version ${deck.version + 1}`;
  return (
    <FormDialog
      title={`Changes since version ${deck.version}`}
      verb={verb}
      onSubmit={onSave}
      onClose={onClose}
    >
      <Warnings warnings={warnings} />
      {cards !== deck.cards && (
        <p>
          The deck goes from {deck.cards} to {counted(cards, 'card')}.
        </p>
      )}
      <ChangeList changes={changes} />
    </FormDialog>
  );
}
