/** How games are spoken of. */
import { BookOpen, Dices, Hand, type LucideIcon, Package, Swords } from 'lucide-preact';
import type { Game } from '../protocol';

interface Kind {
  label: string;
  icon: LucideIcon;
}

/** By engine, in the order in which the lobby shows them. */
const KINDS: Record<string, Kind> = {
  script: { label: 'With rules', icon: Dices },
  story: { label: 'Story', icon: BookOpen },
  tactics: { label: 'Tactics', icon: Swords },
  tabletop: { label: 'Free table', icon: Hand },
};

export function kindOf({ engine }: Game): Kind {
  return KINDS[engine] ?? { label: 'Game', icon: Package };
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
