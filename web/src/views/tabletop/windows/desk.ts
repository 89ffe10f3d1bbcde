/** What this browser has open over one table, apart from containers, which the server knows of. */
import { signal } from '@preact/signals';
import type { Point } from '../geometry';
import type { Look, NamedFace, Placement } from '../items';
import type { Table } from '../table';
import type { Revision } from './editing/revisions';

export type DeskDialog =
  | { kind: 'peek' | 'cut' | 'draw'; key: string }
  /** Without `items`, the whole hand. */
  | { kind: 'show'; items?: string[] }
  | { kind: 'pluck' }
  | { kind: 'put-under' | 'put-in'; items: string[] }
  | { kind: 'edit'; key: string; look: Look }
  | { kind: 'keep'; placements: Placement[] }
  /** Without `drawer`, for a new one. */
  | { kind: 'name-drawer'; drawer?: number };

/** Faces that I peeked at or was shown. */
export interface Showing {
  title: string;
  faces: NamedFace[];
  unasked: boolean;
}

/** The question mark that stands for something in a container. */
export interface Picking {
  container: string;
  at: Point;
  /** Whether it has been put down, and waits only for the confirmation. */
  placed: boolean;
}

class Desk {
  /** The ids of the open drawers. */
  readonly drawers = signal<readonly string[]>([]);
  readonly dialog = signal<DeskDialog | null>(null);
  /** The latest from each person, by their account. */
  readonly showings = signal<ReadonlyMap<number, Showing>>(new Map());
  readonly picking = signal<Picking | null>(null);
  readonly revisions = signal<readonly Revision[]>([]);
  /** What the pointer or the focus rests on in a window, to be shown large on the other side. */
  readonly inspected = signal<{ face: NamedFace; left: boolean } | null>(null);
  /** True while my own `show` is on its way, which I need not be shown. */
  showingMine = false;
}

const desks = new WeakMap<Table, Desk>();

export function deskOf(table: Table): Desk {
  const desk = desks.get(table) ?? new Desk();
  desks.set(table, desk);
  return desk;
}

export function openDialog(table: Table, dialog: DeskDialog): void {
  deskOf(table).dialog.value = dialog;
}
