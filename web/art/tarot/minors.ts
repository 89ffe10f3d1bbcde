/** The scenes of the four suits: patterns of emblems, and the court. */

import { dot, flat, rod, shape } from '../brush';
import { around, at, times } from '../svg';
import { COAL, GOLD, INK, STEEL, STONE, TAN, WHITE } from './paints';
import { ARMS, CROWN, featheredCap, type Person, person } from './person';
import { CLOUD, CYPRESS, ground, horse, mountains, paving, radiance, sky, throne } from './scenery';
import { isTall, SPRIGS, type Suit } from './suits';

/** How many emblems are in each row, from the ace to the ten. */
const PATTERNS = [
  [1],
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 1, 2],
  [2, 2, 2],
  [2, 3, 2],
  [3, 2, 3],
  [3, 3, 3],
  [3, 2, 2, 3],
];

/** Tall emblems are larger side by side. */
const TALL_PATTERNS = [[1], [2], [3], [2, 2], [2, 3], [3, 3], [3, 4], [4, 4], [4, 5], [5, 5]];

const FIELD = { w: 196, h: 280 };

function pips(suit: Suit, count: number): string {
  const { emblem, room, tint } = suit;
  const rows = (isTall(suit) ? TALL_PATTERNS : PATTERNS)[count - 1] ?? [];
  const pitch = { x: FIELD.w / Math.max(...rows), y: FIELD.h / rows.length };
  const scale = Math.min(pitch.x / room.w, pitch.y / room.h);
  const emblems = rows.map((inRow, row) =>
    times(inRow, (place) =>
      at((place - (inRow - 1) / 2) * pitch.x, (row - (rows.length - 1) / 2) * pitch.y, emblem, {
        scale,
      }),
    ),
  );
  return radiance(tint, 0) + around(2, at(0, 151, SPRIGS)) + emblems.join('');
}

/** Where a hand that is `holding` has it. */
function held(suit: Suit): string {
  return isTall(suit) ? at(50, -22, suit.emblem) : at(52, -12, suit.emblem, { scale: 0.66 });
}

function courtier(suit: Suit, who: Partial<Person>): string {
  return person({
    dress: 'tunic',
    cloth: suit.cloth,
    right: ARMS.holding,
    holds: held(suit),
    ...who,
  });
}

function page(suit: Suit): string {
  const figure = courtier(suit, {
    hose: suit.trim,
    hat: featheredCap(suit.cloth),
    left: [38, 22, 20, 38],
  });
  return [
    sky(suit.tint),
    at(-56, -112, CLOUD, { scale: 0.7 }),
    mountains(70, STONE),
    ground(96, suit.land),
    at(-10, -36, figure, { scale: 1.35 }),
  ].join('');
}

function knight(suit: Suit): string {
  const helmet = [
    shape('M0-20C0-44 26-46 34-24C24-32 14-28 8-18Z', suit.cloth),
    shape('M-18 10C-26-32 26-32 18 10L12 6V-7H-12V6Z', STEEL),
  ].join('');
  const rider = courtier(suit, {
    cloth: STEEL,
    hose: STEEL,
    legs: 'M-4 62-16 82-8 108-18 112',
    hat: helmet,
    left: [28, 26, 30, 46],
    holds: shape('M-13 4H13L12 34H-12Z', suit.cloth) + held(suit),
  });
  return [
    sky(suit.tint),
    ground(100, suit.land),
    at(2, 22, horse(suit.court.horse, COAL, suit.cloth), { scale: 1.12 }),
    at(8, -54, rider, { scale: 1.12 }),
  ].join('');
}

function enthroned(suit: Suit, frame: string, who: Partial<Person>): string {
  const figure = courtier(suit, { dress: 'seated', hat: CROWN, ...who });
  return paving(104, suit.land) + at(0, -30, throne(frame, suit.tint) + figure, { scale: 1.3 });
}

function queen(suit: Suit): string {
  const hair = suit.court.queen;
  const pearls = flat(
    times(5, (step) => dot(step * 6 - 12, 14 - Math.abs(step - 2) * 3, 2.3, WHITE)),
  );
  const garden = at(-92, 64, CYPRESS) + at(92, 64, CYPRESS);
  return (
    radiance(suit.tint, -60) +
    garden +
    enthroned(suit, STONE, { style: 'long', hair, holds: pearls + held(suit) })
  );
}

function king(suit: Suit): string {
  const ermine =
    rod('M-20 0Q0 16 20 0', WHITE, 9) + flat(dot(-17, 3, 1.6, INK), dot(17, 3, 1.6, INK));
  const hair = suit.court.king;
  const beard = shape('M-12-10Q0-2 12-10C12 4 6 12 0 18C-6 12-12 4-12-10Z', hair);
  const who = {
    style: 'bearded',
    hair,
    skin: TAN,
    cloak: suit.trim,
    holds: ermine + beard + held(suit),
  } as const;
  return radiance(suit.cloth, -60) + enthroned(suit, GOLD, who);
}

/** From the ace to the king. */
export function suitScenes(suit: Suit): string[] {
  const numbered = PATTERNS.map((_, place) => pips(suit, place + 1));
  return [...numbered, page(suit), knight(suit), queen(suit), king(suit)];
}
