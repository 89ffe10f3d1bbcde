import type { Campaign } from './items';

/** The first level that is open and not yet won, other than one that is being played. */
export function nextLevel({ levels, playing }: Campaign): number | undefined {
  const level = levels.findIndex(({ open, won }, at) => open && !won && at !== playing);
  return level < 0 ? undefined : level;
}
