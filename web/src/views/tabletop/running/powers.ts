/** Who is a game master, and what that leaves to the others. */
import { WandSparkles } from 'lucide-preact';
import type { MenuEntry } from '../../../ui/Menu';
import type { Frame, Tool } from '../../view';
import type { Table } from '../table';

export interface RunningProps {
  table: Table;
  frame: Frame;
}

export function isMaster(table: Table, seat: number): boolean {
  return table.settings.value.masters?.includes(seat) ?? false;
}

/** The host needs no seat. */
function actsAsHost({ table, frame }: RunningProps): boolean {
  return frame.hosting.value && !table.link.replaying.value && !table.referee.strict.value;
}

/** Whether I may clear the table or reset it. */
export function maySweep({ table, frame }: RunningProps): boolean {
  const unmastered = !table.settings.value.masters?.length;
  return actsAsHost({ table, frame }) || (table.handling && (unmastered || table.mastering.value));
}

/** The host's way to take the role, at a table where nobody has it. */
export function volunteeringTools({ table, frame }: RunningProps): Tool[] {
  const seat = table.link.seat.value;
  if (!actsAsHost({ table, frame }) || seat === null || table.settings.value.masters?.length)
    return [];
  const run = () => void table.link.act({ verb: 'master', seat, on: true });
  return [{ label: 'Be the game master', icon: WandSparkles, keys: [], run }];
}

/** The host's way to give a seat the role, or to take it away. */
export function masterEntries({ table, frame }: RunningProps, seat: number): MenuEntry[] {
  if (!actsAsHost({ table, frame })) return [];
  const on = !isMaster(table, seat);
  const run = () => void table.link.act({ verb: 'master', seat, on });
  return [{ label: on ? 'Make game master' : 'End game master role', icon: WandSparkles, run }];
}
