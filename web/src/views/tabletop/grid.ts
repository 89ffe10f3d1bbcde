/** Square and hex grids: their cells, snapping to them, and measuring in them. */
import {
  distance,
  fromLocal,
  isWithin,
  ORIGIN,
  type Point,
  type Pose,
  plus,
  rotate,
  toLocal,
  wholePoint,
} from './geometry';
import { kindAt } from './hits';
import type { Grid } from './items';
import type { Scene, Sprite } from './scene';

/** A grid where it lies: on a board, or else on the table itself. */
interface LaidGrid {
  grid: Grid;
  pose: Pose;
  board?: Sprite;
}

/** One cell, with its centre at a whole point. */
export interface Cell extends Pose {
  grid: Grid;
}

const UNTURNED: Pose = { ...ORIGIN, angle: 0 };
const AROUND = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

/** The distance between rows of cells. */
export function rowHeight({ shape, size }: Grid): number {
  return shape === 'hex' ? (size * Math.sqrt(3)) / 2 : size;
}

/** Each row of hexes starts half a cell to the right of the row above. */
function slant({ shape }: Grid): number {
  return shape === 'hex' ? 0.5 : 0;
}

/** The centre of the cell in column `x` and row `y`. */
export function cellCentre(grid: Grid, { x, y }: Point): Point {
  return {
    x: (grid.x ?? 0) + (x + y * slant(grid)) * grid.size,
    y: (grid.y ?? 0) + y * rowHeight(grid),
  };
}

/** The columns and rows of the cells around a point, nearest first. */
export function cellsNear(grid: Grid, point: Point): Point[] {
  const y = Math.round((point.y - (grid.y ?? 0)) / rowHeight(grid));
  const x = Math.round((point.x - (grid.x ?? 0)) / grid.size - y * slant(grid));
  const miss = (cell: Point) => distance(cellCentre(grid, cell), point);
  return AROUND.map((step) => plus({ x, y }, step)).sort((a, b) => miss(a) - miss(b));
}

/** A cell's corners, clockwise, from its centre. A hex's start at the top. */
export function cellCorners({ shape, size }: Grid): Point[] {
  const [count, first] = shape === 'hex' ? [6, 0] : [4, 45];
  const corner = { x: 0, y: -size / 2 / Math.cos(Math.PI / count) };
  return Array.from({ length: count }, (_, at) => rotate(corner, first + (360 * at) / count));
}

/** The grid of the board at a point, or else the table's. */
function gridAt(scene: Scene, point: Point): LaidGrid | undefined {
  const board = kindAt(scene, point, ['board']);
  const own = board?.item.kind === 'board' && board.item.grid;
  if (own) return { grid: own, pose: board, board };
  return scene.settings.grid && { grid: scene.settings.grid, pose: UNTURNED };
}

/** The cell that a point is in. From a board's margin, the nearest one that is on the board. */
export function cellAt(scene: Scene, point: Point): Cell | undefined {
  const laid = gridAt(scene, point);
  if (!laid) return undefined;
  const { grid, pose, board } = laid;
  const inset = (length: number) => length - grid.size / 4;
  const isOnBoard = (centre: Point) =>
    !board || isWithin(board, { w: inset(board.item.w), h: inset(board.item.h) }, centre);
  const centre = cellsNear(grid, toLocal(pose, point))
    .map((cell) => fromLocal(pose, cellCentre(grid, cell)))
    .find(isOnBoard);
  return centre && { ...wholePoint(centre), angle: pose.angle, grid };
}

/** Steps from cell to cell on the grid at `from`, a diagonal being one. Undefined without a grid. */
export function cellsBetween(scene: Scene, from: Point, to: Point): number | undefined {
  const laid = gridAt(scene, from);
  if (!laid) return undefined;
  const { grid, pose } = laid;
  const [a = ORIGIN, b = ORIGIN] = [from, to].map((end) => cellsNear(grid, toLocal(pose, end))[0]);
  const [across, down] = [b.x - a.x, b.y - a.y];
  const slanting = grid.shape === 'hex' ? across + down : 0;
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(slanting));
}
