/** The tabletop's items, as docs/tabletop.md gives them. */
import type { Size } from './geometry';

/** Enough to draw one side of a piece. */
export interface Face extends Size {
  image: string;
  text?: string;
  ink?: string;
}

export interface Piece extends Face {
  kind: 'card' | 'die' | 'token';
  name: string;
  faces: number;
  value?: number;
  down?: boolean;
}

export interface Deck extends Size {
  kind: 'deck';
  name: string;
  count: number;
}

interface HandCount {
  kind: 'hand';
  seat: number;
  count: number;
}

export interface OnTable {
  x: number;
  y: number;
  angle: number;
  z: number;
}

export interface InDeck {
  in: string;
  order: number;
}

export interface InHand {
  hand: number;
  order: number;
}

export type Item = (Piece & (OnTable | InDeck | InHand)) | (Deck & OnTable) | HandCount;

/** Something in a drawer. */
export interface Design extends Face {
  design: string;
  kind: Piece['kind'] | 'deck';
  name: string;
}

/** A number's height, as a share of the height of its piece. */
export function numberScale(text: string): number {
  return [0.34, 0.26][text.length - 1] ?? 0.22;
}

/** Whether a number could be mistaken for another when upside down. */
export function needsUnderline(text: string): boolean {
  return text === '6' || text === '9';
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A piece's name and state in words. */
export function inWords(item: Piece | Deck): string {
  if (item.kind === 'deck') return `${item.name}, ${countOf(item.count, 'card')}`;
  const showing = item.kind === 'die' ? (item.text ?? item.value) : undefined;
  return showing === undefined ? item.name : `${item.name}, showing ${showing}`;
}
