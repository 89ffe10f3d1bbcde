/** May to August. */

import {
  along,
  type Bow,
  bowCourse,
  dot,
  fan,
  flat,
  type Spot,
  shape,
  strew,
  stroke,
} from '../brush';
import { around, at, define, ellipse, flipped, mirrored, path, times, use } from '../svg';
import { boar, butterfly } from './beasts';
import { goose } from './birds';
import { chaff, type Month, mist, ribbon, special, wash } from './month';
import {
  BLUE,
  BROWN,
  GREEN,
  GREY,
  INK,
  MOSS,
  ORANGE,
  PINK,
  RED,
  VIOLET,
  WHITE,
  YELLOW,
} from './paints';

function bridge(): string {
  const posts = strew(
    shape('M-4 0H4V34H-4Z', BROWN),
    [-44, 44],
    [-6, 24],
    [30, 66],
    [58, 84],
    [38, 4],
  );
  return [
    flat(shape('M-80 10H80V130H-80Z', '#a9d3ec')),
    stroke('M-70 84q8-6 16 0t16 0M30 40q8-6 16 0t16 0', WHITE, 2),
    posts,
    shape('M-80 34 60-28 84-6-60 58Z', YELLOW),
    path('M-74 42 68-21M-67 50 76-13'),
    shape('M-34 28-6 14 90 72 70 94Z', ORANGE),
    path('M-25 23 77 87M-15 19 83 79'),
  ].join('');
}

export function iris(): Month {
  const fall =
    shape('M0 0C10-8 28-4 27 18C14 20 4 12 0 0Z', BLUE) + stroke('M4 1Q13 1 18 8', YELLOW, 2.2);
  const flower = [
    stroke('M0 0V170', GREEN, 3.5),
    fan(shape('M0 0C-8-10-6-22 0-29C6-22 8-10 0 0Z', VIOLET), -30, 30, 0),
    mirrored(fall),
    shape('M0 0C-13 10-10 24 0 31C10 24 13 10 0 0Z', BLUE),
    stroke('M0 4V16', YELLOW, 2.6),
  ].join('');
  const blade = (colour: string) => shape('M-5 0C-9-50-5-100 6-140C6-90 6-40 5 0Z', colour);
  const clump =
    fan(blade(GREEN), -15, 12) + at(0, 24, fan(blade(MOSS), -6, 22) + fan(blade(GREEN), 4, -27));
  const flowers = (...spots: Spot[]) => strew(use('iris'), ...spots);
  const clumps = (...spots: Spot[]) => strew(use('blades'), ...spots);
  const bed = clumps([-34, 126], [34, 132]);
  return {
    plant: 'iris',
    parts: define('iris', flower) + define('blades', clump),
    scenes: [
      special(
        'animal',
        'bridge',
        mist(40, -104),
        flowers([-24, -66], [34, -52, 0.85]),
        clumps([-14, 40, 0.75]),
        bridge(),
        clumps([-40, 140, 0.45]),
        flowers([-24, 94, 0.75]),
      ),
      ribbon('iris', 'red', flowers([36, -78, 1.05], [-44, 4, 0.9]) + bed),
      ...chaff(
        'iris',
        flowers([-22, -52, 1.3], [36, -8, 1.1]) + bed,
        flowers([18, -72, 1.35], [-36, -14, 1.05]) + flipped(bed) + flowers([30, 52, 0.9]),
      ),
    ],
  };
}

export function peony(): Month {
  const petal = (fill: string) =>
    shape('M0 0C-20-8-22-26-12-29Q-8-37 0-32Q8-37 12-29C22-26 20-8 0 0Z', fill) +
    stroke('M-10-25Q-6-31 0-27Q6-31 10-25', PINK, 1.5);
  const bloom =
    around(7, petal('#b81c2a')) +
    at(0, -2, around(5, petal(RED)), { scale: 0.72, turn: 20 }) +
    at(0, -3, around(4, petal('#ee5a55')), { scale: 0.42 }) +
    dot(0, -3, 4.5, YELLOW);
  const leaf =
    shape('M0 0C-12-6-20-18-18-32L-8-25Q-8-38 0-48Q8-38 8-25L18-32C20-18 12-6 0 0Z', GREEN) +
    path('M0 0V-36M0-8-11-22M0-8 11-22', { 'stroke-width': 1 });
  const plant =
    at(0, 0, fan(use('peony-leaf', { y: -16 }), -125, -65, 70, 130, 185), { scale: 0.92 }) +
    use('peony');
  const plants = (...spots: Spot[]) => strew(plant, ...spots);
  const bud =
    stroke('M0 0Q-6 50 6 110', INK, 3) +
    dot(0, 0, 11, RED) +
    shape('M-12 0Q-4 2 0 8Q4 2 12 0C12 16-12 16-12 0Z', GREEN);
  const stems = stroke('M-10 126Q-30 80-20 40M0 126Q30 60 22-30', INK, 4);
  return {
    plant: 'peony',
    parts: define('peony', bloom) + define('peony-leaf', leaf),
    scenes: [
      special(
        'animal',
        'butterflies',
        mist(44, -106),
        plants([-4, 66, 1.3]),
        at(30, -62, butterfly(YELLOW, RED), { turn: 24, scale: 1.05 }),
        at(-32, -26, butterfly(YELLOW, BLUE), { turn: -28 }),
      ),
      ribbon('peony', 'blue', stems + plants([34, -72, 0.9, 20], [-22, 76, 1.05])),
      ...chaff(
        'peony',
        stems + plants([20, -48, 1.1, 10], [-22, 56, 1.15]),
        strew(bud, [-30, -62, 1, -8], [36, -84, 0.9, 10]) + stems + plants([0, 34, 1.45, -10]),
      ),
    ],
  };
}

function cloverSpray(sprigs: number, bow: Bow): string {
  const growth = along(bow, sprigs, (share) =>
    use(share > 0.6 ? 'clover-flowers' : 'clover-leaves'),
  );
  return stroke(bowCourse(bow), INK, 1.6) + growth;
}

export function bushClover(): Month {
  const trefoil = fan(ellipse(3.6, 6, { cy: -7, fill: GREEN }), -62, 62, 0);
  const leaves = fan(at(0, -6, trefoil), -70, 70);
  const flowers =
    fan(ellipse(3.2, 5.5, { cy: -7, fill: '#d02a55' }), -55, 55) +
    ellipse(2.6, 4, { cy: -5, fill: PINK });
  const tall = cloverSpray(13, [
    [-56, 130],
    [-70, -130],
    [44, -96],
  ]);
  const middle = cloverSpray(11, [
    [-30, 130],
    [-30, -90],
    [56, -34],
  ]);
  const low = cloverSpray(8, [
    [-6, 134],
    [10, -10],
    [58, 44],
  ]);
  const overhead =
    cloverSpray(10, [
      [-76, 10],
      [-50, -130],
      [50, -98],
    ]) +
    cloverSpray(8, [
      [-70, 40],
      [-20, -90],
      [58, -50],
    ]);
  const underfoot = cloverSpray(7, [
    [70, 130],
    [10, 70],
    [-58, 100],
  ]);
  const crossing =
    cloverSpray(11, [
      [60, 130],
      [70, -80],
      [-40, -70],
    ]) +
    cloverSpray(9, [
      [-60, 130],
      [-50, -30],
      [30, -8],
    ]);
  return {
    plant: 'bush clover',
    parts: define('clover-leaves', leaves) + define('clover-flowers', flowers),
    scenes: [
      special('animal', 'boar', overhead, underfoot, at(2, 30, boar(), { turn: -6 })),
      ribbon('bush clover', 'red', tall + low + underfoot),
      ...chaff('bush clover', tall + middle + low, mist(36, -104) + crossing + underfoot),
    ],
  };
}

export function pampas(): Month {
  const grass = stroke('M0 0Q-2-14-12-22M0 0Q1-16 0-26M0 0Q4-14 14-20', GREY, 1.2);
  const rows = times(3, (row) =>
    times(5, (step) => use('grass', { x: step * 32 - 70 + (row % 2) * 14, y: 66 + row * 28 })),
  );
  const hill = shape('M-80 44C-40 2 30 0 80 34V130H-80Z', INK) + rows;
  const plume = fan(stroke('M0 0Q2-18 16-26', '#c79a4a', 2.4), -24, -6, 12, 30, 48);
  const stalk = stroke('M-12 80Q-10 30 0 0M-12 76Q-20 40-34 32', INK, 1.6) + plume;
  return {
    plant: 'pampas',
    parts: define('grass', grass),
    scenes: [
      special('bright', 'full moon', wash(RED), dot(4, -50, 48, WHITE), hill),
      special(
        'animal',
        'geese',
        mist(30, -4, PINK),
        strew(goose(), [26, -86, 1.05, 10], [-28, -54, 1.05, 10], [28, -24, 1.05, 10]),
        hill,
      ),
      ...chaff(
        'pampas',
        strew(stalk, [-34, -34], [0, -62, 1.2], [36, -26]) + hill,
        flipped(strew(stalk, [-24, -54, 1.3], [26, -22, 1.05]) + hill) + mist(30, -104, GREY),
      ),
    ],
  };
}
