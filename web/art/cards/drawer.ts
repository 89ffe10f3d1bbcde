import { type Drawer, idsOf, type Piece } from '../piece';
import { at } from '../svg';
import { ornateSpade } from './ace';
import { printBack } from './back';
import { cardBox, deck, emptyDeck, pile } from './decks';
import { acePip, packagedMiddle, printFace } from './face';
import { printJoker } from './joker';
import { loadPackagedFaces, type Shape } from './packaged';
import {
  blankPaper,
  CARD_CANVAS,
  card,
  cardAtSize,
  type Front,
  NUMBER_WORDS,
  printOf,
  type Stock,
} from './stock';

type Term = readonly [key: string, word: string];

const SUITS: readonly Term[] = [
  ['s', 'spades'],
  ['h', 'hearts'],
  ['d', 'diamonds'],
  ['c', 'clubs'],
];
const RANKS: readonly Term[] = [
  ['a', 'ace'],
  ...NUMBER_WORDS.map((word, place): Term => [String(place + 2), word]),
  ['j', 'jack'],
  ['q', 'queen'],
  ['k', 'king'],
];

const STOCK: Stock = {
  family: 'card',
  folder: 'cards',
  size: { w: 100, h: 140 },
  canvas: CARD_CANVAS,
  blank: blankPaper(CARD_CANVAS),
  back: printBack(),
};

function middle(face: Shape, rank: string, suit: string): string {
  if (rank !== 'a') return packagedMiddle(face);
  return suit === 's' ? ornateSpade() : acePip(face);
}

function suitedFronts(): Front[] {
  const packagedFace = loadPackagedFaces();
  return SUITS.flatMap(([suit, suitWord]) =>
    RANKS.map(([rank, rankWord], place) => {
      const face = packagedFace(suit.toUpperCase() + rank);
      const print = printFace(face, middle(face, rank, suit));
      return { key: rank + suit, name: `the ${rankWord} of ${suitWord}`, print, value: place + 1 };
    }),
  );
}

function joker(colour: 'red' | 'black'): Piece {
  const print = printJoker(colour);
  return card(STOCK, { key: `joker-${colour}`, name: `the ${colour} joker`, print });
}

function pileWithJokers(): string {
  return [
    at(-9, -9, pile(STOCK)),
    at(-3, 22, cardAtSize(STOCK, printJoker('black')), { turn: 2, scale: 0.78 }),
    at(17, 23, cardAtSize(STOCK, printJoker('red')), { turn: 9, scale: 0.78 }),
  ].join('');
}

export function cardsDrawer(): Drawer {
  const fronts = suitedFronts();
  const suited = fronts.map((front) => card(STOCK, front));
  const cards = [...suited, joker('red'), joker('black')];
  const empty = emptyDeck(STOCK, 'empty', 'an empty deck');
  const samples = [STOCK.back, printJoker('red'), printOf(fronts, 'as')];
  const pack = { key: 'cards', title: 'playing cards', colour: '#93202c', samples };
  const pieces = [
    { ...deck(STOCK, '52', 'a deck of cards', pile(STOCK)), holds: idsOf(suited) },
    { ...deck(STOCK, '54', 'a deck with jokers', pileWithJokers()), holds: idsOf(cards) },
    empty,
    cardBox(STOCK, pack, cards, empty),
    ...cards,
  ];
  return { name: 'Cards', pieces };
}
