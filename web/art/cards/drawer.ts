import type { Drawer, Picture, Piece } from '../piece';
import { ornateSpade } from './ace';
import { printBack } from './back';
import { decks } from './decks';
import { acePip, packagedMiddle, printFace } from './face';
import { printJoker } from './joker';
import { loadPackagedFaces, type Shape } from './packaged';
import { CARD_SIZE, cardDocument } from './stock';

type Term = readonly [key: string, word: string];

const SUITS: readonly Term[] = [
  ['s', 'spades'],
  ['h', 'hearts'],
  ['d', 'diamonds'],
  ['c', 'clubs'],
];
const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const RANKS: readonly Term[] = [
  ['a', 'ace'],
  ...NUMBER_WORDS.map((word, place): Term => [String(place + 2), word]),
  ['j', 'jack'],
  ['q', 'queen'],
  ['k', 'king'],
];

function picture(key: string, print: string): Picture {
  return { path: `cards/${key}.svg`, svg: cardDocument(print) };
}

const BACK = picture('back', printBack());

function card(key: string, name: string, print: string): Piece {
  const front = picture(key, print);
  return {
    id: `card/${key}`,
    kind: 'card',
    name,
    size: CARD_SIZE,
    faces: [{ picture: BACK }, { picture: front }],
    thumbnail: front,
  };
}

function middle(face: Shape, rank: string, suit: string): string {
  if (rank !== 'a') return packagedMiddle(face);
  return suit === 's' ? ornateSpade() : acePip(face);
}

function suitedCards(): Piece[] {
  const packagedFace = loadPackagedFaces();
  return SUITS.flatMap(([suit, suitWord]) =>
    RANKS.map(([rank, rankWord]) => {
      const face = packagedFace(suit.toUpperCase() + rank);
      const print = printFace(face, middle(face, rank, suit));
      return card(rank + suit, `the ${rankWord} of ${suitWord}`, print);
    }),
  );
}

function joker(colour: 'red' | 'black'): Piece {
  return card(`joker-${colour}`, `the ${colour} joker`, printJoker(colour));
}

export function cardsDrawer(): Drawer {
  const suited = suitedCards();
  const jokers = [joker('red'), joker('black')];
  return { name: 'Cards', pieces: [...decks(suited, jokers), ...suited, ...jokers] };
}
