import { polar } from '../geometry';
import { copies, type Drawer, type Piece, plainPiece } from '../piece';
import { at, circle, define, glow, line, outlined, times, use } from '../svg';

const STONE_RADIUS = 17;
const BOWL_SIZE = { w: 130, h: 130 };

const SIDES = [
  { name: 'black', count: 181, edge: '#050506', tones: ['#6b6d74', '#222328', '#0b0b0d'] },
  { name: 'white', count: 180, edge: '#aaa69a', tones: ['#ffffff', '#f3f1ea', '#c9c6bb'] },
] as const;

type Side = (typeof SIDES)[number];

function drawStone({ tones, edge }: Side): string {
  return glow('stone', tones) + circle(STONE_RADIUS - 0.4, outlined('url(#stone)', edge, 0.7));
}

function stone(side: Side): Piece {
  const size = { w: 2 * STONE_RADIUS, h: 2 * STONE_RADIUS };
  const name = `a ${side.name} stone`;
  return plainPiece({ id: `stone/${side.name}`, kind: 'token', name, size }, [drawStone(side)]);
}

/** A spiral inwards, so that the stones in the middle lie on top. */
function heap(count: number): string {
  return times(count, (step) => {
    const [x, y] = polar(7.4 * Math.sqrt(count - 1 - step), step * 137.5);
    return use('heaped', { x, y });
  });
}

function drawBowl(): string {
  return [
    glow('wood', ['#dc9c58', '#b06e30', '#6f3f17']),
    circle(64, outlined('url(#wood)', '#4a290e', 1.4)),
    circle(59, { ...line('#4a290e', 0.7), opacity: 0.4 }),
    circle(52, outlined('#3a200c', '#e3b377', 3)),
  ].join('');
}

function bowl(side: Side): Piece {
  const name = `a bowl of ${side.name} stones`;
  const holds = copies(side.count, stone(side));
  return plainPiece({ id: `bowl/${side.name}`, kind: 'container', name, size: BOWL_SIZE, holds }, [
    drawBowl(),
    define('heaped', at(0, 0, drawStone(side), { scale: 0.72 })),
    heap(27),
  ]);
}

/** For prisoners, which it counts. */
function emptyBowl(): Piece {
  return plainPiece(
    { id: 'bowl/empty', kind: 'container', name: 'a wooden bowl', size: BOWL_SIZE },
    [
      glow('hollow', ['#c98a48', '#a5652a', '#5c3211']),
      drawBowl(),
      at(0, 0, circle(50.5, { fill: 'url(#hollow)' }), { turn: 180 }),
    ],
  );
}

export function goDrawer(): Drawer {
  return { name: 'Go', pieces: [...SIDES.map(stone), ...SIDES.map(bowl), emptyBowl()] };
}
