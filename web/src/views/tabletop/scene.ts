/** The server's view, sorted for drawing and searching. It holds nothing local. */
import {
  type Box,
  boundsOf,
  boxAround,
  contains,
  ORIGIN,
  overlap,
  type Point,
  type Pose,
  toLocal,
  union,
} from './geometry';
import type { Deck, Face, InDeck, InHand, Item, OnTable, Piece } from './items';

/** Something that lies on the table, or near the top of a deck that does. */
export interface Sprite extends Pose {
  key: string;
  item: Piece | Deck;
  bounds: Box;
  /** The key of the deck that it is in. */
  deck?: string;
  /** True for the card that shows only while the top card is lifted. */
  buried?: boolean;
}

export interface Keyed<T> {
  key: string;
  item: T;
}

export interface Scene {
  /** From back to front. A deck's cards follow it. */
  sprites: readonly Sprite[];
  byKey: ReadonlyMap<string, Sprite>;
  /** Each deck's top card, by the deck's key. */
  tops: ReadonlyMap<string, Keyed<Piece>>;
  /** My hand, from left to right. */
  hand: readonly Keyed<Piece>[];
  /** The size of every hand, by seat. */
  handCounts: ReadonlyMap<number, number>;
}

/** Whether a face is painted at a point measured from its centre. */
export type OpacityTest = (face: Face, local: Point) => boolean;

/** The tab on a deck's lower rim that shows its count, and is a handle too. */
export function countTab(deck: Deck): Box {
  return boxAround({ x: 0, y: deck.h / 2 + 5 }, { w: 52, h: 26 });
}

function sortItems(items: ReadonlyMap<string, Item>) {
  const placed: Keyed<(Piece | Deck) & OnTable>[] = [];
  const stacks = new Map<string, Keyed<Piece & InDeck>[]>();
  const hand: Keyed<Piece & InHand>[] = [];
  const handCounts = new Map<number, number>();
  for (const [key, item] of items) {
    if (item.kind === 'hand') handCounts.set(item.seat, item.count);
    else if ('z' in item) placed.push({ key, item });
    else if ('in' in item) stacks.set(item.in, [...(stacks.get(item.in) ?? []), { key, item }]);
    else if ('hand' in item) hand.push({ key, item });
  }
  placed.sort((a, b) => a.item.z - b.item.z);
  for (const list of [hand, ...stacks.values()]) list.sort((a, b) => a.item.order - b.item.order);
  return { placed, stacks, hand, handCounts };
}

function spriteOf({ key, item }: Keyed<Piece | Deck>, pose: Pose): Sprite {
  return { key, item, x: pose.x, y: pose.y, angle: pose.angle, bounds: boundsOf(pose, item) };
}

export function buildScene(items: ReadonlyMap<string, unknown>): Scene {
  const { placed, stacks, hand, handCounts } = sortItems(items as ReadonlyMap<string, Item>);
  const sprites: Sprite[] = [];
  const tops = new Map<string, Keyed<Piece>>();
  for (const entry of placed) {
    sprites.push(spriteOf(entry, entry.item));
    const stack = stacks.get(entry.key) ?? [];
    for (const card of stack) {
      const buried = card !== stack.at(-1);
      sprites.push({ ...spriteOf(card, entry.item), deck: entry.key, buried });
      tops.set(entry.key, card);
    }
  }
  const byKey = new Map(sprites.map((sprite) => [sprite.key, sprite]));
  return { sprites, byKey, tops, hand, handCounts };
}

/** The item with this key, whether on the table or in my hand. */
export function itemOf(scene: Scene, key: string): Piece | Deck | undefined {
  return scene.byKey.get(key)?.item ?? scene.hand.find((card) => card.key === key)?.item;
}

export function keysOf(things: readonly { key: string }[]): string[] {
  return things.map(({ key }) => key);
}

function covers(sprite: Sprite, point: Point, isOpaque: OpacityTest): boolean {
  const { item } = sprite;
  if (item.kind !== 'deck' && !contains(sprite.bounds, point)) return false;
  const local = toLocal(sprite, point);
  const inside = contains(boxAround(ORIGIN, item), local);
  if (item.kind === 'deck') return inside || contains(countTab(item), local);
  return inside && isOpaque(item, local);
}

export function spriteAt(scene: Scene, point: Point, isOpaque: OpacityTest): Sprite | undefined {
  return scene.sprites.findLast((sprite) => !sprite.buried && covers(sprite, point, isOpaque));
}

export function deckAt(scene: Scene, point: Point, except: readonly string[]): Sprite | undefined {
  return scene.sprites.findLast(
    (sprite) =>
      sprite.item.kind === 'deck' &&
      covers(sprite, point, () => true) &&
      !except.includes(sprite.key),
  );
}

/** Everything but the cards in decks. */
export function looseSprites(scene: Scene): Sprite[] {
  return scene.sprites.filter((sprite) => !sprite.deck);
}

export function spritesIn(scene: Scene, box: Box): Sprite[] {
  return looseSprites(scene).filter((sprite) => overlap(sprite.bounds, box));
}

export function sceneBounds(scene: Scene): Box | null {
  const boxes = scene.sprites.map((sprite) => sprite.bounds);
  return boxes.length > 0 ? boxes.reduce(union) : null;
}

/** Whether anything else lies over one of these, so that raising them would show. */
export function isCovered(scene: Scene, keys: ReadonlySet<string>): boolean {
  const beneath: Box[] = [];
  for (const { key, bounds } of looseSprites(scene)) {
    if (keys.has(key)) beneath.push(bounds);
    else if (beneath.some((box) => overlap(box, bounds))) return true;
  }
  return false;
}
