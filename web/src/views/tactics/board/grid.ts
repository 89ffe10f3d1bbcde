/** Squares, and where they lie on a board whose `y` runs downwards, as a canvas's does. */
import { clamp, type Point } from '../../tabletop/geometry';
import type { Square, Squares } from '../items';

export interface Grid {
  width: number;
  height: number;
}

/** The side of a square, in the units that everything on a board is drawn in. */
export const TILE = 64;

function columnAndRow({ width, height }: Grid, square: Square): Point {
  return { x: square % width, y: height - 1 - Math.floor(square / width) };
}

function squareOf({ width, height }: Grid, column: number, row: number): Square | null {
  const isInside = column >= 0 && column < width && row >= 0 && row < height;
  return isInside ? (height - 1 - row) * width + column : null;
}

export function middleOf(grid: Grid, square: Square): Point {
  const { x, y } = columnAndRow(grid, square);
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

export function squareAt(grid: Grid, { x, y }: Point): Square | null {
  return squareOf(grid, Math.floor(x / TILE), Math.floor(y / TILE));
}

/** Null past the edge. */
export function beside(grid: Grid, square: Square, by: Point): Square | null {
  const { x, y } = columnAndRow(grid, square);
  return squareOf(grid, x + by.x, y + by.y);
}

/** Stops at the edge. */
export function stepped(grid: Grid, square: Square, by: Point): Square {
  const { x, y } = columnAndRow(grid, square);
  const column = clamp(x + by.x, 0, grid.width - 1);
  return squareOf(grid, column, clamp(y + by.y, 0, grid.height - 1)) ?? square;
}

/** As a map's file counts them: `3, 0`. */
export function placeName({ width }: Grid, square: Square): string {
  return `${square % width}, ${Math.floor(square / width)}`;
}

export function expand(runs: Squares): Set<Square> {
  const squares = new Set<Square>();
  for (let at = 0; at + 1 < runs.length; at += 2) {
    const [first = 0, count = 0] = runs.slice(at, at + 2);
    for (let step = 0; step < count; step++) squares.add(first + step);
  }
  return squares;
}

/** The squares from `min` to `max` steps away. */
export function ring(grid: Grid, centre: Square, min: number, max: number): Set<Square> {
  const squares = new Set<Square>();
  const [across, down] = [Math.min(max, grid.width), Math.min(max, grid.height)];
  for (let y = -down; y <= down; y++) {
    for (let x = -across; x <= across; x++) {
      const steps = Math.abs(x) + Math.abs(y);
      const square = steps >= min && steps <= max ? beside(grid, centre, { x, y }) : null;
      if (square !== null) squares.add(square);
    }
  }
  return squares;
}
