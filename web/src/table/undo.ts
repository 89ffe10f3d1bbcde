import { useEffect } from 'preact/hooks';
import type { ErrorCode } from '../protocol';
import { toast } from '../ui/toast';
import type { TableSession } from './session';

const REWINDABLE: ErrorCode[] = ['needs_host', 'conflict', 'illegal'];

export function rewind(session: TableSession): void {
  void session.link.act({ verb: 'rewind' });
}

export function redo(session: TableSession): void {
  void session.link.act({ verb: 'redo' });
}

/** Where an undo is refused, a host in company is offered the stronger remedy. */
export async function undo(session: TableSession): Promise<void> {
  const refusal = await session.link.act({ verb: 'undo' }, { quiet: true });
  if (!refusal) return;
  const mayRewind =
    REWINDABLE.includes(refusal.code) && session.hosting.value && session.company.value.length > 1;
  const action = { label: 'Rewind', run: () => rewind(session) };
  toast(refusal.message, mayRewind ? { action } : {});
}

function commandFor(event: KeyboardEvent): typeof redo | undefined {
  const typing = event.target instanceof Element && event.target.matches('input, textarea');
  if (typing || event.altKey || !(event.ctrlKey || event.metaKey)) return undefined;
  const key = event.key.toLowerCase();
  if (key === 'z') return event.shiftKey ? redo : undo;
  return key === 'y' ? redo : undefined;
}

export function useUndoKeys(session: TableSession, enabled: boolean): void {
  useEffect(() => {
    if (!enabled) return undefined;
    function press(event: KeyboardEvent) {
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      command(session);
    }
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  }, [session, enabled]);
}
