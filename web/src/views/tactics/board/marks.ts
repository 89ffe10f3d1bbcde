/** What is drawn over a board's squares: ranges, paths, networks and the cursor. */
import { minus, type Point } from '../../tabletop/geometry';
import type { Square } from '../items';
import { beside, type Grid, middleOf, TILE } from './grid';
import { around, INK, type Pen, strokeEdged } from './inks';

export interface Zone {
  squares: ReadonlySet<Square>;
  colour: string;
  /** Each is told from the others without its colour. */
  style: 'filled' | 'hatched' | 'outlined';
}

const HALF = TILE / 2;
const SIDES: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

function traceSquares(pen: Pen, grid: Grid, squares: Iterable<Square>, inset: number): void {
  pen.beginPath();
  for (const square of squares) {
    const { x, y } = middleOf(grid, square);
    pen.rect(x - HALF + inset, y - HALF + inset, TILE - 2 * inset, TILE - 2 * inset);
  }
}

function traceBorder(pen: Pen, grid: Grid, squares: ReadonlySet<Square>): void {
  pen.beginPath();
  for (const square of squares) {
    const middle = middleOf(grid, square);
    for (const side of SIDES) {
      if (squares.has(beside(grid, square, side) ?? -1)) continue;
      const [x, y] = [middle.x + side.x * HALF, middle.y + side.y * HALF];
      pen.moveTo(x - side.y * HALF, y - side.x * HALF);
      pen.lineTo(x + side.y * HALF, y + side.x * HALF);
    }
  }
}

function traceHatching(pen: Pen, grid: Grid, squares: Iterable<Square>): void {
  pen.beginPath();
  for (const square of squares) {
    const { x, y } = middleOf(grid, square);
    for (const offset of [-HALF, 0, HALF]) {
      const [before, after] = [Math.min(offset, 0), Math.max(offset, 0)];
      pen.moveTo(x - HALF + after, y + HALF + before);
      pen.lineTo(x + HALF + before, y - HALF + after);
    }
  }
}

export function washSquares(pen: Pen, grid: Grid, squares: Iterable<Square>, colour: string): void {
  traceSquares(pen, grid, squares, 0);
  pen.fillStyle = colour;
  pen.fill();
}

export function paintZone(pen: Pen, grid: Grid, { squares, colour, style }: Zone): void {
  pen.save();
  pen.globalAlpha = { filled: 0.45, hatched: 0.24, outlined: 0.16 }[style];
  traceSquares(pen, grid, squares, style === 'filled' ? 1.5 : 0);
  pen.fillStyle = colour;
  pen.fill();
  if (style === 'hatched') {
    traceHatching(pen, grid, squares);
    pen.globalAlpha = 0.55;
    pen.strokeStyle = colour;
    pen.lineWidth = 3;
    pen.stroke();
  }
  pen.globalAlpha = 1;
  if (style === 'outlined') pen.setLineDash([8, 8]);
  traceBorder(pen, grid, squares);
  strokeEdged(pen, colour, 2.5);
  pen.restore();
}

/** Rings a network, and couples its members across every edge that they share. */
export function paintNetwork(pen: Pen, grid: Grid, squares: ReadonlySet<Square>, colour: string) {
  traceBorder(pen, grid, squares);
  strokeEdged(pen, colour, 2);
  pen.beginPath();
  for (const square of squares) {
    const { x, y } = middleOf(grid, square);
    for (const side of SIDES.slice(0, 2)) {
      if (!squares.has(beside(grid, square, side) ?? -1)) continue;
      pen.moveTo(x + side.x * (HALF - 9), y + side.y * (HALF - 9));
      pen.lineTo(x + side.x * (HALF + 9), y + side.y * (HALF + 9));
    }
  }
  strokeEdged(pen, colour, 8);
  pen.strokeStyle = INK.light;
  pen.lineWidth = 2;
  pen.stroke();
}

export function paintPath(pen: Pen, grid: Grid, path: readonly Square[]): void {
  const points = path.map((square) => middleOf(grid, square));
  const [before, end] = points.slice(-2);
  if (!before || !end) return;
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  const heading = minus(end, before);
  around(pen, end, () => {
    pen.rotate(Math.atan2(heading.y, heading.x));
    pen.moveTo(-9, -12);
    pen.lineTo(5, 0);
    pen.lineTo(-9, 12);
  });
  strokeEdged(pen, INK.path, 9);
}

function paintQuarters(pen: Pen, at: Point, colour: string, width: number, trace: () => void) {
  around(pen, at, () => {
    pen.beginPath();
    for (const _ of SIDES) {
      trace();
      pen.rotate(Math.PI / 2);
    }
    strokeEdged(pen, colour, width);
  });
}

export function paintCursor(pen: Pen, at: Point, colour: string): void {
  paintQuarters(pen, at, colour, 4, () => {
    pen.moveTo(HALF - 15, HALF - 1);
    pen.lineTo(HALF - 1, HALF - 1);
    pen.lineTo(HALF - 1, HALF - 15);
  });
}

export function paintSights(pen: Pen, at: Point, colour: string): void {
  paintQuarters(pen, at, colour, 3, () => {
    pen.moveTo(20, 0);
    pen.lineTo(HALF, 0);
    pen.arc(0, 0, 28, 0, Math.PI / 2);
  });
}
