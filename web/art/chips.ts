import { type Colour, STANDARD_COLOURS, shade } from './colours';
import { type Drawer, type Piece, withArticle } from './piece';
import { around, circle, group, line, path, SHEEN_FILL, sheen, svgDocument } from './svg';

const RADIUS = 24;
const SIZE = { w: 2 * RADIUS, h: 2 * RADIUS };
const EDGE_SPOTS = 6;
const EDGE_SPOT = 'M-4.9-23A23.5 23.5 0 0 1 4.9-23L3.9-17.3A17.7 17.7 0 0 0-3.9-17.3Z';
const STAR_RAY = 'M0 0-1.7-3.2 0-8.4 1.7-3.2Z';

function rim({ ink }: Colour): string {
  const dot = circle(1.1, { cy: RADIUS - 3.6, transform: `rotate(${180 / EDGE_SPOTS})` });
  return group({ fill: ink, opacity: 0.92 }, around(EDGE_SPOTS, path(EDGE_SPOT) + dot));
}

function inlay({ fill, ink }: Colour): string {
  const stitch = path('M-1-13H1', line(ink, 0.9));
  return [
    circle(15.4, { fill: shade(fill, -0.07), stroke: shade(fill, -0.35), 'stroke-width': 0.7 }),
    group({ opacity: 0.8 }, around(18, stitch)),
    group({ fill: ink, opacity: 0.85 }, around(EDGE_SPOTS, path(STAR_RAY))),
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

export function chipsDrawer(): Drawer {
  return { name: 'Chips', pieces: STANDARD_COLOURS.map(chip) };
}
