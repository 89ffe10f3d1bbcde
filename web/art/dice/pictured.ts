/** Dice whose faces are pictures. */

import { INKS } from '../cards/stock';
import { STANDARD_COLOURS, shade, standardColour } from '../colours';
import { pathData, regularPolygon } from '../geometry';
import { icon } from '../icons';
import { lettering } from '../lettering';
import { mark } from '../marks';
import { type Face, type Piece, picture } from '../piece';
import {
  around,
  at,
  circle,
  glow,
  group,
  line,
  outlined,
  path,
  SHEEN_FILL,
  type Size,
  sheen,
} from '../svg';
import { blankCube, CUBE_SIZE } from './cube';

type Side = { name: string; drawing: string; value?: number };

const IVORY = '#fbf6e6';
const SPADE =
  'M0-16C4-8 14-4 14 4C14 11 5 12 1.5 7Q2 13 6 15H-6Q-2 13-1.5 7C-5 12-14 11-14 4C-14-4-4-8 0-16Z';

/** Sides with one name share a picture. */
function die(id: string, name: string, size: Size, sides: Side[]): Piece {
  const faces = sides.map(({ drawing, ...side }): Face => {
    const file = `dice/${id}-${side.name.replace(/^an? /, '')}`;
    return { picture: picture(file, size, [drawing]), ...side };
  });
  const last = faces.at(-1);
  if (!last) throw new Error(`The ${id} die has no sides.`);
  return { id: `die/${id}`, kind: 'die', name, size, faces, thumbnail: last.picture };
}

function pokerDie(): Piece {
  const index = (rank: string, ink: string) => at(0, 10.5, lettering(rank, 13, ink, { weight: 4 }));
  const court = (rank: string, hat: string, fill: string) =>
    at(0, -9, icon(hat, 20, { fill })) + index(rank, fill);
  const numeral = (rank: string, suit: string, ink: string) => at(0, -8, suit) + index(rank, ink);
  const prints: [name: string, print: string][] = [
    ['a nine', numeral('9', mark(standardColour('green'), 9, INKS.black), INKS.black)],
    ['a ten', numeral('10', mark(standardColour('blue'), 9, INKS.red), INKS.red)],
    ['a jack', court('J', 'visored-helm', INKS.blue)],
    ['a queen', court('Q', 'queen-crown', '#1f6b40')],
    ['a king', court('K', 'imperial-crown', INKS.red)],
    ['an ace', path(SPADE, { fill: INKS.black }) + at(0, -0.5, lettering('A', 9, IVORY))],
  ];
  const sides = prints.map(([name, print], place) => ({
    name,
    drawing: blankCube(IVORY) + print,
    value: 9 + place,
  }));
  return die('poker', 'a poker die', CUBE_SIZE, sides);
}

function fateDie(): Piece {
  const signs = [
    ['a minus', '−'],
    ['a blank', ' '],
    ['a plus', '+'],
  ] as const;
  const sides = signs.map(([name, sign], place) => ({
    name,
    drawing: blankCube('#17707c') + lettering(sign, 32, '#ffffff', { weight: 4 }),
    value: place - 1,
  }));
  return die(
    'fate',
    'a fate die',
    CUBE_SIZE,
    sides.flatMap((side) => [side, side]),
  );
}

function directionDie(): Piece {
  const points = [
    'north-east',
    'east',
    'south-east',
    'south',
    'south-west',
    'west',
    'north-west',
    'north',
  ];
  const octagon = (radius: number) => pathData(regularPolygon(8, radius));
  const body = [
    path(octagon(28.5), outlined(shade(IVORY, -0.16), shade(IVORY, -0.55), 1.2)),
    path(octagon(28), { fill: SHEEN_FILL }),
    path(octagon(23), outlined(IVORY, '#fff', 0.8)),
  ].join('');
  const arrow = path('M0-18 11-3H4V16L0 13-4 16V-3H-11Z', { fill: INKS.red });
  const sides = points.map((name, place) => ({
    name,
    drawing:
      sheen(0.5) + at(0, 0, body, { turn: 22.5 }) + at(0, 0, arrow, { turn: 45 * (place + 1) }),
  }));
  return die('direction', 'a direction die', { w: 54, h: 54 }, sides);
}

function colourDie(): Piece {
  const sides = STANDARD_COLOURS.slice(0, 6).map((colour) => ({
    name: colour.name,
    drawing: blankCube(IVORY) + circle(15.5, { fill: colour.fill }) + mark(colour, 9),
  }));
  return die('colour', 'a colour die', CUBE_SIZE, sides);
}

function coin(): Piece {
  const relief = '#7d5510';
  const blank = [
    glow('gold', ['#fff0b0', '#efc24f', '#c58f22']),
    circle(27.3, outlined('url(#gold)', relief, 1.2)),
    group({ fill: relief, opacity: 0.7 }, around(36, circle(0.8, { cy: 24.6 }))),
    circle(22, line(relief, 0.7)),
  ].join('');
  const profile = [
    path(
      'M-10 17C-7 12-7 9-8 6C-13 1-13-6-10-10H8Q10-7 9.5-4L13 2 10 3.5Q11 5 9.5 6Q11 12 4 11L5 17Q-2 20-10 17Z',
    ),
    path('M-10.5-11.5-12-17-6-14.5-1-20 4-14.5 10-17 8.5-11.5Z'),
    path('M4-3H7M-2-8C-1-2-3 3-6 4', line('#efc24f', 1.2)),
  ];
  return die('coin', 'a coin', { w: 56, h: 56 }, [
    { name: 'tails', drawing: blank + icon('eagle-emblem', 33, { fill: relief }) },
    { name: 'heads', drawing: blank + group({ fill: relief }, ...profile) },
  ]);
}

export function picturedDice(): Piece[] {
  return [pokerDie(), fateDie(), directionDie(), colourDie(), coin()];
}
