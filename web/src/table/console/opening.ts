/** The ways into the debug console, which shows every secret and so is not opened unawares. */
import { Bug } from 'lucide-preact';
import type { Refusal } from '../../protocol';
import { askFirst } from '../../ui/confirm';
import { toast, withdrawOffers } from '../../ui/toast';
import type { Tool } from '../../views/view';
import { askToUnrate } from '../match/requests';
import type { TableSession } from '../session';

export function mayDebug({ hosting, table }: TableSession): boolean {
  return hosting.value && table.value?.engine !== 'tabletop';
}

function explain(session: TableSession, refusal: Refusal | null): void {
  if (refusal?.code === 'rated') askToUnrate(session);
  else if (refusal) toast(refusal.message);
}

export function openConsole(session: TableSession): void {
  withdrawOffers();
  const open = async () => explain(session, await session.console.open());
  const isRated = session.match.play.value?.rated;
  const hasRivals = session.company.value.some(
    (member) => member.role === 'player' && !member.bot && member !== session.myself.value,
  );
  if (!isRated && !hasRivals) {
    void open();
    return;
  }
  askFirst({
    title: 'Open the debug console?',
    consequence: `It shows you every secret in the game, and everybody is told that you opened it.${
      isRated ? ' The match can then no longer be rated.' : ''
    }`,
    verb: 'Open the console',
    run: open,
  });
}

export async function runDebug(session: TableSession): Promise<void> {
  explain(session, await session.viewLink.act({ verb: 'debug' }, { quiet: true }));
}

export function consoleTools(session: TableSession): Tool[] {
  if (!mayDebug(session)) return [];
  const tool = { icon: Bug, keys: ['F2'] };
  return session.console.isOpen.value
    ? [{ ...tool, label: 'Run Debug', run: () => void runDebug(session) }]
    : [{ ...tool, label: 'Debug console', run: () => openConsole(session) }];
}

export function pointToConsole(session: TableSession): void {
  if (!mayDebug(session) || session.console.isOpen.value) return;
  toast('The game’s script failed. The debug console (F2) has the error and its traceback.', {
    action: { label: 'Open', run: () => openConsole(session) },
  });
}
