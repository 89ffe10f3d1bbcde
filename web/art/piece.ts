/** What each family of pieces hands to the build. */

import { type Size, svgDocument } from './svg';

export type Picture = {
  /** Relative to the output folder. */
  path: string;
  svg: string;
};

export type Face = { picture: Picture; name?: string; value?: number };

export type Grid = { shape: 'square' | 'hex'; size: number; x?: number; y?: number };

export type Kind =
  | 'card'
  | 'die'
  | 'token'
  | 'standee'
  | 'board'
  | 'deck'
  | 'container'
  | 'glueball'
  | 'counter'
  | 'calculator'
  | 'totaller'
  | 'pen'
  | 'eraser';

/** A design as docs/looks.md describes it, with its pictures and its look in a drawer. */
export type Piece = {
  /** Saved tables refer to it, so it never changes. */
  id: string;
  kind: Kind;
  /** With its article, to read well in a sentence. */
  name: string;
  size: Size;
  faces?: Face[];
  numbers?: number;
  ink?: string;
  grid?: Grid;
  holds?: string[];
  thumbnail: Picture;
  /** For the drawer, when the name without its article will not do. */
  label?: string;
};

export type Drawer = { name: string; pieces: Piece[] };

export function picture(name: string, size: Size, drawing: string[]): Picture {
  return { path: `${name}.svg`, svg: svgDocument(size, drawing) };
}

/** A piece with one face, whose picture is named after its id. */
export function plainPiece(piece: Omit<Piece, 'faces' | 'thumbnail'>, drawing: string[]): Piece {
  const thumbnail = picture(piece.id, piece.size, drawing);
  return { ...piece, faces: [{ picture: thumbnail }], thumbnail };
}

export function idsOf(pieces: Piece[]): string[] {
  return pieces.map(({ id }) => id);
}

/** What a container holds of one piece. */
export function copies(count: number, { id }: Piece): string[] {
  return Array.from({ length: count }, () => id);
}

/** Goes by the first letter, which suffices for the standard colours. */
export function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function labelFromName(name: string): string {
  return name.replace(/^(an?|the) /, '').replace(/^./, (letter) => letter.toUpperCase());
}
