import { type Colour, type ColourName, edgeColour, shade, standardColour } from '../colours';
import { mark } from '../marks';
import { type Piece, picture, withArticle } from '../piece';
import {
  around,
  at,
  circle,
  group,
  line,
  mirrored,
  outlined,
  path,
  SHEEN_FILL,
  sheen,
} from '../svg';

const SIZE = { w: 50, h: 50 };
const COLOURS: readonly ColourName[] = ['red', 'black', 'white'];
const GOLD = outlined('#f5c84c', '#5f4312', 1);

function disc(colour: Colour): string {
  const groove = line(edgeColour(colour), 1);
  return [
    sheen(0.3),
    circle(24.2, { ...groove, fill: colour.fill }),
    group({ ...groove, opacity: 0.6 }, around(36, path('M0-23.5V-20.5'))),
    circle(18.5, { ...groove, fill: shade(colour.fill, -0.1) }),
    circle(24, { fill: SHEEN_FILL }),
  ].join('');
}

function crown(colour: Colour): string {
  const pearls = mirrored(circle(2.2, { cx: 14, cy: -8 })) + circle(2.2, { cy: -13 });
  return [
    circle(18.5, line('#e0ac2c', 2)),
    group(GOLD, path('M-11 11-14-8-6-1 0-13 6-1 14-8 11 11Z'), pearls),
    at(0, 4, mark(colour, 4.8, '#5f4312')),
  ].join('');
}

/** Flipping one crowns it. */
function checker(colour: Colour): Piece {
  const id = `checker/${colour.name}`;
  const name = withArticle(`${colour.name} checker`);
  const ring = circle(13.5, line(edgeColour(colour), 1));
  const man = picture(id, SIZE, [disc(colour), ring, mark(colour, 7)]);
  const king = picture(`${id}-king`, SIZE, [disc(colour), crown(colour)]);
  const faces = [
    { picture: man, name },
    { picture: king, name: withArticle(`crowned ${colour.name} checker`) },
  ];
  return { id, kind: 'token', name, size: SIZE, faces, thumbnail: man };
}

export function checkers(): Piece[] {
  return COLOURS.map(standardColour).map(checker);
}
