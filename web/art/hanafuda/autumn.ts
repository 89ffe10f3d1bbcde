/** September to December. */

import {
  along,
  type Bow,
  bowCourse,
  dot,
  fan,
  flat,
  rod,
  type Spot,
  shape,
  strew,
  stroke,
} from '../brush';
import { around, at, define, ellipse, flipped, mirrored, path, times, use } from '../svg';
import { deer } from './beasts';
import { phoenix, swallow } from './birds';
import { chaff, type Month, mist, ribbon, special, wash } from './month';
import {
  BLUE,
  BROWN,
  GREEN,
  GREY,
  INK,
  MOSS,
  ORANGE,
  PAPER,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
} from './paints';

const STREAM = stroke(
  'M-80 88C-30 74 10 104 80 86M-80 100C-30 86 10 116 80 98M-80 112C-30 98 10 128 80 110',
  BLUE,
  4.5,
);

/** It bears 寿, long life. */
function sakeCup(): string {
  const character = 'M-10-11H10M-8-5H8M-13 1H13M1-16Q-2 4-12 14M-3 7H13M8 3V14L4 13M0 10 2 12';
  return [
    shape('M-16 30-18 44Q0 52 18 44L16 30Z', INK),
    shape('M-46 0C-42 48 42 48 46 0Z', '#a81a16'),
    ellipse(46, 27, { fill: YELLOW }),
    ellipse(41, 23, { fill: RED }),
    stroke(character, YELLOW, 2.4),
  ].join('');
}

export function chrysanthemum(): Month {
  const petals = around(16, ellipse(4.2, 11, { cy: -15 }));
  const bloom = petals + at(0, 0, petals, { scale: 0.6, turn: 11 }) + dot(0, 0, 5, GREEN);
  const leaf =
    shape(
      'M0 0C-10-2-18-8-10-13C-20-20-12-26-7-24C-8-38 8-38 7-24C12-26 20-20 10-13C18-8 10-2 0 0Z',
      GREEN,
    ) + path('M0 0V-26', { 'stroke-width': 1 });
  const flower = (fill: string) =>
    stroke('M0 0Q8 70-2 200', INK, 2.6) +
    strew(use('kiku-leaf'), [3, 44, 0.9, -70], [3, 62, 0.9, 70], [3, 92, 0.9, -60]) +
    use('kiku', { fill, 'stroke-width': 1.1 });
  const [yellow, red] = [flower(YELLOW), flower(RED)];
  return {
    plant: 'chrysanthemum',
    parts: define('kiku', bloom) + define('kiku-leaf', leaf),
    scenes: [
      special(
        'animal',
        'sake cup',
        STREAM,
        at(34, -82, yellow, { scale: 1.1 }),
        at(-30, -48, red),
        at(-4, 48, sakeCup(), { turn: -14, scale: 1.15 }),
      ),
      ribbon(
        'chrysanthemum',
        'blue',
        at(38, -82, yellow, { scale: 1.1 }) + at(-42, 22, yellow) + at(36, 82, red),
      ),
      ...chaff(
        'chrysanthemum',
        at(26, -72, yellow, { scale: 1.3 }) +
          at(-34, -14, red, { scale: 1.1 }) +
          at(26, 62, yellow),
        STREAM + at(-20, -56, yellow, { scale: 1.35 }) + at(36, 2, yellow, { scale: 1.1 }),
      ),
    ],
  };
}

export function maple(): Month {
  const half = 'L5-13 5-8 17-17 13-6 9-2 23-1 13 5 7 5 12 13 1 8';
  const otherHalf = 'L-1 8-12 13-7 5-13 5-23-1-9-2-13-6-17-17-5-8-5-13Z';
  const leaf =
    path(`M0-25${half}${otherHalf}`) +
    path('M0 17V-15M0 4 11-11M0 4-11-11M0 4 14 1M0 4-14 1', { fill: 'none', 'stroke-width': 0.8 });
  const colours = [RED, ORANGE, RED, YELLOW, RED, MOSS];
  const leaves = (...spots: Spot[]) =>
    spots
      .map((spot, place) =>
        strew(use('maple', { fill: colours[place % colours.length] ?? RED }), spot),
      )
      .join('');
  const overhead =
    stroke('M80-110 20-92-40-70M20-92 44-50', INK, 4) +
    leaves(
      [46, -96, 1, 200],
      [2, -100, 0.95, 150],
      [-42, -62, 0.9, 230],
      [14, -66, 0.85, 190],
      [50, -46, 1, 170],
    );
  const bough =
    stroke('M80-90C20-60-10 0-30 80M20-42-40-30M0 0 40 40', INK, 4.5) +
    leaves(
      [36, -82, 1.2, 160],
      [-38, -36, 1.15, 250],
      [6, -26, 1.2, 200],
      [46, -18, 1, 140],
      [38, 44, 1.25, 150],
      [-40, 24, 1, 230],
      [-22, 78, 1.3, 190],
      [40, 96, 0.9, 120],
    );
  const adrift =
    STREAM +
    leaves(
      [24, -84, 1.25, 30],
      [-34, -48, 1.1, -40],
      [32, -18, 1.3, 100],
      [-4, 22, 0.9, 20],
      [-40, 52, 1.25, -20],
      [34, 72, 1.1, 60],
    );
  return {
    plant: 'maple',
    parts: define('maple', leaf),
    scenes: [
      special(
        'animal',
        'deer',
        overhead,
        flat(shape('M-80 112Q0 94 80 110V130H-80Z', MOSS)),
        at(-4, 36, deer(), { scale: 1.05 }),
      ),
      ribbon(
        'maple',
        'blue',
        overhead +
          leaves([-44, 20, 1.1, -30], [48, 30, 0.9, 40], [-28, 84, 1.25, 20], [34, 92, 1.1, -50]),
      ),
      ...chaff('maple', bough, adrift),
    ],
  };
}

function withe(bow: Bow): string {
  return stroke(bowCourse(bow), INK, 1.4) + along(bow, 9, () => use('willow'));
}

/** The calligrapher Ono no Michikaze, under his umbrella. */
function rainMan(): string {
  const ribs = fan(path('M0 0V26', { 'stroke-width': 1 }), -50, -26, 0, 26, 50);
  return [
    mirrored(shape('M4 78H20V86H4Z', INK)),
    shape('M-22 40H22L26 78H3L0 62-3 78H-26Z', VIOLET),
    shape(
      'M-10-12C-28-6-34 20-38 48Q-20 56-16 42L-20 56H22L18 40Q26 52 38 44C34 18 28-6 10-12Z',
      RED,
    ),
    path('M-16 42-14 12M18 40 15 12'),
    shape('M-9-12 0 4 9-12Z', WHITE),
    flat(strew(dot(0, 0, 3.2, YELLOW), [-26, 30], [27, 28], [0, 34], [-8, 48], [10, 47])),
    ellipse(10, 11.5, { cy: -21, fill: '#fde3c6' }),
    shape('M-10-25C-12-44 6-52 10-42L11-22Q4-30-10-25Z', INK),
    path('M-7-21h3M0-21h3M-4-14h4', { 'stroke-width': 1.2 }),
    stroke('M-24 16-10-68', BROWN, 2.6),
    dot(-22, 6, 4.4, '#fde3c6'),
    at(
      -8,
      -76,
      shape('M0 0C20 2 38 12 46 24Q0 32-46 24C-38 12-20 2 0 0Z', YELLOW) + ribs + dot(0, 0, 3, INK),
      { turn: 10 },
    ),
  ].join('');
}

function frog(): string {
  return (
    rod('M4 6 14 8 10 17 18 19M-5-2-13-8M-2 8-4 17-11 18', MOSS, 3, 2.6) +
    at(0, 0, ellipse(7, 12, { fill: MOSS }) + mirrored(dot(4, -10, 2.8, YELLOW)), { turn: -25 })
  );
}

function storm(): string {
  const comma = path('M0 0A4.5 4.5 0 0 1 0-9A9 9 0 0 1 9 0A6 6 0 0 0 0 0Z', {
    fill: INK,
    stroke: 'none',
  });
  const drum = dot(0, 0, 17, YELLOW) + dot(0, 0, 12.5, WHITE) + around(3, comma);
  return [
    wash(RED),
    stroke(
      times(7, (step) => `M${step * 26 - 60}-130l-40 260`),
      '#8f1512',
      2.4,
    ),
    shape(
      'M-80-130H80V-70C70-50 46-52 40-66C30-44 2-46-4-64C-14-44-44-46-48-64Q-62-48-80-60Z',
      INK,
    ),
    shape('M-80 130H80V84C66 66 48 72 42 84C28 62 4 66-2 84C-18 66-42 70-46 88Q-64 74-80 86Z', INK),
    stroke('M16-90a10 10 0 1 1 12 12a6 6 0 1 1 2-10M-20 104a9 9 0 1 1 12 8', GREY, 2),
    shape('M4-76-36-8-8-12-34 70 36-30 6-26 38-76Z', YELLOW),
    strew(drum, [42, 30, 1.15], [24, 74], [-48, -42, 0.9]),
  ].join('');
}

export function willow(): Month {
  const leaves = fan(shape('M0 0C-3.5-6-3-16 0-22C3-16 3.5-6 0 0Z', GREEN), -24, 24);
  const crown = shape('M-80-130H80V-108C50-92 30-112 0-102S-50-96-80-104Z', INK);
  const outer =
    withe([
      [-30, -120],
      [-64, -80],
      [-56, 20],
    ]) +
    withe([
      [36, -120],
      [64, -80],
      [58, -10],
    ]);
  const inner =
    withe([
      [-10, -130],
      [-30, -100],
      [-26, -40],
    ]) +
    withe([
      [10, -136],
      [28, -110],
      [24, -56],
    ]);
  const long =
    withe([
      [-52, -40],
      [-52, 20],
      [-44, 84],
    ]) +
    withe([
      [58, -50],
      [58, 10],
      [48, 74],
    ]);
  const rain = stroke(
    times(8, (step) => `M${step * 24 - 60}-110l-30 220`),
    GREY,
    1,
  );
  return {
    plant: 'willow',
    parts: define('willow', leaves),
    scenes: [
      special(
        'bright',
        'rain man',
        rain,
        STREAM,
        outer,
        crown,
        at(20, 6, rainMan()),
        at(-46, 82, frog(), { scale: 1.1 }),
      ),
      special(
        'animal',
        'swallow',
        outer,
        inner,
        crown,
        at(-4, 52, swallow(), { turn: -18, scale: 1.1 }),
      ),
      ribbon('willow', 'red', long + outer + inner + crown),
      { key: 'lightning', name: 'the lightning', rank: 'chaff', drawing: [storm()] },
    ],
  };
}

export function paulownia(): Month {
  const veins = stroke('M0 0V44M0 8-18 16M0 8 18 16M0 22-10 32M0 22 10 32', MOSS, 1.5);
  const leaf =
    shape(
      'M0 0C-16-12-34 4-28 26L-20 24Q-18 44 0 54Q18 44 20 24L28 26C34 4 16-12 0 0Z',
      '#17452c',
    ) + veins;
  const bells = fan(shape('M0 0-4.5-11Q0-17 4.5-11Z', VIOLET), -62, 62);
  const spike =
    stroke('M0 10V-62', INK, 2) +
    strew(bells, [0, -10, 1.2], [0, -27, 1.1], [0, -43]) +
    ellipse(4, 6.5, { cy: -62, fill: VIOLET });
  const crest =
    strew(spike, [-22, 0, 0.9, -16], [22, 0, 0.9, 16], [0, -8, 1.25]) + fan(leaf, -62, 62, 0);
  const crests = (...spots: Spot[]) => strew(use('kiri'), ...spots);
  const yellowGround = shape('M-80 44Q0 24 80 44V130H-80Z', YELLOW);
  return {
    plant: 'paulownia',
    parts: define('kiri', crest),
    scenes: [
      special(
        'bright',
        'phoenix',
        wash(RED),
        flat(shape('M-80 60Q0 30 80 56V130H-80Z', PAPER)),
        crests([26, 96, 0.72], [-42, 108, 0.5]),
        at(4, -22, phoenix()),
      ),
      ...chaff(
        'paulownia',
        yellowGround + crests([0, 32, 1.25]),
        crests([22, -24, 0.9, 8], [-18, 72, 0.95, -8]),
        mist(30, -100) + flipped(crests([8, 44, 1.3, 8])),
      ),
    ],
  };
}
