/** The paper and inks that cards share, and the making of a card from its print. */

import type { Picture, Piece } from '../piece';
import { at, panel, type Size, svgDocument } from '../svg';

/** Playing cards are drawn in the units of the packaged faces. */
export const CARD_CANVAS = { w: 240, h: 336 };

export const PAPER = '#fdfbf5';
export const INKS = { black: '#1c1b22', red: '#cc1f2d', blue: '#2b4a96', gold: '#efbb45' };

export const NUMBER_WORDS = [
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
  'ten',
];

/** What the cards of one pack have in common. */
export type Stock = {
  /** Begins the id of each card. */
  family: string;
  folder: string;
  size: Size;
  /** The size in the units of the prints. */
  canvas: Size;
  blank: string;
  back: string;
};

export type Front = { key: string; name: string; print: string; value?: number };

/** The edge is just dark enough to part overlapping cards. */
export function blankPaper(canvas: Size): string {
  return panel(canvas, 0.9, 15, { fill: PAPER, stroke: '#b3ada0', 'stroke-width': 1.8 });
}

/** A card in table units, as a part of another picture. */
export function cardAtSize({ size, canvas, blank }: Stock, print: string): string {
  return at(0, 0, blank + print, { scale: size.w / canvas.w });
}

function cardPicture({ folder, size, canvas, blank }: Stock, key: string, print: string): Picture {
  return { path: `${folder}/${key}.svg`, svg: svgDocument(size, [blank, print], canvas) };
}

export function card(stock: Stock, { key, name, print, value }: Front): Piece {
  const front = cardPicture(stock, key, print);
  return {
    id: `${stock.family}/${key}`,
    kind: 'card',
    name,
    size: stock.size,
    faces: [{ picture: cardPicture(stock, 'back', stock.back) }, { picture: front, value }],
    thumbnail: front,
  };
}

export function printOf(fronts: Front[], key: string): string {
  const front = fronts.find((candidate) => candidate.key === key);
  if (!front) throw new Error(`The pack has no card called ${key}.`);
  return front.print;
}
