import { api } from '../../net/api';
import type { TableInfo } from '../../protocol';
import { Dialog } from '../../ui/Dialog';
import { type Fields, Form, FormButtons } from '../../ui/Form';
import { Checkbox, TextField } from '../../ui/fields';
import type { Closable } from '../../ui/overlays';
import { AccessFields, PASSPHRASE_HINT, readSettings } from '../access';

export function SettingsDialog({ table, onClose }: { table: TableInfo } & Closable) {
  function save(field: Fields) {
    const settings = readSettings(field);
    if (field('unlock')) settings.passphrase ??= null;
    return api.changeTable(table.id, settings);
  }

  return (
    <Dialog title="Table settings" onClose={onClose}>
      <Form
        onSubmit={save}
        onDone={onClose}
        footer={<FormButtons verb="Save" onCancel={onClose} />}
      >
        <TextField label="Table name" name="name" initial={table.name} />
        <AccessFields access={table.access} listed={table.listed} />
        <TextField
          label="Passphrase"
          name="passphrase"
          placeholder={table.locked ? 'Leave blank to keep the present one' : 'None'}
          hint={PASSPHRASE_HINT}
          optional
        />
        {table.locked && <Checkbox label="Remove the passphrase" name="unlock" initial={false} />}
      </Form>
    </Dialog>
  );
}
