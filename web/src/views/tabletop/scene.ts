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
import {
  type Deck,
  type Face,
  type Fog,
  faceOf,
  type InDeck,
  type InHand,
  type Item,
  isPiece,
  type OnTable,
  type Piece,
  type TableSettings,
  type Thing,
  type Tile,
  type Writing,
} from './items';

/** Something that lies on the table, or near the top of a deck that does. */
export interface Sprite extends Pose {
  key: string;
  item: Thing & Partial<OnTable>;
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
  /** From back to front, layer by layer. A deck's top two cards follow it. */
  sprites: readonly Sprite[];
  byKey: ReadonlyMap<string, Sprite>;
  /** Each deck's top card, by the deck's key. */
  tops: ReadonlyMap<string, Keyed<Piece>>;
  /** My hand, from left to right. */
  hand: readonly Keyed<Piece>[];
  /** The size of every hand, by seat. */
  handCounts: ReadonlyMap<number, number>;
  /** What I can see of what each deck or container holds, bottom first, by its key. */
  contents: ReadonlyMap<string, readonly Keyed<Thing & InDeck>[]>;
  /** By the key of their board. */
  tiles: ReadonlyMap<string, readonly Tile[]>;
  fog: readonly Fog[];
  settings: TableSettings;
  rules?: Writing;
  notes?: Writing;
}

/** Whether a face is painted at a point measured from its centre. */
export type OpacityTest = (face: Face, local: Point) => boolean;

/** The tab on a deck's lower rim that shows its count, and is a handle too. */
export function countTab(deck: Deck): Box {
  return boxAround({ x: 0, y: deck.h / 2 + 5 }, { w: 52, h: 26 });
}

const PLAIN_TABLE: TableSettings = { kind: 'table' };
const DEPTHS: Partial<Record<Thing['kind'], number>> = { board: -3, ink: -2, totaller: -1 };

function backToFront({ item: a }: Keyed<Thing & OnTable>, { item: b }: Keyed<Thing & OnTable>) {
  return (DEPTHS[a.kind] ?? 0) - (DEPTHS[b.kind] ?? 0) || a.z - b.z;
}

function append<T>(lists: Map<string, T[]>, key: string, entry: T): void {
  const list = lists.get(key);
  if (list) list.push(entry);
  else lists.set(key, [entry]);
}

function sortItems(items: ReadonlyMap<string, Item>) {
  const placed: Keyed<Thing & OnTable>[] = [];
  const contents = new Map<string, Keyed<Thing & InDeck>[]>();
  const hand: Keyed<Piece & InHand>[] = [];
  const handCounts = new Map<number, number>();
  const tiles = new Map<string, Tile[]>();
  const fog: Fog[] = [];
  for (const [key, item] of items) {
    if ('z' in item) placed.push({ key, item });
    else if ('in' in item) append(contents, item.in, { key, item });
    else if ('hand' in item) hand.push({ key, item });
    else if (item.kind === 'hand') handCounts.set(item.seat, item.count);
    else if (item.kind === 'tile') append(tiles, item.of, item);
    else if (item.kind === 'fog') fog.push(item);
  }
  placed.sort(backToFront);
  for (const list of [hand, ...contents.values()]) list.sort((a, b) => a.item.order - b.item.order);
  return { placed, contents, hand, handCounts, tiles, fog };
}

function spriteOf({ key, item }: Keyed<Thing>, pose: Pose): Sprite {
  return { key, item, x: pose.x, y: pose.y, angle: pose.angle, bounds: boundsOf(pose, item) };
}

export function buildScene(items: ReadonlyMap<string, unknown>): Scene {
  const { placed, ...sorted } = sortItems(items as ReadonlyMap<string, Item>);
  const sprites: Sprite[] = [];
  const tops = new Map<string, Keyed<Piece>>();
  for (const entry of placed) {
    sprites.push(spriteOf(entry, entry.item));
    if (entry.item.kind !== 'deck') continue;
    const stack = sorted.contents.get(entry.key)?.slice(-2) ?? [];
    for (const card of stack) {
      const buried = card !== stack.at(-1);
      sprites.push({ ...spriteOf(card, entry.item), deck: entry.key, buried });
      if (isPiece(card.item)) tops.set(entry.key, { key: card.key, item: card.item });
    }
  }
  return {
    ...sorted,
    sprites,
    byKey: new Map(sprites.map((sprite) => [sprite.key, sprite])),
    tops,
    settings: (items.get('table') as TableSettings | undefined) ?? PLAIN_TABLE,
    rules: items.get('rules') as Writing | undefined,
    notes: items.get('notes') as Writing | undefined,
  };
}

/** The item with this key, whether on the table or in my hand. */
export function itemOf(scene: Scene, key: string): Thing | undefined {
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
  const face = faceOf(item);
  return inside && (!face || isOpaque(face, local));
}

export function spriteAt(scene: Scene, point: Point, isOpaque: OpacityTest): Sprite | undefined {
  return scene.sprites.findLast((sprite) => !sprite.buried && covers(sprite, point, isOpaque));
}

/** The deck or container at a point. */
export function holderAt(
  scene: Scene,
  point: Point,
  except: readonly string[],
): Sprite | undefined {
  return scene.sprites.findLast(
    (sprite) =>
      (sprite.item.kind === 'deck' || sprite.item.kind === 'container') &&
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
