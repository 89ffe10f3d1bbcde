import { call } from '../net/api';
import type { MatchResult, RatedGame, Rating } from '../protocol';

export interface History {
  rating: Rating | null;
  /** The latest first. */
  matches: MatchResult[];
  more: boolean;
}

export function fetchRatedGames() {
  return call<{ games: RatedGame[] }>('GET', 'ratings');
}

export function fetchLeaders(game: string) {
  const query = new URLSearchParams({ game });
  return call<{ leaders: Rating[]; mine: Rating | null }>('GET', `ratings/leaders?${query}`);
}

export function fetchHistory(game: string, account: number, before?: number) {
  const query = new URLSearchParams(before ? { game, before: String(before) } : { game });
  return call<History>('GET', `ratings/players/${account}?${query}`);
}
