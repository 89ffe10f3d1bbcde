/** The commands for running a game that are also on the menu of the bare table. */
import type { Navigation } from '../navigation';
import type { Table } from '../table';
import { clothTools } from './ClothDialog';
import { turnTools } from './turn';

export function runningCommands(table: Table): Navigation[] {
  return [...clothTools(table), ...turnTools(table)];
}
