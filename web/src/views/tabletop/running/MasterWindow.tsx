/** A game master's scenes, and the strip that says which one is in view. */
import { EllipsisVertical, Eye, Pencil, Plus, Trash, Users, WandSparkles } from 'lucide-preact';
import { askFirst } from '../../../ui/confirm';
import { type Fields, Form } from '../../../ui/Form';
import { FormDialog } from '../../../ui/FormDialog';
import { TextField } from '../../../ui/fields';
import { IconButton } from '../../../ui/IconButton';
import { type Closable, openOverlay, opensMenu } from '../../../ui/overlays';
import { Tag } from '../../../ui/status';
import type { Table } from '../table';
import type { TableProps } from '../ui/part';
import { FloatingWindow } from '../windows/FloatingWindow';
import { perform } from './perform';
import type { RunningProps } from './powers';
import { type SceneEntry, scenesOf } from './scenes';

function showScene(table: Table, { id }: SceneEntry): void {
  void table.link.act({ verb: 'show-scene', scene: id });
}

function askToRename(table: Table, { id, name }: SceneEntry): void {
  const rename = (field: Fields) =>
    perform(table, { verb: 'rename-scene', scene: id, name: field('name').trim() });
  openOverlay((close) => (
    <FormDialog title="Rename the scene" verb="Rename" onSubmit={rename} onClose={close}>
      <TextField label="Name" name="name" initial={name} />
    </FormDialog>
  ));
}

function askToDelete(table: Table, { id, name }: SceneEntry): void {
  askFirst({
    title: `Delete “${name}”?`,
    consequence: 'Every piece in the scene goes with it.',
    verb: 'Delete',
    run: () => perform(table, { verb: 'delete-scene', scene: id }),
  });
}

function SceneRow({ table, scene }: TableProps & { scene: SceneEntry }) {
  const { scenes, mine, shown } = scenesOf(table);
  const options = `Options for ${scene.name}`;
  const menu = [
    { label: 'Rename…', icon: Pencil, run: () => askToRename(table, scene) },
    {
      label: 'Delete…',
      icon: Trash,
      danger: true,
      disabled: scene === shown || scene === scenes[0],
      run: () => askToDelete(table, scene),
    },
  ];
  return (
    <li class="scene row">
      <button
        type="button"
        class="scene-visit grow"
        aria-label={`Visit ${scene.name}`}
        aria-current={scene === mine}
        onClick={() => scene !== mine && table.link.act({ verb: 'visit', scene: scene.id })}
      >
        <bdi class="clipped">{scene.name}</bdi>
        <span class="hint">{scene === mine ? 'You are here' : 'Visit to prepare it'}</span>
      </button>
      {scene === shown ? (
        <Tag icon={Users}>players see this</Tag>
      ) : (
        <button
          type="button"
          class="button"
          aria-label={`Show ${scene.name} to everybody`}
          onClick={() => showScene(table, scene)}
        >
          Show
        </button>
      )}
      <IconButton icon={EllipsisVertical} label={options} {...opensMenu(options, menu)} />
    </li>
  );
}

export function MasterWindow({ table, frame, onClose }: RunningProps & Closable) {
  async function create(field: Fields, form: HTMLFormElement) {
    await perform(table, { verb: 'new-scene', name: field('name').trim() });
    form.reset();
  }

  return (
    <FloatingWindow name="master" title="Game master" size={{ w: 360, h: 380 }} onClose={onClose}>
      <div class="master stack">
        <ul aria-label="Scenes">
          {scenesOf(table).scenes.map((scene) => (
            <SceneRow key={scene.id} table={table} scene={scene} />
          ))}
        </ul>
        <Form onSubmit={create}>
          <TextField
            label="New scene"
            name="name"
            placeholder="The crypt"
            hint="Players see it only once you show it. They keep their hands, and a piece’s menu takes it along."
          >
            <button type="submit" class="button">
              <Plus size={16} /> Add
            </button>
          </TextField>
        </Form>
        <button type="button" class="button" onClick={() => frame.sit(null)}>
          <Eye size={16} /> Preview as a player
        </button>
      </div>
    </FloatingWindow>
  );
}

export function MasterNotice({ table, onOpen }: TableProps & { onOpen(): void }) {
  if (!table.mastering.value || !table.playing) return null;
  const { mine, shown } = scenesOf(table);
  const apart = mine && shown && mine !== shown;
  return (
    <section class={apart ? 'standing-part marked' : 'standing-part'} aria-label="Scene">
      <WandSparkles size={15} />
      <p class="master-place" role="status">
        {apart ? 'Preparing ' : 'With the players in '}
        <b dir="auto">{mine?.name ?? 'the first scene'}</b>
        {apart && (
          <>
            ; players see <b dir="auto">{shown.name}</b>
          </>
        )}
      </p>
      {apart && (
        <button type="button" class="button" onClick={() => showScene(table, mine)}>
          Show it
        </button>
      )}
      <button type="button" class="button" onClick={onOpen}>
        Scenes
      </button>
    </section>
  );
}
