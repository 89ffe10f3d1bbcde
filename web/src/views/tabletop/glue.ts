/** Pieces that move and turn together because they are stuck to a glueball. */
import { distance } from './geometry';
import { keysOf, looseSprites, type Scene, type Sprite } from './scene';

/** The key of the glueball that a piece moves with, which may be its own. */
export function ballOf({ key, item }: Sprite): string | undefined {
  return item.glue ?? (item.kind === 'glueball' ? key : undefined);
}

/** The other pieces that go wherever these go. */
export function followersOf(scene: Scene, sprites: readonly Sprite[]): Sprite[] {
  const isFree = (ball: string) => !scene.byKey.get(ball)?.item.locked;
  const balls = new Set(sprites.flatMap((sprite) => ballOf(sprite) ?? []).filter(isFree));
  if (balls.size === 0) return [];
  const chosen = new Set(keysOf(sprites));
  return scene.sprites.filter(
    (sprite) => balls.has(ballOf(sprite) ?? '') && !chosen.has(sprite.key),
  );
}

/** Whether it is on a glueball, or is one with something on it. */
export function isGlued(scene: Scene, { key, item }: Sprite): boolean {
  if (item.kind !== 'glueball') return item.glue !== undefined;
  return scene.sprites.some((other) => other.item.glue === key);
}

export function isAttachable({ item, deck }: Sprite): boolean {
  return item.kind !== 'glueball' && !item.locked && !deck;
}

/** The glueball that "attach" means: one among the pieces, or else the nearest. */
export function ballFor(scene: Scene, sprites: readonly Sprite[]): Sprite | undefined {
  const [first] = sprites;
  const isBall = ({ item }: Sprite) => item.kind === 'glueball';
  if (!first) return undefined;
  const balls = sprites.some(isBall) ? sprites : looseSprites(scene);
  return balls.filter(isBall).sort((a, b) => distance(a, first) - distance(b, first))[0];
}
