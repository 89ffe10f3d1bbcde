/** The commands for decks, hands, containers and editing. */
import type { Command } from '../commands';
import { CARD_ROWS, DECK_ROWS, HAND_ROWS } from './cards/commands';
import { EDITING_ROWS } from './editing/commands';
import { CONTAINER_ROWS, PUT_IN_ROW } from './holders/commands';

export const WINDOW_COMMANDS: Command[] = [
  ...HAND_ROWS,
  ...DECK_ROWS,
  ...CONTAINER_ROWS,
  ...CARD_ROWS,
  PUT_IN_ROW,
  ...EDITING_ROWS,
];
