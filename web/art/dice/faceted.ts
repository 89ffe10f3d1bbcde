/** Paints a numbered die. The client writes the number. */

import { type Colour, shade } from '../colours';
import { middle, type Polygon, pathData, polar } from '../geometry';
import { line, path, SHEEN_FILL, sheen, svgDocument } from '../svg';
import type { Solid } from './solids';

const TOWARDS_LIGHT = polar(1, -35);

/** A side slopes away from the middle, so its position tells how much light it catches. */
function sideColour(fill: string, side: Polygon): string {
  const [x, y] = middle(side);
  const facing = (x * TOWARDS_LIGHT[0] + y * TOWARDS_LIGHT[1]) / Math.hypot(x, y);
  return shade(fill, 0.22 * facing - 0.12);
}

export function drawSolid({ size, outline, front, sides }: Solid, { fill }: Colour): string {
  const edges = [front, ...sides].map(pathData).join('');
  return svgDocument(size, [
    sheen(0.16),
    path(pathData(outline), { ...line(shade(fill, -0.5), 2), fill }),
    ...sides.map((side) => path(pathData(side), { fill: sideColour(fill, side) })),
    path(pathData(front), { id: 'front', fill }),
    path(edges, { ...line(shade(fill, 0.5), 0.7), opacity: 0.65 }),
    path(pathData(outline), { fill: SHEEN_FILL }),
  ]);
}
