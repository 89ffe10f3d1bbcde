/** The ornate ace of spades. The packaged one advertises its artist's address. */

import { around, group, line, mirrored, path } from '../svg';
import { INKS, PAPER } from './stock';

const BLADE =
  'M0-96C14-58 70-32 70 14C70 40 53 54 35 54C20 54 7 46 0 32' +
  'C-7 46-20 54-35 54C-53 54-70 40-70 14C-70-32-14-58 0-96Z';
const STEM = 'M4 30C4 62 14 78 32 88H-32C-14 78-4 62-4 30Z';
const VOLUTE =
  'M0 8C8 20 18 36 33 36C45 36 52 26 52 15C52 4 44-3 36-3C28-3 23 3 23 10C23 20 37 21 38 12';
const LILY_PETAL = 'M0-62C9-50 9-38 2.5-20H-2.5C-9-38-9-50 0-62Z';
const LILY_CURL = 'M5-20C7-34 14-42 21-39C28-36 26-25 19-24C21-31 12-33 9-20Z';
const LILY_FOOT = 'M0-13H8C9-9 12-7 15-8C12-2 5-4 4-9C4-5 2-2 0 1Z';
const SCROLL = 'M9 104C22 94 32 110 48 106C60 103 60 89 51 89C45 89 44 97 50 97';

function fleurDeLis(): string {
  const petals = path(LILY_PETAL) + mirrored(path(LILY_CURL) + path(LILY_FOOT));
  return group({ fill: PAPER }, petals) + path('M-9-16.5H9', line(INKS.gold, 4));
}

function flourish(): string {
  const jewel = group({ transform: 'translate(0 104)' }, around(2, path('M-5 0 0-8 5 0Z')));
  return jewel + mirrored(path(SCROLL, line(INKS.black, 2.4)));
}

export function ornateSpade(): string {
  return group(
    { fill: INKS.black, transform: 'translate(0 -6) scale(1.08)' },
    path(STEM),
    path(BLADE),
    path(BLADE, { ...line(INKS.gold, 2.4), transform: 'translate(0 -1) scale(.88 .86)' }),
    mirrored(path(VOLUTE, line(PAPER, 3))),
    fleurDeLis(),
    flourish(),
  );
}
