/** Finds what is at a point of the table, or in a box. */
import { type FogMap, isAllFoggy, isFoggy } from './fog';
import {
  type Box,
  boxAround,
  contains,
  encloses,
  grown,
  intersection,
  ORIGIN,
  overlap,
  type Point,
  toLocal,
} from './geometry';
import { isInked } from './ink';
import { type Deck, type Face, faceOf, type Thing } from './items';
import { depthOf, type Scene, type Sprite } from './scene';

/** What a pointer can reach. */
export interface Reach {
  /** Boards and nothing else, or everything but boards. */
  boards: boolean;
  /** The fog that I cannot see through. */
  fog: FogMap;
}

/** Whether a face is painted at a point measured from its centre. */
export type OpacityTest = (face: Face, local: Point) => boolean;

/** The parts of a totaller by which it is grabbed. */
export const TOTALLER = { rim: 12, title: 40 };
/** How far from a line a press still takes it. */
const INK_REACH = 5;
/** No part of anything is further than this outside its bounds. */
const OVERHANG = 32;

/** The tab on a deck's lower rim that shows its count, and is a handle too. */
export function countTab(deck: Deck): Box {
  return boxAround({ x: 0, y: deck.h / 2 + 5 }, { w: 52, h: 26 });
}

/** -1 on a counter's minus, 1 on its plus, and else 0. They are its outer quarters. */
export function counterStep(sprite: Sprite, point: Point): number {
  if (sprite.item.kind !== 'counter') return 0;
  const { x } = toLocal(sprite, point);
  return Math.abs(x) > sprite.item.w / 4 ? Math.sign(x) : 0;
}

function isSolid(thing: Thing, local: Point, isOpaque: OpacityTest): boolean {
  const box = boxAround(ORIGIN, thing);
  switch (thing.kind) {
    case 'deck':
      return contains(box, local) || contains(countTab(thing), local);
    case 'ink':
      return isInked(thing, local, INK_REACH);
    case 'totaller': {
      const hollow = { ...grown(box, -TOTALLER.rim), top: box.top + TOTALLER.title };
      return contains(grown(box, TOTALLER.rim / 3), local) && !contains(hollow, local);
    }
    default: {
      const face = thing.kind === 'board' ? undefined : faceOf(thing);
      return contains(box, local) && (!face || isOpaque(face, local));
    }
  }
}

function covers(sprite: Sprite, point: Point, isOpaque: OpacityTest = () => true): boolean {
  const near = contains(grown(sprite.bounds, OVERHANG), point);
  return near && isSolid(sprite.item, toLocal(sprite, point), isOpaque);
}

export function isInLayer({ item }: Sprite, boards: boolean): boolean {
  return (item.kind === 'board') === boards;
}

export function spriteAt(scene: Scene, point: Point, reach: Reach, isOpaque?: OpacityTest) {
  if (isFoggy(reach.fog, point)) return undefined;
  return scene.sprites.findLast(
    (sprite) =>
      covers(sprite, point, isOpaque) && !sprite.buried && isInLayer(sprite, reach.boards),
  );
}

/** The nearest thing of one of these kinds at a point, whatever lies over it. */
export function kindAt(
  scene: Scene,
  point: Point,
  kinds: readonly Thing['kind'][],
  except: ReadonlySet<string> = new Set(),
): Sprite | undefined {
  return scene.sprites.findLast(
    (sprite) =>
      covers(sprite, point) &&
      kinds.includes(sprite.item.kind) &&
      !sprite.deck &&
      !except.has(sprite.key),
  );
}

/** A box is often drawn on top of these, so it has to go right round them. */
function isBackdrop({ item }: Sprite): boolean {
  return Boolean(item.locked) || depthOf(item) < 0;
}

export function spritesIn(scene: Scene, box: Box, { boards, fog }: Reach): Sprite[] {
  return scene.sprites.filter(
    (sprite) =>
      overlap(sprite.bounds, box) &&
      !sprite.deck &&
      isInLayer(sprite, boards) &&
      (!isBackdrop(sprite) || encloses(box, sprite.bounds)) &&
      !isAllFoggy(fog, intersection(box, sprite.bounds)),
  );
}

/** Whether anything else lies over one of these, so that raising them would show. */
export function isCovered(scene: Scene, keys: ReadonlySet<string>): boolean {
  const beneath: Box[] = [];
  for (const { key, bounds, deck } of scene.sprites) {
    if (deck) continue;
    if (keys.has(key)) beneath.push(bounds);
    else if (beneath.some((box) => overlap(box, bounds))) return true;
  }
  return false;
}
