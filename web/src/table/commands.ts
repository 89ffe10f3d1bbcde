/** The slash commands of every table, whatever its engine. */
import { matching, type SlashCommand } from '../chat/commands';
import { insist } from '../net/socket';
import type { Save } from '../protocol';
import { formatMoment } from '../ui/Time';
import { fetchSaves, loadSave, makeSave, mayLoad } from './saves';
import type { TableSession } from './session';
import { tryUndo } from './undo';

/** The newest save of that name, or else the only one that it could be short for. */
function findSave(saves: readonly Save[], name: string): Save {
  if (!name) throw new Error('Type /load and the name of a save.');
  const exact = saves.find((save) => save.name.toLowerCase() === name.toLowerCase());
  const [found, another] = exact ? [exact] : matching(saves, name, (save) => save.name);
  if (!found) throw new Error(`There is no save called “${name}”.`);
  if (another) throw new Error(`“${name}” could be “${found.name}” or “${another.name}”.`);
  return found;
}

export function tableCommands(session: TableSession): SlashCommand[] {
  return [
    ...(session.additions.value?.commands() ?? []),
    {
      name: 'save',
      takes: '[name]',
      about: 'saves the whole table',
      run: (name) => makeSave(session, name || formatMoment(Date.now())),
    },
    {
      name: 'load',
      takes: 'name',
      about: 'returns to a save, after saving the table as it is',
      prepare: () => void session.socket.send({ type: 'saves' }),
      suggest: () =>
        (session.saves.value ?? [])
          .filter((save) => mayLoad(session, save))
          .map(({ name, by, time }) => ({ text: name, about: `${by}, ${formatMoment(time)}` })),
      run: async (name) => loadSave(session, findSave(await fetchSaves(session), name)),
    },
    { name: 'undo', about: 'takes back your last action', run: () => insist(tryUndo(session)) },
  ];
}
