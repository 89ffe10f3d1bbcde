/** Slides the table while a drag rests near the edge of the canvas. */
import { clamp, distance, ORIGIN, type Point, type Size, times } from '../geometry';

const BAND_PIXELS = 32;
const PIXELS_A_MS = 0.7;
/** A drag that only crosses the band, on its way to the hand, moves nothing. */
const DWELL_MS = 300;
/** A stalled frame must not fling the table. */
const LONGEST_FRAME_MS = 50;

function push(at: number, length: number): number {
  const depth = (gap: number) => clamp(1 - gap / BAND_PIXELS, 0, 1);
  return depth(at) - depth(length - at);
}

export class EdgePan {
  private enteredAt: number | null = null;
  private lastFrame = 0;

  /** The pixels to pan by in the frame at `time`, if any. `pixel` is null off the bare canvas. */
  step(pixel: Point | null, { w, h }: Size, time: number): Point | null {
    const elapsed = Math.min(time - this.lastFrame, LONGEST_FRAME_MS);
    this.lastFrame = time;
    const force = pixel ? { x: push(pixel.x, w), y: push(pixel.y, h) } : ORIGIN;
    if (distance(force, ORIGIN) === 0) {
      this.enteredAt = null;
      return null;
    }
    this.enteredAt ??= time;
    return time - this.enteredAt < DWELL_MS ? null : times(force, PIXELS_A_MS * elapsed);
  }
}
