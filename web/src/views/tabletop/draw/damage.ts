/**
 * Knows which parts of the canvas are out of date. The rest keeps its pixels, which a pan slides
 * along, so that a frame costs as much as what changed in it, however full the table is.
 */
import { type Box, grown, intersection, minus, overlap, union } from '../geometry';
import { type Context, type Lens, pixelBox } from './canvas';

/** Each is a pass over every figure, so past this many they are joined. */
const MOST_BOXES = 8;
/** Pixels that an outline, or the rounding of a position, may add to a figure. */
export const SPILL = 6;

function joined(boxes: readonly Box[], added: Box): Box[] {
  const touching = boxes.filter((box) => overlap(box, added));
  if (touching.length === 0 && boxes.length < MOST_BOXES) return [...boxes, added];
  const merged = touching.length > 0 ? touching : boxes.slice(-1);
  const rest = boxes.filter((box) => !merged.includes(box));
  return joined(rest, merged.reduce(union, added));
}

/** Slides the canvas's pixels, and returns the strips that this leaves blank. */
function slide(context: Context, x: number, y: number): Box[] {
  if (x === 0 && y === 0) return [];
  const { width, height } = context.canvas;
  context.resetTransform();
  context.globalCompositeOperation = 'copy';
  context.drawImage(context.canvas, x, y);
  context.globalCompositeOperation = 'source-over';
  const across = x > 0 ? { left: 0, right: x } : { left: width + x, right: width };
  const down = y > 0 ? { top: 0, bottom: y } : { top: height + y, bottom: height };
  return [
    { ...across, top: 0, bottom: height },
    { ...down, left: 0, right: width },
  ];
}

export class Damage {
  /** What the canvas shows the table through, unless all of it is out of date. */
  private painted: Lens | null = null;
  private boxes: Box[] = [];

  /** `box` is in table units. */
  add(box: Box): void {
    if (this.painted) this.boxes = joined(this.boxes, box);
  }

  addAll(): void {
    this.painted = null;
  }

  /** Readies the canvas for `lens`, and returns the boxes of whole pixels that need painting. */
  take(context: Context, lens: Lens): Box[] {
    const { painted, boxes } = this;
    const whole = { left: 0, top: 0, right: context.canvas.width, bottom: context.canvas.height };
    this.painted = lens;
    this.boxes = [];
    if (painted?.scale !== lens.scale) return [whole];
    const { x, y } = minus(lens.origin, painted.origin);
    const spill = Math.ceil(SPILL * devicePixelRatio);
    const changed = boxes.map((box) => grown(pixelBox(lens, box), spill)).reduce(joined, []);
    return [...slide(context, x, y), ...changed]
      .map((box) => intersection(box, whole))
      .filter(({ left, top, right, bottom }) => left < right && top < bottom);
  }
}
