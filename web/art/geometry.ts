import { formatNumber } from './svg';

export type Point = readonly [x: number, y: number];
export type Polygon = readonly Point[];

/** The point at `radius` from the origin, `degrees` clockwise from straight up. */
export function polar(radius: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [radius * Math.sin(radians), -radius * Math.cos(radians)];
}

/** Calls `make` with `count` angles spread evenly round a circle, the first being 0. */
export function atAngles<T>(count: number, make: (degrees: number) => T): T[] {
  return Array.from({ length: count }, (_, step) => make((360 * step) / count));
}

/** A regular polygon with a corner at the top. */
export function regularPolygon(corners: number, radius: number): Polygon {
  return atAngles(corners, (degrees) => polar(radius, degrees));
}

/** The polygon reflected from left to right. */
export function reflect(polygon: Polygon): Polygon {
  return polygon.map(([x, y]) => [-x, y]);
}

/** The polygon turned clockwise about the origin. */
export function rotate(polygon: Polygon, degrees: number): Polygon {
  const [upX, upY] = polar(1, degrees);
  return polygon.map(([x, y]) => [-x * upY - y * upX, x * upX - y * upY]);
}

/** The mean of the corners. */
export function middle(polygon: Polygon): Point {
  const mean = (axis: 0 | 1) =>
    polygon.reduce((sum, point) => sum + point[axis], 0) / polygon.length;
  return [mean(0), mean(1)];
}

export function pathData(polygon: Polygon): string {
  return `M${polygon.map((point) => point.map(formatNumber).join(' ')).join('L')}Z`;
}

/** A star with a point at the top. */
export function star(points: number, outer: number, inner: number): Polygon {
  const notch = 180 / points;
  return atAngles(points, (degrees) => [
    polar(outer, degrees),
    polar(inner, degrees + notch),
  ]).flat();
}

/** Numbers from 0 to 1 that look random, and are the same in every build. */
export function scatterer(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271 + 11) % 2147483647;
    return state / 2147483647;
  };
}
