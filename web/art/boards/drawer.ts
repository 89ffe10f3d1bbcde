import type { Drawer } from '../piece';
import { battlefield } from './battlefield';
import { checkersBoard, chessBoard } from './chequered';
import { goBoards } from './go';
import { gridSheets } from './grids';
import { morrisBoard } from './morris';
import { parcheesiBoard } from './parcheesi';

export function boardsDrawer(): Drawer {
  const forGames = [
    chessBoard(),
    checkersBoard(),
    ...goBoards(),
    morrisBoard(),
    parcheesiBoard(),
    battlefield(),
  ];
  return { name: 'Boards', pieces: [...forGames, ...gridSheets()] };
}
