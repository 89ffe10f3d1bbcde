/** The mapping between table units and the pixels of a canvas. */
import {
  type Box,
  boxAround,
  centreOf,
  clamp,
  minus,
  type Point,
  plus,
  type Size,
  sizeOf,
  times,
  withinTable,
} from './geometry';

/** `x` and `y` are the table point in the middle of the canvas; `zoom` is pixels a unit. */
export interface Camera extends Point {
  zoom: number;
}

export const HOME: Camera = { x: 0, y: 0, zoom: 0.9 };

export const LEAST_ZOOM = 0.05;
export const MOST_ZOOM = 5;
/** The share of the canvas kept clear on each side, for the controls that float over it. */
const FRAME_MARGIN: Size = { w: 0.1, h: 0.14 };

function middle(size: Size): Point {
  return { x: size.w / 2, y: size.h / 2 };
}

export function toTable(camera: Camera, size: Size, pixel: Point): Point {
  return plus(camera, times(minus(pixel, middle(size)), 1 / camera.zoom));
}

export function toCanvas(camera: Camera, size: Size, point: Point): Point {
  return plus(middle(size), times(minus(point, camera), camera.zoom));
}

export function visibleBox(camera: Camera, size: Size): Box {
  return boxAround(camera, { w: size.w / camera.zoom, h: size.h / camera.zoom });
}

/** Slides the table by some pixels. */
export function panned(camera: Camera, by: Point): Camera {
  return { ...withinTable(minus(camera, times(by, 1 / camera.zoom))), zoom: camera.zoom };
}

/** Zooms while keeping what is under `pixel` in place. */
export function zoomed(camera: Camera, size: Size, factor: number, pixel = middle(size)): Camera {
  const closer = { ...camera, zoom: clamp(camera.zoom * factor, LEAST_ZOOM, MOST_ZOOM) };
  return panned(closer, minus(pixel, toCanvas(closer, size, toTable(camera, size, pixel))));
}

/** Shows all of `box`, but no closer than is comfortable. */
export function framing(box: Box, size: Size): Camera {
  const { w, h } = sizeOf(box);
  const across = (size.w * (1 - 2 * FRAME_MARGIN.w)) / w;
  const down = (size.h * (1 - 2 * FRAME_MARGIN.h)) / h;
  return { ...centreOf(box), zoom: clamp(Math.min(across, down), LEAST_ZOOM, HOME.zoom) };
}

/** Shows all of `box`, as closely as that allows. */
export function showing(box: Box, size: Size): Camera {
  const { w, h } = sizeOf(box);
  const zoom = clamp(Math.min(size.w / (w || 1), size.h / (h || 1)), LEAST_ZOOM, MOST_ZOOM);
  return { ...withinTable(centreOf(box)), zoom };
}

/** Checks a stored camera, which may be missing or damaged. */
export function parseCamera(stored: unknown): Camera | null {
  const { x, y, zoom } = (stored ?? {}) as Camera;
  if (![x, y, zoom].every(Number.isFinite)) return null;
  return { ...withinTable({ x, y }), zoom: clamp(zoom, LEAST_ZOOM, MOST_ZOOM) };
}
