/** The weave and markings of the cloth. Its colour is the canvas's background, from the theme. */
import type { Point } from '../geometry';
import { type Context, fill, type Lens, roundedPath, scratch, stroke } from './canvas';

const TILE = 192;
const OVAL = { w: 1240, h: 700 };
const GRID = 200;
/** Closer together than this many pixels, the grid is thinned. */
const LEAST_GRID_PIXELS = 90;

function weaveTile(): ImageBitmap {
  const context = scratch(TILE, TILE);
  const tile = context.createImageData(TILE, TILE);
  for (let offset = 0; offset < tile.data.length; offset += 4) {
    tile.data.fill(Math.random() < 0.45 ? 255 : 0, offset, offset + 3);
    tile.data[offset + 3] = Math.random() * 11;
  }
  context.putImageData(tile, 0, 0);
  return context.canvas.transferToImageBitmap();
}

let weave: ImageBitmap | undefined;

/** Calls `visit` at each point of a grid through `origin` that can show on the canvas. */
function eachGridPoint(context: Context, origin: Point, step: number, visit: (at: Point) => void) {
  const { width, height } = context.canvas;
  for (let y = (origin.y % step) - step; y < height; y += step) {
    for (let x = (origin.x % step) - step; x < width; x += step) {
      visit({ x: Math.round(x), y: Math.round(y) });
    }
  }
}

function paintGrid(context: Context, { origin, scale }: Lens): void {
  const thinning = Math.log2((LEAST_GRID_PIXELS * devicePixelRatio) / (GRID * scale));
  const step = GRID * scale * 2 ** Math.max(0, Math.ceil(thinning));
  const dot = Math.round(2 * devicePixelRatio);
  context.fillStyle = 'rgb(255 255 255 / 10%)';
  eachGridPoint(context, origin, step, ({ x, y }) => context.fillRect(x, y, dot, dot));
}

/** An oval printed around the origin, so that one can tell where the middle is. */
function paintOval(context: Context): void {
  roundedPath(context, OVAL.w, OVAL.h, OVAL.h / 2);
  stroke(context, 'rgb(255 232 170 / 20%)', 4);
  roundedPath(context, OVAL.w + 28, OVAL.h + 28, OVAL.h);
  context.setLineDash([12, 9]);
  stroke(context, 'rgb(255 232 170 / 16%)', 2);
  context.setLineDash([]);
  for (const side of [-1, 1]) {
    context.save();
    context.translate(side * (OVAL.w / 2 - 44), 0);
    context.rotate(Math.PI / 4);
    roundedPath(context, 16, 16, 2);
    fill(context, 'rgb(255 232 170 / 20%)');
    context.restore();
  }
}

/** Clears the canvas to felt. */
export function paintFelt(context: Context, { origin, scale }: Lens): void {
  weave ??= weaveTile();
  const tile = weave;
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  eachGridPoint(context, origin, TILE, ({ x, y }) => context.drawImage(tile, x, y));
  paintGrid(context, { origin, scale });
  context.setTransform(scale, 0, 0, scale, origin.x, origin.y);
  paintOval(context);
}
