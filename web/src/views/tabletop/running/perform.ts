import { insist } from '../../../net/socket';
import type { Action } from '../../../protocol';
import type { Table } from '../table';

/** Acts for a form or a typed command, which shows a refusal itself. */
export function perform(table: Table, action: Action): Promise<void> {
  return insist(table.link.act(action, { quiet: true }));
}
