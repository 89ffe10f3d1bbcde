/** Making, finding and loading a table's saves. What can fail rejects with a message for the player. */
import { matching } from '../chat/commands';
import { insist } from '../net/socket';
import type { Action, GameEvent, Save } from '../protocol';
import { toast, withdrawOffers } from '../ui/toast';
import type { TableSession } from './session';

/** The server makes an automatic save before each of these. */
const SWEEPING = ['load', 'continue', 'clear', 'reset'];

export async function fetchSaves(session: TableSession): Promise<readonly Save[]> {
  await insist(session.socket.request({ type: 'saves' }));
  return session.saves.value ?? [];
}

export function makeSave(session: TableSession, name: string): Promise<void> {
  return insist(session.socket.request({ type: 'save', name }));
}

export function mayLoad(session: TableSession, save: Save): boolean {
  return session.hosting.value || (save.automatic && session.link.seat.value !== null);
}

/** Takes the game back to some other moment, and shows it live. */
export async function goBack(session: TableSession, action: Action): Promise<void> {
  await insist(session.link.act(action, { quiet: true }));
  session.replay.end();
}

export function loadSave(session: TableSession, { id }: Save): Promise<void> {
  return goBack(session, { verb: 'load', save: id });
}

/** The newest save of that name, or else the only one that it could be short for. */
function findSave(saves: readonly Save[], name: string): Save {
  const exact = saves.find((save) =>
    name ? save.name.toLowerCase() === name.toLowerCase() : !save.automatic,
  );
  if (!exact && !name) throw new Error('Nothing has been saved yet.');
  const [found, another] = exact ? [exact] : matching(saves, name, (save) => save.name);
  if (!found) throw new Error(`There is no save called “${name}”.`);
  if (another) throw new Error(`“${name}” could be “${found.name}” or “${another.name}”.`);
  return found;
}

/** Without a name, loads the newest save that somebody made. */
export async function loadNamed(session: TableSession, name: string): Promise<void> {
  await loadSave(session, findSave(await fetchSaves(session), name));
}

async function restoreLatest(session: TableSession): Promise<void> {
  const save = (await fetchSaves(session)).find(({ automatic }) => automatic);
  if (!save) throw new Error('The automatic save has been deleted.');
  await loadSave(session, save);
}

/** After an action that swept the table, offers every player the way back. */
export function offerToRestore(session: TableSession, name: string, events: GameEvent[]): void {
  const sweep = events.find(({ kind, text }) => text && SWEEPING.includes(kind));
  if (!sweep || !session.inFront || session.link.seat.value === null) return;
  const run = () => restoreLatest(session).catch((error: Error) => toast(error.message));
  withdrawOffers();
  toast(`${name} ${sweep.text}.`, { action: { label: 'Restore', run } });
}
