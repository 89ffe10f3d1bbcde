import { api, type TableSettings } from '../../net/api';
import type { Rules, TableInfo } from '../../protocol';
import type { Fields } from '../../ui/Form';
import { FormDialog } from '../../ui/FormDialog';
import { Checkbox, SelectField, TextField } from '../../ui/fields';
import type { Closable } from '../../ui/overlays';
import { AccessFields, PASSPHRASE_HINT, readSettings } from '../access';

const GRACES = new Map([
  [60, '1 minute'],
  [120, '2 minutes'],
  [300, '5 minutes'],
  [600, '10 minutes'],
  [1800, '30 minutes'],
  [7200, '2 hours'],
  [86_400, 'A day'],
  [604_800, 'A week'],
  [0, 'For ever'],
]);

const CRATE_WORDS = {
  label: 'Keep an absent player’s hand for',
  hint: 'Then it goes into a crate on the table. They get it back if nobody has touched it.',
};

const SEAT_WORDS = {
  label: 'Hold an absent player’s seat for',
  hint: 'From when the game waits for them. For a game over days, choose a day or more.',
};

const ABSENCES = [
  { value: 'bot', label: 'A bot plays until they are back' },
  { value: 'forfeit', label: 'They forfeit the match' },
];

function RulesFields({ rules, rated }: { rules: Rules; rated: boolean }) {
  return (
    <>
      {rules.bots.length > 0 && (
        <SelectField label="After that" name="absent" options={ABSENCES} initial={rules.absent} />
      )}
      <Checkbox
        label="Anybody here may take a free seat"
        name="openSeats"
        initial={rules.openSeats}
      />
      {rules.ratings && (
        <Checkbox label="Rated, from the next match on" name="rated" initial={rated} />
      )}
    </>
  );
}

function readRules(field: Fields): TableSettings {
  return {
    absent: (field('absent') || undefined) as Rules['absent'] | undefined,
    openSeats: field('openSeats') !== '',
    rated: field('rated') !== '',
  };
}

function GraceField({ table: { grace, rules } }: { table: TableInfo }) {
  const options = [...new Set([...GRACES.keys(), grace])].map((seconds) => ({
    value: String(seconds),
    label: GRACES.get(seconds) ?? `${seconds} seconds`,
  }));
  return (
    <SelectField
      {...(rules ? SEAT_WORDS : CRATE_WORDS)}
      name="grace"
      options={options}
      initial={String(grace)}
    />
  );
}

export function SettingsDialog({ table, onClose }: { table: TableInfo } & Closable) {
  function save(field: Fields) {
    const settings = {
      ...readSettings(field),
      ...(table.rules && readRules(field)),
      grace: Number(field('grace')),
    };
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
      <GraceField table={table} />
      {table.rules && <RulesFields rules={table.rules} rated={table.rated} />}
    </FormDialog>
  );
}
