/** The dialogs of a battle's menu. */
import { insist } from '../../../net/socket';
import { MenuField } from '../../../packs/MenuField';
import { Dialog } from '../../../ui/Dialog';
import { FormDialog } from '../../../ui/FormDialog';
import { TextField } from '../../../ui/fields';
import { openOverlay } from '../../../ui/overlays';
import { toast } from '../../../ui/toast';
import { type Post, PostContext } from '../post';
import { SPEEDS, type Speed, speed } from '../preferences';
import { Goals, Statistics } from './Situation';

const CONTROLS = [
  ['Choose a unit or a square', 'Tap or click', 'Arrows, Enter'],
  ['Give the order on show', 'Tap again, or click', 'Enter'],
  ['Go back', 'Right click the ground', 'Escape'],
  ['A unit’s danger range', 'Long press, or right click', 'D'],
  ['All enemy threats', 'The Threats switch', 'T'],
  ['Actions and the menu', 'The ⋯ button', 'M'],
  ['Next or previous unit', 'The counter', 'N, Shift+N'],
  ['Undo a move', 'The curved arrow', 'U'],
  ['End the turn', 'End turn', 'E'],
  ['Look around', 'Drag', 'Shift+Arrows'],
  ['Zoom', 'Pinch, or the wheel', '+, -, 0'],
];

export function showKeys({ frame }: Post): void {
  const others = frame.shortcuts().map(({ label, keys }) => [label, '', keys.join(', ')]);
  openOverlay((close) => (
    <Dialog title="Controls" onClose={close}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it opens at the top, and keys scroll it */}
      <table class="tactics-controls" tabIndex={0}>
        <tbody>
          {[...CONTROLS, ...others].map(([what, pointing, keys]) => (
            <tr key={what}>
              <th scope="row">{what}</th>
              <td>{pointing}</td>
              <td>
                <kbd>{keys}</kbd>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  ));
}

export function showSituation(post: Post): void {
  const position = post.theatre.shown.peek();
  if (!position) return;
  openOverlay((close) => (
    <PostContext.Provider value={post}>
      <Dialog title={position.ground.name} onClose={close}>
        <div class="stack">
          <Goals position={position} />
          <Statistics position={position} />
        </div>
      </Dialog>
    </PostContext.Provider>
  ));
}

export function chooseSpeed(): void {
  const choose = (name: Speed, close: () => void) => {
    speed.value = name;
    close();
  };
  openOverlay((close) => (
    <Dialog title="Animation speed" onClose={close}>
      <div class="tactics-ways">
        {(Object.keys(SPEEDS) as Speed[]).map((name) => (
          <button
            key={name}
            type="button"
            class={name === speed.peek() ? 'button primary' : 'button'}
            aria-pressed={name === speed.peek()}
            onClick={() => choose(name, close)}
          >
            {name}
          </button>
        ))}
      </div>
    </Dialog>
  ));
}

export function askToSave({ frame, theatre }: Post): void {
  const { ground, battle } = theatre.shown.peek() ?? {};
  const save = async (name: string) => {
    await frame.save(name);
    toast(`Saved as “${name}”.`);
  };
  openOverlay((close) => (
    <FormDialog
      title="Save this battle"
      verb="Save"
      onSubmit={(field) => save(field('name'))}
      onClose={close}
    >
      <TextField
        label="Name"
        name="name"
        initial={`${ground?.name}, turn ${battle?.turn}`}
        focused
      />
    </FormDialog>
  ));
}

export function chooseMap({ frame, link, menu }: Post): void {
  const play = async (entry: string) => {
    if (!entry) throw new Error('Choose a map or a campaign first.');
    await insist(link.act({ verb: 'choose', entry }, { quiet: true }));
  };
  openOverlay((close) => (
    <FormDialog
      title="Another map"
      verb="Play"
      onSubmit={(field) => play(field('entry'))}
      onClose={close}
    >
      <MenuField title={frame.gameName()} menu={menu.peek()?.menu ?? []} />
    </FormDialog>
  ));
}
