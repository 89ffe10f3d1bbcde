/** Capitals and figures drawn as lines, since a picture cannot count on the viewer's fonts. */

import { at, group, line, path } from './svg';

type Glyph = readonly [width: number, strokes: string];

const HEIGHT = 20;
const GAP = 5.5;

/** Each starts at the left, and runs from 0 at the top to `HEIGHT` on the baseline. */
const GLYPHS: Record<string, Glyph> = {
  ' ': [3, ''],
  A: [14, 'M0 20 7 0 14 20M2.5 14H11.5'],
  B: [12, 'M0 9.5H6A4.7 4.7 0 0 0 6 0H0V20H6.7A5.2 5.2 0 0 0 6.7 9.5'],
  C: [13, 'M13 3C9-2 0-1 0 10S9 22 13 17'],
  D: [13, 'M0 0V20H4C16 20 16 0 4 0Z'],
  E: [11, 'M11 0H0V20H11M0 10H9'],
  F: [10, 'M11 0H0V20M0 10H9'],
  G: [14, 'M13 3C9-2 0-1 0 10S9 21 14 18V11H8'],
  H: [13, 'M0 0V20M13 0V20M0 10H13'],
  I: [1, 'M.5 0V20'],
  J: [9, 'M9 0V15C9 21 1 22 0 16'],
  K: [12, 'M0 0V20M12 0 0 12M4 8.5 12 20'],
  L: [10, 'M0 0V20H10'],
  M: [16, 'M0 20V0L8 14 16 0V20'],
  N: [13, 'M0 20V0L13 20V0'],
  O: [15, 'M7.5 0C-2.5 0-2.5 20 7.5 20S17.5 0 7.5 0Z'],
  P: [12, 'M0 20V0H6.5A5.5 5.5 0 0 1 6.5 11H0'],
  Q: [15, 'M7.5 0C-2.5 0-2.5 20 7.5 20S17.5 0 7.5 0ZM9 14 15 21'],
  R: [12, 'M0 20V0H6.5A5.3 5.3 0 0 1 6.5 10.6H0M6 11 12 20'],
  S: [12, 'M11.5 2.5C8-1.5.5-.5.5 5S12 9 12 14.5 3.5 21.5 0 17'],
  T: [13, 'M0 0H13M6.5 0V20'],
  U: [13, 'M0 0V13.5A6.5 6.5 0 0 0 13 13.5V0'],
  V: [14, 'M0 0 7 20 14 0'],
  W: [20, 'M0 0 4.5 20 10 3 15.5 20 20 0'],
  X: [13, 'M0 0 13 20M13 0 0 20'],
  Y: [13, 'M0 0 6.5 11 13 0M6.5 11V20'],
  Z: [12, 'M0 0H12L0 20H12'],
  0: [12, 'M6 0C-2 0-2 20 6 20S14 0 6 0Z'],
  1: [6, 'M0 4 5.5 0V20'],
  2: [12, 'M.5 4C2-1.5 11.5-1.5 11.5 5.5C11.5 10 4 14 0 20H12'],
  3: [12, 'M1 2.5C4-1.5 11 0 11 4.8Q11 9.5 5 9.5Q12 9.5 12 14.7C12 21 3 21.5 0 17'],
  4: [13, 'M10 20V0L0 14H13'],
  5: [12, 'M11 0H2L1 9C6 6 12 8 12 13.7C12 21 3 21.5 0 17'],
  6: [12, 'M10 .5C3-1 0 6 0 14A6 6 0 0 0 12 14A6 6 0 0 0 0 14'],
  7: [12, 'M0 0H12L4 20'],
  8: [12, 'M6 9.3C-1 9.3-1 0 6 0S13 9.3 6 9.3S-2 20 6 20 14 9.3 6 9.3'],
  9: [12, 'M2 19.5C9 21 12 14 12 6A6 6 0 0 0 0 6A6 6 0 0 0 12 6'],
  '+': [14, 'M0 10H14M7 3V17'],
  '−': [14, 'M0 10H14'],
  '×': [12, 'M0 4 12 16M12 4 0 16'],
  '÷': [14, 'M0 10H14M7 3V3.5M7 17V16.5'],
  '=': [14, 'M0 6H14M0 14H14'],
  Σ: [13, 'M13 3V0H0L7 10 0 20H13V17'],
};

function glyph(character: string): Glyph {
  const found = GLYPHS[character];
  if (!found) throw new Error(`The lettering has no "${character}".`);
  return found;
}

/** One line of text, centred on the origin. It shrinks if it would be wider than `within`. */
export function lettering(
  text: string,
  height: number,
  colour: string,
  { weight = 3, within = Number.POSITIVE_INFINITY } = {},
): string {
  let width = -GAP;
  const letters = [...text.toUpperCase()].map(glyph).map(([advance, strokes]) => {
    const left = width + GAP;
    width = left + advance;
    return strokes && path(strokes, { transform: `translate(${left})` });
  });
  const written = at(-width / 2, -HEIGHT / 2, group(line(colour, weight), ...letters));
  return at(0, 0, written, { scale: Math.min(height / HEIGHT, within / width) });
}
