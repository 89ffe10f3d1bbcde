/** The keys of `game.json`, for completing one that is not a tactics pack's. */
import type { Schema } from './schemas';

const option: Schema = {
  properties: {
    key: { description: 'Its name in Game.options.' },
    label: { description: 'What the host sees.' },
    default: { description: 'A whole number, true or false, or one of the choices.' },
    min: { description: 'The least number.' },
    max: { description: 'The greatest number.' },
    choices: { description: 'The texts to choose from.' },
  },
};

export const MANIFEST: Schema = {
  properties: {
    format: { description: 'The version of this file’s format: 1.' },
    engine: { description: 'The kind of game.', enum: ['script', 'story', 'tabletop', 'tactics'] },
    name: { description: 'What the lobby calls the game.' },
    about: { description: 'A line about it.' },
    cover: {
      description: 'The path of its picture in the lobby, unless that is cover.png or the like.',
    },
    seats: {
      description: 'How many play: a number, or a range.',
      properties: { min: {}, max: {} },
    },
    options: { description: 'What the host can set before a match.', items: option },
    pieces: { description: 'For a script with tabletop pieces.', enum: ['free', 'refereed'] },
    rated: { description: 'False for a game that is to have no ratings.' },
    free: { description: 'True for a table without matches.' },
  },
};
