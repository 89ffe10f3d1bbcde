/** The paint bucket. */
import type { Point } from '../../../views/tabletop/geometry';

export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** How far a channel may be from the first pixel's, so that a fill reaches into soft edges. */
const TOLERANCE = 96;

/** Paints the patch of like pixels around a point with a colour given as `#rrggbb`. */
export function flood({ data, width, height }: Pixels, { x, y }: Point, colour: string): void {
  if (x < 0 || y < 0 || x >= width || y >= height) return;
  const first = Math.floor(y) * width + Math.floor(x);
  const old = data.slice(4 * first, 4 * first + 4);
  const paint = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16)).concat(255);
  const seen = new Uint8Array(width * height);
  const pending = [first];

  function isLike(pixel: number): boolean {
    for (let band = 0; band < 4; band++) {
      if (Math.abs((data[4 * pixel + band] ?? 0) - (old[band] ?? 0)) > TOLERANCE) return false;
    }
    return true;
  }

  function reach(pixel: number): void {
    if (seen[pixel] !== 0) return;
    seen[pixel] = 1;
    if (isLike(pixel)) pending.push(pixel);
  }

  seen[first] = 1;
  for (let pixel = pending.pop(); pixel !== undefined; pixel = pending.pop()) {
    data.set(paint, 4 * pixel);
    if (pixel % width > 0) reach(pixel - 1);
    if (pixel % width < width - 1) reach(pixel + 1);
    if (pixel >= width) reach(pixel - width);
    if (pixel < width * (height - 1)) reach(pixel + width);
  }
}
