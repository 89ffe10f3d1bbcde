import { type Colour, edgeColour, STANDARD_COLOURS, shade } from '../colours';
import { mark } from '../marks';
import { type Drawer, type Piece, plainPiece, withArticle } from '../piece';
import { at, circle, ellipse, glow, group, outlined, path, SHEEN_FILL, sheen } from '../svg';

const PAWN_BODY = 'M-5-8C-6 2-15 9-16 18C-16 26 16 26 16 18C15 9 6 2 5-8Z';
const MEEPLE =
  'M0-22C7-22 9-16 8.5-10C14-8 22-5 22-1S16 3 12 3C14 9 20 15 20 20Q20 22 18 22H7C5 22 3 14 0 14' +
  'S-5 22-7 22H-18Q-20 22-20 20C-20 15-14 9-12 3C-16 3-22 3-22-1S-14-8-8.5-10C-9-16-7-22 0-22Z';

function pawn(colour: Colour): Piece {
  const { name, fill } = colour;
  const size = { w: 40, h: 50 };
  return plainPiece(
    { id: `pawn/${name}`, kind: 'token', name: withArticle(`${name} pawn`), size },
    [
      glow('round', [shade(fill, 0.4), fill, shade(fill, -0.25)]),
      group(
        outlined('url(#round)', edgeColour(colour), 1.2),
        path(PAWN_BODY),
        ellipse(8.5, 2.8, { cy: -6 }),
        circle(9, { cy: -15 }),
      ),
      at(0, 12.5, mark(colour, 6.5)),
    ],
  );
}

function figure(colour: Colour): Piece {
  const { name, fill } = colour;
  const size = { w: 48, h: 48 };
  return plainPiece(
    { id: `figure/${name}`, kind: 'token', name: withArticle(`${name} figure`), size },
    [
      sheen(0.3),
      path(MEEPLE, outlined(fill, edgeColour(colour), 1.4)),
      path(MEEPLE, { fill: SHEEN_FILL }),
      at(0, 2, mark(colour, 7)),
    ],
  );
}

export function pawnsDrawer(): Drawer {
  return { name: 'Pawns', pieces: [pawn, figure].flatMap((make) => STANDARD_COLOURS.map(make)) };
}
