/** Decks have no faces, because the client draws the frame: these pictures are for the drawer. */

import { box } from '../boxes';
import { idsOf, type Piece, picture } from '../piece';
import { at, line, panel, type Size } from '../svg';
import { cardAtSize, type Stock } from './stock';

const RIM = 16;

/** A grey that shows on both light and dark drawers. */
const OUTLINE = '#8d9490';

function deckSize({ size }: Stock): Size {
  return { w: size.w + 2 * RIM, h: size.h + 2 * RIM };
}

export function pile(stock: Stock): string {
  const beneath = [6, 4, 2, 0, -2].map((offset) => at(offset, offset, cardAtSize(stock, '')));
  return beneath.join('') + at(-4, -4, cardAtSize(stock, stock.back));
}

export function deck(stock: Stock, key: string, name: string, drawing: string): Piece {
  const size = deckSize(stock);
  const thumbnail = picture(`decks/${key}`, size, [drawing]);
  return { id: `deck/${key}`, kind: 'deck', name, size, thumbnail };
}

export function emptyDeck(stock: Stock, key: string, name: string): Piece {
  const size = deckSize(stock);
  const tray = panel(size, 4, 14, { ...line(OUTLINE, 3), fill: OUTLINE, 'fill-opacity': 0.2 });
  const slot = panel(size, RIM, 6, { ...line(OUTLINE, 3), 'stroke-dasharray': '7 8' });
  return deck(stock, key, name, tray + slot);
}

type Pack = {
  key: string;
  title: string;
  colour: string;
  /** The prints of the cards that are fanned out on the lid. */
  samples: string[];
};

/** A box of loose cards, with an empty deck that can recall them. */
export function cardBox(stock: Stock, pack: Pack, cards: Piece[], empty: Piece): Piece {
  const { key, title, colour, samples } = pack;
  const fan = samples.map((print, place) => {
    const step = place - (samples.length - 1) / 2;
    const pose = { turn: 13 * step, scale: 58 / stock.size.h };
    return at(24 * step, 3 * Math.abs(step) - 1, cardAtSize(stock, print), pose);
  });
  return box(
    { id: `box/${key}`, name: `a box of ${title}`, holds: idsOf([...cards, empty]) },
    { colour, title, emblem: fan.join('') },
  );
}

/** A full deck, a box and an empty deck, and then the cards one by one. */
export function packPieces(stock: Stock, pack: Pack, cards: Piece[]): Piece[] {
  const { key } = pack;
  const full = { ...deck(stock, key, `a ${key} deck`, pile(stock)), holds: idsOf(cards) };
  const empty = emptyDeck(stock, `${key}-empty`, `an empty ${key} deck`);
  return [full, cardBox(stock, pack, cards, empty), empty, ...cards];
}
