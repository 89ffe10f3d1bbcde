/** How a publication stands, and the questions that end one. */
import type { Publication } from '../../protocol';
import { refreshParcels } from '../../toymaker/library/parcels';
import { askFirst } from '../../ui/confirm';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/fields';
import { openOverlay } from '../../ui/overlays';
import { publishing } from './api';

export const TABLES_GO_ON = 'Tables that are playing it go on.';

/** `look` is the class that a parcel in the same state has. */
export function outcomeOf({ kind, version }: Publication): { words: string; look: string } {
  if (!version) return { words: kind === 'public' ? 'Taken down' : 'Declined', look: 'declined' };
  if (kind === 'submitted') return { words: 'Waiting', look: 'waiting' };
  return { words: kind === 'public' ? 'Public' : 'Shared', look: 'accepted' };
}

export function withdraw(id: number): Promise<void> {
  return publishing.withdraw(id).then(refreshParcels);
}

export function askToWithdraw(id: number, name: string): void {
  askFirst({
    title: `Withdraw ${name}?`,
    consequence: `Nobody else can start a new table of it. ${TABLES_GO_ON}`,
    verb: 'Withdraw',
    run: () => withdraw(id),
  });
}

interface Refusal {
  verb: string;
  name: string;
  author: string;
  run(reason: string): Promise<unknown>;
}

export function askForReason({ verb, name, author, run }: Refusal): void {
  openOverlay((close) => (
    <FormDialog
      title={`${verb} ${name}?`}
      verb={verb}
      onSubmit={(field) => run(field('reason').trim())}
      onClose={close}
    >
      <TextField label="Reason" name="reason" hint={`Optional. ${author} will see it.`} optional />
    </FormDialog>
  ));
}
