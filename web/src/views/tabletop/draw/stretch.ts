/** While a crowded table is zoomed, its last picture is stretched in place of painting it anew. */
import { type Context, type Lens, scratch } from './canvas';

/** The zoom is over once it has rested for this long. */
const REST_MS = 120;

export class Stretch {
  private picture: { image: OffscreenCanvas; lens: Lens } | null = null;
  private last: Lens | null = null;
  private zoomedAt = -Infinity;

  /** Says whether it has dealt with this frame. It starts to only if the table is `crowded`. */
  show(context: Context, lens: Lens, now: number, crowded: boolean): boolean {
    const { last } = this;
    const zoomed = last !== null && last.scale !== lens.scale;
    this.last = lens;
    if (zoomed) this.zoomedAt = now;
    if (now - this.zoomedAt > REST_MS) this.picture = null;
    if (zoomed && crowded) this.picture ??= { image: copyOf(context), lens: last };
    if (!this.picture) return false;

    const { image, lens: old } = this.picture;
    const factor = lens.scale / old.scale;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.setTransform(factor, 0, 0, factor, lens.origin.x, lens.origin.y);
    context.drawImage(image, -old.origin.x, -old.origin.y);
    return true;
  }
}

function copyOf({ canvas }: Context): OffscreenCanvas {
  const copy = scratch(canvas.width, canvas.height);
  copy.drawImage(canvas, 0, 0);
  return copy.canvas;
}
