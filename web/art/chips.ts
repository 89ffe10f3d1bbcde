import { type Colour, DARK_INK, STANDARD_COLOURS, shade } from './colours';
import { lettering } from './lettering';
import { mark } from './marks';
import { type Drawer, type Piece, plainPiece, withArticle } from './piece';
import { around, circle, group, line, outlined, path, SHEEN_FILL, sheen, svgDocument } from './svg';

const RADIUS = 24;
const SIZE = { w: 2 * RADIUS, h: 2 * RADIUS };
const EDGE_SPOTS = 6;
const EDGE_SPOT = 'M-4.9-23A23.5 23.5 0 0 1 4.9-23L3.9-17.3A17.7 17.7 0 0 0-3.9-17.3Z';

/** White spots keep the outline round against felt, where dark ones look like bites. */
function spotColour({ name }: Colour): string {
  return name === 'white' ? '#5878b8' : '#fffdf8';
}

function rim(colour: Colour): string {
  const dot = circle(1.1, { cy: RADIUS - 3.6, transform: `rotate(${180 / EDGE_SPOTS})` });
  return group({ fill: spotColour(colour) }, around(EDGE_SPOTS, path(EDGE_SPOT) + dot));
}

function inlay(colour: Colour): string {
  const { fill, ink } = colour;
  const stitches = around(18, path('M-1-13H1', line(ink, 0.9)));
  return [
    circle(15.4, { ...line(shade(fill, -0.35), 0.7), fill: shade(fill, -0.05) }),
    group({ opacity: 0.72 }, stitches),
    mark(colour, 8),
  ].join('');
}

function drawChip(colour: Colour): string {
  return svgDocument(SIZE, [
    sheen(0.22),
    circle(RADIUS - 0.4, { id: 'front', fill: colour.fill }),
    rim(colour),
    inlay(colour),
    circle(RADIUS - 0.4, { ...line(shade(colour.fill, -0.45), 0.8), fill: SHEEN_FILL }),
  ]);
}

function chip(colour: Colour): Piece {
  const picture = { path: `chips/${colour.name}.svg`, svg: drawChip(colour) };
  return {
    id: `chip/${colour.name}`,
    kind: 'token',
    name: withArticle(`${colour.name} chip`),
    size: SIZE,
    faces: [{ picture }],
    thumbnail: picture,
  };
}

function dealerButton(): Piece {
  const size = { w: 60, h: 60 };
  return plainPiece({ id: 'dealer-button', kind: 'token', name: 'the dealer button', size }, [
    sheen(0.22),
    circle(29.4, outlined('#fdfbf5', '#7d786c', 1)),
    circle(26, { ...line(DARK_INK, 1.6), fill: SHEEN_FILL }),
    lettering('Dealer', 12, DARK_INK, { weight: 3.8, within: 42 }),
  ]);
}

export function chipsDrawer(): Drawer {
  return { name: 'Chips', pieces: [...STANDARD_COLOURS.map(chip), dealerButton()] };
}
