/** The grain and markings of the table's surface. Its colour is the canvas's background. */
import type { Box, Point } from '../geometry';
import type { TableSettings } from '../items';
import { type Context, fill, type Lens, lookThrough, roundedPath, stroke } from './canvas';
import { type Material, textureOf } from './textures';

const OVAL = { w: 1240, h: 700 };
const DOTS = 200;
/** Closer together than this many pixels, the dots are thinned. */
const LEAST_DOT_PIXELS = 90;
/** The table units that a tile of wood covers. */
const WOOD_SIDE = 800;

/** A plain colour is cloth. */
function materialOf(surface = 'felt'): Material {
  return (['wood', 'slate', 'paper'] as const).find((name) => name === surface) ?? 'felt';
}

/** Calls `visit` with the top left of each square, of a grid through `origin`, that meets `area`. */
function eachSquare(area: Box, origin: Point, step: number, visit: (at: Point) => void): void {
  const first = (edge: number, zero: number) => Math.floor((edge - zero) / step);
  for (let row = first(area.top, origin.y); origin.y + row * step < area.bottom; row++) {
    for (let column = first(area.left, origin.x); origin.x + column * step < area.right; column++) {
      visit({ x: origin.x + Math.round(column * step), y: origin.y + Math.round(row * step) });
    }
  }
}

/** Planks are things on the table and grow with the zoom. Finer grains stay sharp by not growing. */
function paintGrain(
  context: Context,
  { origin, scale }: Lens,
  area: Box,
  material: Material,
): void {
  const tile = textureOf(material);
  const side = material === 'wood' ? Math.round(WOOD_SIDE * scale) : tile.width;
  context.imageSmoothingQuality = 'medium';
  eachSquare(area, origin, side, ({ x, y }) => context.drawImage(tile, x, y, side, side));
  context.imageSmoothingQuality = 'low';
}

function paintDots(context: Context, { origin, scale }: Lens, area: Box): void {
  const thinning = Math.log2((LEAST_DOT_PIXELS * devicePixelRatio) / (DOTS * scale));
  const step = DOTS * scale * 2 ** Math.max(0, Math.ceil(thinning));
  const dot = Math.round(2 * devicePixelRatio);
  context.fillStyle = 'rgb(255 255 255 / 10%)';
  eachSquare(area, origin, step, ({ x, y }) => context.fillRect(x, y, dot, dot));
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

/** `area` is in the canvas's pixels. */
export function paintCloth(
  context: Context,
  lens: Lens,
  area: Box,
  { surface, grid }: TableSettings,
) {
  context.resetTransform();
  paintGrain(context, lens, area, materialOf(surface));
  if (grid || (surface ?? 'felt') !== 'felt') return;
  paintDots(context, lens, area);
  lookThrough(context, lens);
  paintOval(context);
}
