/** What each family of pieces hands to the build. */

import type { Size } from './svg';

export type Picture = {
  /** Relative to the output folder. */
  path: string;
  svg: string;
};

export type Face = { picture: Picture; value?: number };

/** A design as docs/tabletop.md describes it, with its pictures and its look in a drawer. */
export type Piece = {
  /** Saved tables refer to it, so it never changes. */
  id: string;
  kind: 'card' | 'die' | 'token' | 'deck';
  /** With its article, to read well in a sentence. */
  name: string;
  size: Size;
  faces?: Face[];
  numbers?: number;
  ink?: string;
  holds?: string[];
  thumbnail: Picture;
  /** For the drawer, when the name without its article will not do. */
  label?: string;
};

export type Drawer = { name: string; pieces: Piece[] };

/** Goes by the first letter, which suffices for the standard colours. */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
