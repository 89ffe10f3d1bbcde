/** What can be done at any table. The header, its menu, the keys and their list read these rows. */
import {
  Armchair,
  ArrowLeftRight,
  History,
  Radio,
  Redo2,
  Rewind,
  Save,
  Undo2,
  UserMinus,
  Volume2,
  VolumeX,
} from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { become, me } from '../account/session';
import { api } from '../net/api';
import { seatName } from '../people/seats';
import { chordOf, isForSomethingElse } from '../ui/keys';
import { openOverlay } from '../ui/overlays';
import { toast } from '../ui/toast';
import type { Tool } from '../views/view';
import { consoleTools } from './console/opening';
import { SavesDialog } from './dialogs/SavesDialog';
import type { TableSession } from './session';
import { redo, rewind, undo } from './undo';

type Shortcut = Omit<Tool, 'icon'>;

export function undoTools(session: TableSession): Tool[] {
  if (!session.playing.value) return [];
  return [
    { label: 'Undo', icon: Undo2, keys: ['Ctrl+Z'], run: () => void undo(session) },
    { label: 'Redo', icon: Redo2, keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], run: () => redo(session) },
  ];
}

export function muteTool(): Tool {
  const sound = me.value?.sound ?? false;
  return {
    label: sound ? 'Mute sounds' : 'Unmute sounds',
    icon: sound ? Volume2 : VolumeX,
    keys: ['Alt+M'],
    run: () =>
      become(api.changeProfile({ sound: !sound })).catch((error: Error) => toast(error.message)),
  };
}

function timelineTool({ replay }: TableSession): Tool {
  const keys = ['Alt+L'];
  return replay.open.value
    ? { label: 'Back to live', featured: 'Live', icon: Radio, keys, run: () => replay.end() }
    : { label: 'Timeline', featured: 'Timeline', icon: History, keys, run: () => replay.step(0) };
}

export function historyTools(session: TableSession): Tool[] {
  const openSaves = () => openOverlay((close) => <SavesDialog session={session} onClose={close} />);
  const tools = [
    { label: 'Saves', icon: Save, keys: ['Ctrl+S'], run: openSaves },
    timelineTool(session),
  ];
  if (!session.hosting.value || session.replay.open.value) return tools;
  const run = () => rewind(session);
  return [...tools, { label: 'Rewind the last action', icon: Rewind, keys: [], run }];
}

export function seatTools({ seating, hosting, myself, link }: TableSession): Tool[] {
  const member = myself.value;
  const seat = link.seat.value;
  if (!member || seat === null) return [];
  const tools: Tool[] = [];
  if (hosting.value) {
    tools.push({ label: 'Play one more seat', icon: Armchair, keys: [], run: () => seating.add() });
  }
  if (seating.mine.value.length > 1) {
    const run = () => seating.sitInNext();
    tools.push({ label: 'Switch to my next seat', icon: ArrowLeftRight, keys: ['Alt+P'], run });
  }
  if (seat !== member.seat) {
    const label = `Give up the seat ${seatName(member, seat)}`;
    tools.push({ label, icon: UserMinus, keys: [], run: () => seating.drop(seat) });
  }
  return tools;
}

export function shortcutsOf(session: TableSession): Shortcut[] {
  const { chat, replay } = session;
  return [
    { label: 'Chat, or type a command', keys: ['/'], run: () => chat.beginCommand() },
    ...undoTools(session),
    ...historyTools(session),
    { label: 'Replay: a step back', keys: ['['], run: () => replay.step(-1) },
    { label: 'Replay: a step on', keys: [']'], run: () => replay.open.value && replay.step(1) },
    ...seatTools(session),
    ...consoleTools(session),
    muteTool(),
    ...(session.additions.value?.tools() ?? []),
  ].filter(({ keys }) => keys.length > 0);
}

export function useShortcuts(session: TableSession, active: boolean): void {
  useLayoutEffect(() => {
    if (!active) return undefined;
    function press(event: KeyboardEvent) {
      if (isForSomethingElse(event)) return;
      const shortcut = shortcutsOf(session).find(({ keys }) => keys.includes(chordOf(event)));
      if (!shortcut) return;
      event.preventDefault();
      if (!(event.repeat && event.altKey)) shortcut.run();
    }
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  }, [session, active]);
}
