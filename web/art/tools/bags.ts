import { type Colour, edgeColour, STANDARD_COLOURS, shade } from '../colours';
import { mark } from '../marks';
import { type Drawer, type Piece, plainPiece, withArticle } from '../piece';
import { at, circle, glow, group, line, mirrored, outlined, path } from '../svg';

const SIZE = { w: 90, h: 100 };
const BELLY = 'M-13-25C-28-14-43 6-43 25C-43 44-24 48 0 48S43 44 43 25C43 6 28-14 13-25Z';
const FRILL = 'M-13-25C-16-32-23-37-26-43Q-19-50-11-45Q0-52 11-45Q19-50 26-43C23-37 16-32 13-25Z';
const FOLDS = 'M5-28Q7-37 11-44M9-20Q19-10 24 1M31 39Q37 33 37 24';
const CORD = 'M-15-26Q0-20 15-26M9-24C20-24 27-18 30-9M9-24C18-29 29-28 36-21';

function cord(): string {
  const beads = circle(3, { cx: 30, cy: -8 }) + circle(3, { cx: 36.5, cy: -20.5 });
  return [
    path(CORD, line('#5f4312', 4.6)),
    path(CORD, line('#e9c67f', 2.8)),
    group(outlined('#e9c67f', '#5f4312', 1), beads),
  ].join('');
}

function bag(colour: Colour): Piece {
  const { name, fill } = colour;
  const edge = edgeColour(colour);
  return plainPiece(
    { id: `bag/${name}`, kind: 'container', name: withArticle(`${name} bag`), size: SIZE },
    [
      glow('cloth', [shade(fill, 0.22), fill, shade(fill, -0.3)]),
      group(outlined('url(#cloth)', edge, 1.4), path(FRILL), path(BELLY)),
      group({ ...line(edge, 1.4), opacity: 0.55 }, mirrored(path(FOLDS))),
      cord(),
      at(0, 18, mark(colour, 14)),
    ],
  );
}

export function bagsDrawer(): Drawer {
  return { name: 'Bags', pieces: STANDARD_COLOURS.map(bag) };
}
