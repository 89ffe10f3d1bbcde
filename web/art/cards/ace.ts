/** The ornate ace of spades. The packaged one advertises its artist's address. */

import { around, circle, group, line, mirrored, path } from '../svg';
import { INKS, PAPER } from './stock';

const BLADE =
  'M0-96C14-58 70-32 70 14C70 40 53 54 35 54C20 54 7 46 0 32' +
  'C-7 46-20 54-35 54C-53 54-70 40-70 14C-70-32-14-58 0-96Z';
const STEM = 'M4 30C4 62 14 78 32 88H-32C-14 78-4 62-4 30Z';
const VOLUTE =
  'M0 8C8 20 18 36 33 36C45 36 52 26 52 15C52 4 44-3 36-3C28-3 23 3 23 10C23 20 37 21 38 12';
const LEAF = 'M0 0C-6-8-6-17 0-27C6-17 6-8 0 0Z';
const SCROLL = 'M9 104C22 94 32 110 48 106C60 103 60 89 51 89C45 89 44 97 50 97';

function palmette(): string {
  const leaf = (transform: string) => path(LEAF, { transform });
  const sideLeaves =
    leaf('rotate(36) translate(0 -9)') + leaf('rotate(72) translate(0 -8) scale(.6)');
  return group(
    { fill: PAPER, transform: 'translate(0 -7)' },
    leaf('translate(0 -10) scale(1.3 1.45)'),
    mirrored(sideLeaves),
    circle(4.5, { fill: INKS.gold }),
  );
}

function flourish(): string {
  const jewel = group({ transform: 'translate(0 104)' }, around(2, path('M-5 0 0-8 5 0Z')));
  return jewel + mirrored(path(SCROLL, line(INKS.black, 2.4)));
}

export function ornateSpade(): string {
  return group(
    { fill: INKS.black },
    path(STEM),
    path(BLADE),
    path(BLADE, { ...line(INKS.gold, 2.4), transform: 'translate(0 -1) scale(.88 .86)' }),
    mirrored(path(VOLUTE, line(PAPER, 3))),
    palmette(),
    flourish(),
  );
}
