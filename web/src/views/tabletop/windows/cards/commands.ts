/** The commands for decks and hands, beyond drawing, dealing and playing. */
import {
  ArrowDown01,
  ArrowDownToDot,
  Club,
  Columns2,
  Eye,
  GalleryHorizontal,
  HandCoins,
  HandGrab,
  Presentation,
  Scissors,
  Search,
} from 'lucide-preact';
import { type Command, puttable, type Subject } from '../../commands';
import { underDecks } from '../../putting';
import { keysOf, type Sprite } from '../../scene';
import type { Table } from '../../table';
import { openDialog } from '../desk';
import { openHolder } from '../holders/opening';

function holdsAtLeast(least: number): (subject: Subject) => boolean {
  return ({ decks }) =>
    decks.length === 1 && decks.every(({ item }) => item.kind === 'deck' && item.count >= least);
}

function asksHowMany(kind: 'peek' | 'cut' | 'draw'): Command['run'] {
  return ({ decks: [deck] }, table) => deck && openDialog(table, { kind, key: deck.key });
}

function faceDown({ loose }: Subject): Sprite[] {
  return loose.filter(({ item }) => item.kind === 'card' && item.down);
}

export const DECK_ROWS: Command[] = [
  {
    id: 'draw-several',
    label: 'Draw several…',
    icon: HandCoins,
    keys: ['Shift+J'],
    group: 'Decks',
    applies: holdsAtLeast(2),
    run: asksHowMany('draw'),
  },
  {
    id: 'search',
    label: 'Search',
    icon: Search,
    keys: ['Shift+S'],
    group: 'Decks',
    applies: holdsAtLeast(1),
    run: ({ decks }, table) => openHolder(table, decks),
  },
  {
    id: 'peek-deck',
    label: 'Peek at the top…',
    icon: Eye,
    keys: ['K'],
    group: 'Decks',
    applies: holdsAtLeast(1),
    run: asksHowMany('peek'),
  },
  {
    id: 'cut',
    label: 'Cut',
    icon: Scissors,
    keys: ['Shift+C'],
    group: 'Decks',
    applies: holdsAtLeast(2),
    run({ decks }, table) {
      // The top card, if that is what is selected, is about to be buried.
      if (table.selection.value.size > 0) table.select(keysOf(decks));
      void table.link.act({ verb: 'cut', items: keysOf(decks) });
    },
  },
  {
    id: 'cut-apart',
    label: 'Cut into two piles…',
    icon: Columns2,
    keys: [],
    group: 'Decks',
    applies: holdsAtLeast(2),
    run: asksHowMany('cut'),
  },
  {
    id: 'spread',
    label: 'Spread',
    icon: GalleryHorizontal,
    keys: ['Shift+G'],
    group: 'Decks',
    applies: holdsAtLeast(1),
    run: ({ decks }, { link }) => void link.act({ verb: 'spread', items: keysOf(decks) }),
  },
];

export const CARD_ROWS: Command[] = [
  {
    id: 'peek',
    label: 'Peek',
    icon: Eye,
    keys: ['K'],
    group: 'Pieces',
    featured: () => 'Peek',
    applies: (subject) => faceDown(subject).length > 0,
    run: (subject, { link }) => void link.act({ verb: 'peek', items: keysOf(faceDown(subject)) }),
  },
  {
    id: 'put-under',
    label: 'Put under a deck…',
    icon: ArrowDownToDot,
    keys: ['Shift+U'],
    group: 'Pieces',
    applies: (subject, { scene }) => underDecks(scene.value, puttable(subject)).length > 0,
    run: (subject, table) => openDialog(table, { kind: 'put-under', items: puttable(subject) }),
  },
];

/** What concerns the whole hand needs no selection, but has no place among a piece's commands. */
function forHand(holds: (table: Table) => boolean): Command['applies'] {
  return ({ sprites }, table) => sprites.length === 0 && holds(table);
}

function sortRow(by: 'suit' | 'value', icon: Command['icon'], key: string): Command {
  return {
    id: `sort-${by}`,
    label: `Sort by ${by}`,
    icon,
    keys: [key],
    group: 'Hand',
    applies: forHand(({ scene }) => scene.value.hand.length > 1),
    run: (_, { link }) => void link.act({ verb: 'sort', by }),
  };
}

export const HAND_ROWS: Command[] = [
  sortRow('suit', Club, 'Shift+T'),
  sortRow('value', ArrowDown01, 'Shift+S'),
  {
    id: 'show',
    label: 'Show…',
    icon: Presentation,
    keys: ['Shift+H'],
    group: 'Hand',
    featured: () => 'Show',
    applies: forHand(({ scene }) => scene.value.hand.length > 0),
    run({ hand }, table) {
      openDialog(table, { kind: 'show', items: hand.length > 0 ? keysOf(hand) : undefined });
    },
  },
  {
    id: 'pluck',
    label: 'Draw from a hand at random…',
    icon: HandGrab,
    keys: ['J'],
    group: 'Hand',
    applies: forHand(({ scene }) => scene.value.handCounts.size > 0),
    run: (_, table) => openDialog(table, { kind: 'pluck' }),
  },
];
