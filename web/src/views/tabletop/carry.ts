/** What is being dragged, and the action that dropping it asks for. */
import type { Action } from '../../protocol';
import { type Point, plus, wholePoint } from './geometry';
import type { Design, Piece } from './items';
import { type Keyed, keysOf, type Sprite } from './scene';

export type Cargo =
  /** From back to front, each where it was picked up. `lead` is the one under the pointer. */
  | { kind: 'table'; sprites: readonly Sprite[]; lead: Sprite }
  | { kind: 'hand'; cards: readonly Keyed<Piece>[] }
  | { kind: 'design'; design: Design; count: number };

export type Zone =
  | { kind: 'table' }
  /** `down` says that its top card is face down. */
  | { kind: 'deck'; key: string; down: boolean }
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
}

export function cargoKeys(cargo: Cargo): string[] {
  if (cargo.kind === 'design') return [];
  return keysOf(cargo.kind === 'table' ? cargo.sprites : cargo.cards);
}

/** Where a piece from the table has been carried to. */
export function carriedTo({ from, to }: Carry, origin: Point): Point {
  return wholePoint(plus(origin, { x: to.x - from.x, y: to.y - from.y }));
}

/** Whether the cargo is cards from my hand that would show their backs if dropped now. */
export function landsDown({ cargo, zone, down }: Carry): boolean {
  if (cargo.kind !== 'hand') return false;
  return zone.kind === 'deck' ? down || zone.down : zone.kind === 'table' && down;
}

function facing(down: boolean): { down?: true } {
  return down ? { down } : {};
}

function dropOnTable(carry: Carry): Action {
  const { cargo } = carry;
  const items = cargoKeys(cargo);
  const at = wholePoint(carry.to);
  switch (cargo.kind) {
    case 'table':
      return { verb: 'move', items, ...carriedTo(carry, cargo.sprites[0] ?? cargo.lead) };
    case 'hand':
      return { verb: 'move', items, ...at, ...facing(carry.down) };
    case 'design':
      return { verb: 'add', design: cargo.design.design, ...at, count: cargo.count };
  }
}

/** Null when the drop would change nothing. */
export function dropAction(carry: Carry): Action | null {
  const { cargo, zone } = carry;
  const items = cargoKeys(cargo);
  switch (zone.kind) {
    case 'table':
      return dropOnTable(carry);
    case 'deck':
      if (cargo.kind === 'table' && cargo.sprites.every(({ deck }) => deck === zone.key)) {
        return null;
      }
      return { verb: 'put', items, into: zone.key, ...facing(zone.down || landsDown(carry)) };
    case 'hand':
      return { verb: 'take', items, ...(zone.before ? { before: zone.before } : {}) };
    case 'nowhere':
      return null;
  }
}
