/** Trumps 0 to 10. */

import { dot, fan, flat, rod, shape, strew, stroke } from '../brush';
import { lettering } from '../lettering';
import { around, at, circle, ellipse, flipped, mirrored, path, times } from '../svg';
import {
  BLUE,
  BROWN,
  COAL,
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
import { ARMS, CROWN, featheredCap, hood, person, wings } from './person';
import {
  CLOUD,
  CYPRESS,
  ground,
  horse,
  hound,
  INFINITY,
  lion,
  mountains,
  paving,
  pillar,
  ROSE,
  radiance,
  SCEPTRE,
  STAR,
  SUN,
  sky,
  throne,
  twinkles,
} from './scenery';
import { CUP, PENTACLE, SWORD, WAND } from './suits';

export type Trump = { name: string; scene: string[] };

const HEART = 'M0 20C-34-2-16-28 0-10C16-28 34-2 0 20Z';

function fool(): Trump {
  const bundle =
    rod('M22 36 62-56', BROWN, 3) + shape('M58-48C40-34 44-14 62-14S80-36 58-48Z', RED);
  const wanderer = person({
    dress: 'tunic',
    cloth: GREEN,
    hose: GOLD,
    hair: GOLD,
    hat: featheredCap(RED),
    legs: 'M-8 66-30 88-32 114-43 116M10 66 14 120 4 124',
    left: ARMS.holding,
    right: [38, 32, 32, 14],
    holds: bundle + stroke('M-50 12-54-10', GREEN, 3) + at(-55, -14, ROSE),
  });
  return {
    name: 'the Fool',
    scene: [
      radiance(YELLOW, -150),
      at(-72, -122, SUN, { scale: 0.5 }),
      mountains(100, SKY),
      shape('M110 98H-30L-46 106-18 122-22 138 0 160H110Z', '#b98c5a'),
      at(-4, -54, wanderer, { scale: 1.2 }),
      at(68, 72, hound(WHITE), { scale: 0.9 }),
    ],
  };
}

function magician(): Trump {
  const conjuror = person({
    dress: 'gown',
    cloth: WHITE,
    cloak: RED,
    hair: COAL,
    left: ARMS.raised,
    right: ARMS.lowered,
    holds: rod('M-48-66V-18', WHITE, 4),
  });
  return {
    name: 'the Magician',
    scene: [
      radiance(YELLOW, -70),
      ground(112, GRASS),
      at(0, -44, conjuror, { scale: 1.25 }),
      at(0, -118, INFINITY),
      mirrored(rod('M72 84V142', BROWN, 8)),
      shape('M-76 52H76L90 80V92H-90V80Z', '#d9a05b'),
      path('M-90 80H90'),
      at(-56, 44, CUP, { scale: 0.55 }),
      at(58, 52, PENTACLE, { scale: 0.56 }),
      at(2, 60, WAND, { scale: 0.62, turn: 84 }),
      at(0, 72, SWORD, { scale: 0.7, turn: -92 }),
      strew(ROSE, [-44, 136], [-14, 144], [16, 136], [46, 144]),
    ],
  };
}

function highPriestess(): Trump {
  const horns = shape('M-27-36C-26-6 26-6 27-36C16-16-16-16-27-36Z', WHITE) + dot(0, -30, 9, WHITE);
  const scroll = shape('M-20 24H20V44H-20Z', YELLOW) + mirrored(rod('M20 22V46', YELLOW, 4));
  const priestess = person({
    dress: 'seated',
    cloth: SKY,
    cloak: BLUE,
    style: 'long',
    hair: COAL,
    hat: horns,
    left: [34, 28, 24, 38],
    right: [34, 28, 24, 38],
    holds: scroll + stroke('M-11 30H11M-11 37H11', INK, 1.3),
  });
  return {
    name: 'the High Priestess',
    scene: [
      sky(NIGHT),
      twinkles([-42, -122], [40, -132], [0, -142, 0.7], [48, -84, 0.8], [-50, -72, 0.7]),
      paving(112, STONE),
      at(-84, 0, pillar(COAL) + at(0, -50, lettering('B', 20, WHITE))),
      at(84, 0, pillar(WHITE) + at(0, -50, lettering('J', 20, INK))),
      at(0, -34, priestess, { scale: 1.2 }),
      shape('M-34 108C-28 158 28 158 34 108C20 138-20 138-34 108Z', GOLD),
    ],
  };
}

function empress(): Trump {
  const diadem = CROWN + fan(at(0, -46, STAR, { scale: 0.3 }), -48, -24, 0, 24, 48);
  const lady = person({
    dress: 'seated',
    cloth: WHITE,
    style: 'long',
    hair: GOLD,
    hat: diadem,
    left: ARMS.holding,
    holds:
      at(-50, 0, SCEPTRE, { scale: 0.8 }) +
      strew(ROSE, [-22, 74, 0.6], [14, 98, 0.6], [-12, 108, 0.6], [26, 70, 0.6]),
  });
  const wheat = path('M0 30V0') + ellipse(4.5, 13, { fill: GOLD });
  const venus = stroke('M0 3V13M-4 9H4M0 3A5 5 0 0 1 0-7 5 5 0 0 1 0 3', WHITE, 2);
  return {
    name: 'the Empress',
    scene: [
      radiance(YELLOW, -70),
      mirrored(at(88, 20, CYPRESS, { scale: 1.5 })),
      ground(76, GRASS),
      at(0, -36, throne(ORANGE, RED) + lady, { scale: 1.2 }),
      at(68, 92, shape(HEART, RED) + venus, { scale: 1.4 }),
      times(13, (step) => at(step * 16 - 96, 140 + (step % 2) * 7, wheat, { turn: 8 })),
    ],
  };
}

function emperor(): Trump {
  const orb = rod('M50-8V-22M45-17H55', GOLD, 2) + dot(50, -1, 11, GOLD) + path('M39-1H61');
  const ruler = person({
    dress: 'seated',
    cloth: RED,
    cloak: PURPLE,
    style: 'bearded',
    hair: WHITE,
    hat: CROWN,
    left: ARMS.holding,
    right: ARMS.holding,
    holds: at(-50, 0, SCEPTRE) + orb,
  });
  return {
    name: 'the Emperor',
    scene: [
      radiance(ORANGE, -60),
      mountains(10, '#c4622d'),
      paving(108, '#d9a05b'),
      at(0, -32, throne(STONE, '#8f8d98') + ruler, { scale: 1.3 }),
    ],
  };
}

function hierophant(): Trump {
  const tiara =
    rod('M0-50V-60M-4-56H4', GOLD, 1.5, 3) +
    shape('M-17-10C-20-34-10-48 0-51C10-48 20-34 17-10Z', WHITE) +
    rod('M-17-12H17M-16-26H16M-11-39H11', GOLD, 3, 3);
  const crosier = rod('M50 110V-70M38-38H62M41-49H59M44-60H56', GOLD, 3);
  const pope = person({
    dress: 'seated',
    cloth: RED,
    cloak: RED,
    hair: STONE,
    skin: TAN,
    hat: tiara,
    left: [40, 22, 44, -8],
    right: ARMS.holding,
    holds:
      rod('M-14 0 0 18 14 0M0 18V122', WHITE, 7) +
      rod('M-46-12V-22M-42-12V-22', TAN, 2, 3) +
      crosier,
  });
  const key =
    rod('M0 16V-26M0-22H9M0-14H7', GOLD, 3) + rod('M0 16A7 7 0 0 0 0 30 7 7 0 0 0 0 16', GOLD, 3);
  return {
    name: 'the Hierophant',
    scene: [
      radiance('#cdbfe3', -70),
      paving(104, '#9c2a3c'),
      mirrored(at(88, -10, pillar(STONE))),
      at(0, -44, pope, { scale: 1.15 }),
      at(0, 128, fan(key, -62, 62)),
    ],
  };
}

function lovers(): Trump {
  const angel =
    wings(RED) +
    person({
      dress: 'tunic',
      cloth: PURPLE,
      hair: GOLD,
      legs: 'M0 60',
      left: ARMS.holding,
      right: ARMS.holding,
    });
  const bride = person({
    dress: 'gown',
    cloth: PINK,
    style: 'long',
    hair: GOLD,
    right: [34, 26, 56, 40],
  });
  const groom = person({
    dress: 'tunic',
    cloth: BLUE,
    hose: WHITE,
    skin: TAN,
    hair: COAL,
    left: [34, 26, 56, 40],
  });
  return {
    name: 'the Lovers',
    scene: [
      radiance(SKY, -120),
      dot(0, -128, 40, YELLOW),
      at(0, -100, angel, { scale: 0.8 }),
      strew(CLOUD, [-30, -44, 0.9], [32, -44, 0.9], [0, -38]),
      ground(106, GRASS),
      at(-48, 32, bride, { scale: 0.86 }),
      at(48, 32, groom, { scale: 0.86 }),
      at(0, 18, shape(HEART, RED), { scale: 0.85 }),
    ],
  };
}

function chariot(): Trump {
  const victor = person({
    dress: 'tunic',
    cloth: STEEL,
    hair: GOLD,
    hat: CROWN,
    right: ARMS.holding,
    holds: at(50, 4, SCEPTRE, { scale: 0.7 }),
  });
  const wheel =
    dot(0, 0, 30, GOLD) +
    dot(0, 0, 22, BROWN) +
    around(4, stroke('M0-21V21', GOLD, 3)) +
    around(4, stroke('M0 0 15 15', GOLD, 3));
  const steed = (coat: string, mane: string) =>
    at(-44, 86, horse(coat, mane, BLUE), { scale: 0.62 });
  return {
    name: 'the Chariot',
    scene: [
      radiance(YELLOW, -70),
      ground(64, GRASS),
      mirrored(rod('M62-124 56 10', GOLD, 4)),
      shape(
        'M-74-118Q-70-152 0-152T74-118Q56-106 37-118Q18-106 0-118Q-18-106-37-118Q-56-106-74-118Z',
        BLUE,
      ),
      twinkles([-46, -130], [-16, -136], [16, -136], [46, -130]),
      at(0, -50, victor, { scale: 0.95 }),
      mirrored(at(68, 40, wheel)),
      shape('M-60 0H60L52 76H-52Z', RED),
      rod('M-60 0H60', GOLD, 6),
      at(0, 34, wings(GOLD) + dot(0, 6, 20, WHITE), { scale: 0.46 }),
      steed('#6d6472', COAL),
      flipped(steed(WHITE, STONE)),
    ],
  };
}

function strength(): Trump {
  const maiden = person({
    dress: 'gown',
    cloth: WHITE,
    style: 'long',
    hair: '#c9602a',
    hat: strew(ROSE, [-12, -14, 0.5], [0, -18, 0.5], [12, -14, 0.5]),
    right: [34, 22, 50, 42],
    left: [22, 32, -14, 54],
  });
  return {
    name: 'Strength',
    scene: [
      radiance(YELLOW, -70),
      mountains(70, SKY),
      ground(84, GRASS),
      at(-42, -42, maiden, { scale: 1.25 }),
      at(-42, -120, INFINITY),
      at(16, 72, lion(), { scale: 1.02 }),
    ],
  };
}

function hermit(): Trump {
  const lantern =
    shape('M-12-14H12L15 16H-15Z', YELLOW) +
    shape('M-14-14 0-26 14-14ZM-17 16H17V20H-17Z', BROWN) +
    at(0, 1, STAR, { scale: 0.5 });
  const sage = person({
    dress: 'gown',
    cloth: STONE,
    cloak: '#8f8d98',
    style: 'bearded',
    hair: WHITE,
    hat: hood(STONE),
    left: [40, 0, 58, -44],
    right: ARMS.holding,
    holds: rod('M50-46V128', '#d9a05b', 4) + at(-60, -16, lantern),
  });
  const light = flat(
    ...[62, 46, 32].map((radius) => circle(radius, { fill: YELLOW, opacity: 0.16 })),
  );
  return {
    name: 'the Hermit',
    scene: [
      sky(NIGHT),
      twinkles([60, -128], [14, -136, 0.7], [88, -96, 0.7], [-80, 40, 0.8]),
      at(-58, -58, light),
      mountains(110, '#56629c'),
      ground(122, WHITE),
      at(14, -36, sage, { scale: 1.25 }),
    ],
  };
}

function wheelOfFortune(): Trump {
  const letters = [...'TARO'].map((letter, place) =>
    fan(at(0, -67, lettering(letter, 15, INK)), place * 90),
  );
  const studs = fan(at(0, -67, STAR, { scale: 0.42 }), 45, 135, 225, 315);
  const spokes = around(8, rod('M0-14V-52', GOLD, 5));
  const serpent =
    rod('M-70 112q18-22 36 0t36 0 36 0q12-12 22-4', GREEN, 7) +
    ellipse(10, 7, { cx: 66, cy: 110, fill: GREEN }) +
    dot(68, 108, 0.8, INK);
  return {
    name: 'the Wheel of Fortune',
    scene: [
      radiance(WATER, 0),
      around(2, mirrored(at(78, 138, CLOUD))),
      at(0, -84, wings(WHITE), { scale: 0.62 }),
      at(0, -64, CROWN, { scale: 1.7 }),
      dot(0, 0, 82, ORANGE),
      dot(0, 0, 53, RED),
      spokes,
      dot(0, 0, 16, GOLD),
      dot(0, 0, 6, BLUE),
      ...letters,
      studs,
      serpent,
    ],
  };
}

export function earthlyTrumps(): Trump[] {
  const painters = [
    fool,
    magician,
    highPriestess,
    empress,
    emperor,
    hierophant,
    lovers,
    chariot,
    strength,
    hermit,
    wheelOfFortune,
  ];
  return painters.map((paint) => paint());
}
