/** The lines of the table's grid. */
import { type Box, clamp, grown, ORIGIN, plus } from '../geometry';
import { cellCentre, cellCorners, cellsNear, rowHeight } from '../grid';
import type { Grid } from '../items';
import { type Context, type Lens, pixelBox, tableBox } from './canvas';

/** The lines fade out as cells shrink from the second of these, in pixels, to the first. */
const FAINTEST = 9;
const CLEAREST = 22;
/** A dark line beside a light one shows on any surface or map. */
const STRANDS = ['rgb(0 0 0 / 30%)', 'rgb(255 255 255 / 20%)'];

function ruleSquares(context: Context, lens: Lens, area: Box, grid: Grid, width: number): void {
  const { size, x = 0, y = 0 } = grid;
  const seen = grown(tableBox(lens, area), size);
  const first = (edge: number, centre: number) =>
    centre + (Math.floor((edge - centre) / size) + 0.5) * size;
  const { left, top, right, bottom } = grown(area, 2 * width);
  for (let at = first(seen.left, x); at < seen.right; at += size) {
    context.fillRect(pixelBox(lens, { ...seen, left: at }).left, top, width, bottom - top);
  }
  for (let at = first(seen.top, y); at < seen.bottom; at += size) {
    context.fillRect(left, pixelBox(lens, { ...seen, top: at }).top, right - left, width);
  }
}

/** Each hex draws its right half, and its neighbours the rest. */
function ruleHexes(context: Context, lens: Lens, area: Box, grid: Grid, width: number): void {
  const seen = grown(tableBox(lens, area), grid.size);
  const half = cellCorners(grid).slice(0, 4);
  context.lineWidth = width;
  for (let y = seen.top; y < seen.bottom; y += rowHeight(grid)) {
    const [first = ORIGIN] = cellsNear(grid, { x: seen.left, y: rowCentre(grid, y) });
    context.beginPath();
    for (let step = 0; step * grid.size < seen.right - seen.left; step++) {
      const centre = cellCentre(grid, { x: first.x + step, y: first.y });
      for (const [index, corner] of half.entries()) {
        const { x: across, y: down } = plus(centre, corner);
        const pixel = [
          lens.origin.x + across * lens.scale,
          lens.origin.y + down * lens.scale,
        ] as const;
        if (index === 0) context.moveTo(...pixel);
        else context.lineTo(...pixel);
      }
    }
    context.stroke();
  }
}

function rowCentre(grid: Grid, y: number): number {
  const top = grid.y ?? 0;
  return top + Math.round((y - top) / rowHeight(grid)) * rowHeight(grid);
}

/** `area` is in the canvas's pixels. */
export function paintRuling(context: Context, lens: Lens, area: Box, grid: Grid): void {
  const pixels = (grid.size * lens.scale) / devicePixelRatio;
  if (pixels <= FAINTEST) return;
  const width = Math.round(devicePixelRatio);
  context.save();
  context.globalAlpha = clamp((pixels - FAINTEST) / (CLEAREST - FAINTEST), 0, 1);
  for (const [strand, colour] of STRANDS.entries()) {
    context.setTransform(1, 0, 0, 1, strand * width, strand * width);
    context.fillStyle = colour;
    context.strokeStyle = colour;
    (grid.shape === 'hex' ? ruleHexes : ruleSquares)(context, lens, area, grid, width);
  }
  context.restore();
}
