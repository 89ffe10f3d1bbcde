/** Dividing a sheet into cells. Lengths are in the pixels of its first page. */
import { type Box, clamp, type Size } from '../../../views/tabletop/geometry';

export interface Cuts {
  columns: number;
  rows: number;
  /** The margins. */
  left: number;
  top: number;
  right: number;
  bottom: number;
  gapX: number;
  gapY: number;
}

export type Edge = 'left' | 'top' | 'right' | 'bottom';

export const MOST_PARTS = 30;
const SMALLEST_CELL = 4;

export const UNCUT: Cuts = {
  columns: 1,
  rows: 1,
  left: 0,
  top: 0,
  right: 0,
  bottom: 0,
  gapX: 0,
  gapY: 0,
};

export function cellSize(cuts: Cuts, { w, h }: Size): Size {
  const { columns, rows, left, top, right, bottom, gapX, gapY } = cuts;
  return {
    w: (w - left - right - gapX * (columns - 1)) / columns,
    h: (h - top - bottom - gapY * (rows - 1)) / rows,
  };
}

/** In reading order. There are none when the margins and gaps leave no room. */
export function cellsOf(cuts: Cuts, sheet: Size): Box[] {
  const { w, h } = cellSize(cuts, sheet);
  if (Math.min(w, h) < SMALLEST_CELL) return [];
  return Array.from({ length: cuts.columns * cuts.rows }, (_, index) => {
    const left = cuts.left + (index % cuts.columns) * (w + cuts.gapX);
    const top = cuts.top + Math.floor(index / cuts.columns) * (h + cuts.gapY);
    return { left, top, right: left + w, bottom: top + h };
  });
}

/** Moves an edge of the crop to a place on its axis, as far as leaves room for the cells. */
export function withEdgeAt(cuts: Cuts, sheet: Size, edge: Edge, place: number): Cuts {
  const [side, parts] =
    edge === 'left' || edge === 'right'
      ? (['w', cuts.columns] as const)
      : (['h', cuts.rows] as const);
  const spare = Math.floor((cellSize(cuts, sheet)[side] - SMALLEST_CELL) * parts);
  const margin = edge === 'left' || edge === 'top' ? place : sheet[side] - place;
  return { ...cuts, [edge]: clamp(Math.round(margin), 0, Math.max(0, cuts[edge] + spare)) };
}

/** The pages, from 1, that `1-3, 7` names. Undefined if it names any that are not there. */
export function pagesIn(text: string, count: number): number[] | undefined {
  const pages = new Set<number>();
  for (const part of text.split(',').filter((one) => one.trim())) {
    const range = part.match(/^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/);
    const [first, last] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
    if (!(first >= 1 && first <= last && last <= count)) return undefined;
    for (let page = first; page <= last; page++) pages.add(page);
  }
  return pages.size > 0 ? [...pages] : undefined;
}
