import { api } from '../net/api';
import { Dialog } from '../ui/Dialog';
import { type Fields, Form, FormButtons } from '../ui/Form';
import { TextField } from '../ui/fields';
import type { Closable } from '../ui/overlays';
import { toast } from '../ui/toast';
import { NewPasswordField } from './forms';

async function changePassword(field: Fields): Promise<void> {
  await api.changePassword({ old: field('old'), new: field('password') });
  toast('Password changed. Your other devices are signed out.');
}

export function PasswordDialog({ onClose }: Closable) {
  return (
    <Dialog title="Change password" onClose={onClose}>
      <Form
        onSubmit={changePassword}
        onDone={onClose}
        footer={<FormButtons verb="Change password" onCancel={onClose} />}
      >
        <TextField label="Current password" name="old" autocomplete="current-password" secret />
        <NewPasswordField label="New password" />
      </Form>
    </Dialog>
  );
}
