/** Changes that show at once, and are taken back if the server refuses them. */
import { batch } from '@preact/signals';
import {
  type Brought,
  type Cargo,
  type Carry,
  cargoKeys,
  dropAction,
  movingSprites,
  snapCell,
  snapped,
} from './carry';
import { allowedTurn } from './facings';
import { type Box, ORIGIN, type Point, times, wholePoint } from './geometry';
import { followersOf } from './glue';
import { cellAt } from './grid';
import type { Piece } from './items';
import { depthOf, isUnlocked, type Keyed, keysOf, type Sprite } from './scene';
import type { Table, Turning } from './table';
import { dropOnWindow } from './windows/drop';

const NUDGE_UNITS = 10;

/** The selection as cargo, from where it shows now, which may be ahead of the server. */
export function selectedCargo(table: Table, leadKey?: string): Cargo | null {
  const selection = table.selection.value;
  const cards = table.scene.value.hand.filter(({ key }) => selection.has(key));
  if (cards.length > 0) return { kind: 'hand', cards };
  const displaced = table.displaced.value;
  const shown = (sprite: Sprite) => ({ ...sprite, ...displaced.get(sprite.key) });
  const sprites = table.available(selection).filter(isUnlocked).map(shown);
  const followers = followersOf(table.scene.value, sprites).map(shown);
  const lead = sprites.find(({ key }) => key === leadKey) ?? sprites[0];
  return lead ? { kind: 'table', sprites, lead, followers } : null;
}

/** Picks something up. Pieces on the table are claimed, and go back if somebody was quicker. */
export async function lift(table: Table, cargo: Cargo, from: Point): Promise<void> {
  table.carry.value = { cargo, from, to: from, zone: { kind: 'nowhere' }, down: false };
  await claim(table);
}

/** Holds all that moves with the pointer, which is also how the others come to see it move. */
export async function claim(table: Table): Promise<void> {
  const carry = table.carry.value;
  if (carry?.cargo.kind !== 'table') return;
  // Holding a piece that is not mine to move would keep it from the one whose it is.
  if (!table.handling && !table.referee.movable.value.has(carry.cargo.lead.key)) return;
  const refusal = await table.link.grab(keysOf(movingSprites(carry)));
  if (refusal && table.carry.value?.cargo === carry.cargo) table.carry.value = null;
}

function letGo(table: Table, cargo: Cargo): void {
  // A drag that has begun since has replaced this hold with its own.
  if (cargo.kind === 'table' && table.carry.value?.cargo.kind !== 'table') table.link.release();
}

export function putBack(table: Table): void {
  const carry = table.carry.value;
  table.carry.value = null;
  if (carry) letGo(table, carry.cargo);
}

function deliver(table: Table, carry: Carry): Promise<unknown> | undefined {
  const { cargo, zone } = carry;
  if (zone.kind === 'nowhere') return undefined;
  if (cargo.kind === 'brought') return cargo.land(zone, wholePoint(carry.to));
  if (table.referee.claims(carry)) return table.referee.drop(carry);
  if (zone.kind === 'window') return dropOnWindow(table, zone.id, cargoKeys(cargo));
  const action = dropAction(carry);
  return action ? table.link.act(action) : undefined;
}

async function land(table: Table, carry: Carry): Promise<void> {
  const delivery = deliver(table, carry);
  if (!delivery) return;
  table.landings.value = [...table.landings.value, carry];
  await Promise.allSettled([delivery]);
  table.landings.value = table.landings.value.filter((landing) => landing !== carry);
}

export async function drop(table: Table): Promise<void> {
  const carry = table.carry.value;
  if (!carry) return;
  await batch(() => {
    table.carry.value = null;
    return land(table, snapped(carry));
  });
  letGo(table, carry.cargo);
}

function landOnTable(table: Table, cargo: Cargo, to: Point, down = false): void {
  const carry: Carry = { cargo, from: ORIGIN, to, zone: { kind: 'table' }, down };
  void land(table, snapped({ ...carry, cell: snapCell(table.scene.value, carry) }));
}

/** Moves the selection a little, or by a cell where it snaps. */
export function nudge(table: Table, direction: Point): void {
  const cargo = selectedCargo(table);
  if (cargo?.kind !== 'table' || !table.handling) return;
  const scene = table.scene.value;
  const snaps = scene.settings.snap && depthOf(cargo.lead.item) === 0;
  const stride = (snaps && cellAt(scene, cargo.lead)?.grid.size) || NUDGE_UNITS;
  landOnTable(table, cargo, times(direction, stride));
}

/** Lands something on an empty part of the table that is in view and not `hidden`. */
export function place(table: Table, brought: Brought, hidden: readonly Box[]): void {
  landOnTable(table, brought, table.freeSpot(brought.face, hidden));
}

export function play(table: Table, cards: readonly Keyed<Piece>[], down: boolean): void {
  const first = cards[0]?.item;
  if (!first) return;
  const row = { w: cards.length * (first.w + 10) - 10, h: first.h };
  const { x, y } = table.freeSpot(row);
  landOnTable(table, { kind: 'hand', cards }, { x: x - (row.w - first.w) / 2, y }, down);
}

/** Moves cards one place to the left (-1) or right (1) in my hand. */
export function shiftInHand(table: Table, cards: readonly Keyed<Piece>[], step: number): void {
  const order = keysOf(table.scene.value.hand);
  const items = keysOf(cards);
  const rest = order.filter((key) => !items.includes(key));
  const index = order.findIndex((key) => items.includes(key)) + step;
  if (index < 0 || index > rest.length) return;
  void table.link.act({ verb: 'take', items, before: rest[index] });
}

export function startTurn(table: Table, sprites: readonly Sprite[], through: Turning['through']) {
  const followers = followersOf(table.scene.value, sprites);
  table.turning.value = { sprites, followers, by: 0, through };
}

export function steerTurn(table: Table, by: number): void {
  const turning = table.turning.value;
  const pivot = turning?.sprites.at(-1);
  if (turning && pivot) table.turning.value = { ...turning, by: allowedTurn(pivot, by) };
}

export function cancelTurn(table: Table): void {
  if (table.turning.value?.through !== 'server') table.turning.value = null;
}

export async function finishTurn(table: Table): Promise<void> {
  const turning = table.turning.value;
  if (!turning || turning.through === 'server') return;
  const sent: Turning = { ...turning, through: 'server' };
  table.turning.value = sent;
  const { sprites, by } = turning;
  if (by !== 0) await table.link.act({ verb: 'turn', items: keysOf(sprites), by });
  if (table.turning.value === sent) table.turning.value = null;
}
