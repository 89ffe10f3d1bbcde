/** Sets of squares as rectangles, in a map's own coordinates. */
import type { Point } from '../../../views/tabletop/geometry';

/** Its edges are part of it. */
export interface Rectangle {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function around(a: Point, b = a): Rectangle {
  const [left, right] = [Math.min(a.x, b.x), Math.max(a.x, b.x)];
  return { left, right, bottom: Math.min(a.y, b.y), top: Math.max(a.y, b.y) };
}

export function overlap(a: Rectangle, b: Rectangle): Rectangle {
  return {
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
    top: Math.min(a.top, b.top),
  };
}

export function areaOf({ left, right, bottom, top }: Rectangle): number {
  return Math.max(0, right - left + 1) * Math.max(0, top - bottom + 1);
}

/** Up each column in turn, which is the order that ids are counted in. */
export function pointsOf({ left, right, bottom, top }: Rectangle): Point[] {
  const points: Point[] = [];
  for (let x = left; x <= right && bottom <= top; x++) {
    for (let y = bottom; y <= top; y++) points.push({ x, y });
  }
  return points;
}

export function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}

function coverByRows(points: Point[]): Rectangle[] {
  const left = new Set(points.map(keyOf));
  const isLeft = (part: Rectangle) => pointsOf(part).every((point) => left.has(keyOf(point)));
  const found: Rectangle[] = [];
  for (const start of [...points].sort((a, b) => a.y - b.y || a.x - b.x)) {
    if (!left.has(keyOf(start))) continue;
    const box = around(start);
    while (left.has(keyOf({ x: box.right + 1, y: start.y }))) box.right++;
    while (isLeft({ ...box, bottom: box.top + 1, top: box.top + 1 })) box.top++;
    for (const point of pointsOf(box)) left.delete(keyOf(point));
    found.push(box);
  }
  return found;
}

/** Few rectangles that have just these squares, each once. */
export function cover(points: Point[]): Rectangle[] {
  const byRows = coverByRows(points);
  const byColumns = coverByRows(points.map(({ x, y }) => ({ x: y, y: x })));
  if (byRows.length <= byColumns.length) return byRows;
  return byColumns.map((at) => ({
    left: at.bottom,
    right: at.top,
    bottom: at.left,
    top: at.right,
  }));
}
