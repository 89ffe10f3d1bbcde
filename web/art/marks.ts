/** Each standard colour has a shape of its own, which tells it without colour vision. */

import type { Colour, ColourName } from './colours';
import { pathData, star } from './geometry';
import { at, path } from './svg';

const RADIUS = 10;

/** A heart, a triangle, a star, a clover, a diamond, a crescent, a bolt and a ring. */
const MARKS: Record<ColourName, string> = {
  red: 'M0 9.5C-4 5.5-10 2-10-3.4C-10-9.5-2.5-11 0-5C2.5-11 10-9.5 10-3.4C10 2 4 5.5 0 9.5Z',
  orange: 'M0-10 10 7.5H-10Z',
  yellow: pathData(star(5, 11, 4.6)),
  green: 'M-3.5-2.5A4.6 4.6 0 1 1 3.5-2.5A4.6 4.6 0 1 1 1 4L3 10H-3L-1 4A4.6 4.6 0 1 1-3.5-2.5Z',
  blue: 'M0-11 8 0 0 11-8 0Z',
  purple: 'M3-9.5A9.7 9.7 0 1 0 9 4.5A7.8 7.8 0 0 1 3-9.5Z',
  black: 'M-2-11H7L2-3H8L-5 11.5-1.5 2H-7Z',
  white: 'M0-9A9 9 0 0 0 0 9A9 9 0 0 0 0-9ZM0-4.8A4.8 4.8 0 0 1 0 4.8A4.8 4.8 0 0 1 0-4.8Z',
};

export function mark({ name, ink }: Colour, radius: number, fill = ink): string {
  return at(0, 0, path(MARKS[name], { class: 'mark', fill }), { scale: radius / RADIUS });
}
