import { download } from '../../net/api';
import { Dialog } from '../../ui/Dialog';
import { type Fields, Form, FormButtons } from '../../ui/Form';
import { TextField } from '../../ui/fields';
import { offerFile } from '../../ui/offer-file';
import type { Closable } from '../../ui/overlays';
import { recall, remember } from '../../ui/storage';
import type { Printable } from './plan';

const KEPT_AS = 'sheets-location';

export function SheetsDialog({ item, onClose }: { item: Printable } & Closable) {
  async function save(field: Fields) {
    const location = field('location').trim();
    remember('localStorage', KEPT_AS, location);
    offerFile(await download(`items/${item.id}/sheets`, { location }));
  }

  const buttons = <FormButtons verb="Download zip" onCancel={onClose} />;
  return (
    <Dialog title={`Export “${item.name}” for Tabletop Simulator`} onClose={onClose}>
      <Form onSubmit={save} onDone={onClose} footer={buttons}>
        <p>
          You get a zip with the cards as sheets, their backs, a saved object that makes the deck,
          and a note on how to load it.
        </p>
        <TextField
          label="Where you will unpack it"
          name="location"
          hint="A folder on your computer, or a web address. The saved object looks for its pictures there. You can leave this empty and follow the note instead."
          placeholder="C:\Games\My deck"
          initial={String(recall('localStorage', KEPT_AS) ?? '')}
          optional
        />
      </Form>
    </Dialog>
  );
}
