/** A picture of the table, wider than the canvas, to slide about while only the camera pans. */
import { minus, plus } from '../geometry';
import { type Context, type Lens, scratch } from './canvas';

const MARGIN_PIXELS = 240;

export class Still {
  private taken: { context: Context; lens: Lens } | null = null;

  discard(): void {
    this.taken = null;
  }

  /** Shows the table through `lens`, calling `paint` only when the margin has run out. */
  show(context: Context, lens: Lens, paint: (context: Context, lens: Lens) => void): void {
    const { width, height } = context.canvas;
    const margin = Math.round(MARGIN_PIXELS * devicePixelRatio);
    const shift = this.taken && minus(lens.origin, this.taken.lens.origin);
    const covers =
      shift && Math.abs(shift.x + margin) <= margin && Math.abs(shift.y + margin) <= margin;
    if (!this.taken || !covers) {
      this.taken = {
        context: this.taken?.context ?? scratch(width + 2 * margin, height + 2 * margin),
        lens: { ...lens, origin: plus(lens.origin, { x: margin, y: margin }) },
      };
      paint(this.taken.context, this.taken.lens);
    }
    const { x, y } = minus(lens.origin, this.taken.lens.origin);
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.drawImage(this.taken.context.canvas, x, y);
  }
}
