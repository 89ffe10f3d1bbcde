/** The grid that an item is sized against. It is pinned to one point of the item as it zooms. */
import { minus, type Point, type Size, wholePoint } from '../../../views/tabletop/geometry';
import { cellCentre, cellsNear } from '../../../views/tabletop/grid';
import type { Grid } from '../../../views/tabletop/items';
import { SQUARE } from '../kinds';

export interface Ruling extends Pick<Grid, 'shape' | 'size'> {
  /** A square's corner or a hex's centre, in shares of the item's sides from its top left. */
  pin: Point;
  /** Whether a board keeps it, for pieces to snap to. */
  snaps: boolean;
}

export const PLAIN_RULING: Ruling = {
  shape: 'square',
  size: SQUARE,
  pin: { x: 0, y: 0 },
  snaps: false,
};

function pinToCentre({ shape, size }: Pick<Grid, 'shape' | 'size'>): number {
  return shape === 'square' ? size / 2 : 0;
}

/** In units from the item's centre. */
export function pinPoint({ pin }: Ruling, { w, h }: Size): Point {
  return { x: (pin.x - 0.5) * w, y: (pin.y - 0.5) * h };
}

export function pinnedAt(ruling: Ruling, { w, h }: Size, { x, y }: Point): Ruling {
  return { ...ruling, pin: { x: x / w + 0.5, y: y / h + 0.5 } };
}

/** The point nearest to this one to which the pin can move without moving the grid. */
export function pinNear(ruling: Ruling, size: Size, point: Point): Point {
  const pins = { shape: ruling.shape, size: ruling.size, ...pinPoint(ruling, size) };
  return cellCentre(pins, cellsNear(pins, point)[0] ?? point);
}

export function gridOf(ruling: Ruling, size: Size): Required<Grid> {
  const { x, y } = pinPoint(ruling, size);
  const inset = pinToCentre(ruling);
  return { shape: ruling.shape, size: ruling.size, ...wholePoint({ x: x + inset, y: y + inset }) };
}

export function rulingOf(grid: Grid | undefined, size: Size): Ruling {
  if (!grid) return PLAIN_RULING;
  const inset = pinToCentre(grid);
  const pin = minus({ x: grid.x ?? 0, y: grid.y ?? 0 }, { x: inset, y: inset });
  return pinnedAt({ ...PLAIN_RULING, shape: grid.shape, size: grid.size, snaps: true }, size, pin);
}
