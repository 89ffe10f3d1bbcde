/** Short ways to paint a scene. Shapes take their outline from the group that they are in. */

import type { Point } from './geometry';
import { at, circle, group, line, path, times } from './svg';

export function shape(outline: string, fill: string): string {
  return path(outline, { fill });
}

export function dot(cx: number, cy: number, radius: number, fill: string): string {
  return circle(radius, { cx, cy, fill });
}

export function stroke(course: string, colour: string, width: number): string {
  return path(course, line(colour, width));
}

/** A thick line with an outline of its own. */
export function rod(course: string, colour: string, width: number, edge = 4): string {
  return path(course, { 'stroke-width': width + edge }) + stroke(course, colour, width);
}

/** Without the outline. */
export function flat(...drawing: string[]): string {
  return group({ stroke: 'none' }, ...drawing);
}

export type Spot = readonly [x: number, y: number, scale?: number, turn?: number];

/** The drawing at each of the spots. */
export function strew(drawing: string, ...spots: Spot[]): string {
  return spots.map(([x, y, scale, turn]) => at(x, y, drawing, { scale, turn })).join('');
}

/** A curve from the first point to the last, which bends towards the middle one. */
export type Bow = readonly [Point, Point, Point];

export function bowCourse([from, bend, to]: Bow): string {
  return `M${from.join(' ')}Q${bend.join(' ')} ${to.join(' ')}`;
}

/** Repeats a drawing up to the end of a bow, with its top pointing the way. It is told how far, to 1. */
export function along(bow: Bow, count: number, draw: (share: number) => string): string {
  const [from, bend, to] = bow;
  return times(count, (step) => {
    const share = (step + 1) / count;
    const rest = 1 - share;
    const place = (axis: 0 | 1) =>
      rest ** 2 * from[axis] + 2 * rest * share * bend[axis] + share ** 2 * to[axis];
    const slope = (axis: 0 | 1) =>
      rest * (bend[axis] - from[axis]) + share * (to[axis] - bend[axis]);
    const turn = Math.round((Math.atan2(slope(0), -slope(1)) * 180) / Math.PI);
    return at(place(0), place(1), draw(share), { turn });
  });
}

/** The drawing turned to each of the angles. */
export function fan(drawing: string, ...angles: number[]): string {
  return angles.map((turn) => at(0, 0, drawing, { turn })).join('');
}
