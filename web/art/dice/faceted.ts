/** Paints a numbered die. The client writes the number. */

import { type Colour, shade } from '../colours';
import { middle, type Polygon, pathData, polar } from '../geometry';
import { mark } from '../marks';
import { at, line, path, SHEEN_FILL, sheen, svgDocument } from '../svg';
import type { Solid } from './solids';

const TOWARDS_LIGHT = polar(1, -40);

/**
 * A side slopes away from the middle, so its direction tells how much light it catches. The nearer
 * the rim, the steeper and darker it is.
 */
function sideColour(fill: string, side: Polygon, radius: number): string {
  const [x, y] = middle(side);
  const distance = Math.hypot(x, y);
  const facing = (x * TOWARDS_LIGHT[0] + y * TOWARDS_LIGHT[1]) / distance;
  const steepness = (distance / radius) ** 2;
  return shade(fill, 0.17 * facing - 0.06 - 0.24 * steepness);
}

export function drawSolid(solid: Solid, colour: Colour): string {
  const { size, outline, front, sides, markY } = solid;
  const { fill } = colour;
  const edges = [front, ...sides].map(pathData).join('');
  return svgDocument(size, [
    sheen(0.12),
    path(pathData(outline), { ...line(shade(fill, -0.5), 2), fill }),
    ...sides.map((side) => path(pathData(side), { fill: sideColour(fill, side, size.h / 2) })),
    path(pathData(front), { id: 'front', fill }),
    path(edges, { ...line(shade(fill, 0.55), 0.8), opacity: 0.7 }),
    path(pathData(outline), { fill: SHEEN_FILL }),
    at(0, markY, mark(colour, 4.2)),
  ]);
}
