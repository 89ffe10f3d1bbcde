/** The keys of `setup.json`, for completing it. */
import type { Schema } from '../schemas';

const grid: Schema = {
  properties: {
    shape: { description: 'A hex has a corner at the top.', enum: ['square', 'hex'] },
    size: { description: 'The distance between the centres of neighbouring cells.' },
    x: { description: 'Where one cell has its centre.' },
    y: { description: 'Where one cell has its centre.' },
  },
};

const face: Schema = {
  properties: {
    image: { description: 'The address of its picture.' },
    name: { description: 'What the log calls it.' },
    value: { description: 'What it counts for.' },
    text: { description: 'What is written on it.' },
  },
};

const look: Schema = {
  description: 'What a piece of your own is made from.',
  properties: {
    kind: {
      description: 'How it behaves.',
      enum: [
        'card',
        'die',
        'token',
        'standee',
        'board',
        'deck',
        'container',
        'glueball',
        'counter',
        'calculator',
        'totaller',
        'pen',
        'eraser',
        'ink',
      ],
    },
    name: { description: 'As in a sentence: the ace of spades, a red d6.' },
    w: { description: 'Its width.' },
    h: { description: 'Its height.' },
    faces: { description: 'A card’s first face is its back.', items: face },
    numbers: { description: 'For a die with one image: it has the faces 1 to this.' },
    ink: { description: 'The colour of what is written on it, as #rrggbb.' },
    scatter: { description: 'How many random steps it takes when it is dropped, up to 100.' },
    facings: { description: 'How many directions it can point in, from 2 to 360.' },
    grid: { ...grid, description: 'For a board: what pieces snap to.' },
  },
};

const placement: Schema = {
  properties: {
    design: { description: 'The id of a standard piece.', 'x-names': 'design' },
    look,
    x: { description: 'How far to the right of the middle.' },
    y: { description: 'How far below the middle.' },
    angle: { description: 'How far it is turned, in degrees.' },
    count: { description: 'How many.' },
    face: { description: 'Which face is up, from 0.' },
    holds: {
      description: 'What a deck or container has in it, bottom first.',
      get items() {
        return placement;
      },
    },
    shuffle: { description: 'True to shuffle what it holds.' },
    locked: { description: 'True to keep it in its place.' },
    hidden: { description: 'True for what only a game master sees.' },
    label: { description: 'Words shown beside it.' },
    number: { description: 'A counter’s number.' },
  },
};

export const SET_UP: Schema = {
  properties: {
    format: { description: 'The version of this file’s format: 1.' },
    pieces: { description: 'What is on a new table.', items: placement },
    surface: {
      description: 'A material, or a colour such as #204060.',
      enum: ['felt', 'wood', 'slate', 'paper'],
    },
    grid: { ...grid, description: 'A grid that is drawn over the whole table.' },
    snap: { description: 'True to drop pieces on the nearest cell.' },
  },
};
