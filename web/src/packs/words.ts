/** How games are spoken of. */
import { BookOpen, Dices, Hand, type LucideIcon, Package, Swords } from 'lucide-preact';
import type { Game } from '../protocol';

export interface Kind {
  label: string;
  icon: LucideIcon;
  about?: string;
}

/** By engine, in the order in which the lobby shows them. */
const KINDS: Record<string, Kind> = {
  script: {
    label: 'With rules',
    icon: Dices,
    about: 'The table deals, keeps the score and allows only legal moves.',
  },
  story: {
    label: 'Story',
    icon: BookOpen,
    about: 'Read what happens, and say what you do. Friends can join in.',
  },
  tactics: {
    label: 'Tactics',
    icon: Swords,
    about: 'Battles on a grid, a turn at a time, against bots or friends.',
  },
  tabletop: {
    label: 'Free table',
    icon: Hand,
    about: 'Pieces to move as you please. You and your friends keep the rules.',
  },
};

const UNKNOWN: Kind = { label: 'Game', icon: Package };

export function kindOf({ engine = '' }: Partial<Game>): Kind {
  return KINDS[engine] ?? UNKNOWN;
}

export function kindsAmong(games: Game[]): Kind[] {
  return Object.values(KINDS).filter((kind) => games.some((game) => kindOf(game) === kind));
}

export function inLobbyOrder(games: Game[]): Game[] {
  const order = Object.keys(KINDS);
  const rank = ({ engine }: Game) => (engine in KINDS ? order.indexOf(engine) : order.length);
  return games.toSorted((a, b) => rank(a) - rank(b));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function seatsOf({ seats }: Game): string {
  if (!seats) return 'Any number';
  return seats.min === seats.max
    ? counted(seats.min, 'player')
    : `${seats.min}–${seats.max} players`;
}
