import type { Point } from '../geometry';

export type Scratch = OffscreenCanvasRenderingContext2D;
export type Context = CanvasRenderingContext2D | Scratch;

/** How the table falls on a canvas: where its origin is, and the device pixels to a unit. */
export interface Lens {
  origin: Point;
  scale: number;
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

/** Writes digits centred on the origin. */
export function writeNumber(context: Context, text: string, size: number, colour: string): void {
  context.font = `700 ${size}px system-ui, sans-serif`;
  context.textAlign = 'center';
  context.fillStyle = colour;
  context.fillText(text, 0, size * 0.36);
}
