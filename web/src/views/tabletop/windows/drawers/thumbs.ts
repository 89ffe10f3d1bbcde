/** What can be done with a drawer's item. */
import { Archive, ArrowUpFromLine, FolderInput, Pencil, Trash2 } from 'lucide-preact';
import { goToPage } from '../../../../toymaker/pages';
import { askFirst } from '../../../../ui/confirm';
import type { MenuEntry } from '../../../../ui/Menu';
import type { Brought, Zone } from '../../carry';
import type { Point } from '../../geometry';
import { place } from '../../moves';
import type { Table } from '../../table';
import type { PartProps } from '../../ui/part';
import { openDialog } from '../desk';
import { drawerIn, holderIn } from '../drop';
import type { Thumb } from '../ThumbGrid';
import { keep, reported } from './keeping';
import { deleteItem, moveItem, ownDrawers } from './library';
import type { StockItem } from './stock';

function isIn({ own }: StockItem, drawer: number): boolean {
  return ownDrawers.value.some(
    ({ id, items }) => id === drawer && items.some((item) => item.id === own),
  );
}

function accepts(item: StockItem, zone: Zone): boolean {
  const drawer = drawerIn(zone);
  if (drawer !== undefined) return !isIn(item, drawer);
  if (zone.kind === 'deck') return item.kind === 'card';
  if (zone.kind === 'container') return item.kind !== 'board' && item.kind !== 'totaller';
  return zone.kind === 'table' || zone.kind === 'window';
}

function land(table: Table, item: StockItem, count: number, zone: Zone, at: Point) {
  const drawer = drawerIn(zone);
  if (drawer !== undefined) {
    return reported(item.own ? moveItem(item.own, drawer) : keep(drawer, [item.placement]));
  }
  const into = holderIn(zone);
  return table.link.act({ verb: 'add', ...item.placement, count, ...(into ? { into } : at) });
}

function ownEntries(item: StockItem, own: number): MenuEntry[] {
  const { look } = item.placement;
  const elsewhere = ownDrawers.value.filter(({ id }) => !isIn(item, id));
  const remove = () =>
    askFirst({
      title: `Remove ${item.name}?`,
      consequence: 'It leaves your drawer for good. Pieces on tables stay as they are.',
      verb: 'Remove',
      run: () => deleteItem(own),
    });
  const edit = () => goToPage({ kind: 'edit', item: own });
  return [
    ...(look ? [{ label: 'Edit…', icon: Pencil, run: edit }] : []),
    ...elsewhere.map(({ id, name }) => ({
      label: `Move to ${name}`,
      icon: FolderInput,
      run: () => void reported(moveItem(own, id)),
    })),
    { label: 'Remove from the drawer…', icon: Trash2, danger: true, run: remove },
  ];
}

export function drawerThumb({ table, pointers }: PartProps, item: StockItem, count: number): Thumb {
  const brought: Brought = {
    kind: 'brought',
    face: item.face,
    count,
    accepts: (zone) => accepts(item, zone),
    land: (zone, at) => land(table, item, count, zone, at),
    click: () => place(table, brought, pointers.surface.hiddenBoxes()),
  };
  const keeping = {
    label: 'Keep in a drawer…',
    icon: Archive,
    run: () => openDialog(table, { kind: 'keep', placements: [item.placement] }),
  };
  return {
    name: item.name,
    enlarges: item.kind === 'card',
    brought,
    menu: () => [
      { label: 'Put on the table', icon: ArrowUpFromLine, run: brought.click },
      ...(item.own ? ownEntries(item, item.own) : [keeping]),
    ],
  };
}
