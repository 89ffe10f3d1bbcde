/** What stands in for a picture: it shimmers while that is loading, and is still if it is not. */
import type { Size } from '../geometry';
import { reducedMotion } from '../reduced-motion';
import { type Context, fill, roundedPath, stroke } from './canvas';
import { isComing } from './pictures';

const SWEEP_MS = 1300;
/** Hills and a sun in a frame, and a slash, within 12 units of the origin. */
const PICTURE = 'M-10-8H10V8H-10ZM-10 5-4-1 2 5 5 2 10 6M3-3.5h2';
const SLASH = 'M-12 11 12-11';

let shimmered = false;

/** Whether anything that shimmers has been painted since this was last asked. */
export function takeShimmer(): boolean {
  const answer = shimmered;
  shimmered = false;
  return answer;
}

function shimmer(context: Context, { w, h }: Size): void {
  const middle = ((performance.now() % SWEEP_MS) / SWEEP_MS - 0.5) * 2.4 * w;
  const band = context.createLinearGradient(middle - w / 2, -h / 8, middle + w / 2, h / 8);
  band.addColorStop(0, 'rgb(255 255 255 / 0%)');
  band.addColorStop(0.5, 'rgb(255 255 255 / 55%)');
  band.addColorStop(1, 'rgb(255 255 255 / 0%)');
  context.fillStyle = band;
  context.fill();
  shimmered = true;
}

export function paintPlaceholder(context: Context, size: Size, address: string, outline?: string) {
  const coming = isComing(address);
  roundedPath(context, size.w, size.h, 7);
  fill(context, coming ? 'rgb(190 195 200 / 60%)' : 'rgb(90 92 98 / 75%)');
  if (coming && !reducedMotion.peek()) shimmer(context, size);
  stroke(context, outline ?? 'rgb(255 255 255 / 50%)', outline ? 3 : 1.5);
  context.save();
  const scale = Math.min(size.w, size.h, 200) / 48;
  context.scale(scale, scale);
  context.lineWidth = 1.6;
  context.lineJoin = 'round';
  context.strokeStyle = 'rgb(255 255 255 / 75%)';
  context.stroke(new Path2D(coming ? PICTURE : PICTURE + SLASH));
  context.restore();
}
