import { linkToPath } from '../app/address';

export function linkToLab(game: string) {
  return linkToPath(`/lab/${encodeURIComponent(game)}`);
}
