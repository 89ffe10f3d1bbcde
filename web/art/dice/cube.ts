/** Paints the d6, which has pips instead of numbers. */

import { type Colour, DARK_INK, shade } from '../colours';
import type { Point } from '../geometry';
import { mark } from '../marks';
import { circle, group, line, panel, SHEEN_FILL, sheen, svgDocument } from '../svg';

export const CUBE_SIZE = { w: 50, h: 50 };

const PIP_SPACING = 11.5;
const PIP_RADIUS = 4.3;

/** Pips come in opposite pairs, which fill these places in order, plus one in the middle if odd. */
const PAIR_PLACES: readonly Point[] = [
  [1, -1],
  [1, 1],
  [1, 0],
];

function pipPlaces(value: number): Point[] {
  const pairs = PAIR_PLACES.slice(0, Math.floor(value / 2));
  const opposites = pairs.map(([x, y]): Point => [-x, -y]);
  const centre: Point[] = value % 2 === 1 ? [[0, 0]] : [];
  return [...pairs, ...opposites, ...centre];
}

/** The shadow on its upper left makes a pip look drilled. */
function pip([column, row]: Point, { fill, ink }: Colour): string {
  const cx = column * PIP_SPACING;
  const cy = row * PIP_SPACING;
  const shadow = circle(PIP_RADIUS + 0.3, { cx: cx - 0.3, cy: cy - 0.4, fill: shade(fill, -0.4) });
  return shadow + circle(PIP_RADIUS, { cx, cy, fill: ink });
}

export function blankCube(fill: string): string {
  return [
    sheen(0.5),
    panel(CUBE_SIZE, 0.5, 9, { fill: shade(fill, -0.14), stroke: shade(fill, -0.5) }),
    panel(CUBE_SIZE, 1, 8.5, { fill: SHEEN_FILL }),
    panel(CUBE_SIZE, 4, 7.5, { id: 'front', fill }),
    panel(CUBE_SIZE, 4, 7.5, { ...line(shade(fill, 0.7), 0.9), fill: SHEEN_FILL, opacity: 0.3 }),
  ].join('');
}

/** The colour's mark is large and faint, since a small one would pass for a pip. */
function watermark(colour: Colour): string {
  return group({ opacity: colour.ink === DARK_INK ? 0.14 : 0.24 }, mark(colour, 17));
}

export function drawCube(value: number, colour: Colour): string {
  return svgDocument(CUBE_SIZE, [
    blankCube(colour.fill),
    watermark(colour),
    ...pipPlaces(value).map((place) => pip(place, colour)),
  ]);
}
