/** What can be done to pieces. Keys, the toolbar, the menus and the key list all read these rows. */
import {
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  ArrowUpFromLine,
  Dices,
  EyeOff,
  Hand,
  Hexagon,
  Layers,
  type LucideIcon,
  Magnet,
  RefreshCw,
  Repeat2,
  RotateCcw,
  RotateCw,
  Shuffle,
  StepBack,
  Trash2,
  Users,
} from 'lucide-preact';
import { stepsFor } from './facings';
import { isHoldable, type Piece } from './items';
import { play, shiftInHand, startTurn } from './moves';
import { ARRANGING_ROWS, MASTER_ROWS, USING_ROWS } from './piece-commands';
import { decksFor } from './putting';
import { isUnlocked, type Keyed, keysOf, type Sprite } from './scene';
import type { Table } from './table';
import { WINDOW_COMMANDS } from './windows/commands';

/** What a command acts on, sorted in the ways that commands need. */
export interface Subject {
  /** All that is on the table, top cards included. */
  sprites: Sprite[];
  /** The sprites that are not in a deck. */
  loose: Sprite[];
  /** The sprites that are not decks. */
  pieces: Sprite[];
  /** The decks, and those whose top card is meant. */
  decks: Sprite[];
  containers: Sprite[];
  /** The sprites that are not locked, and those of them that could go into a hand or a deck. */
  unlocked: Sprite[];
  holdable: Sprite[];
  hand: Keyed<Piece>[];
  all: { key: string }[];
}

export interface Command {
  id: string;
  label: string;
  icon: LucideIcon;
  /** As `chordOf` writes them. The first is the one that menus show. */
  keys: string[];
  group:
    | 'Hand'
    | 'Decks'
    | 'Containers'
    | 'Using'
    | 'Pieces'
    | 'Game master'
    | 'Arranging'
    | 'Turning'
    | 'Editing'
    | 'Removing';
  danger?: boolean;
  /** The rows that take turns on this one's key. Menus show those of them that apply. */
  choices?: Command[];
  /** The short label of a command that has a place on the toolbar, for this subject. */
  featured?(subject: Subject): string | false;
  /** Whether a double click on this subject means this command. The first that says so is run. */
  obvious?(subject: Subject): boolean;
  applies(subject: Subject, table: Table): boolean;
  run(subject: Subject, table: Table): void;
}

export function subjectOf(table: Table, keys = table.selection.value): Subject {
  const scene = table.scene.value;
  const sprites = table.available(keys);
  const hand = scene.hand.filter(({ key }) => keys.has(key));
  const frames = sprites.map((sprite) => scene.byKey.get(sprite.deck ?? sprite.key) ?? sprite);
  const unlocked = sprites.filter(isUnlocked);
  return {
    sprites,
    loose: sprites.filter(({ deck }) => !deck),
    pieces: sprites.filter(({ item }) => item.kind !== 'deck'),
    decks: frames.filter(({ item }) => item.kind === 'deck'),
    containers: sprites.filter(({ item }) => item.kind === 'container'),
    unlocked,
    holdable: unlocked.filter(({ item }) => isHoldable(item)),
    hand,
    all: [...sprites, ...hand],
  };
}

/** The behaviour of a row that sends one verb about one part of the subject. */
export function sends(
  verb: string,
  part: keyof Subject,
  extra = {},
): Pick<Command, 'applies' | 'run'> {
  return {
    applies: (subject) => subject[part].length > 0,
    run: (subject, { link }) => void link.act({ verb, items: keysOf(subject[part]), ...extra }),
  };
}

function hasFaces({ item }: Sprite): boolean {
  return item.kind === 'deck' ? item.count > 0 : 'faces' in item && item.faces > 1;
}

function isOneFullDeck({ decks }: Subject): boolean {
  return decks.length === 1 && decks.every(hasFaces);
}

function hasKind(kind: Piece['kind']): (subject: Subject) => boolean {
  return ({ loose }) => loose.some(({ item }) => item.kind === kind);
}

function isPlayed({ item }: Sprite): boolean {
  return ['card', 'die', 'token', 'standee'].includes(item.kind);
}

function canTurn({ loose }: Subject): boolean {
  return loose.some(isUnlocked);
}

function hasFacings({ loose }: Subject): boolean {
  return loose.some((sprite) => isUnlocked(sprite) && sprite.item.facings);
}

function canFlip({ unlocked }: Subject): boolean {
  return unlocked.some(hasFaces);
}

function flipWord({ pieces }: Subject): string | false {
  if (pieces.some(({ item }) => item.kind === 'card')) return 'Flip';
  const standees = pieces.flatMap(({ item }) => (item.kind === 'standee' ? [item] : []));
  if (standees.length > 0) return standees.every(({ shown }) => shown) ? 'Conceal' : 'Reveal';
  return pieces.some((sprite) => sprite.item.kind === 'token' && hasFaces(sprite)) && 'Flip';
}

export function puttable({ holdable, hand }: Subject): string[] {
  return keysOf([...holdable, ...hand]);
}

function playRow(down: boolean, key: string): Command {
  return {
    id: down ? 'play-down' : 'play-up',
    label: down ? 'Play face down' : 'Play face up',
    icon: down ? EyeOff : ArrowUpFromLine,
    keys: [key],
    group: 'Hand',
    featured: () => (down ? 'Play face down' : 'Play face up'),
    applies: ({ hand }) => hand.length > 0,
    run: ({ hand }, table) => play(table, hand, down),
  };
}

function shiftRow(side: 'left' | 'right', icon: LucideIcon, key: string): Command {
  return {
    id: `shift-${side}`,
    label: `Move ${side} in hand`,
    icon,
    keys: [key],
    group: 'Hand',
    applies: ({ hand }) => hand.length > 0,
    run: ({ hand }, table) => shiftInHand(table, hand, side === 'left' ? -1 : 1),
  };
}

function turnRow(by: number, icon: LucideIcon, key: string): Command {
  return {
    id: `turn${by}`,
    label: `Turn ${by > 0 ? 'right' : 'left'} ${Math.abs(by)}°`,
    icon,
    keys: [key],
    group: 'Turning',
    ...sends('turn', 'loose', { by }),
    applies: (subject) => canTurn(subject) && !hasFacings(subject),
  };
}

function facingRow(direction: 1 | -1, icon: LucideIcon, key: string): Command {
  return {
    id: `face${direction}`,
    label: `Turn ${direction > 0 ? 'right' : 'left'} one facing`,
    icon,
    keys: [key, `Shift+${key}`],
    group: 'Turning',
    applies: hasFacings,
    run({ loose }, { link }) {
      const steps = stepsFor(loose.filter(isUnlocked), direction);
      for (const [by, items] of steps) void link.act({ verb: 'turn', items, by });
    },
  };
}

const DECK_ROWS: Command[] = [
  {
    id: 'draw',
    label: 'Draw a card',
    icon: Hand,
    keys: ['D'],
    group: 'Decks',
    featured: () => 'Draw',
    obvious: () => true,
    ...sends('draw', 'decks'),
    applies: isOneFullDeck,
  },
  {
    id: 'deal',
    label: 'Deal to everyone…',
    icon: Users,
    keys: ['Shift+D'],
    group: 'Decks',
    featured: () => 'Deal',
    applies: isOneFullDeck,
    run({ decks: [deck] }, table) {
      if (deck) table.popup.value = { kind: 'deal', deck: deck.key };
    },
  },
  {
    id: 'shuffle',
    label: 'Shuffle',
    icon: Shuffle,
    keys: ['S'],
    group: 'Decks',
    featured: ({ decks }) => decks.some(hasFaces) && 'Shuffle',
    ...sends('shuffle', 'decks'),
  },
  {
    id: 'backs',
    label: 'Turn all to their backs',
    icon: EyeOff,
    keys: ['U'],
    group: 'Decks',
    ...sends('backs', 'decks'),
  },
  {
    id: 'recall',
    label: 'Recall its cards',
    icon: Magnet,
    keys: ['C'],
    group: 'Decks',
    featured: () => 'Recall',
    ...sends('recall', 'decks'),
  },
];

const PIECE_ROWS: Command[] = [
  {
    id: 'flip',
    label: 'Flip',
    icon: Repeat2,
    keys: ['F'],
    group: 'Pieces',
    featured: flipWord,
    // A hasty second tap must not show a standee to everybody.
    obvious: ({ loose }) =>
      loose.some(({ item }) => ['card', 'token', 'board'].includes(item.kind)),
    ...sends('flip', 'sprites'),
    applies: canFlip,
  },
  {
    id: 'flip-back',
    label: 'Flip backwards',
    icon: StepBack,
    keys: ['Shift+F'],
    group: 'Pieces',
    ...sends('flip', 'sprites', { by: -1 }),
    applies: canFlip,
  },
  {
    id: 'roll',
    label: 'Roll',
    icon: Dices,
    keys: ['R'],
    group: 'Pieces',
    featured: (subject) => hasKind('die')(subject) && 'Roll',
    obvious: hasKind('die'),
    ...sends('roll', 'unlocked'),
  },
  {
    id: 'take',
    label: 'Take into hand',
    icon: Hand,
    keys: ['T'],
    group: 'Pieces',
    featured: ({ decks, holdable }) => decks.length === 0 && holdable.some(isPlayed) && 'Take',
    ...sends('take', 'holdable'),
  },
  {
    id: 'put',
    label: 'Put on a deck…',
    icon: ArrowDownToLine,
    keys: ['O'],
    group: 'Pieces',
    featured: ({ hand }) => hand.length > 0 && 'Put on a deck',
    applies: (subject, { scene }) => decksFor(scene.value, puttable(subject)).length > 0,
    run(subject, table) {
      table.popup.value = { kind: 'put', items: puttable(subject) };
    },
  },
  {
    id: 'gather',
    label: 'Gather into a deck',
    icon: Layers,
    keys: ['G'],
    group: 'Pieces',
    featured: (subject) => subject.pieces.length > 1 && hasKind('card')(subject) && 'Gather',
    ...sends('gather', 'holdable'),
  },
];

const TURNING_ROWS: Command[] = [
  {
    ...turnRow(90, RotateCw, 'E'),
    featured: (subject) => subject.decks.length === 0 && hasKind('card')(subject) && 'Turn',
  },
  turnRow(-90, RotateCcw, 'Q'),
  turnRow(60, Hexagon, 'Shift+E'),
  turnRow(-60, Hexagon, 'Shift+Q'),
  { ...facingRow(1, RotateCw, 'E'), featured: () => 'Turn' },
  facingRow(-1, RotateCcw, 'Q'),
  {
    id: 'turn-freely',
    label: 'Turn freely…',
    icon: RefreshCw,
    keys: ['A'],
    group: 'Turning',
    applies: canTurn,
    run: ({ loose }, table) => startTurn(table, loose.filter(isUnlocked), 'slider'),
  },
];

const DELETE_ROW: Command = {
  id: 'delete',
  label: 'Delete',
  icon: Trash2,
  keys: ['Delete', 'Backspace'],
  group: 'Removing',
  danger: true,
  ...sends('delete', 'all'),
  applies: ({ unlocked, hand }) => unlocked.length + hand.length > 0,
};

/** A selected top card is gone after a shuffle or a draw, so its deck takes over the selection. */
function keepingDeckSelected(command: Command): Command {
  return {
    ...command,
    run(subject, table) {
      if (table.selection.value.size > 0) table.select(keysOf(subject.decks));
      command.run(subject, table);
    },
  };
}

/** Every command. P plays the way that the hand's switch says, so it never reveals by surprise. */
export function allCommands(table: Table): Command[] {
  const down = table.playsDown.value;
  const shifts = [shiftRow('left', ArrowLeft, ','), shiftRow('right', ArrowRight, '.')];
  if (table.referee.strict.value) {
    return [...shifts, ...WINDOW_COMMANDS.filter(({ id }) => id.startsWith('sort-'))];
  }
  return [
    playRow(down, 'P'),
    playRow(!down, 'Shift+P'),
    ...shifts,
    ...DECK_ROWS.map(keepingDeckSelected),
    ...WINDOW_COMMANDS,
    ...USING_ROWS,
    ...PIECE_ROWS,
    ...(table.mastering.value ? MASTER_ROWS : []),
    ...ARRANGING_ROWS,
    ...TURNING_ROWS,
    DELETE_ROW,
  ];
}

export function commandsFor(table: Table, subject: Subject): Command[] {
  const rows = table.playing ? allCommands(table).flatMap((row) => row.choices ?? row) : [];
  return rows.filter((command) => command.applies(subject, table));
}

/** What a double click does. */
export function obviousCommand(table: Table, subject: Subject): Command | undefined {
  return commandsFor(table, subject).find((command) => command.obvious?.(subject));
}
