/** Boards of light and dark squares, with a dark one at each player's left. */

import { lettering } from '../lettering';
import { type Grid, type Piece, plainPiece } from '../piece';
import { at, line, panel, path, SHEEN_FILL, sheen, times } from '../svg';
import { plank } from '../wood';

export const SQUARE = 60;

/** With an even number of squares, the middle of a board is a corner of four. */
export const SQUARES_GRID: Grid = { shape: 'square', size: SQUARE, x: SQUARE / 2, y: SQUARE / 2 };

const FRAME = 30;
const HALF = 4 * SQUARE;
const SIZE = { w: 2 * (HALF + FRAME), h: 2 * (HALF + FRAME) };
const INLAY = '#efd9a8';

type Finish = { light: string; dark: string; frame: string };

function darkSquares(): string {
  return times(64, (square) => {
    const [column, row] = [square % 8, Math.floor(square / 8)];
    if ((column + row) % 2 === 0) return '';
    return `M${column * SQUARE - HALF} ${row * SQUARE - HALF}h${SQUARE}v${SQUARE}h${-SQUARE}Z`;
  });
}

function coordinates(): string {
  const rim = HALF + FRAME / 2 + 1;
  return times(8, (step) => {
    const along = (step + 0.5) * SQUARE - HALF;
    const file = lettering('ABCDEFGH'.charAt(step), 10, INLAY);
    const rank = lettering(String(step + 1), 10, INLAY);
    return [rim, -rim].map((side) => at(along, side, file) + at(side, -along, rank)).join('');
  });
}

function chequered(game: string, { light, dark, frame }: Finish, border = ''): Piece {
  const name = `a ${game} board`;
  return plainPiece({ id: `board/${game}`, kind: 'board', name, size: SIZE, grid: SQUARES_GRID }, [
    sheen(0.08),
    plank(SIZE, frame),
    panel(SIZE, FRAME, 0, { fill: light }),
    path(darkSquares(), { fill: dark }),
    panel(SIZE, FRAME - 2.5, 0, { ...line(INLAY, 1.5), fill: SHEEN_FILL }),
    border,
  ]);
}

export function chessBoard(): Piece {
  return chequered('chess', { light: '#eed9b2', dark: '#b0805a', frame: '#5a3820' }, coordinates());
}

export function checkersBoard(): Piece {
  return chequered('checkers', { light: '#f0e4c3', dark: '#5f9470', frame: '#6b4326' });
}
