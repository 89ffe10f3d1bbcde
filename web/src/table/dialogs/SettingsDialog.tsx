import { api } from '../../net/api';
import type { TableInfo } from '../../protocol';
import type { Fields } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { Checkbox, SelectField, TextField } from '../../ui/fields';
import type { Closable } from '../../ui/overlays';
import { AccessFields, PASSPHRASE_HINT, readSettings } from '../access';

const GRACES = new Map([
  [60, '1 minute'],
  [300, '5 minutes'],
  [600, '10 minutes'],
  [1800, '30 minutes'],
  [7200, '2 hours'],
  [86_400, 'A day'],
  [604_800, 'A week'],
  [0, 'For ever'],
]);

function GraceField({ grace }: { grace: number }) {
  const options = [...new Set([...GRACES.keys(), grace])].map((seconds) => ({
    value: String(seconds),
    label: GRACES.get(seconds) ?? `${seconds} seconds`,
  }));
  return (
    <SelectField
      label="Keep an absent player’s hand for"
      name="grace"
      options={options}
      initial={String(grace)}
      hint="Then it goes into a crate on the table. They get it back if nobody has touched it."
    />
  );
}

export function SettingsDialog({ table, onClose }: { table: TableInfo } & Closable) {
  function save(field: Fields) {
    const settings = { ...readSettings(field), grace: Number(field('grace')) };
    if (field('unlock')) settings.passphrase ??= null;
    return api.changeTable(table.id, settings);
  }

  return (
    <FormDialog title="Table settings" verb="Save" onSubmit={save} onClose={onClose}>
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
      <GraceField grace={table.grace} />
    </FormDialog>
  );
}
