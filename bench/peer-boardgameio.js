// A table of pieces in boardgame.io, on loopback, kept in memory. Run with a number of pieces, it
// prints its port, and ends when its standard input does.
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const keys = Array.from({ length: Number(process.argv[2]) }, (_, at) => `p${at}`);

const table = {
  name: 'table',
  // Its undo keeps a copy of the state for every move of a turn, and this turn never ends.
  disableUndo: true,
  // Working out patches costs it half as much again as sending the whole state.
  deltaState: false,
  setup: () => ({ pieces: Object.fromEntries(keys.map((key) => [key, { x: 0, y: 0 }])) }),
  moves: {
    move({ G }, key, x, y) {
      G.pieces[key].x = x;
      G.pieces[key].y = y;
    },
  },
};

// Its own `run` cannot be told to keep to loopback. Matches are made as their players arrive.
const { app } = Server({ games: [table], origins: [] });
const listener = app.listen(0, '127.0.0.1', () => console.log(listener.address().port));
process.stdin.on('end', process.exit).resume();
