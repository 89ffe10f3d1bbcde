/** Lines and words that a pen leaves on the table. */
import {
  between,
  boxAround,
  centreOf,
  contains,
  distance,
  distanceToSegment,
  grown,
  minus,
  ORIGIN,
  type Point,
  sizeOf,
  union,
  wholePoint,
} from './geometry';
import type { Ink, Look } from './items';

export const MOST_POINTS = 2000;
/** A bend is rounded from this many units before its corner. */
const BEND = 8;

export function flattened(points: readonly Point[]): number[] {
  return points.flatMap(({ x, y }) => [x, y]);
}

export function pointsOf(flat: readonly number[]): Point[] {
  const point = (_: unknown, at: number) => ({ x: flat[2 * at] ?? 0, y: flat[2 * at + 1] ?? 0 });
  return Array.from({ length: Math.floor(flat.length / 2) }, point);
}

/** Ramer, Douglas and Peucker's way: keeps the points that stray from the line between others. */
function thinned(points: readonly Point[], tolerance: number): Point[] {
  const kept = new Set([0, points.length - 1]);
  const spans: [number, number][] = [[0, points.length - 1]];
  for (const [first, last] of spans) {
    const [from = ORIGIN, to = ORIGIN] = [points[first], points[last]];
    let farthest = { at: 0, by: tolerance };
    for (let at = first + 1; at < last; at++) {
      const by = distanceToSegment(points[at] ?? ORIGIN, from, to);
      if (by > farthest.by) farthest = { at, by };
    }
    if (farthest.at === 0) continue;
    kept.add(farthest.at);
    spans.push([first, farthest.at], [farthest.at, last]);
  }
  return points.filter((_, at) => kept.has(at));
}

/** Whole points, few enough to send, that follow the line to within `tolerance` if they can. */
export function simplified(points: readonly Point[], tolerance: number): Point[] {
  const fewer = thinned(points, tolerance);
  return fewer.length > MOST_POINTS ? simplified(fewer, tolerance * 2) : fewer.map(wholePoint);
}

/** The look of a line through whole points, and where its centre goes. */
export function lineLook(points: readonly Point[], ink: string, stroke: number) {
  const box = points.map((point) => boxAround(point, { w: 0, h: 0 })).reduce(union);
  const at = wholePoint(centreOf(box));
  // A dot is a line that goes nowhere.
  const line = points.length > 1 ? points : [...points, ...points];
  const look: Look = {
    kind: 'ink',
    name: 'a drawing',
    ...sizeOf(grown(box, Math.ceil(stroke / 2) + 1)),
    ink,
    stroke,
    points: flattened(line.map((point) => minus(point, at))),
  };
  return { look, ...at };
}

/** An SVG path through the points, with its bends rounded. */
export function pathThrough(points: readonly Point[]): string {
  const spell = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const towards = (from: Point, to: Point) =>
    spell(between(from, to, Math.min(0.5, BEND / (distance(from, to) || 1))));
  const steps = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    if (!before) return `M${spell(point)}l0.01 0`;
    if (!after) return `L${spell(point)}`;
    return `L${towards(point, before)}Q${spell(point)} ${towards(point, after)}`;
  });
  return steps.join('');
}

/** Whether there is ink within `reach` of a point that is measured from its centre. */
export function isInked(ink: Ink, local: Point, reach: number): boolean {
  if (!contains(grown(boxAround(ORIGIN, ink), reach), local)) return false;
  if (!ink.points) return true;
  const within = reach + (ink.stroke ?? 0) / 2;
  return pointsOf(ink.points).some(
    (point, at, points) => distanceToSegment(local, points[at - 1] ?? point, point) <= within,
  );
}
