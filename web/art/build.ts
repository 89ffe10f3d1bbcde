/** Draws the standard pieces into the folder named on the command line. */

import { cardsDrawer } from './cards/drawer';
import { catalogueFiles } from './catalogue';
import { chipsDrawer } from './chips';
import { diceDrawer } from './dice/drawer';
import { publish } from './publish';

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder to draw the standard pieces into.');

publish(folder, catalogueFiles([cardsDrawer(), diceDrawer(), chipsDrawer()]));
