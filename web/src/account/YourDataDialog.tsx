/** Exporting all that is mine, and deleting my account. */
import { Download, Trash2 } from 'lucide-preact';
import { goTo } from '../app/address';
import { call, download } from '../net/api';
import type { Me } from '../protocol';
import { Dialog } from '../ui/Dialog';
import { type Fields, Form, SubmitButton } from '../ui/Form';
import { FormDialog } from '../ui/FormDialog';
import { TextField } from '../ui/fields';
import { offerFile } from '../ui/offer-file';
import { type Closable, openOverlay } from '../ui/overlays';
import { toast } from '../ui/toast';
import { loadSite } from './session';

/** A large library takes a while to delete. */
const DELETING_MS = 300_000;

async function deleteAccount(field: Fields): Promise<void> {
  await call('POST', 'me/delete', { password: field('password') }, DELETING_MS);
  await loadSite();
  goTo(null);
  toast('Your account has been deleted.');
}

function DeleteDialog({ me, onClose }: Closable & { me: Me }) {
  return (
    <FormDialog
      title="Delete your account for good?"
      verb="Delete my account"
      onSubmit={deleteAccount}
      onClose={onClose}
    >
      <p>
        Your library, decks, drafts, published games, chat and ratings are removed. You give up your
        seats, and each table that you host passes to somebody who is at it.
      </p>
      <p>
        Your moves in other people’s games stay, as those of “Former player”. Pictures that nobody
        else uses go when the administrator next clears out. This cannot be undone.
      </p>
      {!me.guest && (
        <TextField label="Your password" name="password" autocomplete="current-password" secret />
      )}
    </FormDialog>
  );
}

export function YourDataDialog({ me, onClose }: Closable & { me: Me }) {
  function askToDelete() {
    onClose();
    openOverlay((close) => <DeleteDialog me={me} onClose={close} />);
  }

  const downloadButton = (
    <SubmitButton>
      <Download size={16} />
      Download my data
    </SubmitButton>
  );
  return (
    <Dialog title="Your data" onClose={onClose}>
      <div class="stack">
        <Form onSubmit={() => download('me/export').then(offerFile)} footer={downloadButton}>
          <p>
            One zip has your profile, library and pictures, decks, drafts, chat and results, and
            what you have seen at the tables that you host.
          </p>
        </Form>
        <p>You can also leave this site, and have what is yours removed.</p>
        <button type="button" class="button danger" onClick={askToDelete}>
          <Trash2 size={16} />
          Delete my account…
        </button>
      </div>
    </Dialog>
  );
}
