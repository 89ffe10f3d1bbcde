/** Trumps 11 to 21. */

import { along, type Bow, dot, fan, flat, rod, shape, strew, stroke } from '../brush';
import { around, at, ellipse, flipped, mirrored, path } from '../svg';
import type { Trump } from './earthly-trumps';
import {
  BLUE,
  BROWN,
  COAL,
  FAIR,
  GOLD,
  GRASS,
  GREEN,
  INK,
  NIGHT,
  ORANGE,
  PINK,
  PURPLE,
  RED,
  SKY,
  STEEL,
  STONE,
  TAN,
  WATER,
  WHITE,
  YELLOW,
} from './paints';
import { ARMS, CROWN, HALO, hood, type Person, person, wings } from './person';
import {
  CLOUD,
  ground,
  horse,
  hound,
  mountains,
  paving,
  pillar,
  radiance,
  STAR,
  SUN,
  sky,
  tower,
  twinkles,
  water,
} from './scenery';
import { CUP, PENTACLE, SWORD, WAND } from './suits';

const FLAME = shape(
  'M0 12C-16 10-12-4-6-10Q-4-4-2-6Q-4-16 4-24C4-12 14-8 12 2Q10 12 0 12Z',
  ORANGE,
);
const LEAF = shape('M0 0C-9-8-8-20 0-28C8-20 9-8 0 0Z', GREEN);

function mortal(who: Partial<Person>): string {
  return person({ dress: 'tunic', cloth: WHITE, left: ARMS.raised, right: ARMS.raised, ...who });
}

function justice(): Trump {
  const pan =
    path('M22 0 11 32M22 0 33 32', { 'stroke-width': 1.3 }) + shape('M9 32H35Q22 48 9 32Z', GOLD);
  const scales = rod('M0-12V0M-22 0H22', GOLD, 2.5) + mirrored(pan);
  const judge = person({
    dress: 'seated',
    cloth: RED,
    cloak: GREEN,
    style: 'long',
    hat: CROWN,
    left: ARMS.holding,
    right: [36, 22, 48, 2],
    holds: at(-50, -28, SWORD, { scale: 1.1 }) + at(48, 16, scales),
  });
  return {
    name: 'Justice',
    scene: [
      sky(YELLOW),
      shape('M-80-130Q0-96 80-130V120H-80Z', PURPLE),
      paving(112, STONE),
      mirrored(at(92, -6, pillar(STONE))),
      at(0, -28, judge, { scale: 1.22 }),
    ],
  };
}

function hangedMan(): Trump {
  const man = person({
    dress: 'tunic',
    cloth: BLUE,
    hose: RED,
    hair: GOLD,
    legs: 'M10 68 38 92-14 104M-6 66-2 130',
    left: [38, 22, 20, 38],
    right: [38, 22, 20, 38],
  });
  const glory = at(0, -24, around(16, shape('M-5-24 0-40 5-24Z', YELLOW))) + HALO;
  return {
    name: 'the Hanged Man',
    scene: [
      radiance(SKY, 80),
      ground(136, GRASS),
      mirrored(rod('M80 150Q74 10 80-122', BROWN, 13)),
      rod('M-96-124H96', BROWN, 13),
      mirrored(
        strew(
          LEAF,
          [50, -118, 1, 170],
          [62, -118, 0.9, 140],
          [30, -128, 0.8, 30],
          [84, -40, 0.8, 35],
          [76, 30, 0.8, -35],
        ),
      ),
      rod('M2-132V-96', YELLOW, 3),
      at(0, 58, glory + man, { turn: 180, scale: 1.2 }),
      rod('M-5-92H10', YELLOW, 3),
    ],
  };
}

function death(): Trump {
  const skull = [
    shape('M-15 4C-22-26 22-26 15 4L9 9V18H-9V9Z', WHITE),
    flat(mirrored(dot(6.5, -2, 4.6, INK)), shape('M0 3 3 9H-3Z', INK)),
    path('M-4 13V18M0 13V18M4 13V18', { 'stroke-width': 1.2 }),
  ].join('');
  const scythe =
    rod('M56 128 48-74', BROWN, 4) + shape('M50-76C10-100-44-88-70-52C-34-72 10-72 50-60Z', STEEL);
  const ribs = stroke('M0 4V32M-11 10Q0 5 11 10M-11 18Q0 13 11 18M-9 26Q0 21 9 26', WHITE, 3);
  const reaper = person({
    dress: 'gown',
    cloth: COAL,
    cloak: INK,
    skin: WHITE,
    hair: COAL,
    hat: dot(0, 0, 19, INK) + hood(COAL) + skull,
    right: ARMS.holding,
    left: ARMS.lowered,
    holds: shape('M-14 0H14L13 42H-13Z', INK) + ribs + scythe,
  });
  return {
    name: 'Death',
    scene: [
      radiance('#c9584a', 76),
      dot(-70, 78, 26, GOLD),
      ground(84, '#6b5b6e'),
      at(0, -26, reaper, { scale: 1.25 }),
      at(-84, 160, CROWN, { turn: 24 }),
    ],
  };
}

function temperance(): Trump {
  const pouring =
    at(-42, 14, CUP, { scale: 0.5, turn: 70 }) +
    rod('M-24 12C0 14 26 26 32 48', WATER, 5, 3) +
    at(33, 64, CUP, { scale: 0.5 });
  const angel = person({
    dress: 'gown',
    cloth: WHITE,
    style: 'long',
    hair: GOLD,
    left: [36, 36, 50, 20],
    right: [46, 34, 40, 72],
    holds: pouring,
  });
  return {
    name: 'Temperance',
    scene: [
      radiance(SKY, -70),
      mountains(74, '#a99bcf'),
      ground(84, GRASS),
      water(118),
      at(0, -40, wings(RED) + HALO + angel, { scale: 1.25 }),
    ],
  };
}

function devil(): Trump {
  const batWings = mirrored(
    shape('M14 6 50-56Q86-46 96-2Q80-14 70 8Q54-6 44 20Q30 10 16 30Z', PURPLE) +
      path('M50-56 70 8M50-56 44 20'),
  );
  const horns = mirrored(
    shape('M6-15C14-20 20-28 18-42C32-28 26-12 15-6Z', WHITE) +
      shape('M14-2 27-7 15 8Z', RED) +
      stroke('M2-2 11-7', INK, 2.4),
  );
  const trident = rod('M50 90V-62M39-58V-46Q50-30 61-46V-58', GOLD, 3);
  const fiend = person({
    dress: 'tunic',
    cloth: RED,
    skin: '#e2574c',
    hose: BROWN,
    hair: COAL,
    style: 'bearded',
    hat: horns,
    legs: 'M-12 66-30 82-20 112M12 66 30 82 20 112',
    left: ARMS.raised,
    right: ARMS.holding,
    holds: trident,
  });
  const chain = path('M0 98Q30 130 66 86', {
    stroke: STEEL,
    'stroke-width': 4,
    'stroke-dasharray': '4 7',
  });
  const captive = (who: Partial<Person>) =>
    mortal({ left: ARMS.resting, right: ARMS.resting, ...who });
  return {
    name: 'the Devil',
    scene: [
      sky('#2e1c2c'),
      strew(FLAME, [-84, 140, 3.4], [84, 140, 3.4], [-44, 150, 2.6], [44, 150, 2.6]),
      shape('M-34 62H34V160H-34Z', '#5d5668'),
      at(0, -66, batWings + fiend, { scale: 1.08 }),
      mirrored(chain),
      dot(0, 96, 6, STEEL),
      at(-68, 80, captive({ style: 'long', hair: GOLD }), { scale: 0.55 }),
      at(68, 80, captive({ skin: TAN }), { scale: 0.55 }),
    ],
  };
}

function blastedTower(): Trump {
  return {
    name: 'the Tower',
    scene: [
      sky(NIGHT),
      strew(CLOUD, [-84, -40, 0.8], [88, -146]),
      strew(FLAME, [-22, -70, 2, -20], [24, -70, 1.8, 20], [0, -78, 2.4]),
      at(0, 26, tower()),
      at(2, -8, FLAME),
      shape('M-110 150-60 122-30 136 10 128 54 120 110 150V160H-110Z', '#6b5b6e'),
      at(-40, -102, CROWN, { scale: 1.4, turn: -38 }),
      shape('M100-150 58-140 66-122 36-112 44-100 12-68 70-100 60-110 94-122 84-134Z', YELLOW),
      at(-72, 66, mortal({ cloth: RED }), { scale: 0.48, turn: 195 }),
      at(72, 54, mortal({ cloth: WATER, hair: GOLD }), { scale: 0.48, turn: 160 }),
      twinkles([-60, -70], [66, -62], [84, -30, 0.7], [-88, -100, 0.7]),
    ],
  };
}

function theStar(): Trump {
  const jug = shape('M-6-16H6L4-8C16-2 12 14 5 16H-5C-12 14-16-2-4-8Z', '#d9733a');
  const pouring = mirrored(rod('M62 58Q72 76 70 112', SKY, 4, 3) + at(52, 50, jug, { turn: 125 }));
  const maiden = person({
    dress: 'gown',
    cloth: WHITE,
    style: 'long',
    hair: GOLD,
    left: ARMS.lowered,
    right: ARMS.lowered,
    holds: pouring,
  });
  return {
    name: 'the Star',
    scene: [
      radiance(BLUE, -96),
      at(0, -96, STAR, { scale: 1.7, turn: 22.5 }),
      at(0, -96, STAR, { scale: 2.6 }),
      strew(
        STAR,
        [-76, -128, 0.7],
        [76, -128, 0.7],
        [-82, -76, 0.7],
        [82, -76, 0.7],
        [-54, -36, 0.7],
        [54, -36, 0.7],
        [-84, 4, 0.7],
      ),
      ground(76, GRASS),
      water(112),
      at(0, 12, maiden, { scale: 0.95 }),
    ],
  };
}

function moon(): Trump {
  const disc = around(20, shape('M-5-46 0-62 5-46Z', YELLOW)) + dot(0, 0, 48, '#fff4c4');
  const crescent =
    shape(
      'M0-48A48 48 0 0 1 0 48C14 40 20 30 20 22L12 18 19 14 18 9 8 6 20-10C20-26 14-40 0-48Z',
      GOLD,
    ) + path('M26-13Q31-8 37-13');
  const crayfish =
    mirrored(
      rod('M4-6 14-14 12-22', RED, 3, 3) +
        shape('M12-20C2-26 8-36 11-35L12-28 16-35C22-30 20-22 12-20Z', RED) +
        path('M6 0H15M6 6 14 9'),
    ) + ellipse(7, 14, { fill: RED });
  return {
    name: 'the Moon',
    scene: [
      sky(NIGHT),
      twinkles([-82, -132], [84, -126], [-76, -70, 0.7], [80, -64, 0.7]),
      at(0, -84, disc + crescent),
      ground(36, GREEN),
      mirrored(at(82, 4, tower(), { scale: 0.46 })),
      shape('M-2 33C-22 56 14 70-18 120H20C36 70-6 58 4 33Z', YELLOW),
      at(54, 74, hound(STONE), { scale: 1.1 }),
      flipped(at(54, 74, hound('#d9a05b'), { scale: 1.1 })),
      water(120),
      at(0, 138, crayfish),
    ],
  };
}

function sun(): Trump {
  const sunflower =
    stroke('M0 0V40', GREEN, 4) +
    around(10, ellipse(4, 7, { cy: -12, fill: GOLD })) +
    dot(0, 0, 8, BROWN);
  const child = mortal({ cloth: RED, hair: GOLD, legs: 'M-4 62-14 82-8 104' });
  return {
    name: 'the Sun',
    scene: [
      radiance(SKY, -80),
      at(0, -80, SUN, { scale: 1.12 }),
      strew(sunflower, [-84, 14], [-52, 24, 0.85], [56, 24, 0.85], [86, 12]),
      shape('M-110 52H110V130H-110Z', '#dcb48a'),
      path('M-110 74H110M-110 96H110M-84 52V74M84 52V74M-70 74V96M70 74V96', { opacity: 0.4 }),
      ground(122, GRASS),
      at(2, 76, horse(WHITE, GOLD, BLUE), { scale: 0.68 }),
      at(5, 36, child, { scale: 0.6 }),
    ],
  };
}

function judgement(): Trump {
  const banner =
    shape('M-28 8-52 26V58L-28 42Z', WHITE) + stroke('M-40 20V47M-49 39-31 27', RED, 4);
  const trumpet = banner + shape('M0-14-56 24Q-66 28-78 28L-62 52Q-60 38-52 30L2-10Z', GOLD);
  const angel = person({
    dress: 'tunic',
    cloth: BLUE,
    hair: GOLD,
    legs: 'M0 60',
    left: [32, 28, 26, 8],
    right: ARMS.holding,
    holds: trumpet,
  });
  const risen = (who: Partial<Person>) =>
    mortal({ legs: 'M0 60', ...who }) +
    shape('M-48 60H48L42 100H-42Z', STONE) +
    path('M0 68V92M-9 76H9');
  return {
    name: 'Judgement',
    scene: [
      radiance(SKY, -100),
      at(6, -88, wings(RED) + HALO + angel),
      strew(CLOUD, [66, -14], [10, -12, 1.1]),
      mountains(94, WHITE),
      ground(104, GRASS),
      at(-66, 78, risen({ skin: TAN, hair: COAL }), { scale: 0.58 }),
      at(66, 78, risen({ style: 'long', hair: GOLD }), { scale: 0.58 }),
      at(0, 98, risen({ skin: FAIR }), { scale: 0.5 }),
    ],
  };
}

function world(): Trump {
  const sides: Bow[] = [
    [
      [0, 118],
      [76, 108],
      [76, 0],
    ],
    [
      [76, 0],
      [76, -108],
      [8, -116],
    ],
  ];
  const wreath = mirrored(
    sides
      .map((side) => along(side, 8, () => at(0, 14, fan(LEAF, -28, 28), { scale: 0.85 })))
      .join(''),
  );
  const batons = mirrored(rod('M50-8V32', WHITE, 3));
  const dancer = person({
    dress: 'tunic',
    cloth: PINK,
    style: 'long',
    hair: GOLD,
    legs: 'M8 68 30 90 0 102M-6 66-4 122-10 128',
    left: ARMS.holding,
    right: ARMS.holding,
    holds: batons + rod('M-18 0C0 20 30 40 14 56S-30 66-36 92', PURPLE, 7),
  });
  const ribbon = at(0, 118, fan(rod('M0-14V14', RED, 7), -35, 35));
  return {
    name: 'the World',
    scene: [
      radiance(WATER, 0),
      ellipse(74, 114, { fill: YELLOW }),
      wreath,
      around(2, ribbon),
      at(0, -40, dancer),
      at(-82, -126, WAND, { scale: 0.52, turn: 25 }),
      at(82, -126, CUP, { scale: 0.46 }),
      at(-82, 126, SWORD, { scale: 0.52, turn: -25 }),
      at(80, 128, PENTACLE, { scale: 0.54 }),
    ],
  };
}

export function heavenlyTrumps(): Trump[] {
  const painters = [
    justice,
    hangedMan,
    death,
    temperance,
    devil,
    blastedTower,
    theStar,
    moon,
    sun,
    judgement,
    world,
  ];
  return painters.map((paint) => paint());
}
