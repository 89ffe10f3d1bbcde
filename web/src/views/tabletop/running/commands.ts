/** The commands about the table as a whole that belong to running a game. */
import type { Navigation } from '../navigation';
import type { Table } from '../table';

export function runningCommands(_table: Table): Navigation[] {
  return [];
}
