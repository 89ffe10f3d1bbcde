import type { Drawer } from '../piece';
import { checkersBoard, chessBoard } from './chequered';
import { goBoards } from './go';
import { gridSheets } from './grids';

export function boardsDrawer(): Drawer {
  return {
    name: 'Boards',
    pieces: [chessBoard(), checkersBoard(), ...goBoards(), ...gridSheets()],
  };
}
