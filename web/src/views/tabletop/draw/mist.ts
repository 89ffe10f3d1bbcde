/** Paints the fog, from a small picture of each of its squares. */
import { CELL, changedSquares, type FogMap, NO_FOG, SQUARE, squareBox, squareId } from '../fog';
import { FRINGE, SAMPLES, thicknesses } from '../fog-shading';
import { type Box, grown } from '../geometry';
import { type Context, type Lens, pixelBox, scratch, tableBox } from './canvas';
import { noise } from './textures';

const COLOUR = [33, 37, 50];
/** The clouds repeat after this many squares. */
const PERIOD = 4;
const SEEN_THROUGH = 0.6;
const NEIGHBOURS = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].map((x) => squareId(x, y) - squareId(0, 0)),
);

const clouds = new Map<number, ImageData>();
const solids = new Map<number, ImageBitmap>();

function phaseOf(x: number, y: number): number {
  return (x & (PERIOD - 1)) + (y & (PERIOD - 1)) * PERIOD;
}

function billowing(phase: number): ImageData {
  const cloud = new ImageData(SAMPLES, SAMPLES);
  for (let at = 0; at < SAMPLES * SAMPLES; at++) {
    const x = ((phase % PERIOD) + (at % SAMPLES) / (SAMPLES - 1)) / PERIOD;
    const y = (Math.floor(phase / PERIOD) + Math.floor(at / SAMPLES) / (SAMPLES - 1)) / PERIOD;
    const light = 7 * noise(x, y, 5) + 4.5 * noise(x, y, 13) + 2.5 * noise(x, y, 31);
    cloud.data.set([...COLOUR.map((channel) => channel + light), 255], at * 4);
  }
  return cloud;
}

/** Solid all over, unless given a `thickness`. */
function cloudPicture(phase: number, thickness?: Float32Array): ImageBitmap {
  const cloud = clouds.get(phase) ?? billowing(phase);
  clouds.set(phase, cloud);
  for (let at = 0; at < SAMPLES * SAMPLES; at++)
    cloud.data[at * 4 + 3] = 255 * (thickness?.[at] ?? 1);
  const context = scratch(SAMPLES, SAMPLES);
  context.putImageData(cloud, 0, 0);
  return context.canvas.transferToImageBitmap();
}

function pictureOf(fog: FogMap, x: number, y: number): ImageBitmap | null {
  const [id, phase] = [squareId(x, y), phaseOf(x, y)];
  if (!NEIGHBOURS.some((step) => fog.has(id + step))) return null;
  if (!fog.get(id)?.every((bits) => bits === 0xffffffff)) {
    return cloudPicture(phase, thicknesses(fog, x, y));
  }
  const solid = solids.get(phase) ?? cloudPicture(phase);
  solids.set(phase, solid);
  return solid;
}

export class Mist {
  private fog = NO_FOG;
  /** By `squareId`; null where there is nothing to paint. */
  private readonly pictures = new Map<number, ImageBitmap | null>();

  /** Takes up new fog, and returns the parts of the table that look different for it. */
  follow(fog: FogMap): Box[] {
    const changed = changedSquares(this.fog, fog);
    this.fog = fog;
    for (const id of changed) for (const step of NEIGHBOURS) this.pictures.delete(id + step);
    return changed.map((id) => grown(squareBox(id), (FRINGE + 1) * CELL));
  }

  /** `area` is in the canvas's pixels. */
  paint(context: Context, lens: Lens, area: Box, seenThrough: boolean): void {
    if (this.fog.size === 0) return;
    const seen = grown(tableBox(lens, area), 1 / lens.scale);
    context.resetTransform();
    context.globalAlpha = seenThrough ? SEEN_THROUGH : 1;
    for (let y = Math.floor(seen.top / SQUARE); y * SQUARE < seen.bottom; y++) {
      for (let x = Math.floor(seen.left / SQUARE); x * SQUARE < seen.right; x++) {
        this.paintSquare(context, lens, x, y);
      }
    }
    context.globalAlpha = 1;
  }

  private paintSquare(context: Context, lens: Lens, x: number, y: number): void {
    const id = squareId(x, y);
    if (!this.pictures.has(id)) this.pictures.set(id, pictureOf(this.fog, x, y));
    const picture = this.pictures.get(id);
    if (!picture) return;
    // From the middle of its outermost pixels to whole pixels of the canvas, which leaves no seam.
    const { left, top, right, bottom } = pixelBox(lens, squareBox(id));
    const side = SAMPLES - 1;
    context.drawImage(picture, 0.5, 0.5, side, side, left, top, right - left, bottom - top);
  }
}
