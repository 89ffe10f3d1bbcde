/** Points and boxes, with `y` downwards and angles in degrees clockwise. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  w: number;
  h: number;
}

/** Where a thing's centre is, and how it is turned. */
export interface Pose extends Point {
  angle: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

const TABLE_REACH = 100_000;
const SEARCH_RINGS = 12;

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function times(point: Point, factor: number): Point {
  return { x: point.x * factor, y: point.y * factor };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const along = minus(to, from);
  const reach = (point.x - from.x) * along.x + (point.y - from.y) * along.y;
  const share = clamp(reach / (along.x ** 2 + along.y ** 2 || 1), 0, 1);
  return distance(point, between(from, to, share));
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

export function withinTable({ x, y }: Point): Point {
  return { x: clamp(x, -TABLE_REACH, TABLE_REACH), y: clamp(y, -TABLE_REACH, TABLE_REACH) };
}

/** The nearest position that the protocol can carry. */
export function wholePoint({ x, y }: Point): Point {
  return withinTable({ x: Math.round(x), y: Math.round(y) });
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function rotate({ x, y }: Point, degrees: number): Point {
  const cos = Math.cos(radians(degrees));
  const sin = Math.sin(radians(degrees));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The direction of `point` from `centre`: 0 is straight up. */
export function bearing(centre: Point, point: Point): number {
  return (Math.atan2(point.x - centre.x, centre.y - point.y) * 180) / Math.PI;
}

/** The same turn the short way round, from -180 up to 180. */
export function shortestTurn(degrees: number): number {
  return degrees - 360 * Math.round(degrees / 360);
}

/** A point as seen from the centre of a thing, before it was turned. */
export function toLocal(pose: Pose, point: Point): Point {
  return rotate(minus(point, pose), -pose.angle);
}

export function fromLocal(pose: Pose, local: Point): Point {
  return plus(pose, rotate(local, pose.angle));
}

export function boxAround({ x, y }: Point, { w, h }: Size): Box {
  return { left: x - w / 2, top: y - h / 2, right: x + w / 2, bottom: y + h / 2 };
}

export function boxBetween(a: Point, b: Point): Box {
  return boxAround(between(a, b, 0.5), { w: Math.abs(a.x - b.x), h: Math.abs(a.y - b.y) });
}

/** The upright box that holds a turned thing. */
export function boundsOf(pose: Pose, { w, h }: Size): Box {
  const cos = Math.abs(Math.cos(radians(pose.angle)));
  const sin = Math.abs(Math.sin(radians(pose.angle)));
  return boxAround(pose, { w: w * cos + h * sin, h: w * sin + h * cos });
}

export function centreOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

export function sizeOf(box: Box): Size {
  return { w: box.right - box.left, h: box.bottom - box.top };
}

export function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function encloses(outer: Box, { left, top, right, bottom }: Box): boolean {
  return contains(outer, { x: left, y: top }) && contains(outer, { x: right, y: bottom });
}

/** Whether a point is within a turned thing's rectangle. */
export function isWithin(pose: Pose, size: Size, point: Point): boolean {
  return contains(boxAround(ORIGIN, size), toLocal(pose, point));
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Steps on a grid, nearest first. Sideways counts as nearer, so that things form rows. */
const SEARCH_STEPS: Point[] = (() => {
  const line = Array.from({ length: 2 * SEARCH_RINGS + 1 }, (_, index) => SEARCH_RINGS - index);
  const cost = ({ x, y }: Point) => Math.hypot(x, y * 2.5);
  return line.flatMap((y) => line.map((x) => ({ x, y }))).sort((a, b) => cost(a) - cost(b));
})();

/** A place in `area`, close to `near`, where `size` touches nothing `taken`; else `near`. */
export function freeSpot(size: Size, near: Point, area: Box, taken: readonly Box[]): Point {
  const padded = { w: size.w + 8, h: size.h + 8 };
  const obstacles = taken.filter((box) => overlap(box, area));
  const isFree = (spot: Point) => {
    const box = boxAround(spot, padded);
    const inside = box.left >= area.left && box.right <= area.right;
    const level = box.top >= area.top && box.bottom <= area.bottom;
    return inside && level && !obstacles.some((other) => overlap(box, other));
  };
  const stride = { x: size.w / 2 + 5, y: size.h / 2 + 5 };
  const spots = SEARCH_STEPS.map(({ x, y }) => plus(near, { x: x * stride.x, y: y * stride.y }));
  return wholePoint(spots.find(isFree) ?? near);
}
