/** A jester. The packaged jokers are bare smileys, with no index to find them by in a hand. */

import { around, circle, group, line, mirrored, path } from '../svg';
import { INKS, PAPER } from './stock';

/** J, O, K, E and R, each in a box of 16 by 20 about the origin. */
const LETTERS = [
  'M5-10V4A6 6 0 0 1-7 4',
  'M-7-3A7 7 0 0 1 7-3V3A7 7 0 0 1-7 3Z',
  'M-6-10V10M6-10-6 3M-2-1 7 10',
  'M6-10H-6V10H6M-6 0H4',
  'M-6 10V-10H1A5.5 5.5 0 0 1 1 1H-6M0 1 7 10',
];
const LETTER_SPACING = 29;

const SIDE_HORN = 'M0-24C4-62 26-88 50-84C66-81 72-62 68-44C62-58 52-62 45-56C37-48 36-32 35-14Z';
const MIDDLE_HORN = 'M-20-30C-26-70-16-104 18-118C8-98 24-72 20-30Z';
const BAND = 'M-37-24Q0-44 37-24L35-10Q0-29-35-10Z';
const HEAD = 'M-33-20C-38 22-20 52 0 56C20 52 38 22 33-20Q0-36-33-20Z';
const OUTER_COLLAR = 'M18 36C40 38 60 48 70 70C52 64 38 66 26 72L0 50Z';
const INNER_COLLAR = 'M0 44 24 42C38 58 44 78 42 98C30 84 18 78 6 76Z';
const MIDDLE_COLLAR = 'M-15 50C-20 74-10 94 0 110C10 94 20 74 15 50Z';
const GRIN = 'M-19 24Q0 33 19 24Q13 44 0 44Q-13 44-19 24Z';

function word(ink: string): string {
  const letters = LETTERS.map((letter, place) =>
    path(letter, { transform: `translate(0 ${place * LETTER_SPACING})` }),
  );
  return group({ ...line(ink, 4.8), transform: 'translate(-98 -140)' }, ...letters);
}

function bell(cx: number, cy: number): string {
  return circle(7, { cx, cy, fill: INKS.gold }) + path(`M${cx} ${cy + 2}v5`);
}

function collar(cloth: string, trim: string): string {
  const outer = path(OUTER_COLLAR, { fill: cloth }) + bell(70, 76);
  const inner = path(INNER_COLLAR, { fill: trim }) + bell(43, 103);
  return mirrored(outer + inner) + path(MIDDLE_COLLAR, { fill: cloth }) + bell(0, 116);
}

function head(): string {
  const eye = path('M8 5Q15-4 22 5M7-8Q16-16 25-7', line(INKS.black, 2.6));
  const cheek = circle(6, { cx: 22, cy: 16, fill: '#f2a9a0', stroke: 'none' });
  return [
    path(HEAD, { fill: PAPER }),
    mirrored(eye + cheek),
    path('M-5 17Q0 23 5 17', { fill: 'none' }),
    path(GRIN, { fill: INKS.red }),
    path('M-15 27Q0 33 15 27L12 33Q0 38-12 33Z', { fill: PAPER, stroke: 'none' }),
  ].join('');
}

function cap(cloth: string, trim: string): string {
  return [
    path(MIDDLE_HORN, { fill: trim }),
    bell(22, -119),
    mirrored(path(SIDE_HORN, { fill: cloth }) + bell(67, -38)),
    path(BAND, { fill: INKS.gold }),
  ].join('');
}

export function printJoker(colour: 'red' | 'black'): string {
  const cloth = INKS[colour];
  const trim = colour === 'red' ? INKS.blue : PAPER;
  const jester = group(line(INKS.black, 2), collar(cloth, trim), head(), cap(cloth, trim));
  return jester + around(2, word(cloth));
}
