/** `/ratings`, `/ratings/GAME` for a leaderboard, and `/ratings/GAME/ACCOUNT` for a player. */
import { linkToPath } from '../app/address';

export function pathToRatings(game?: string, account?: number): string {
  const parts = [game, account].filter((part) => part !== undefined);
  return ['/ratings', ...parts.map(encodeURIComponent)].join('/');
}

export function linkToRatings(game?: string, account?: number) {
  return linkToPath(pathToRatings(game, account));
}

/** Reads what follows `/ratings/`. */
export function readRatingsPath(path: string): { game?: string; account?: number } {
  const [game, account] = path.split('/');
  try {
    return {
      game: game ? decodeURIComponent(game) : undefined,
      account: Number(account) || undefined,
    };
  } catch {
    return {};
  }
}
