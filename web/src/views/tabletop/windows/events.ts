/** The events that bring something besides words. */
import type { Action, GameEvent, Update } from '../../../protocol';
import type { Look, NamedFace, Placement } from '../items';
import type { Table } from '../table';

export interface Delivery extends GameEvent {
  faces?: NamedFace[];
  looks?: Look[];
  placements?: Placement[];
}

/** Returns the function that stops listening. */
export function listenToEvents(
  { link }: Table,
  listener: (event: Delivery, update: Update) => void,
): () => void {
  return link.listen((change) => {
    if (change.kind !== 'update') return;
    for (const event of change.update.events ?? []) listener(event, change.update);
  });
}

/** Acts, and settles with what the server sent back to me alone; with nothing if it refused. */
export async function request<Key extends 'looks' | 'placements'>(
  table: Table,
  action: Action,
  key: Key,
): Promise<Delivery[Key] | undefined> {
  let answer: Delivery[Key] | undefined;
  const stop = listenToEvents(table, (event) => {
    if (event.kind === action.verb) answer = event[key] ?? answer;
  });
  await table.link.act(action);
  stop();
  return answer;
}
