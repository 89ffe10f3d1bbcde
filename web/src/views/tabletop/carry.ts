/** What is being dragged, and the action that dropping it asks for. */
import type { Action } from '../../protocol';
import { minus, type Point, plus, wholePoint } from './geometry';
import { isAttachable } from './glue';
import { type Cell, cellAt } from './grid';
import { type Face, isHoldable, type Piece, type Thing } from './items';
import { depthOf, type Keyed, keysOf, type Scene, type Sprite } from './scene';

/** Something from outside the canvas, such as a drawer's item, that knows how to arrive. */
export interface Brought {
  kind: 'brought';
  /** With the `kind` of a board or a totaller, it does not snap. */
  face: Face & { kind?: Thing['kind'] };
  count: number;
  /** Whether it can be dropped there. Without this, only the table takes it. */
  accepts?(zone: Zone): boolean;
  /** `at` is in whole table units, and snapped. It shows there until the promise settles. */
  land(zone: Zone, at: Point): Promise<unknown> | undefined;
  /** It was pressed and let go without a drag. */
  click(): void;
  /** It got a right click or a long press, at this point of the window. */
  menu?(at: Point): void;
}

export type Cargo =
  /**
   * From back to front, each where it was picked up. `lead` is the one under the pointer, and
   * `followers` come along because of glue.
   */
  | { kind: 'table'; sprites: readonly Sprite[]; lead: Sprite; followers?: readonly Sprite[] }
  | { kind: 'hand'; cards: readonly Keyed<Piece>[] }
  | Brought;

export type Zone =
  | { kind: 'table' }
  /** `down` says that its top card is face down. */
  | { kind: 'deck'; key: string; down: boolean }
  | { kind: 'container' | 'glueball'; key: string }
  /** An element with `data-window`. */
  | { kind: 'window'; id: string }
  | { kind: 'hand'; before: string | null }
  | { kind: 'nowhere' };

export interface Carry {
  cargo: Cargo;
  /** The pointer, in table units: where it was pressed, and where it is. */
  from: Point;
  to: Point;
  zone: Zone;
  /** Whether cards from my hand will land face down. */
  down: boolean;
  /** Whether the pieces leave their glueballs behind. */
  pulls?: boolean;
  /** The cell that the lead will snap to. */
  cell?: Cell;
}

export function cargoKeys(cargo: Cargo): string[] {
  if (cargo.kind === 'brought') return [];
  return keysOf(cargo.kind === 'table' ? cargo.sprites : cargo.cards);
}

/** The pieces on the table that go along with the pointer. */
export function movingSprites({ cargo, pulls }: Carry): readonly Sprite[] {
  if (cargo.kind !== 'table') return [];
  // A glueball has nothing to be pulled off, and keeps what is on it.
  const kept = ({ item }: Sprite) => !pulls || cargo.sprites.some(({ key }) => key === item.glue);
  return [...cargo.sprites, ...(cargo.followers?.filter(kept) ?? [])];
}

export function accepts(cargo: Cargo, zone: Zone): boolean {
  if (cargo.kind === 'brought') return cargo.accepts?.(zone) ?? zone.kind === 'table';
  const things = cargo.kind === 'table' ? cargo.sprites.map(({ item }) => item) : [];
  switch (zone.kind) {
    case 'hand':
      return things.every(isHoldable);
    case 'deck':
      return things.every((thing) => isHoldable(thing) || thing.kind === 'deck');
    // A board that is slid about must not vanish into a bag that the pointer happens to be over.
    case 'container':
      return things.every((thing) => depthOf(thing) === 0);
    case 'glueball':
      return cargo.kind === 'table' && cargo.sprites.every(isAttachable);
    default:
      return true;
  }
}

/** Where a piece from the table has been carried to. */
export function carriedTo({ from, to }: Carry, origin: Point): Point {
  return wholePoint(plus(origin, { x: to.x - from.x, y: to.y - from.y }));
}

export function leadPoint(carry: Carry): Point {
  return carry.cargo.kind === 'table' ? carriedTo(carry, carry.cargo.lead) : carry.to;
}

/** The cell that a drop here would go to. Boards, ink and totallers lie where they are put. */
export function snapCell(scene: Scene, carry: Carry): Cell | undefined {
  const { cargo, zone } = carry;
  if (!scene.settings.snap || zone.kind !== 'table') return undefined;
  const lead = cargo.kind === 'table' ? cargo.lead.item : cargo.kind === 'brought' && cargo.face;
  return lead && depthOf(lead) < 0 ? undefined : cellAt(scene, leadPoint(carry));
}

/** The same carry, moved so that its lead is on its cell. */
export function snapped(carry: Carry): Carry {
  const { cell, to } = carry;
  return cell ? { ...carry, to: plus(to, minus(cell, leadPoint(carry))) } : carry;
}

/** Whether the cargo is cards from my hand that would show their backs if dropped now. */
export function landsDown({ cargo, zone, down }: Carry): boolean {
  if (cargo.kind !== 'hand') return false;
  return zone.kind === 'deck'
    ? down || zone.down
    : ['table', 'container'].includes(zone.kind) && down;
}

function facing(down: boolean): { down?: true } {
  return down ? { down } : {};
}

function dropOnTable(carry: Carry): Action {
  const { cargo } = carry;
  const items = cargoKeys(cargo);
  if (cargo.kind !== 'table') {
    return { verb: 'move', items, ...wholePoint(carry.to), ...facing(carry.down) };
  }
  const at = carriedTo(carry, cargo.sprites[0] ?? cargo.lead);
  return { verb: 'move', items, ...at, ...(carry.pulls && { detach: true }) };
}

/** Null when the drop would change nothing, or is not the canvas's to carry out. */
export function dropAction(carry: Carry): Action | null {
  const { cargo, zone } = carry;
  if (cargo.kind === 'brought') return null;
  const items = cargoKeys(cargo);
  switch (zone.kind) {
    case 'table':
      return dropOnTable(carry);
    case 'glueball':
      return { ...dropOnTable(carry), attach: zone.key };
    case 'deck':
      if (cargo.kind === 'table' && cargo.sprites.every(({ deck }) => deck === zone.key)) {
        return null;
      }
      return { verb: 'put', items, into: zone.key, ...facing(zone.down || landsDown(carry)) };
    case 'hand':
      return { verb: 'take', items, ...(zone.before ? { before: zone.before } : {}) };
    case 'container':
      return { verb: 'put', items, into: zone.key, ...facing(landsDown(carry)) };
    case 'window':
    case 'nowhere':
      return null;
  }
}
