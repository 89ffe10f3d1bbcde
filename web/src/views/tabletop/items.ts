/** The tabletop's items, as docs/tabletop.md gives them. */
import type { Size } from './geometry';

/** Enough to draw one side of a piece. */
export interface Face extends Size {
  image: string;
  text?: string;
  ink?: string;
}

export interface NamedFace extends Face {
  name: string;
}

export interface Grid {
  shape: 'square' | 'hex';
  size: number;
  x?: number;
  y?: number;
}

/** Anything that shows a picture. The optional keys belong to the kinds that their comments name. */
export interface Piece extends NamedFace {
  kind:
    | 'card'
    | 'die'
    | 'token'
    | 'standee'
    | 'container'
    | 'glueball'
    | 'counter'
    | 'calculator'
    | 'pen'
    | 'eraser';
  faces: number;
  value?: number;
  /** Dice whose faces have names. */
  showing?: string;
  /** Cards. */
  down?: boolean;
  front?: NamedFace;
  /** Standees. */
  keeper?: number;
  private?: boolean;
  shown?: boolean;
  /** Containers. */
  count?: number;
  lookers?: number[];
  owner?: number;
  /** Counters. */
  number?: number;
  /** Calculators. */
  display?: string;
}

export interface Deck extends Size {
  kind: 'deck';
  name: string;
  count: number;
  lookers?: number[];
}

export interface Board extends Size {
  kind: 'board';
  name: string;
  faces: number;
  /** Missing for those who get only some of its tiles. */
  image?: string;
  grid?: Grid;
  columns?: number;
  rows?: number;
}

export interface Totaller extends Size {
  kind: 'totaller';
  name: string;
}

export interface Ink extends Size {
  kind: 'ink';
  name: string;
  ink: string;
  points?: number[];
  stroke?: number;
  text?: string;
}

interface HandCount {
  kind: 'hand';
  seat: number;
  count: number;
}

export interface Tile {
  kind: 'tile';
  of: string;
  column: number;
  row: number;
  image: string;
}

export interface Fog {
  kind: 'fog';
  x: number;
  y: number;
  rows?: string;
}

/** The item with the key `table`, which is missing while it has nothing to say. */
export interface TableSettings {
  kind: 'table';
  surface?: string;
  grid?: Grid;
  snap?: boolean;
  turn?: number;
  masters?: number[];
  scenes?: { id: number; name: string }[];
  scene?: number;
  shown?: number;
}

export interface Writing {
  kind: 'rules' | 'notes';
  text: string;
  revision?: number;
}

export interface OnTable {
  x: number;
  y: number;
  angle: number;
  z: number;
  facings?: number;
  locked?: boolean;
  label?: string;
  glue?: string;
  hidden?: boolean;
  fogged?: boolean;
}

/** In a deck or a container. */
export interface InDeck {
  in: string;
  order: number;
  label?: string;
}

export interface InHand {
  hand: number;
  order: number;
}

/** A piece of any kind. */
export type Thing = Piece | Deck | Board | Totaller | Ink;

export type Item =
  | (Thing & (OnTable | InDeck))
  | (Piece & InHand)
  | HandCount
  | Tile
  | Fog
  | TableSettings
  | Writing;

/** What a piece is made from, as docs/looks.md gives it. */
export interface Look extends Size {
  id?: string;
  kind: Thing['kind'];
  name: string;
  faces?: LookFace[];
  numbers?: number;
  ink?: string;
  scatter?: number;
  facings?: number;
  grid?: Grid;
  points?: number[];
  stroke?: number;
  text?: string;
  /** The version of the spreadsheet deck that it comes from. */
  revision?: number;
}

export interface LookFace {
  image: string;
  name?: string;
  value?: number;
  text?: string;
  tiles?: { columns: number; images: string[] };
}

/** What to make. It has either `design` or `look`. */
export interface Placement {
  design?: string;
  look?: Look;
  count?: number;
  face?: number;
  holds?: Placement[];
  shuffle?: boolean;
  locked?: boolean;
  hidden?: boolean;
  label?: string;
  number?: number;
}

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

const UNPICTURED: ReadonlySet<Thing['kind']> = new Set(['deck', 'board', 'totaller', 'ink']);

export function isPiece<T extends Thing>(thing: T): thing is T & Piece {
  return !UNPICTURED.has(thing.kind);
}

/** Undefined for what has no picture of its own, such as a deck or ink. */
export function faceOf(thing: Thing | undefined): Face | undefined {
  return thing && 'image' in thing && thing.image ? (thing as Face) : undefined;
}

/** Whether it can go into a hand or a deck. */
export function isHoldable(thing: Thing): boolean {
  return isPiece(thing) && thing.kind !== 'container';
}

function stateOf(thing: Thing): string | number | false | undefined {
  switch (thing.kind) {
    case 'deck':
      return countOf(thing.count, 'card');
    case 'container':
      return countOf(thing.count ?? 0, 'thing');
    case 'die': {
      const showing = thing.showing ?? thing.text ?? thing.value;
      return showing !== undefined && `showing ${showing}`;
    }
    case 'counter':
      return `at ${thing.number ?? 0}`;
    case 'calculator':
      return thing.display;
    case 'ink':
      return thing.text;
    case 'standee':
      return thing.shown ? 'shown to everybody' : thing.private && 'seen only by you';
    default:
      return undefined;
  }
}

/** A piece's name and state in words. */
export function inWords(thing: Thing & { label?: string }): string {
  const label = thing.label && `labelled ${thing.label}`;
  return [thing.name, label, stateOf(thing)].filter(Boolean).join(', ');
}
