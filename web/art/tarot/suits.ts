/** Each emblem is about 100 tall. */

import { dot, rod, shape, strew, stroke } from '../brush';
import { pathData, polar } from '../geometry';
import { at, circle, ellipse, mirrored, path } from '../svg';
import {
  BLUE,
  BROWN,
  COAL,
  GOLD,
  GRASS,
  GREEN,
  ORANGE,
  PURPLE,
  RED,
  STEEL,
  STONE,
  WHITE,
  YELLOW,
} from './paints';

const LEAF = shape('M0 0C-6-6-5-14 0-20C5-14 6-6 0 0Z', GRASS);

export const WAND = [
  strew(LEAF, [4, -28, 1, 50], [-4, -12, 1, -50], [3, 8, 0.8, 50], [-2, -40, 0.75, -40]),
  shape('M-3 50C-5 20-3-10-6-42C-6-52 7-52 7-42C4-10 5 20 3 50Z', '#b5733a'),
  shape('M-5 24H5V30H-5Z', GOLD),
].join('');

export const CUP = [
  shape('M-4 4V24C-6 34-16 36-22 42H22C16 36 6 34 4 24V4Z', GOLD),
  ellipse(9, 5, { cy: 17, fill: RED }),
  shape('M-28-36C-28-8-16 7 0 7S28-8 28-36Z', GOLD),
  ellipse(28, 6, { cy: -36, fill: '#9c2a3c' }),
  path('M-26-21Q0-11 26-21', { 'stroke-width': 1.3 }),
  stroke('M-18-13Q-15-4-9-1', WHITE, 2.4),
].join('');

export const SWORD = [
  shape('M0-54 6.5-41V22H-6.5V-41Z', STEEL),
  path('M0-40V20', { 'stroke-width': 1 }),
  shape('M-3.5 26H3.5V44H-3.5Z', RED),
  rod('M-13 21Q0 28 13 21', GOLD, 3.5),
  dot(0, 47, 5, GOLD),
].join('');

const PENTAGRAM = pathData([0, 144, 288, 72, 216].map((degrees) => polar(25, degrees)));

export const PENTACLE =
  dot(0, 0, 33, GOLD) +
  circle(26, { fill: YELLOW, 'stroke-width': 1.3 }) +
  stroke(PENTAGRAM, '#9a4a14', 2.6);

export type Suit = {
  name: string;
  emblem: string;
  /** The room that an emblem needs in a pattern. */
  room: { w: number; h: number };
  tint: string;
  cloth: string;
  trim: string;
  land: string;
  /** The colours of the knight's horse, and of the queen's and the king's hair. */
  court: { horse: string; queen: string; king: string };
};

export function isTall({ room }: Suit): boolean {
  return room.h > 2 * room.w;
}

export const SUITS: readonly Suit[] = [
  {
    name: 'wands',
    emblem: WAND,
    room: { w: 42, h: 110 },
    tint: '#fbdcb8',
    cloth: RED,
    trim: ORANGE,
    land: '#e2b46e',
    court: { horse: '#c9803f', queen: '#c9602a', king: BROWN },
  },
  {
    name: 'cups',
    emblem: CUP,
    room: { w: 66, h: 96 },
    tint: '#c4e4f2',
    cloth: BLUE,
    trim: WHITE,
    land: '#7dbbe0',
    court: { horse: WHITE, queen: GOLD, king: WHITE },
  },
  {
    name: 'swords',
    emblem: SWORD,
    room: { w: 40, h: 114 },
    tint: '#d6cdea',
    cloth: PURPLE,
    trim: STEEL,
    land: '#a3a9bd',
    court: { horse: STONE, queen: BROWN, king: COAL },
  },
  {
    name: 'pentacles',
    emblem: PENTACLE,
    room: { w: 74, h: 78 },
    tint: '#d5e8bc',
    cloth: GREEN,
    trim: RED,
    land: GRASS,
    court: { horse: '#6d6472', queen: COAL, king: STONE },
  },
];

/** Leaves for the corners of a card. */
export const SPRIGS = mirrored(
  at(100, 0, strew(LEAF, [0, 0, 1, -15], [0, 0, 1.3, -45], [0, 0, 1, -75])),
);
