/** Looks at a small copy of a sheet, to find its cards and the cells that have none. */
import type { Box, Size } from '../../../views/tabletop/geometry';
import type { Pixels } from '../drawing/flood';
import { type Cuts, MOST_PARTS } from './cuts';

/** A scanner's paper is no darker than this in any channel. */
const PAPER = 228;
/** A row or column with less ink than this share is a gap, with perhaps cut marks in it. */
const GAP_INK = 0.04;
const ALIKE = 0.06;
/** A cell's edges are passed over, since its neighbours' cut lines may be there. */
const INSET = 0.08;
const BLANK_INK = 0.001;

function isInked({ data, width }: Pixels, x: number, y: number): boolean {
  const at = 4 * (y * width + x);
  const darkest = Math.min(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
  return darkest < PAPER && (data[at + 3] ?? 0) > 32;
}

function inkShare(pixels: Pixels, { left, top, right, bottom }: Box): number {
  let [inked, all] = [0, 0];
  for (let y = Math.floor(top); y < bottom; y++) {
    for (let x = Math.floor(left); x < right; x++, all++) inked += Number(isInked(pixels, x, y));
  }
  return inked / all;
}

/** Whether a cell, in the sheet's own pixels, is bare paper. */
export function isBlank(pixels: Pixels, sheet: Size, cell: Box): boolean {
  const [across, down] = [pixels.width / sheet.w, pixels.height / sheet.h];
  const [x, y] = [(cell.right - cell.left) * INSET, (cell.bottom - cell.top) * INSET];
  const [left, right] = [(cell.left + x) * across, (cell.right - x) * across];
  const [top, bottom] = [(cell.top + y) * down, (cell.bottom - y) * down];
  return inkShare(pixels, { left, top, right, bottom }) < BLANK_INK;
}

interface Run {
  start: number;
  end: number;
}

function inkedRuns(length: number, inkAt: (at: number) => number): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < length; at++) {
    if (inkAt(at) < GAP_INK) continue;
    const last = runs.at(-1);
    if (last?.end === at) last.end++;
    else runs.push({ start: at, end: at + 1 });
  }
  return runs;
}

/** The margins along one axis, and its parts and their gap if the ink comes in equal runs. */
function axis(all: readonly Run[], length: number, scale: number) {
  const lengthOf = ({ start, end }: Run) => end - start;
  const longest = Math.max(...all.map(lengthOf));
  const full = all.filter((run) => lengthOf(run) >= longest * (1 - ALIKE));
  const spanned = (full.at(-1)?.end ?? 0) - (full[0]?.start ?? 0);
  const filled = full.reduce((sum, run) => sum + lengthOf(run), 0);
  // Smaller runs outside the cards are headings and page numbers.
  const even = spanned > length / 3 && filled > spanned / 2 && full.length <= MOST_PARTS;
  const runs = even ? full : all;
  const parts = even ? full.length : 1;
  return {
    before: Math.round((runs[0]?.start ?? 0) * scale),
    after: Math.round((length - (runs.at(-1)?.end ?? length)) * scale),
    parts,
    gap: parts > 1 ? Math.round(((spanned - filled) / (parts - 1)) * scale) : 0,
  };
}

/** Finds cards that have paper between them. Those that touch are taken for one. */
export function guessCuts(pixels: Pixels, sheet: Size): Cuts {
  const { width, height } = pixels;
  const column = (x: number) => inkShare(pixels, { left: x, right: x + 1, top: 0, bottom: height });
  const row = (y: number) => inkShare(pixels, { left: 0, right: width, top: y, bottom: y + 1 });
  const across = axis(inkedRuns(width, column), width, sheet.w / width);
  const down = axis(inkedRuns(height, row), height, sheet.h / height);
  return {
    columns: across.parts,
    rows: down.parts,
    left: across.before,
    right: across.after,
    top: down.before,
    bottom: down.after,
    gapX: across.gap,
    gapY: down.gap,
  };
}
