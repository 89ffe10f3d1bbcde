/** Draws the standard pieces into the folder named on the command line. */

import { boardsDrawer } from './boards/drawer';
import { crate } from './boxes';
import { cardsDrawer } from './cards/drawer';
import { catalogueFiles } from './catalogue';
import { chipsDrawer } from './chips';
import { diceDrawer } from './dice/drawer';
import { hanafudaDrawer } from './hanafuda/drawer';
import { armiesDrawer } from './pieces/armies';
import { charactersDrawer } from './pieces/characters';
import { checkers } from './pieces/checkers';
import { chessPieces } from './pieces/chess';
import { chitsDrawer } from './pieces/chits';
import { goDrawer } from './pieces/go';
import { pawnsDrawer } from './pieces/pawns';
import { publish } from './publish';
import { tarotDrawer } from './tarot/drawer';
import { bagsDrawer } from './tools/bags';
import { toolsDrawer } from './tools/drawer';
import { pensDrawer } from './tools/pens';

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder to draw the standard pieces into.');

const drawers = [
  cardsDrawer(),
  diceDrawer(),
  chipsDrawer(),
  pawnsDrawer(),
  chitsDrawer(),
  bagsDrawer(),
  toolsDrawer(),
  pensDrawer(),
  boardsDrawer(),
  { name: 'Chess and checkers', pieces: [...chessPieces(), ...checkers()] },
  goDrawer(),
  armiesDrawer(),
  charactersDrawer(),
  tarotDrawer(),
  hanafudaDrawer(),
];

publish(folder, catalogueFiles(drawers, [crate()]));
