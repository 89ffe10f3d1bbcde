/** The slash commands of every table, whatever its engine. */
import type { SlashCommand, Suggestion } from '../chat/commands';
import { insist } from '../net/socket';
import { formatMoment } from '../ui/Time';
import { loadNamed, makeSave, mayLoad } from './saves';
import type { TableSession } from './session';
import { tryUndo } from './undo';

/** The newest of each name, since that is the one that the name finds. */
function loadable(session: TableSession): Suggestion[] {
  const byName = new Map<string, Suggestion>();
  for (const save of session.saves.value ?? []) {
    if (byName.has(save.name) || !mayLoad(session, save)) continue;
    byName.set(save.name, { text: save.name, about: `${save.by}, ${formatMoment(save.time)}` });
  }
  return [...byName.values()];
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
      suggest: () => loadable(session),
      run: async (name) => {
        if (!name) throw new Error('Type /load and the name of a save.');
        await loadNamed(session, name);
      },
    },
    { name: 'undo', about: 'takes back your last action', run: () => insist(tryUndo(session)) },
  ];
}
