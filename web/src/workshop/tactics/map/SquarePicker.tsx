/** Choosing a position for a form by pointing at the map. */
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { openOverlay } from '../../../ui/overlays';
import type { Point } from '../../../views/tabletop/geometry';
import { Board } from '../../../views/tactics/board/Board';
import { middleOf } from '../../../views/tactics/board/grid';
import { INK, type Pen } from '../../../views/tactics/board/inks';
import { Lens } from '../../../views/tactics/board/lens';
import { paintCursor } from '../../../views/tactics/board/marks';
import type { Square } from '../../../views/tactics/items';
import type { Sheet } from '../forms/context';
import { boardOf } from './board';
import { pointAt } from './layout';
import { pictureOf } from './picture';

interface PickerProps {
  sheet: Sheet;
  now: Point;
  onPick(point: Point): void;
}

function SquarePicker({ sheet, now, onPick }: PickerProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = boardOf(sheet);
  const { layout } = board;
  const at = Math.min(Math.max(0, now.y * layout.width + now.x), layout.squares.length - 1);
  const props = useMemo(() => {
    const over = (pen: Pen) => paintCursor(pen, middleOf(layout, at), INK.light);
    const picture = { ...pictureOf(board, sheet.cast, []), over };
    const tap = (square: Square | null) => square !== null && onPick(pointAt(layout, square));
    return { lens: new Lens(), picture: () => picture, handlers: { tap, hold: tap, hover() {} } };
  }, []);
  useLayoutEffect(() => props.lens.open(layout, at), []);
  return (
    <div class="map-board map-picker">
      <Board {...props} sprites={sheet.cast.sprites} label="The map" canvasRef={canvas} active />
    </div>
  );
}

export function askForSquare(sheet: Sheet, now: Point, onPick: (point: Point) => void): void {
  openOverlay((close) => {
    function pick(point: Point) {
      onPick(point);
      close();
    }
    return (
      <Dialog title="Choose a square" onClose={close}>
        <SquarePicker sheet={sheet} now={now} onPick={pick} />
      </Dialog>
    );
  });
}
