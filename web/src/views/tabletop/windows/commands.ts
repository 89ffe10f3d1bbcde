/** The commands for decks, hands, containers and editing. */
import type { Command } from '../commands';
import type { Table } from '../table';

export function windowCommands(_table: Table): Command[] {
  return [];
}
