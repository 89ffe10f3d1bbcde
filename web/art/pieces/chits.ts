/** Flat cardboard markers. */

import { type Colour, edgeColour, STANDARD_COLOURS, shade } from '../colours';
import { pathData, regularPolygon, star } from '../geometry';
import { mark } from '../marks';
import { type Drawer, type Piece, plainPiece, withArticle } from '../piece';
import { at, line, outlined, path, SHEEN_FILL, type Size, sheen } from '../svg';

type Shape = {
  name: string;
  size: Size;
  outline: string;
  markRadius: number;
  /** How far below the middle of the piece the middle of the shape is. */
  drop?: number;
};

const SHAPES: readonly Shape[] = [
  {
    name: 'round',
    size: { w: 40, h: 40 },
    outline: 'M0-19A19 19 0 0 0 0 19A19 19 0 0 0 0-19Z',
    markRadius: 8.5,
  },
  {
    name: 'square',
    size: { w: 40, h: 40 },
    outline: 'M-16-19H16Q19-19 19-16V16Q19 19 16 19H-16Q-19 19-19 16V-16Q-19-19-16-19Z',
    markRadius: 9,
  },
  {
    name: 'triangle',
    size: { w: 46, h: 40 },
    outline: pathData(regularPolygon(3, 25)),
    markRadius: 6,
    drop: 6,
  },
  {
    name: 'hexagon',
    size: { w: 40, h: 46 },
    outline: pathData(regularPolygon(6, 22)),
    markRadius: 9,
  },
  {
    name: 'star',
    size: { w: 48, h: 46 },
    outline: pathData(star(5, 24, 13.5)),
    markRadius: 6.5,
    drop: 2,
  },
];

function chit(shape: Shape, colour: Colour): Piece {
  const { outline, size } = shape;
  const drawing = [
    path(outline, outlined(colour.fill, edgeColour(colour), 1.4)),
    at(0, 0, path(outline, line(shade(colour.fill, colour.name === 'white' ? -0.2 : 0.45), 1)), {
      scale: 0.82,
    }),
    path(outline, { fill: SHEEN_FILL }),
    mark(colour, shape.markRadius),
  ];
  const name = withArticle(`${colour.name} ${shape.name} chit`);
  return plainPiece({ id: `chit/${shape.name}-${colour.name}`, kind: 'token', name, size }, [
    sheen(0.2),
    at(0, shape.drop ?? 0, drawing.join('')),
  ]);
}

export function chitsDrawer(): Drawer {
  const pieces = SHAPES.flatMap((shape) => STANDARD_COLOURS.map((colour) => chit(shape, colour)));
  return { name: 'Chits', pieces };
}
