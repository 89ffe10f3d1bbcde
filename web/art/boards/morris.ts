import { lettering } from '../lettering';
import { type Piece, plainPiece } from '../piece';
import { at, circle, group, line, path, times } from '../svg';
import { plank } from '../wood';

const SPACING = 72;
const MARGIN = 50;
const INK = '#2e1f0e';
const RINGS = [1, 2, 3].map((ring) => ring * SPACING);
const HALF = 3 * SPACING;

/** The corners of a square, and the middles of its sides. */
function points(reach: number): string[] {
  const places = [-reach, 0, reach];
  const all = places.flatMap((cx) => places.map((cy) => ({ cx, cy })));
  return all.filter(({ cx, cy }) => cx !== 0 || cy !== 0).map((point) => circle(8, point));
}

export function morrisBoard(): Piece {
  const size = { w: 2 * (HALF + MARGIN), h: 2 * (HALF + MARGIN) };
  const squares = RINGS.map((reach) => `M${-reach} ${-reach}H${reach}V${reach}H${-reach}Z`);
  const spokes = [-1, 1].map(
    (way) => `M0 ${way * SPACING}V${way * HALF}M${way * SPACING} 0H${way * HALF}`,
  );
  const coordinates = times(
    7,
    (step) =>
      at(step * SPACING - HALF, HALF + 37, lettering('ABCDEFG'.charAt(step), 10, INK)) +
      at(-HALF - 37, HALF - step * SPACING, lettering(String(step + 1), 10, INK)),
  );
  return plainPiece(
    {
      id: 'board/morris',
      kind: 'board',
      name: 'a morris board',
      size,
      grid: { shape: 'square', size: SPACING },
    },
    [
      plank(size, '#dcae66'),
      path([...squares, ...spokes].join(''), line(INK, 3.5)),
      group({ fill: INK }, ...RINGS.flatMap(points)),
      group({ opacity: 0.65 }, coordinates),
    ],
  );
}
