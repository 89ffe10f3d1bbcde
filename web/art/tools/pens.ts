import { type Colour, edgeColour, STANDARD_COLOURS, shade } from '../colours';
import { mark } from '../marks';
import { type Drawer, type Piece, plainPiece, withArticle } from '../piece';
import { at, group, line, outlined, path, rect } from '../svg';

/** Drawn upright with its tip at the bottom. */
function marker(colour: Colour): string {
  const edge = edgeColour(colour);
  return [
    group(
      outlined(colour.fill, edge, 1.2),
      path('M-3.5 37-1.5 49Q0 51 1.5 49L3.5 37Z'),
      path('M-9 22-5 38H5L9 22Z', { fill: '#d9d9de' }),
      rect(-8, -46, { w: 16, h: 12 }, { rx: 3, fill: shade(colour.fill, -0.2) }),
      rect(-10.5, -39, { w: 21, h: 62 }, { rx: 3 }),
    ),
    path('M-10-30H10M-10 16H10', line(edge, 1)),
    path('M-7-26V12', { ...line('#fff', 1.6), opacity: 0.4 }),
    at(0.5, -7, mark(colour, 7), { turn: -45 }),
  ].join('');
}

function pen(colour: Colour): Piece {
  const name = withArticle(`${colour.name} pen`);
  const size = { w: 76, h: 76 };
  return plainPiece({ id: `pen/${colour.name}`, kind: 'pen', name, size, ink: colour.fill }, [
    at(0, 0, marker(colour), { turn: 45 }),
  ]);
}

function eraser(): Piece {
  const block = group(
    outlined('#f4a3ad', '#7c3f49', 1.2),
    rect(-30, -15, { w: 60, h: 30 }, { rx: 6 }),
    path('M-29 8H29V10Q28 14.4 24 14.4H-24Q-28 14.4-29 10Z', { fill: '#d97f8c', stroke: 'none' }),
    rect(-8, -16, { w: 33, h: 32 }, { rx: 1, fill: '#2b4a96', stroke: '#18295a' }),
    path('M-7.4-5H24.4V5H-7.4Z', { fill: '#fdfbf5', stroke: 'none' }),
  );
  return plainPiece({ id: 'eraser', kind: 'eraser', name: 'an eraser', size: { w: 68, h: 60 } }, [
    at(0, 0, block, { turn: -32 }),
  ]);
}

export function pensDrawer(): Drawer {
  return { name: 'Pens', pieces: [...STANDARD_COLOURS.map(pen), eraser()] };
}
