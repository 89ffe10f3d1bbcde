import type { ErrorCode, Refusal } from '../protocol';
import { toast } from '../ui/toast';
import { askToUnrate } from './match/requests';
import type { TableSession } from './session';

const REWINDABLE: ErrorCode[] = ['needs_host', 'conflict', 'illegal'];

export async function rewind(session: TableSession): Promise<void> {
  const refusal = await session.viewLink.act({ verb: 'rewind' }, { quiet: true });
  if (refusal?.code === 'rated') askToUnrate(session);
  else if (refusal) toast(refusal.message);
}

export function redo(session: TableSession): void {
  void session.viewLink.act({ verb: 'redo' });
}

export function tryUndo(session: TableSession): Promise<Refusal | null> {
  return session.viewLink.act({ verb: 'undo' }, { quiet: true });
}

/** Where an undo is refused, a host in company is offered the stronger remedy. */
export async function undo(session: TableSession): Promise<void> {
  const refusal = await tryUndo(session);
  if (!refusal) return;
  if (refusal.code === 'rated') return askToUnrate(session);
  const mayRewind =
    REWINDABLE.includes(refusal.code) && session.hosting.value && session.company.value.length > 1;
  const action = { label: 'Rewind', run: () => rewind(session) };
  toast(refusal.message, mayRewind ? { action } : {});
}
