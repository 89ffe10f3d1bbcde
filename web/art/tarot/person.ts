/** The people of the tarot, who face the viewer. The origin is at the collar, and the feet at 125. */

import { dot, flat, rod, shape, stroke } from '../brush';
import { at, ellipse, flipped, mirrored, path } from '../svg';
import { BROWN, FAIR, GOLD, INK, RED, WHITE } from './paints';

/** The elbow and the hand. `x` counts outwards from the middle, for either arm. */
type Arm = readonly [elbowX: number, elbowY: number, handX: number, handY: number];

export const ARMS = {
  resting: [32, 26, 22, 50],
  lowered: [30, 24, 44, 48],
  holding: [36, 30, 50, 12],
  raised: [40, -6, 48, -38],
  folded: [32, 32, 10, 34],
} as const satisfies Record<string, Arm>;

const SKIRTS = {
  gown: 'M-15 36C-24 64-32 96-36 124Q0 131 36 124C32 96 24 64 15 36Z',
  seated: 'M-15 36C-26 48-42 52-42 68L-38 124Q0 131 38 124L42 68C42 52 26 48 15 36Z',
  tunic: 'M-15 36-26 68Q0 76 26 68L15 36Z',
};
const FOLDS = {
  gown: 'M6 48Q10 90 11 120M14 66Q21 96 24 118',
  seated: 'M30 66Q16 84 0 84M26 84 24 120M10 96 9 122',
  tunic: 'M7 46 11 68',
};

export type Person = {
  dress: keyof typeof SKIRTS;
  cloth: string;
  cloak?: string;
  /** The colour of the legs under a tunic. */
  hose?: string;
  legs?: string;
  skin?: string;
  hair?: string;
  style?: 'long' | 'bearded';
  /** Drawn about the middle of the head. */
  hat?: string;
  /** On the viewer's left and right. */
  left?: Arm;
  right?: Arm;
  /** Drawn over the arms and under the hands. */
  holds?: string;
};

const HEAD_Y = -22;

/** Eyes, nose and mouth for a head of radius 16. */
export function features(): string {
  return flat(
    mirrored(dot(6, 0, 1.7, INK) + ellipse(3, 2, { cx: 9.5, cy: 6, fill: RED, opacity: 0.22 })),
    stroke('M3-4.5Q6-6 9-4.5M-3-4.5Q-6-6-9-4.5M0 1-1 5.5H1', INK, 1),
    stroke('M-3.5 9.5Q0 12 3.5 9.5', '#9c2a2a', 1.5),
  );
}

function head({ skin = FAIR, hair = BROWN, style, hat = '' }: Person): string {
  const beard = 'M-15 2C-16 18-8 30 0 36C8 30 16 18 15 2Q10 11 0 6.5Q-10 11-15 2Z';
  return [
    ellipse(15, 17, { fill: skin }),
    style === 'bearded' ? shape(beard, hair) : '',
    features(),
    shape('M-16 2C-22-26 22-26 16 2Q13-9 2-11Q-12-8-16 2Z', hair),
    hat,
  ].join('');
}

function legs({ dress, hose, skin = FAIR, legs: course }: Person): string {
  if (dress !== 'tunic') return mirrored(ellipse(9, 5, { cx: 13, cy: 127, fill: GOLD }));
  return rod(course ?? 'M-10 66-12 120-21 123M10 66 12 120 21 123', hose ?? skin, 11);
}

function sleeve([elbowX, elbowY, handX, handY]: Arm, cloth: string): string {
  return rod(`M17 4 ${elbowX} ${elbowY} ${handX} ${handY}`, cloth, 11);
}

function hand([, , x, y]: Arm, skin: string): string {
  return dot(x, y, 6, skin);
}

export function person(who: Person): string {
  const {
    dress,
    cloth,
    cloak,
    skin = FAIR,
    hair = BROWN,
    left = ARMS.resting,
    right = ARMS.resting,
  } = who;
  const hem = dress === 'tunic' ? 92 : 122;
  return [
    cloak ? shape(`M-20-4C-40 4-48 60-52 ${hem}H52C48 60 40 4 20-4Z`, cloak) : '',
    who.style === 'long' ? shape('M-15-32C-26-20-20-4-29 14H29C20-4 26-20 15-32Z', hair) : '',
    legs(who),
    shape(SKIRTS[dress], cloth),
    mirrored(path(FOLDS[dress], { 'stroke-width': 1.2, opacity: 0.55 })),
    flipped(sleeve(left, cloth)),
    sleeve(right, cloth),
    shape('M-19-2Q0-9 19-2L15 38H-15Z', cloth),
    shape('M-16 34H16V41H-16ZM-13-4Q0 18 13-4Z', cloth === GOLD ? WHITE : GOLD),
    at(0, HEAD_Y, head(who)),
    who.holds ?? '',
    flipped(hand(left, skin)),
    hand(right, skin),
  ].join('');
}

export const CROWN =
  shape('M-16-11-20-33-9-23 0-37 9-23 20-33 16-11Q0-15-16-11Z', GOLD) + flat(dot(0, -20, 3, RED));

export function featheredCap(colour: string): string {
  return (
    shape('M6-20C12-38 26-42 36-40C32-28 22-20 6-20Z', WHITE) +
    shape('M-21-8C-22-28 22-28 21-8Q0-15-21-8Z', colour)
  );
}

export function hood(colour: string): string {
  return shape('M0-32C18-24 25-4 22 22L14 12C19-18-19-18-14 12L-22 22C-25-4-18-24 0-32Z', colour);
}

/** To go behind a person. */
export function wings(colour: string): string {
  const wing = 'M14 4C24-30 56-56 92-58Q94-42 82-34Q90-22 74-12Q78 2 60 6Q60 22 42 22Q34 36 16 30Z';
  return mirrored(
    shape(wing, colour) + path('M82-34 50-18M74-12 44-4M60 6 38 8', { 'stroke-width': 1.3 }),
  );
}

export const HALO = dot(0, HEAD_Y - 2, 27, GOLD);
