/** The dialogs that add a unit type or a map. */
import { FormDialog } from '../../ui/FormDialog';
import { SelectField, TextField } from '../../ui/fields';
import { openOverlay } from '../../ui/overlays';
import { roleOf } from '../../views/tactics/board/inks';
import type { OpenDraft } from '../draft';
import { createMap, createType } from './files/creating';
import { findFile, jsonOf, type ModeFiles, type Settings } from './files/modes';
import { asFlag, asList, asText, get, sameName } from './files/values';
import { SIDE_MAX } from './map/layout';
import { routTriggers } from './map/teams';
import type { Cast } from './outline';

type Fields = (name: string) => string;

export function SizeFields({ width, height }: { width: number; height: number }) {
  return (
    <div class="row">
      <TextField label="Width" name="width" initial={String(width)} />
      <TextField label="Height" name="height" initial={String(height)} />
    </div>
  );
}

export function sizeFrom(field: Fields, least = 1): { width: number; height: number } {
  const side = (name: string) => {
    const squares = Number(field(name));
    if (Number.isInteger(squares) && squares >= least && squares <= SIDE_MAX) return squares;
    throw new Error(`The ${name} must be a whole number from ${least} to ${SIDE_MAX}.`);
  };
  return { width: side('width'), height: side('height') };
}

function nameFrom(field: Fields): string {
  const name = field('name').trim().replace(/\s+/g, ' ');
  if (!name) throw new Error('Give it a name.');
  return name;
}

export function askForType(draft: OpenDraft, settings: Settings, { types }: Cast): void {
  const sound = types.filter(({ file }) => jsonOf(draft, file));
  const units = sound.filter((type) => roleOf(type) === 'unit');
  const models = [...units, ...sound.filter((type) => !units.includes(type))];
  const options = [
    ...models.map(({ name, file }) => ({ value: file, label: `A copy of ${name}` })),
    { value: '', label: 'A plain fighter' },
  ];
  async function submit(field: Fields) {
    draft.show(createType(draft, settings, nameFrom(field), field('like') || undefined));
  }
  openOverlay((close) => (
    <FormDialog title="New unit type" verb="Make it" onSubmit={submit} onClose={close}>
      <TextField label="Name" name="name" focused />
      <SelectField label="Start as" name="like" options={options} initial={units[0]?.file ?? ''} />
    </FormDialog>
  ));
}

export function askForMap(draft: OpenDraft, mode: ModeFiles, { types, typeOf }: Cast): void {
  const defaults = jsonOf(draft, findFile(draft, mode.settings.MAP_CONFIG_DEFAULTS_FILE));
  const base = asList(get(defaults, 'EntityConfig')).find((at) => asFlag(get(at, 'AllPositions')));
  const given = typeOf(asText(get(base, 'Type')))?.name;
  const terrain = types.filter((type) => roleOf(type) === 'terrain');
  const units = types.filter((type) => roleOf(type) === 'unit');
  const choices = (list: typeof types) => [
    ...list.map(({ name }) => ({ value: name, label: name })),
    ...(list === terrain && given ? [] : [{ value: '', label: 'Nothing' }]),
  ];
  async function submit(field: Fields) {
    const [ground, unit] = [field('ground'), field('unit')];
    const tags = typeOf(unit)?.tags ?? [];
    const triggers = routTriggers([1, 2], tags.find((tag) => sameName(tag, 'Unit')) ?? tags[0]);
    const plan = { ...sizeFrom(field, 2), name: nameFrom(field), unit, triggers };
    draft.show(createMap(draft, mode, { ...plan, ground: ground === given ? undefined : ground }));
  }
  const plain = terrain.find(({ name }) => /ground|grass|plain|meadow/i.test(name))?.name;
  const fighter = units.find(({ attacks, move }) => attacks && move) ?? units[0];
  openOverlay((close) => (
    <FormDialog title="New map" verb="Make it" onSubmit={submit} onClose={close}>
      <TextField label="Name" name="name" focused />
      <SizeFields width={12} height={8} />
      <SelectField
        label="Ground"
        name="ground"
        options={choices(terrain)}
        initial={given ?? plain ?? ''}
      />
      <SelectField
        label="Each team starts with"
        name="unit"
        hint="So that it can be played at once."
        options={choices(units)}
        initial={fighter?.name ?? ''}
      />
    </FormDialog>
  ));
}
