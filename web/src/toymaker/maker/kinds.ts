/** What can be made, and what size each kind usually is. */
import type { Size } from '../../views/tabletop/geometry';

/** In table units. */
export const SQUARE = 50;
export const INCH = 40;

interface Kind extends Size {
  label: string;
  about: string;
  /** What its pictures mean. */
  advice: string;
  /** A standard piece of this kind. */
  example: string;
  /** The least and the most that its longer side is without a warning, in squares. */
  usual: [number, number];
  typically: string;
}

function tool(label: string, about: string, example: string, w: number, h: number): Kind {
  const advice = 'One picture is enough.';
  return { label, about, advice, example, w, h, usual: [0.5, 8], typically: 'a few squares' };
}

export const KINDS = {
  card: {
    label: 'Card',
    about: 'A back and a face. Make one, or a whole deck.',
    advice: 'Each picture becomes a card.',
    example: 'cards/as.svg',
    w: 100,
    h: 140,
    usual: [1, 6],
    typically: 'about three squares',
  },
  token: {
    label: 'Token or pawn',
    about: 'A playing piece, a chip or a tile.',
    advice: 'With a second picture it can be flipped.',
    example: 'pawn/red.svg',
    w: 50,
    h: 50,
    usual: [0.3, 4],
    typically: 'about one square',
  },
  die: {
    label: 'Die',
    about: 'Rolls to one of its pictures, or to a number.',
    advice: 'Each picture is a face. A single picture gets numbers written on it.',
    example: 'dice/d6-red-5.svg',
    w: 50,
    h: 50,
    usual: [0.4, 3],
    typically: 'about one square',
  },
  standee: {
    label: 'Standee',
    about: 'Only its keeper sees its face, as in Stratego.',
    advice: 'Each picture becomes a standee. Only whoever last held it sees its face.',
    example: 'standee/red-marshal.svg',
    w: 50,
    h: 56,
    usual: [0.5, 4],
    typically: 'about one square',
  },
  board: {
    label: 'Board',
    about: 'A map or a mat, with a grid to snap to.',
    advice: 'It lies beneath the other pieces.',
    example: 'board/chess.svg',
    w: 1000,
    h: 1000,
    usual: [6, 200],
    typically: 'about fifty squares',
  },
  container: {
    ...tool('Container', 'A bag or a box to draw from at random.', 'bag/blue.svg', 110, 110),
    typically: 'about two squares',
  },
  counter: {
    ...tool('Counter', 'Keeps a score, written on your picture.', 'counter/red.svg', 130, 56),
    advice: 'Its number is written on the middle of the picture, in its ink.',
  },
  calculator: tool('Calculator', 'Works out sums and dice rolls.', 'calculator.svg', 170, 220),
  glueball: tool('Glueball', 'Sticks pieces together.', 'glueball.svg', 50, 50),
  pen: tool('Pen', 'Draws on the table in its ink.', 'pen/red.svg', 76, 76),
  eraser: tool('Eraser', 'Rubs ink out.', 'eraser.svg', 68, 60),
} satisfies Record<string, Kind>;

export type MadeKind = keyof typeof KINDS;

export function isMadeKind(kind: string): kind is MadeKind {
  return Object.hasOwn(KINDS, kind);
}
