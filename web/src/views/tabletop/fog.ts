/** Which cells of the table are under fog, and what a stroke of the fog tool does to them. */
import { type Box, boxBetween, distanceToSegment, grown, type Point } from './geometry';
import type { Fog } from './items';

/** A cell's width in table units, and a square's width in cells. */
export const CELL = 10;
export const SIDE = 32;
export const SQUARE = CELL * SIDE;

/** A square's cells: one number to a row, whose lowest bit is the leftmost cell. */
export type Rows = Uint32Array;

/** The squares that have a covered cell, by `squareId`. */
export type FogMap = ReadonlyMap<number, Rows>;

/** The cells that a stroke has reached, which the server has yet to cover or uncover. */
export interface FogDraft {
  cover: boolean;
  cells: FogMap;
}

export const NO_FOG: FogMap = new Map();
const ALL_COVERED: Rows = new Uint32Array(SIDE).fill(0xffffffff);

const ID_SPAN = 4096;
const ROW_DIGITS = 8;

/** `x` and `y` count squares from the table's origin. */
export function squareId(x: number, y: number): number {
  return (y + ID_SPAN / 2) * ID_SPAN + x + ID_SPAN / 2;
}

export function squareBox(id: number): Box {
  const left = ((id % ID_SPAN) - ID_SPAN / 2) * SQUARE;
  const top = (Math.floor(id / ID_SPAN) - ID_SPAN / 2) * SQUARE;
  return { left, top, right: left + SQUARE, bottom: top + SQUARE };
}

export function idOfFog({ x, y }: Fog): number {
  return squareId(Math.round(x / SQUARE), Math.round(y / SQUARE));
}

export function rowsOfFog({ rows }: Fog): Rows {
  if (rows === undefined) return ALL_COVERED;
  return Uint32Array.from({ length: SIDE }, (_, row) =>
    Number.parseInt(rows.slice(row * ROW_DIGITS, (row + 1) * ROW_DIGITS), 16),
  );
}

function squareOfCell(column: number, row: number): number {
  return squareId(Math.floor(column / SIDE), Math.floor(row / SIDE));
}

export function isCellCovered(fog: FogMap, column: number, row: number): boolean {
  const bits = fog.get(squareOfCell(column, row))?.[row & (SIDE - 1)] ?? 0;
  return ((bits >>> (column & (SIDE - 1))) & 1) === 1;
}

export function isFoggy(fog: FogMap, { x, y }: Point): boolean {
  return isCellCovered(fog, Math.floor(x / CELL), Math.floor(y / CELL));
}

export function isAllFoggy(fog: FogMap, box: Box): boolean {
  for (let row = Math.floor(box.top / CELL); row * CELL < box.bottom; row++) {
    for (let column = Math.floor(box.left / CELL); column * CELL < box.right; column++) {
      if (!isCellCovered(fog, column, row)) return false;
    }
  }
  return fog.size > 0;
}

/** Adds the cells whose centres are in `box` and pass `test`. Untouched squares are shared. */
function withCells(cells: FogMap, box: Box, test: (centre: Point) => boolean): FogMap {
  const changed = new Map<number, Rows>();
  const first = (edge: number) => Math.ceil(edge / CELL - 0.5);
  const middle = (index: number) => (index + 0.5) * CELL;
  for (let row = first(box.top); middle(row) <= box.bottom; row++) {
    for (let column = first(box.left); middle(column) <= box.right; column++) {
      if (!test({ x: middle(column), y: middle(row) })) continue;
      const id = squareOfCell(column, row);
      const rows = changed.get(id) ?? cells.get(id)?.slice() ?? new Uint32Array(SIDE);
      const line = row & (SIDE - 1);
      rows[line] = (rows[line] ?? 0) | (1 << (column & (SIDE - 1)));
      changed.set(id, rows);
    }
  }
  return new Map([...cells, ...changed]);
}

export function brushed(cells: FogMap, from: Point, to: Point, radius: number): FogMap {
  const reached = (centre: Point) => distanceToSegment(centre, from, to) <= radius;
  return withCells(cells, grown(boxBetween(from, to), radius), reached);
}

/** The fog as it will be once the server has made this stroke. */
export function withDraft(fog: FogMap, { cover, cells }: FogDraft): FogMap {
  const result = new Map(fog);
  for (const [id, reached] of cells) {
    const old = fog.get(id);
    const rows = reached.map((bits, row) =>
      cover ? (old?.[row] ?? 0) | bits : (old?.[row] ?? 0) & ~bits,
    );
    if (rows.some(Boolean)) result.set(id, rows);
    else result.delete(id);
  }
  return result;
}

function isSame(a: Rows | undefined, b: Rows | undefined): boolean {
  return a === b || (a?.every((bits, row) => bits === b?.[row]) ?? false);
}

/** The ids of the squares that differ. */
export function changedSquares(before: FogMap, after: FogMap): number[] {
  if (before === after) return [];
  const ids = new Set([...before.keys(), ...after.keys()]);
  return [...ids].filter((id) => !isSame(before.get(id), after.get(id)));
}
