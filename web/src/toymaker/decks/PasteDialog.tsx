import { useId } from 'preact/hooks';
import { FormDialog } from '../../ui/FormDialog';
import { FieldRow } from '../../ui/fields';
import { type Closable, openOverlay } from '../../ui/overlays';
import { cellsAsFile } from '../exchange/receiving';

type Reader = (file: File) => Promise<void>;

export const SHEET_FILES = '.csv,.tsv,.tab,.txt,.xlsx,.xlsm,text/*';

function PasteDialog({ read, onClose }: { read: Reader } & Closable) {
  const id = useId();
  return (
    <FormDialog
      title="Paste cells"
      verb="Use these cells"
      onSubmit={(field) => read(cellsAsFile(field('cells')))}
      onClose={onClose}
    >
      <FieldRow
        id={id}
        label="Cells"
        hint="Copy them in your spreadsheet, with the row of headings."
      >
        <textarea
          id={id}
          name="cells"
          class="field pasted-cells"
          rows={9}
          required
          spellcheck={false}
          aria-describedby={`${id}-hint`}
        />
      </FieldRow>
    </FormDialog>
  );
}

/** For where Ctrl+V is not to hand, as on a phone. */
export function askForCells(read: Reader): void {
  openOverlay((close) => <PasteDialog read={read} onClose={close} />);
}
