/** A table's scenes as a game master knows them, and taking pieces from one to another. */
import type { Fields } from '../../../ui/Form';
import { FormDialog } from '../../../ui/FormDialog';
import { SelectField } from '../../../ui/fields';
import { openOverlay } from '../../../ui/overlays';
import type { Table } from '../table';
import { perform } from './perform';

export interface SceneEntry {
  id: number;
  name: string;
}

export function scenesOf(table: Table) {
  const { scenes = [], scene = 0, shown = 0 } = table.settings.value;
  const find = (id: number) => scenes.find((entry) => entry.id === id);
  return { scenes, mine: find(scene), shown: find(shown) };
}

export function otherScenes(table: Table): SceneEntry[] {
  const { scenes, mine } = scenesOf(table);
  return scenes.filter((scene) => scene !== mine);
}

export function askToTakeAlong(table: Table, items: string[]): void {
  const options = otherScenes(table).map(({ id, name }) => ({ value: String(id), label: name }));
  const take = (field: Fields) =>
    perform(table, { verb: 'take-to-scene', items, scene: Number(field('scene')) });
  openOverlay((close) => (
    <FormDialog title="Take to another scene" verb="Take" onSubmit={take} onClose={close}>
      <SelectField
        label="Scene"
        name="scene"
        hint="You go there too. Pieces keep their places, so look for any that land under fog."
        options={options}
        initial={options.at(-1)?.value ?? ''}
      />
    </FormDialog>
  ));
}
