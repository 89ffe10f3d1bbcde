/** What can be done with something in an open deck or container. */
import { ArrowUpFromLine, EyeOff, Hand, PackageOpen } from 'lucide-preact';
import type { MenuEntry } from '../../../../ui/Menu';
import type { Brought, Zone } from '../../carry';
import type { Point } from '../../geometry';
import { isHoldable } from '../../items';
import type { Table } from '../../table';
import type { PartProps } from '../../ui/part';
import { drawerIn, holderIn, keepPieces, putInto } from '../drop';
import type { Thumb } from '../ThumbGrid';
import { isHolder, type Pile, shownFace } from './contents';
import { openHolder } from './opening';

/** Where a click sends something. */
export type Destination = 'hand' | 'table';

function accepts({ item }: Pile, zone: Zone): boolean {
  if (holderIn(zone) === item.in) return false;
  return zone.kind === 'hand' || zone.kind === 'deck' ? isHoldable(item) : true;
}

function land(table: Table, { key }: Pile, zone: Zone, at: Point): Promise<unknown> {
  const items = [key];
  const into = holderIn(zone);
  const drawer = drawerIn(zone);
  if (into !== undefined) return putInto(table, items, into);
  if (drawer !== undefined) return keepPieces(table, items, drawer);
  if (zone.kind !== 'hand') return table.link.act({ verb: 'move', items, ...at });
  return table.link.act({ verb: 'take', items, before: zone.before ?? undefined });
}

export function pileThumb({ table, pointers }: PartProps, pile: Pile, usual: Destination): Thumb {
  const { item, name, many } = pile;
  const items = [pile.key];
  const face = shownFace(table.scene.value, pile);
  const open = () => openHolder(table, [pile]);
  const toHand = () => void table.link.act({ verb: 'take', items });

  function toTable(down?: boolean) {
    const at = table.freeSpot(item, pointers.surface.hiddenBoxes());
    void table.link.act({ verb: 'move', items, ...at, down });
  }

  const brought: Brought = {
    kind: 'brought',
    face,
    count: 1,
    accepts: (zone) => accepts(pile, zone),
    land: (zone, at) => land(table, pile, zone, at),
    click() {
      if (item.kind === 'container') open();
      else if (usual === 'hand' && isHoldable(item)) toHand();
      else toTable();
    },
  };
  const entries: (MenuEntry | false)[] = [
    isHolder(item) && { label: 'Open', icon: PackageOpen, run: open },
    isHoldable(item) && { label: 'Take into hand', icon: Hand, run: toHand },
    { label: 'Put on the table', icon: ArrowUpFromLine, run: () => toTable() },
    item.kind === 'card' && { label: 'Lay face down', icon: EyeOff, run: () => toTable(true) },
  ];
  const menu = () => entries.filter((entry) => entry !== false);
  return { name, many, enlarges: item.kind === 'card', brought, menu };
}
