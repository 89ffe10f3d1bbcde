/** Ten squares by ten, with two lakes between the armies. */

import { scatterer } from '../geometry';
import { type Piece, plainPiece } from '../piece';
import { at, group, line, mirrored, outlined, panel, path, rect, times } from '../svg';
import { plank } from '../wood';
import { SQUARE, SQUARES_GRID } from './chequered';

const SQUARES = 10;
const HALF = (SQUARES / 2) * SQUARE;
const FRAME = 18;
const SIZE = { w: 2 * (HALF + FRAME), h: 2 * (HALF + FRAME) };

const SHORE =
  'M-50-44C-42-58-22-50-4-53S36-58 48-48 50-20 53-2 58 38 47 48 20 50 2 53-38 58-48 47-50 22-53 4-58-32-50-44Z';

function tufts(): string {
  const random = scatterer(31337);
  const place = () => Math.round((random() - 0.5) * (2 * HALF - 24));
  const blades = times(110, () => `M${place()} ${place()}l-3-5m5 5v-7m2 7 3-5`);
  return path(blades, { ...line('#5f8a3e', 1.1), opacity: 0.55 });
}

function ruling(): string {
  const lines = times(SQUARES - 1, (step) => {
    const place = (step + 1) * SQUARE - HALF;
    return `M${place} ${-HALF}V${HALF}M${-HALF} ${place}H${HALF}`;
  });
  return path(lines, { ...line('#3f5a2a', 1.5), opacity: 0.7 });
}

function lake(): string {
  const ripple = path('M-15 0q5-5 10 0t10 0 10 0');
  const ripples = [
    at(-18, -24, ripple),
    at(16, -6, ripple),
    at(-14, 12, ripple),
    at(14, 30, ripple),
  ];
  return [
    path(SHORE, outlined('#7cc0e0', '#e8dba8', 7)),
    at(0, 0, path(SHORE, { fill: '#56a3d2' }), { scale: 0.8 }),
    group(line('#dff2fa', 1.8), ...ripples),
  ].join('');
}

export function battlefield(): Piece {
  return plainPiece(
    {
      id: 'board/battlefield',
      kind: 'board',
      name: 'a battlefield',
      size: SIZE,
      grid: SQUARES_GRID,
    },
    [
      plank(SIZE, '#5a3820'),
      panel(SIZE, FRAME, 0, { fill: '#a9c97c' }),
      rect(-HALF, -SQUARE, { w: 2 * HALF, h: 2 * SQUARE }, { fill: '#c6d493' }),
      tufts(),
      ruling(),
      mirrored(at(2 * SQUARE, 0, lake())),
      panel(SIZE, FRAME, 0, line('#efd9a8', 2)),
    ],
  );
}
