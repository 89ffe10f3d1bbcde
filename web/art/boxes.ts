/** The containers that a set of pieces comes in, and the crate for a hand that is left. */

import { shade } from './colours';
import { lettering } from './lettering';
import { type Piece, plainPiece } from './piece';
import {
  around,
  at,
  circle,
  group,
  line,
  mirrored,
  outlined,
  panel,
  path,
  rect,
  SHEEN_FILL,
  sheen,
} from './svg';
import { plank } from './wood';

const BOX_SIZE = { w: 120, h: 104 };
const LID = { w: 120, h: 84 };
const GILT = '#e9c67f';
const CREAM = '#f7efdc';

type Lid = {
  colour: string;
  title: string;
  /** About 90 by 60. */
  emblem: string;
};

function lid({ colour, emblem }: Lid): string {
  return [
    panel(LID, 0.6, 7, outlined(colour, shade(colour, -0.55), 1.2)),
    panel(LID, 1.2, 6.5, { fill: SHEEN_FILL }),
    panel(LID, 5.5, 3, line(GILT, 1.3)),
    emblem,
  ].join('');
}

/** A box seen from above and in front, with its title on the side. */
export function box(piece: Pick<Piece, 'id' | 'name' | 'holds' | 'label'>, look: Lid): Piece {
  const side = outlined(shade(look.colour, -0.4), shade(look.colour, -0.7), 1.2);
  return plainPiece({ ...piece, kind: 'container', size: BOX_SIZE }, [
    sheen(0.2),
    rect(-57, 10, { w: 114, h: 41.4 }, { rx: 6, ...side }),
    at(0, 41.5, lettering(look.title, 8.5, CREAM, { within: 96 })),
    at(0, -10, lid(look)),
  ]);
}

export function crate(): Piece {
  const size = { w: 100, h: 100 };
  const seam = '#5b3a1a';
  const batten = outlined('#dcae6c', seam, 1.2);
  const nails = mirrored(circle(1.5, { cx: 42, cy: -42 }) + circle(1.5, { cx: 31, cy: -42 }));
  return plainPiece({ id: 'crate', kind: 'container', name: 'a crate', size }, [
    sheen(0.2),
    plank(size, '#b5823f', 3),
    path('M-21-40V40M-7-40V40M7-40V40M21-40V40', line(seam, 1.2)),
    group(
      batten,
      mirrored(path('M-40-30-30-40 40 30 30 40Z')),
      mirrored(rect(35, -49, { w: 14, h: 98 })),
      around(2, rect(-49, -49, { w: 98, h: 14 }, { rx: 2 })),
    ),
    group({ fill: seam }, around(2, nails), circle(1.5)),
    panel(size, 1, 2, { fill: SHEEN_FILL }),
  ]);
}
