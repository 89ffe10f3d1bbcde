import { cameFrom, playItem, putOnTable, returnToTable } from '../tables';

/** Plays at the table that I came from, or else at a new one. */
export async function play(item: { id: number; name: string }): Promise<void> {
  if (await putOnTable(item)) returnToTable();
  else await playItem(item);
}

export function whereToPlay(): string {
  return cameFrom.value ? 'Put it on the table that you came from' : 'Start a table with it';
}
