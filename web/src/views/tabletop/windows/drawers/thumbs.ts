/** What can be done with a drawer's item. */

import { Archive, ArrowUpFromLine, FolderInput, Pencil, Trash2 } from 'lucide-preact';
import { askForFolder } from '../../../../toymaker/library/dialogs';
import { editingPage } from '../../../../toymaker/library/editing';
import type { LibraryItem } from '../../../../toymaker/library/shelf';
import { addItem, deleteItems, fetchItem, moveItems } from '../../../../toymaker/library/store';
import { goToPage } from '../../../../toymaker/pages';
import { askFirst } from '../../../../ui/confirm';
import type { MenuEntry } from '../../../../ui/Menu';
import { reported } from '../../../../ui/toast';
import type { Brought, Zone } from '../../carry';
import type { Point } from '../../geometry';
import { place } from '../../moves';
import type { Table } from '../../table';
import type { PartProps } from '../../ui/part';
import { openDialog } from '../desk';
import { drawerIn, holderIn } from '../drop';
import type { Thumb } from '../ThumbGrid';
import { keep } from './keeping';
import { type StockItem, sourceOf } from './stock';

function accepts(item: StockItem, zone: Zone): boolean {
  const drawer = drawerIn(zone);
  if (drawer !== undefined) return item.kept?.drawer !== drawer;
  if (item.kind === 'setup')
    return !holderIn(zone) && (zone.kind === 'table' || zone.kind === 'window');
  if (zone.kind === 'deck') return item.kind === 'card';
  if (zone.kind === 'container') return item.kind !== 'board' && item.kind !== 'totaller';
  return zone.kind === 'table' || zone.kind === 'window';
}

/** My own item moves there. Any other is copied. */
async function putInDrawer({ kept, design }: StockItem, drawer: number): Promise<unknown> {
  if (!kept) return keep(drawer, [{ design }]);
  if (kept.public) return addItem({ ...(await fetchItem(kept.id)), drawer });
  return moveItems([kept.id], drawer);
}

function land(table: Table, item: StockItem, count: number, zone: Zone, at: Point) {
  const drawer = drawerIn(zone);
  if (drawer !== undefined) return reported(putInDrawer(item, drawer));
  const into = holderIn(zone);
  return table.link.act({ verb: 'add', ...sourceOf(item), count, ...(into ? { into } : at) });
}

function ownEntries(item: LibraryItem): MenuEntry[] {
  const { id, name, drawer } = item;
  const page = editingPage(item);
  const move = () =>
    askForFolder({ title: `Move ${name}`, verb: 'Move', initial: drawer }, (to) =>
      moveItems([id], to),
    );
  const remove = () =>
    askFirst({
      title: `Remove ${name}?`,
      consequence:
        'It leaves your drawers and your library for good. Pieces on tables stay as they are.',
      verb: 'Remove',
      run: () => deleteItems([id]),
    });
  return [
    ...(page ? [{ label: 'Edit…', icon: Pencil, run: () => goToPage(page) }] : []),
    { label: 'Move…', icon: FolderInput, run: move },
    { label: 'Remove from the drawer…', icon: Trash2, danger: true, run: remove },
  ];
}

function keepingEntries(table: Table, { kept, design }: StockItem): MenuEntry[] {
  if (kept) return kept.public ? [] : ownEntries(kept);
  const run = () => openDialog(table, { kind: 'keep', placements: [{ design }] });
  return [{ label: 'Keep in a drawer…', icon: Archive, run }];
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
  return {
    name: item.name,
    enlarges: item.kind === 'card',
    brought,
    menu: () => [
      { label: 'Put on the table', icon: ArrowUpFromLine, run: brought.click },
      ...keepingEntries(table, item),
    ],
  };
}
