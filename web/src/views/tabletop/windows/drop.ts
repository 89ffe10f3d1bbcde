import type { Table } from '../table';

/** Takes pieces, from the table or my hand, that were dropped on the window with this id. */
export async function dropOnWindow(_table: Table, _id: string, _keys: string[]): Promise<void> {}
