/** The outlines that typed, drawn and cut pictures can have, and the canvases that they are on. */
import type { Size } from '../../views/tabletop/geometry';
import { longerSide, wholeSize, withLongerSide } from './sizing/sizes';

export const SHAPES = {
  rectangle: 'Rectangle',
  rounded: 'Rounded',
  round: 'Round',
  hexagon: 'Hexagon',
};

export type Shape = keyof typeof SHAPES;

/** The share of each side that a box in the middle can have, and stay clear of the edge. */
export const ROOM: Record<Shape, number> = {
  rectangle: 0.84,
  rounded: 0.84,
  round: 0.66,
  hexagon: 0.62,
};

/** The server stores up to this size without loss. */
const LOSSLESS_SIDE = 512;
const PIXELS_PER_UNIT = 5;
const MOST_PIXELS = 2048;

export function outline(shape: Shape, { w, h }: Size): Path2D {
  if (shape === 'hexagon') {
    // With a corner at the top, like the table's hexes, and regular in a square.
    const half = Math.min(w, (h * Math.sqrt(3)) / 2) / 2;
    const [left, right] = [w / 2 - half, w / 2 + half];
    return new Path2D(
      `M${w / 2} 0L${right} ${h / 4}v${h / 2}L${w / 2} ${h}L${left} ${h * 0.75}v${-h / 2}z`,
    );
  }
  const path = new Path2D();
  if (shape === 'round') path.ellipse(w / 2, h / 2, w / 2, h / 2, 0, 0, 2 * Math.PI);
  else path.roundRect(0, 0, w, h, shape === 'rounded' ? Math.min(w, h) * 0.07 : 0);
  return path;
}

/** Enough pixels for an item of this size to bear being enlarged. */
export function pixelsFor(size: Size): Size {
  const wanted = Math.max(LOSSLESS_SIDE, longerSide(size) * PIXELS_PER_UNIT);
  return wholeSize(withLongerSide(size, Math.min(wanted, MOST_PIXELS)));
}

/** Sizes a canvas, which clears it. Its pixels will be read, so they stay off the graphics card. */
export function blank(
  { w, h }: Size,
  canvas = document.createElement('canvas'),
): CanvasRenderingContext2D {
  Object.assign(canvas, { width: w, height: h });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw a picture of that size.');
  return context;
}

export function blobOf(canvas: HTMLCanvasElement): Promise<Blob> {
  const large = Math.max(canvas.width, canvas.height) > MOST_PIXELS;
  return new Promise((resolve, reject) => {
    const done = (blob: Blob | null) =>
      blob ? resolve(blob) : reject(new Error('This browser cannot make a picture of that size.'));
    canvas.toBlob(done, large ? 'image/webp' : 'image/png', 0.95);
  });
}
