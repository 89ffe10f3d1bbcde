import { dot, shape, strew } from '../brush';
import { packPieces } from '../cards/decks';
import { blankPaper, card, type Front, NUMBER_WORDS, printOf, type Stock } from '../cards/stock';
import { pathData, star } from '../geometry';
import { lettering } from '../lettering';
import type { Drawer } from '../piece';
import { around, at, circle, clipped, group, line, mirrored, panel } from '../svg';
import { earthlyTrumps, type Trump } from './earthly-trumps';
import { heavenlyTrumps } from './heavenly-trumps';
import { suitScenes } from './minors';
import { INK, NIGHT } from './paints';
import { twinkles } from './scenery';
import { SUITS, type Suit } from './suits';

const CANVAS = { w: 240, h: 408 };
const WINDOW = { w: 208, h: 310 };
const HEADING_Y = -178;
const GILT = '#e9c67f';

const RANKS = ['ace', ...NUMBER_WORDS, 'page', 'knight', 'queen', 'king'];
const INDICES: Record<string, string> = {
  ace: 'A',
  page: 'P',
  knight: 'Kn',
  queen: 'Q',
  king: 'K',
};
const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** It looks the same upside down, so that a reversed card comes as a surprise. */
function printBack(): string {
  const crescent = shape('M-24-8C-22 24 22 24 24-8C14 10-14 10-24-8Z', GILT);
  const stars = mirrored(
    twinkles([76, 158, 1.6], [44, 138], [82, 108], [62, 72, 1.3], [30, 166, 0.8], [86, 44, 0.8]),
  );
  return [
    panel(CANVAS, 13, 8, { fill: NIGHT }),
    panel(CANVAS, 23, 3, line(GILT, 2.2)),
    around(
      2,
      stars +
        at(0, 108, crescent) +
        strew(dot(0, 0, 4, GILT), [0, 98, 1.5], [0, 140], [0, 156, 0.6]),
    ),
    circle(66, line(GILT, 2.2)),
    around(24, dot(0, 72, 1.6, GILT)),
    at(0, 0, shape(pathData(star(8, 48, 22)), '#b08a45'), { turn: 22.5 }),
    shape(pathData(star(8, 62, 22)), GILT),
    dot(0, 0, 17, NIGHT),
    dot(0, 0, 11, GILT),
  ].join('');
}

const STOCK: Stock = {
  family: 'tarot',
  folder: 'tarot',
  size: { w: 100, h: 170 },
  canvas: CANVAS,
  blank: blankPaper(CANVAS),
  back: printBack(),
};

function print(key: string, heading: string, scene: string, title: string): string {
  return [
    group(line(INK, 2), at(0, HEADING_Y, heading), clipped(key, panel(WINDOW, 0, 4, {}), scene)),
    panel(WINDOW, 0, 4, line(INK, 3)),
    at(0, -HEADING_Y, lettering(title, 19, INK, { weight: 3.6, within: WINDOW.w - 6 })),
  ].join('');
}

function roman(value: number): string {
  return 'X'.repeat(Math.floor(value / 10)) + ROMAN_UNITS[value % 10] || '0';
}

function trumpFront({ name, scene }: Trump, value: number): Front {
  const title = name.replace('the Wheel', 'Wheel');
  const key = name.toLowerCase().replace(/^the /, '').replaceAll(' ', '-');
  const heading = lettering(roman(value), 24, INK, { weight: 3.6 });
  return { key, name, value, print: print(key, heading, scene.join(''), title) };
}

/** The index is at the left, where it shows in a fanned hand. */
function suitFronts(suit: Suit): Front[] {
  return suitScenes(suit).map((scene, place) => {
    const [rank = '', value] = [RANKS[place], place + 1];
    const key = `${rank}-of-${suit.name}`;
    const title = `${rank} of ${suit.name}`;
    const index = lettering(INDICES[rank] ?? String(value), 26, INK, { weight: 4, within: 34 });
    const heading = at(-88, 0, index) + at(-48, 0, suit.emblem, { scale: 40 / suit.room.h });
    return { key, name: `the ${title}`, value, print: print(key, heading, scene, title) };
  });
}

export function tarotDrawer(): Drawer {
  const trumps = [...earthlyTrumps(), ...heavenlyTrumps()].map(trumpFront);
  const cards = [...trumps, ...SUITS.flatMap(suitFronts)].map((front) => card(STOCK, front));
  const samples = [STOCK.back, printOf(trumps, 'moon'), printOf(trumps, 'sun')];
  const pack = { key: 'tarot', title: 'tarot cards', colour: '#3b3f8c', samples };
  return { name: 'Tarot', pieces: packPieces(STOCK, pack, cards) };
}
