/** What totallers show. They count only what every player sees, so all get the same number. */
import { contains, isWithin } from './geometry';
import { isPiece } from './items';
import type { Scene, Sprite } from './scene';

/** Whether the players cannot see it, so that only a game master has it. */
export function isVeiled({ key, deck }: Sprite, byKey: Scene['byKey']): boolean {
  const item = byKey.get(deck ?? key)?.item;
  return Boolean(item?.hidden || item?.fogged);
}

function worthOf({ item, buried }: Sprite): number {
  if (buried || !isPiece(item) || item.down) return 0;
  if (item.kind === 'counter') return item.number ?? 0;
  // A standee's keeper is not sent its public face, so only a shown one is the same for all.
  return item.kind === 'standee' && !item.shown ? 0 : (item.value ?? 0);
}

export function totalsOf(sprites: readonly Sprite[], byKey: Scene['byKey']): Map<string, number> {
  const totallers = sprites.filter(({ item }) => item.kind === 'totaller');
  if (totallers.length === 0) return new Map();
  const counted = sprites.filter((sprite) => worthOf(sprite) !== 0 && !isVeiled(sprite, byKey));
  const totalIn = (frame: Sprite) =>
    counted
      .filter((sprite) => contains(frame.bounds, sprite) && isWithin(frame, frame.item, sprite))
      .reduce((sum, sprite) => sum + worthOf(sprite), 0);
  return new Map(totallers.map((frame) => [frame.key, totalIn(frame)]));
}
