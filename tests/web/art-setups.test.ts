/** Checks that the ready set-ups put standard pieces where their games begin. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { design, drawers, tally } from './standard-set';

type Placement = { design: string; x: number; y: number; count?: number; locked?: boolean };
type Setup = { snap?: boolean; pieces: Placement[] };

const BOARD_GAMES = ['checkers', 'chess', 'go', 'hidden-armies', 'parcheesi'];

function setup(game: string): Setup {
  return JSON.parse(readFileSync(`games/${game}/setup.json`, 'utf8'));
}

/** The first piece of a board game, and the rest. */
function boardAndPieces(game: string): [Placement, Placement[]] {
  const [board, ...pieces] = setup(game).pieces;
  assert.ok(board, `${game} is empty`);
  return [board, pieces];
}

/** Eight rows of eight, with a letter for each piece. */
function diagram(game: string, letter: (id: string) => string): string[] {
  const [, pieces] = boardAndPieces(game);
  const centres = [-210, -150, -90, -30, 30, 90, 150, 210];
  const square = (x: number, y: number) =>
    pieces.filter((piece) => piece.x === x && piece.y === y).map((piece) => letter(piece.design));
  return centres.map((y) => centres.map((x) => square(x, y).join('') || '.').join(''));
}

for (const game of BOARD_GAMES) {
  test(`${game} has a locked board, and its pieces are on cells or clear of it`, () => {
    const [board, pieces] = boardAndPieces(game);
    const { kind, w, h, grid } = design(board.design);
    assert.deepEqual(
      [kind, board.x, board.y, board.locked, setup(game).snap],
      ['board', 0, 0, true, true],
    );
    assert.ok(grid);
    for (const { design: id, x, y } of pieces) {
      const isClear = 2 * Math.abs(x) >= w + design(id).w || 2 * Math.abs(y) >= h + design(id).h;
      const isOnCell =
        (x - (grid.x ?? 0)) % grid.size === 0 && (y - (grid.y ?? 0)) % grid.size === 0;
      assert.ok(isClear || isOnCell, `${id} at ${x}, ${y}`);
    }
  });
}

test('chess begins with each queen on her own colour', () => {
  const letter = (id: string) => {
    const initial = id.endsWith('knight') ? 'n' : id.charAt(id.indexOf('-') + 1);
    return id.includes('white') ? initial.toUpperCase() : initial;
  };
  assert.equal(
    diagram('chess', letter).join('/'),
    'rnbqkbnr/pppppppp/......../......../......../......../PPPPPPPP/RNBQKBNR',
  );
});

test('checkers begins with twelve a side on the dark squares', () => {
  assert.equal(
    diagram('checkers', (id) => id.charAt('checker/'.length)).join('/'),
    '.r.r.r.r/r.r.r.r./.r.r.r.r/......../......../b.b.b.b./.b.b.b.b/b.b.b.b.',
  );
});

test('go has a stone for every crossing', () => {
  const [, pieces] = boardAndPieces('go');
  const made = pieces.flatMap((piece) => Array(piece.count ?? 1).fill(piece.design));
  assert.deepEqual(tally(made), { 'stone/black': 181, 'stone/white': 180, 'bowl/empty': 2 });
});

test('parcheesi begins with four pawns in each nest, and two dice', () => {
  const [, pieces] = boardAndPieces('parcheesi');
  const nest = ({ x, y }: Placement) => {
    if (Math.min(Math.abs(x), Math.abs(y)) < 200) return 'outside';
    return `${y < 0 ? 'top' : 'bottom'} ${x < 0 ? 'left' : 'right'}`;
  };
  assert.deepEqual(tally(pieces.map((piece) => `${piece.design} ${nest(piece)}`)), {
    'pawn/red bottom right': 4,
    'pawn/blue top right': 4,
    'pawn/yellow top left': 4,
    'pawn/green bottom left': 4,
    'die/d6-white outside': 2,
  });
});

test('the drawers that rules send people to exist', () => {
  const games = readdirSync('games').filter((game) =>
    readdirSync(`games/${game}`).includes('rules.md'),
  );
  for (const game of [...BOARD_GAMES, 'poker']) assert.ok(games.includes(game), game);
  const rules = games.map((game) => readFileSync(`games/${game}/rules.md`, 'utf8')).join('');
  for (const [, name] of rules.matchAll(/from the ([A-Z][a-z ]+) drawer/g))
    assert.ok(
      drawers.some((drawer) => drawer.name === name),
      name,
    );
});
