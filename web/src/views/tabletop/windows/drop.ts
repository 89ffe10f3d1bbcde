/** What windows do with the pieces that are dropped on them. */
import { reported } from '../../../ui/toast';
import type { Zone } from '../carry';
import type { Table } from '../table';
import { copyPieces, keep } from './drawers/keeping';

/** The `data-window` of a deck's or container's window, and of a drawer of mine. */
export const holderZone = (key: string) => `holder:${key}`;
export const drawerZone = (drawer: number) => `drawer:${drawer}`;

function named(zone: Zone, prefix: string): string | undefined {
  const fits = zone.kind === 'window' && zone.id.startsWith(prefix);
  return fits ? zone.id.slice(prefix.length) : undefined;
}

/** The key of the deck or container that a zone leads into, on the table or by its window. */
export function holderIn(zone: Zone): string | undefined {
  return zone.kind === 'deck' || zone.kind === 'container' ? zone.key : named(zone, 'holder:');
}

export function drawerIn(zone: Zone): number | undefined {
  const id = named(zone, 'drawer:');
  return id === undefined ? undefined : Number(id);
}

/** What joins a face-down deck goes face down. */
export function putInto(table: Table, items: string[], into: string): Promise<unknown> {
  const down = table.scene.value.tops.get(into)?.item.down ?? false;
  return table.link.act({ verb: 'put', items, into, down });
}

export async function keepPieces(table: Table, items: string[], drawer: number): Promise<void> {
  const placements = await copyPieces(table, items);
  if (placements) void reported(keep(drawer, placements));
}

/** Takes pieces, from the table or my hand, that were dropped on the window with this id. */
export async function dropOnWindow(table: Table, id: string, keys: string[]): Promise<void> {
  const zone: Zone = { kind: 'window', id };
  const holder = holderIn(zone);
  const drawer = drawerIn(zone);
  if (holder !== undefined) await putInto(table, keys, holder);
  if (drawer !== undefined) await keepPieces(table, keys, drawer);
}
