/** January to April. */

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
import { around, at, define, ellipse, flipped, times, use } from '../svg';
import { crane, cuckoo, warbler } from './birds';
import { AKAYOROSHI, chaff, MIYOSHINO, type Month, mist, ribbon, special } from './month';
import { BLUE, BROWN, GREEN, INK, MOSS, PINK, RED, VIOLET, WHITE, YELLOW } from './paints';

export function pine(): Month {
  const needles = fan(stroke('M0-2V-21', MOSS, 1.3), -72, -48, -24, 0, 24, 48, 72);
  const tuft = shape('M-27 2C-30-34 30-34 27 2Q0 9-27 2Z', '#17452c') + needles;
  const tufts = (...spots: Spot[]) => strew(use('tuft'), ...spots);
  const shoots = stroke('M-8-20-12-40M0-22V-48M8-20 12-40', BROWN, 3);
  const hill = shape('M-80 108Q-20 86 80 104V130H-80Z', INK);
  const tree = [
    rod(
      'M14 120C36 70-24 50-6 4S16-30 10-56M8 66 44 52M-8 34-42 22M-2-6 36-14M8-30-28-38',
      BROWN,
      7,
      3,
    ),
    at(10, -62, shoots),
    tufts([10, -58, 1.1], [-34, -34], [40, -12], [-42, 22, 1.05], [44, 50, 1.05], [-36, 80, 1.15]),
    hill,
  ].join('');
  const saplings = [
    rod('M-34 120V-20M36 120V20', BROWN, 5, 3),
    strew(shoots, [-34, -28], [36, 14]),
    tufts(
      [-34, -26, 0.9],
      [-36, 12, 1.1],
      [-32, 54, 1.25],
      [36, 16, 0.9],
      [38, 54, 1.1],
      [32, 94, 1.3],
      [-38, 98, 1.2],
    ),
    hill,
  ].join('');
  const aroundCrane = tufts([-56, 66], [58, 84], [-48, 102, 1.2], [44, 118, 1.2], [-8, 128]);
  return {
    plant: 'pine',
    parts: define('tuft', tuft),
    scenes: [
      special(
        'bright',
        'crane and sun',
        flat(dot(26, -76, 42, RED)),
        tufts([62, -6, 0.9]),
        aroundCrane,
        at(0, 6, crane()),
      ),
      ribbon('pine', 'poetry', flipped(saplings), AKAYOROSHI),
      ...chaff('pine', tree, mist(34, -84) + saplings),
    ],
  };
}

export function plum(): Month {
  const stamens = around(10, stroke('M0 0V-6.5', YELLOW, 1));
  const blossom =
    around(5, dot(0, -8.5, 7, RED)) + flat(dot(0, 0, 8, RED), stamens, dot(0, 0, 2.6, YELLOW));
  const blossoms = (...spots: Spot[]) => strew(use('plum'), ...spots);
  const buds = (...spots: Spot[]) => strew(dot(0, 0, 4, RED), ...spots);
  const bough = [
    stroke('M-60 126-34 74-44 44', INK, 12),
    stroke('M-36 76 12 54 46 62M-44 44-30-10-44-50M12 54 40 6 34-40', INK, 6),
    stroke('M-44-50-30-84M34-40 50-96M-30-10 4-52 8-100M40 6 62-8M-44 96-6 94', INK, 2.6),
    blossoms(
      [-42, -44],
      [-46, 20, 1.1],
      [44, 66, 1.15],
      [42, -2],
      [2, -56, 0.9],
      [-6, 94],
      [42, -62, 0.85],
    ),
    buds([-30, -84], [50, -96], [8, -100], [7, -82], [62, -12]),
  ].join('');
  const perch = [
    stroke('M80 96 30 62-20 36', INK, 9),
    stroke('M-20 36-62 30M30 62-10 84-44 104M50 74 56-10 40-56', INK, 4.5),
    blossoms([-52, 36], [-14, 84, 1.1], [-48, 102], [44, 96, 1.15], [52, -30], [34, -62, 0.9]),
    buds([56, 40], [14, 70], [58, -58]),
  ].join('');
  const spray = [
    stroke('M70 126 30 70 36 30', INK, 11),
    stroke('M36 30-6-8-20-56M30 70-22 62-52 34M36 30 48-30', INK, 5.5),
    stroke('M-20-56-8-100M48-30 36-80M-6-8-52-24', INK, 2.6),
    blossoms([-20, -54, 1.1], [46, -30], [-50, 30, 1.1], [-12, 66, 1.15], [10, 6], [-46, -22, 0.8]),
    buds([-8, -100], [-12, -82], [36, -80], [41, -60]),
  ].join('');
  return {
    plant: 'plum',
    parts: define('plum', blossom),
    scenes: [
      special(
        'animal',
        'bush warbler',
        mist(-6, -94),
        perch,
        at(-8, 4, warbler(), { scale: 1.25 }),
      ),
      ribbon('plum', 'poetry', flipped(bough), AKAYOROSHI),
      ...chaff('plum', bough, spray),
    ],
  };
}

function curtain(): string {
  const panels = times(6, (step) => {
    const fill = step % 2 === 0 ? RED : WHITE;
    return shape(`M${step * 28 - 84} 10h28q6 50-2 98q-14 10-28 0q8-48 2-98Z`, fill);
  });
  const crest = dot(0, 0, 19, YELLOW) + use('cherry');
  const tassel =
    rod('M0 0V44', VIOLET, 2, 2.4) + shape('M0 42 7 64H-7Z', VIOLET) + dot(0, 42, 4, YELLOW);
  return [
    panels,
    shape('M-80 4Q0 20 80 4V28Q0 46-80 28Z', BLUE),
    stroke('M-80 16Q0 33 80 16', YELLOW, 2),
    strew(tassel, [-46, 30], [46, 30]),
    at(0, 68, crest, { scale: 1.2 }),
  ].join('');
}

export function cherry(): Month {
  const petal = shape('M0 0C-10-6-8-14-3.5-17L0-13.5 3.5-17C8-14 10-6 0 0Z', PINK);
  const blossom =
    around(5, petal) + flat(around(5, stroke('M0 0V-7', RED, 1.3)), dot(0, 0, 2.6, RED));
  const leaves = fan(shape('M0-14C-8-22-6-35 0-42C6-35 8-22 0-14Z', '#a8442a'), -115, 0, 115);
  const spray =
    leaves + strew(use('cherry'), [-14, -8, 0.9, 10], [15, -10, 0.9, 40], [2, 14, 0.95, 25]);
  const sprays = (...spots: Spot[]) => strew(use('spray'), ...spots);
  const canopy =
    stroke('M80-30 20-56-50-40M20-56-10-100', INK, 5) +
    sprays(
      [-4, -96],
      [48, -88, 1, 40],
      [-46, -52, 1, 70],
      [8, -42, 1, 20],
      [52, -30, 1, 100],
      [-40, -6, 0.9],
    );
  const hanging =
    stroke('M80-110C20-90-30-50-40 40M30-86Q50-10 30 70', INK, 4.5) +
    sprays(
      [36, -84, 1.1],
      [-22, -48, 1.1, 50],
      [42, -6, 1, 90],
      [-42, 30, 1.1, 20],
      [28, 70, 1.1, 60],
    );
  const rising =
    stroke('M-50 126Q-30 40 30-60M-30 66 40 56M-8 10-40-30', INK, 5) +
    sprays(
      [28, -72, 1.15, 30],
      [-38, -36, 1.05],
      [24, -4, 1, 80],
      [40, 62, 1.1, 10],
      [-32, 54, 1.05, 50],
    );
  return {
    plant: 'cherry',
    parts: define('cherry', blossom) + define('spray', spray),
    scenes: [
      special('bright', 'curtain', canopy, curtain()),
      ribbon('cherry', 'poetry', mist(-30, 100) + hanging, MIYOSHINO),
      ...chaff('cherry', mist(30, 104, PINK) + flipped(hanging), mist(40, 106) + rising),
    ],
  };
}

function raceme(bow: Bow): string {
  const florets = along(bow, 11, (share) =>
    at(0, 0, use('florets'), { scale: 1.25 - 0.8 * share }),
  );
  return stroke(bowCourse(bow), INK, 1.6) + florets;
}

function frond(bow: Bow): string {
  return stroke(bowCourse(bow), INK, 1.4) + along(bow, 5, () => use('leaflets'));
}

export function wisteria(): Month {
  const florets =
    fan(ellipse(4.6, 6, { cy: -8, fill: VIOLET }), -75, 75) +
    ellipse(4, 5, { cy: -3, fill: '#d3c2ee' });
  const leaflets = fan(shape('M0 0C-5-5-4-13 0-18C4-13 5-5 0 0Z', GREEN), -55, 55);
  const vine = [
    stroke('M-80-104C-40-124-20-90 10-106S60-116 80-100', INK, 5),
    frond([
      [0, -108],
      [-40, -100],
      [-58, -56],
    ]),
    frond([
      [10, -108],
      [50, -104],
      [58, -60],
    ]),
    frond([
      [-10, -110],
      [14, -96],
      [12, -62],
    ]),
  ].join('');
  const left = raceme([
    [-30, -96],
    [-48, -20],
    [-42, 56],
  ]);
  const right = raceme([
    [34, -96],
    [50, -20],
    [44, 40],
  ]);
  const centre = raceme([
    [-4, -66],
    [6, 20],
    [-2, 100],
  ]);
  const tendril = stroke('M50-60C70 0 30 20 46 60S30 92 34 78', INK, 1.6);
  const short =
    raceme([
      [-40, -110],
      [-54, -60],
      [-52, -4],
    ]) +
    raceme([
      [44, -110],
      [54, -70],
      [54, -24],
    ]);
  const crescent = flat(shape('M14-44A40 40 0 1 0 52 14A34 34 0 0 1 14-44Z', RED));
  return {
    plant: 'wisteria',
    parts: define('florets', florets) + define('leaflets', leaflets),
    scenes: [
      special(
        'animal',
        'cuckoo',
        at(-14, -14, crescent, { scale: 0.8 }),
        short,
        vine,
        at(0, 66, cuckoo(), { turn: -14, scale: 1.12 }),
      ),
      ribbon('wisteria', 'red', left + right + vine),
      ...chaff(
        'wisteria',
        left + right + centre + vine,
        flipped(tendril + left + at(12, -14, centre) + vine),
      ),
    ],
  };
}
