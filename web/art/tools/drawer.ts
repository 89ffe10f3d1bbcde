/** Pieces that count or hold others together. The client writes their numbers. */

import { type Colour, DARK_INK, edgeColour, STANDARD_COLOURS, shade } from '../colours';
import { lettering } from '../lettering';
import { mark } from '../marks';
import { type Drawer, type Piece, picture, plainPiece, withArticle } from '../piece';
import {
  at,
  circle,
  ellipse,
  glow,
  line,
  outlined,
  panel,
  path,
  rect,
  SHEEN_FILL,
  sheen,
} from '../svg';

const KEYPAD = ['789÷', '456×', '123−', '0D=+'];

/** The left and right quarters are its buttons. */
function counter(colour: Colour): Piece {
  const { name, fill, ink } = colour;
  const size = { w: 130, h: 56 };
  const edge = edgeColour(colour);
  const button = (sign: string) =>
    circle(12.5, outlined(shade(fill, -0.12), edge, 1)) + lettering(sign, 18, ink, { weight: 3.6 });
  const drawing = [
    sheen(0.22),
    panel(size, 0.7, 14, outlined(fill, edge, 1.4)),
    panel(size, 1.4, 13, { fill: SHEEN_FILL }),
    panel({ w: 65, h: 32 }, 0, 5, outlined('#fdfbf5', edge, 1.2)),
    at(-48, 0, button('−')),
    at(48, 0, button('+')),
    ...[-21.8, 21.8].map((y) => at(0, y, mark(colour, 4.6))),
  ];
  const id = `counter/${name}`;
  return {
    ...plainPiece(
      { id, kind: 'counter', name: withArticle(`${name} counter`), size, ink: DARK_INK },
      drawing,
    ),
    thumbnail: picture(`${id}-thumbnail`, size, [...drawing, lettering('0', 17, DARK_INK)]),
  };
}

function calculatorKey(sign: string): string {
  const fill = /\d/.test(sign) ? '#ece9e2' : sign === '=' ? '#f5a43f' : '#aebccf';
  const key = { w: 32, h: 32 };
  return [
    panel(key, 0, 7, { fill: '#16181d', transform: 'translate(0 2.5)' }),
    panel(key, 0, 7, { fill }),
    lettering(sign, 13, DARK_INK),
  ].join('');
}

/** The top fifth is its display. */
function calculator(): Piece {
  const size = { w: 170, h: 220 };
  const keys = KEYPAD.flatMap((signs, row) =>
    [...signs].map((sign, column) => at(column * 39 - 58.5, row * 39.5 - 37, calculatorKey(sign))),
  );
  return plainPiece(
    { id: 'calculator', kind: 'calculator', name: 'a calculator', size, ink: DARK_INK },
    [
      sheen(0.14),
      panel(size, 0.8, 12, outlined('#3b414d', '#16181d', 1.6)),
      panel(size, 1.6, 11, { fill: SHEEN_FILL }),
      rect(-78, -104, { w: 156, h: 38 }, { rx: 6, ...outlined('#e4edd8', '#16181d', 1.4) }),
      ...keys,
    ],
  );
}

/** The client draws its frame, so the picture is only for the drawer. */
function totaller(): Piece {
  const size = { w: 400, h: 300 };
  const grey = '#8d9490';
  const thumbnail = picture('totaller', size, [
    panel(size, 8, 30, {
      ...outlined(grey, grey, 12),
      'fill-opacity': 0.2,
      'stroke-dasharray': '30 24',
    }),
    lettering('Σ', 130, grey),
  ]);
  return { id: 'totaller', kind: 'totaller', name: 'a totaller', size, thumbnail };
}

function glueball(): Piece {
  const blob =
    'M0-21C12-21 20-12 20-2C20 5 25 8 23 14S15 17 11 20 4 24-2 22-10 21-15 21-25 15-22 9-20 4-20-2C-20-12-12-21 0-21Z';
  const size = { w: 50, h: 50 };
  return plainPiece({ id: 'glueball', kind: 'glueball', name: 'a glueball', size }, [
    glow('glue', ['#fff3b8', '#f2b93b', '#b9741a']),
    path(blob, outlined('url(#glue)', '#7b4a0e', 1.2)),
    path('M-16 7C-10 18 10 18 16 6', { ...line('#7b4a0e', 1.2), opacity: 0.4 }),
    at(-7, -11, ellipse(6, 3.2, { fill: '#fff', opacity: 0.85 }), { turn: -35 }),
    circle(2, { cx: 9, cy: 3, ...line('#fff3b8', 0.9) }),
  ]);
}

export function toolsDrawer(): Drawer {
  const pieces = [...STANDARD_COLOURS.map(counter), calculator(), totaller(), glueball()];
  return { name: 'Counters and tools', pieces };
}
