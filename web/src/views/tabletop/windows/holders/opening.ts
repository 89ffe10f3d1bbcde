import { askFirst } from '../../../../ui/confirm';
import type { Thing } from '../../items';
import { type Keyed, keysOf } from '../../scene';
import type { Table } from '../../table';
import { holderZone } from '../drop';
import { showWindow } from '../FloatingWindow';
import { isOpenTo } from './contents';

/** Whether it is somebody else's crate, which still goes back to them when they return. */
function isUntouchedCrate({ link }: Table, thing: Thing): boolean {
  return 'owner' in thing && thing.owner !== undefined && thing.owner !== link.seat.value;
}

/** Does something to decks or containers, after a warning if that spoils a crate. */
export function mindingCrates(
  table: Table,
  holders: readonly Keyed<Thing>[],
  verb: string,
  run: () => unknown,
): void {
  if (!holders.some(({ item }) => isUntouchedCrate(table, item))) {
    run();
    return;
  }
  askFirst({
    title: 'This crate holds somebody’s hand',
    consequence:
      'Everybody will be told, and it will no longer go back to its owner when they return.',
    verb,
    run: async () => run(),
  });
}

/** Opens the windows of decks or containers, or brings forward those that are open. */
export function openHolder(table: Table, holders: readonly Keyed<Thing>[]): void {
  const closed = holders.filter(({ item }) => !isOpenTo(item, table.link.seat.value));
  const zones = keysOf(holders).map(holderZone);
  for (const element of document.querySelectorAll<HTMLElement>('.window')) {
    if (zones.includes(element.dataset.window ?? '')) showWindow(element);
  }
  if (closed.length === 0) return;
  const open = () => table.link.act({ verb: 'open', items: keysOf(closed) });
  mindingCrates(table, closed, 'Open it', open);
}
