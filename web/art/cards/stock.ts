/** The paper and inks that every playing card shares. */

import { panel, svgDocument } from '../svg';

export const CARD_SIZE = { w: 100, h: 140 };

/** Cards are drawn in the units of the packaged faces. */
export const CARD_CANVAS = { w: 240, h: 336 };

export const PAPER = '#fdfbf5';
export const INKS = { black: '#1c1b22', red: '#cc1f2d', blue: '#2b4a96', gold: '#efbb45' };

/** The edge is just dark enough to part overlapping cards. */
export function blankCard(): string {
  return panel(CARD_CANVAS, 0.9, 15, { fill: PAPER, stroke: '#b3ada0', 'stroke-width': 1.8 });
}

export function cardDocument(print: string): string {
  return svgDocument(CARD_SIZE, [blankCard(), print], CARD_CANVAS);
}
