/** The commands for containers. */
import {
  CircleHelp,
  Hand,
  HandCoins,
  PackageMinus,
  PackageOpen,
  PackagePlus,
  Shuffle,
} from 'lucide-preact';
import type { Command, Subject } from '../../commands';
import { freeSpot } from '../../geometry';
import { intoContainers } from '../../putting';
import { keysOf } from '../../scene';
import type { Table } from '../../table';
import { deskOf, openDialog } from '../desk';
import { mindingCrates, openHolder } from './opening';

/** The room that the question mark needs on the table. */
const MARK = { w: 70, h: 70 };

function hasContents({ containers }: Subject): boolean {
  return containers.some(({ item }) => item.kind === 'container' && (item.count ?? 0) > 0);
}

function isOneWithContents(subject: Subject): boolean {
  return subject.all.length === 1 && hasContents(subject);
}

/** Anything that changes what a crate holds stops its return, so it asks first. */
function changing(words: string, run: (items: string[], table: Table) => unknown): Command['run'] {
  return ({ containers }, table) =>
    mindingCrates(table, containers, words, () => run(keysOf(containers), table));
}

function sending(verb: string, words: string): Command['run'] {
  return changing(words, (items, { link }) => link.act({ verb, items }));
}

function startPicking([container = '']: string[], table: Table): void {
  const sprite = table.scene.value.byKey.get(container);
  if (!sprite) return;
  const taken = table.scene.value.sprites.filter(({ item }) => item.kind !== 'board');
  const bounds = taken.map((other) => other.bounds);
  const at = freeSpot(MARK, sprite, table.viewport.visible(), bounds);
  deskOf(table).picking.value = { container, at, placed: false };
}

export const CONTAINER_ROWS: Command[] = [
  {
    id: 'open',
    label: 'Open',
    icon: PackageOpen,
    keys: ['Shift+O'],
    group: 'Containers',
    featured: () => 'Open',
    obvious: () => true,
    applies: ({ containers }) => containers.length > 0,
    run: ({ containers }, table) => openHolder(table, containers),
  },
  {
    id: 'pick',
    label: 'Take at random',
    icon: CircleHelp,
    keys: ['J'],
    group: 'Containers',
    featured: () => 'At random',
    applies: isOneWithContents,
    run: changing('Take from it', startPicking),
  },
  {
    id: 'draw-out',
    label: 'Draw into my hand',
    icon: Hand,
    keys: ['D'],
    group: 'Containers',
    featured: () => 'Draw',
    applies: isOneWithContents,
    run: sending('draw', 'Draw from it'),
  },
  {
    id: 'draw-several-out',
    label: 'Draw several…',
    icon: HandCoins,
    keys: ['Shift+J'],
    group: 'Containers',
    applies: isOneWithContents,
    run: changing('Draw from it', ([key = ''], table) => openDialog(table, { kind: 'draw', key })),
  },
  {
    id: 'shake',
    label: 'Shuffle what is inside',
    icon: Shuffle,
    keys: ['S'],
    group: 'Containers',
    applies: hasContents,
    run: sending('shuffle', 'Shuffle it'),
  },
  {
    id: 'dump',
    label: 'Dump out',
    icon: PackageMinus,
    keys: ['Shift+G'],
    group: 'Containers',
    featured: () => 'Dump',
    applies: hasContents,
    run: sending('dump', 'Dump it'),
  },
];

function stowable({ unlocked, hand }: Subject): string[] {
  return keysOf([...unlocked.filter(({ item }) => item.kind !== 'ink'), ...hand]);
}

export const PUT_IN_ROW: Command = {
  id: 'put-in',
  label: 'Put in a container…',
  icon: PackagePlus,
  keys: ['Shift+Y'],
  group: 'Pieces',
  applies: (subject, { scene }) => intoContainers(scene.value, stowable(subject)).length > 0,
  run: (subject, table) => openDialog(table, { kind: 'put-in', items: stowable(subject) }),
};
