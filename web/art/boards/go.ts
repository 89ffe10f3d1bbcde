import { lettering } from '../lettering';
import { type Piece, plainPiece } from '../piece';
import { at, circle, group, line, panel, path, times } from '../svg';
import { plank } from '../wood';

const SPACING = 36;
const MARGIN = 46;
const INK = '#2e1f0e';

/** By custom there is no column I. */
const COLUMNS = 'ABCDEFGHJKLMNOPQRST';

/** Only the full board has star points on its sides. */
function starPoints(lines: number): string {
  const reach = ((lines - 1) / 2 - (lines === 9 ? 2 : 3)) * SPACING;
  const places = [-reach, 0, reach];
  const points = places.flatMap((cx) => places.map((cy) => ({ cx, cy })));
  const marked = points.filter(({ cx, cy }) => lines === 19 || Math.abs(cx) === Math.abs(cy));
  return group({ fill: INK }, ...marked.map((point) => circle(3.8, point)));
}

function goBoard(lines: number): Piece {
  const half = ((lines - 1) / 2) * SPACING;
  const size = { w: 2 * (half + MARGIN), h: 2 * (half + MARGIN) };
  const place = (step: number) => step * SPACING - half;
  const ruling = times(
    lines,
    (step) => `M${place(step)} ${-half}V${half}M${-half} ${place(step)}H${half}`,
  );
  const coordinates = times(
    lines,
    (step) =>
      at(place(step), half + 30, lettering(COLUMNS.charAt(step), 9, INK)) +
      at(-half - 30, -place(step), lettering(String(step + 1), 9, INK)),
  );
  return plainPiece(
    {
      id: `board/go-${lines}`,
      kind: 'board',
      name: `a ${lines}×${lines} go board`,
      size,
      grid: { shape: 'square', size: SPACING },
    },
    [
      plank(size, '#e4b866'),
      path(ruling, line(INK, 1.2)),
      panel(size, MARGIN, 0, line(INK, 2.2)),
      starPoints(lines),
      group({ opacity: 0.65 }, coordinates),
    ],
  );
}

export function goBoards(): Piece[] {
  return [19, 13, 9].map(goBoard);
}
