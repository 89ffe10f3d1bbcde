import type { Box, Point } from '../geometry';

export type Scratch = OffscreenCanvasRenderingContext2D;
export type Context = CanvasRenderingContext2D | Scratch;

/** How the table falls on a canvas: where its origin is, and the device pixels to a unit. */
export interface Lens {
  origin: Point;
  scale: number;
}

/** The whole pixels that a box of the table falls on. Boxes that abut still do. */
export function pixelBox({ origin, scale }: Lens, { left, top, right, bottom }: Box): Box {
  return {
    left: origin.x + Math.round(left * scale),
    top: origin.y + Math.round(top * scale),
    right: origin.x + Math.round(right * scale),
    bottom: origin.y + Math.round(bottom * scale),
  };
}

export function tableBox({ origin, scale }: Lens, { left, top, right, bottom }: Box): Box {
  return {
    left: (left - origin.x) / scale,
    top: (top - origin.y) / scale,
    right: (right - origin.x) / scale,
    bottom: (bottom - origin.y) / scale,
  };
}

/** Puts the context in table units, with its origin on the table's. */
export function lookThrough(context: Context, { origin, scale }: Lens): void {
  context.setTransform(scale, 0, 0, scale, origin.x, origin.y);
}

export function required<T extends Context>(context: T | null): T {
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

/** A blank canvas that is not on the page. */
export function scratch(width: number, height: number): Scratch {
  const whole = (length: number) => Math.max(1, Math.round(length));
  return required(new OffscreenCanvas(whole(width), whole(height)).getContext('2d'));
}

/** Starts a path with a rounded rectangle around the origin. */
export function roundedPath(context: Context, w: number, h: number, radius: number): void {
  context.beginPath();
  context.roundRect(-w / 2, -h / 2, w, h, radius);
}

export function fill(context: Context, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function font(size: number, weight = 700): string {
  return `${weight} ${size}px system-ui, sans-serif`;
}

let gauge: Scratch | undefined;

export function widthOf(text: string, inFont: string): number {
  gauge ??= scratch(1, 1);
  gauge.font = inFont;
  return gauge.measureText(text).width;
}

/** Writes a line centred on the origin, smaller than `size` if it would be wider than `room`. */
export function write(context: Context, text: string, size: number, colour: string, room?: number) {
  const fitted = room ? size * Math.min(1, room / widthOf(text, font(size))) : size;
  context.font = font(fitted);
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, 0, fitted * 0.36);
}
