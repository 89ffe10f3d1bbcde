/** Decks have no faces, because the client draws the frame: these pictures are for the drawer. */

import type { Piece } from '../piece';
import { group, line, panel, svgDocument } from '../svg';
import { printBack } from './back';
import { printJoker } from './joker';
import { blankCard, CARD_CANVAS, CARD_SIZE } from './stock';

const RIM = 16;
const DECK_SIZE = { w: CARD_SIZE.w + 2 * RIM, h: CARD_SIZE.h + 2 * RIM };

/** A grey that shows on both light and dark drawers. */
const OUTLINE = '#8d9490';

function card(print: string, placement: string): string {
  const transform = `${placement} scale(${CARD_SIZE.w / CARD_CANVAS.w})`;
  return group({ transform }, blankCard(), print);
}

function pile(): string {
  const beneath = [6, 4, 2, 0, -2].map((offset) => card('', `translate(${offset} ${offset})`));
  return beneath.join('') + card(printBack(), 'translate(-4 -4)');
}

function pileWithJokers(): string {
  return [
    group({ transform: 'translate(-9 -9)' }, pile()),
    card(printJoker('black'), 'translate(-3 22) rotate(2) scale(.78)'),
    card(printJoker('red'), 'translate(17 23) rotate(9) scale(.78)'),
  ].join('');
}

function emptyFrame(): string {
  const tray = panel(DECK_SIZE, 4, 14, { ...line(OUTLINE, 3), fill: OUTLINE, 'fill-opacity': 0.2 });
  return tray + panel(DECK_SIZE, RIM, 6, { ...line(OUTLINE, 3), 'stroke-dasharray': '7 8' });
}

function deck(key: string, name: string, drawing: string): Piece {
  const thumbnail = { path: `decks/${key}.svg`, svg: svgDocument(DECK_SIZE, [drawing]) };
  return { id: `deck/${key}`, kind: 'deck', name, size: DECK_SIZE, thumbnail };
}

export function decks(suited: Piece[], jokers: Piece[]): Piece[] {
  const ids = (cards: Piece[]) => cards.map(({ id }) => id);
  return [
    { ...deck('52', 'a deck of cards', pile()), holds: ids(suited) },
    { ...deck('54', 'a deck with jokers', pileWithJokers()), holds: ids([...suited, ...jokers]) },
    deck('empty', 'an empty deck', emptyFrame()),
  ];
}
