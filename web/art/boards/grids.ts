/** Sheets of ruled paper, for maps and for games that need no board of their own. */

import { type Grid, labelFromName, type Piece, plainPiece } from '../piece';
import {
  clipped,
  define,
  formatNumber,
  group,
  line,
  outlined,
  panel,
  path,
  type Size,
  svgDocument,
  times,
  use,
} from '../svg';

const SCALES = [30, 50, 100, 150];
const AREA = { w: 1200, h: 900 };
const MARGIN = 14;
const RULE = '#8b8068';

/** The part that a thumbnail shows, since the lines of a whole sheet would be too fine to see. */
const CLOSE_UP = { w: 400, h: 293 };

const ROW_RATIO = Math.sqrt(3) / 2;

function withMargin({ w, h }: Size): Size {
  return { w: w + 2 * MARGIN, h: h + 2 * MARGIN };
}

/** Whole numbers from `-reach` to `reach`. */
function eitherWay(reach: number, draw: (step: number) => string): string {
  return times(2 * reach + 1, (step) => draw(step - reach));
}

function stepsToEdge(length: number, step: number): number {
  return Math.ceil(length / 2 / step) + 1;
}

/** Repeats `cell` at every centre of the hex lattice that has one at the origin. */
function lattice(size: number, cell: (x: number) => string): string {
  const row = path(eitherWay(stepsToEdge(AREA.w, size), (column) => cell(column * size)));
  const rows = eitherWay(stepsToEdge(AREA.h, size * ROW_RATIO), (step) =>
    use('row', { x: step % 2 === 0 ? 0 : size / 2, y: step * size * ROW_RATIO }),
  );
  return define('row', row) + rows;
}

function hexes(size: number): string {
  const side = size / Math.sqrt(3);
  const [top, slope, wall] = [-side, side / 2, side].map(formatNumber);
  const roofAndWall = (x: number) =>
    `M${x} ${top}l${-size / 2} ${slope}M${x} ${top}l${size / 2} ${slope}v${wall}`;
  return lattice(size, roofAndWall);
}

function triangles(size: number): string {
  const drop = formatNumber(size * ROW_RATIO);
  return lattice(size, (x) => `M${x} 0h${size}l${-size / 2} ${drop}Z`);
}

/** Ruled from the top left corner, so that no square is cut. */
function squares(size: number): string {
  const [left, top] = [-AREA.w / 2, -AREA.h / 2];
  const upright = times(AREA.w / size, (step) => `M${left + step * size} ${top}v${AREA.h}`);
  const level = times(AREA.h / size, (step) => `M${left} ${top + step * size}h${AREA.w}`);
  return path(upright + level);
}

function squareGrid(size: number): Grid {
  const nearestCentre = (length: number) => ((length + size) / 2) % size;
  return { shape: 'square', size, x: nearestCentre(AREA.w), y: nearestCentre(AREA.h) };
}

function paper(area: Size, ruling: string, lineWidth: number): string[] {
  return [
    panel(withMargin(area), 1, 8, outlined('#f4edda', '#b3a88c', 2)),
    clipped('area', panel(area, 0, 0, {}), group(line(RULE, lineWidth), ruling)),
    panel(area, 0, 0, line(RULE, 3)),
  ];
}

function sheet(shape: string, grid: Grid, ruling: string): Piece {
  const id = `grid/${shape}-${grid.size}`;
  const name = `a ${shape} grid of size ${grid.size}`;
  const size = withMargin(AREA);
  const closeUp = svgDocument(size, paper(CLOSE_UP, ruling, 6), withMargin(CLOSE_UP));
  return {
    ...plainPiece(
      { id, kind: 'board', name, size, grid },
      paper(AREA, ruling, 0.6 + grid.size / 60),
    ),
    label: labelFromName(`${shape} grid ${grid.size}`),
    thumbnail: { path: `${id}-thumbnail.svg`, svg: closeUp },
  };
}

/** The corners of triangles lie where the centres of hexes do, so pieces snap to those corners. */
export function gridSheets(): Piece[] {
  return [
    ...SCALES.map((size) => sheet('square', squareGrid(size), squares(size))),
    ...SCALES.map((size) => sheet('hex', { shape: 'hex', size }, hexes(size))),
    ...SCALES.map((size) => sheet('triangle', { shape: 'hex', size }, triangles(size))),
  ];
}
