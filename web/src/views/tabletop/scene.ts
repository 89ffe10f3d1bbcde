/** The server's view, sorted for drawing and searching. It holds nothing local. */
import { type FogMap, idOfFog, NO_FOG, rowsOfFog, squareBox } from './fog';
import { type Box, boundsOf, type Pose, union } from './geometry';
import {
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
import { totalsOf } from './totals';

/** Something that lies on the table, or near the top of a deck that does. */
export interface Sprite extends Pose {
  key: string;
  item: Thing & Partial<OnTable>;
  bounds: Box;
  /** Higher is nearer. */
  rank: number;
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
  tiles: ReadonlyMap<string, readonly Keyed<Tile>[]>;
  fog: FogMap;
  /** What each totaller shows, by its key. */
  totals: ReadonlyMap<string, number>;
  settings: TableSettings;
  rules?: Writing;
  notes?: Writing;
}

type Items = ReadonlyMap<string, Item>;

/** The old and new forms of the items that an update dropped or set. */
interface Difference {
  gone: Keyed<Item>[];
  come: Keyed<Item>[];
}

const EMPTY: Scene = {
  sprites: [],
  byKey: new Map(),
  tops: new Map(),
  hand: [],
  handCounts: new Map(),
  contents: new Map(),
  tiles: new Map(),
  fog: NO_FOG,
  totals: new Map(),
  settings: { kind: 'table' },
};

const DEPTHS: Partial<Record<Thing['kind'], number>> = { board: -3, ink: -2, totaller: -1 };
/** Wider than the range of `z`, yet small enough to leave a rank exact to a quarter. */
const LAYER_RANKS = 2 ** 44;

/** The layer of a piece: 0 for most, and less for those that stay beneath them. */
export function depthOf({ kind = 'token' }: { kind?: Thing['kind'] }): number {
  return DEPTHS[kind] ?? 0;
}

export function backToFront(a: Sprite, b: Sprite): number {
  return a.rank - b.rank;
}

function byOrder(a: Keyed<{ order: number }>, b: Keyed<{ order: number }>): number {
  return a.item.order - b.item.order;
}

/** Brings lists up to date. `listOf` names the one that an item is in, if any. */
function relisted<T>(
  lists: ReadonlyMap<string, readonly Keyed<T>[]>,
  { gone, come }: Difference,
  listOf: (item: Item) => string | false,
  order?: (a: Keyed<T>, b: Keyed<T>) => number,
): ReadonlyMap<string, readonly Keyed<T>[]> {
  const names = new Set([...gone, ...come].map(({ item }) => listOf(item)));
  const left = new Set(keysOf(gone));
  const changed = new Map<string | false, Keyed<T>[]>();
  for (const name of names) {
    if (name !== false)
      changed.set(name, lists.get(name)?.filter(({ key }) => !left.has(key)) ?? []);
  }
  if (changed.size === 0) return lists;
  for (const entry of come) changed.get(listOf(entry.item))?.push(entry as Keyed<T>);
  const result = new Map(lists);
  for (const [name, list] of changed) {
    if (list.length > 0) result.set(String(name), order ? list.sort(order) : list);
    else result.delete(String(name));
  }
  return result;
}

/** Brings a map up to date. `entryOf` gives an item's entry in it, if it has one. */
function remapped<K, V>(
  map: ReadonlyMap<K, V>,
  { gone, come }: Difference,
  entryOf: (item: Item) => readonly [K, V] | false,
): ReadonlyMap<K, V> {
  const entries = (list: Keyed<Item>[]) =>
    list.map(({ item }) => entryOf(item)).filter((entry) => entry !== false);
  const [removed, added] = [entries(gone), entries(come)];
  if (removed.length + added.length === 0) return map;
  const result = new Map(map);
  for (const [key] of removed) result.delete(key);
  for (const [key, value] of added) result.set(key, value);
  return result;
}

/** A thing on the table, followed by its top two cards if it is a deck. */
function spritesOf(key: string, item: Thing & OnTable, contents: Scene['contents']): Sprite[] {
  const { x, y, angle } = item;
  const rank = depthOf(item) * LAYER_RANKS + item.z;
  const sprite = { key, item, x, y, angle, rank, bounds: boundsOf(item, item) };
  const cards = item.kind === 'deck' ? (contents.get(key)?.slice(-2) ?? []) : [];
  const stacked = cards.map((card, index) => ({
    ...sprite,
    ...card,
    rank: rank + (index + 1) / 4,
    bounds: boundsOf(item, card.item),
    deck: key,
    buried: index < cards.length - 1,
  }));
  return [sprite, ...stacked];
}

/** Sprites that the difference leaves alone are the same objects as before. */
function respread(
  scene: Scene,
  items: Items,
  { gone, come }: Difference,
  contents: Scene['contents'],
) {
  const touched = new Set(
    [...gone, ...come].map(({ key, item }) => ('in' in item ? item.in : key)),
  );
  const byKey = new Map(scene.byKey);
  const tops = new Map(scene.tops);
  const sprites = scene.sprites.filter(({ key, deck }) => {
    if (!touched.has(deck ?? key)) return true;
    byKey.delete(key);
    tops.delete(key);
    return false;
  });
  for (const owner of touched) {
    const placed = items.get(owner);
    for (const sprite of placed && 'z' in placed ? spritesOf(owner, placed, contents) : []) {
      const { key, item, deck } = sprite;
      sprites.push(sprite);
      byKey.set(key, sprite);
      if (deck && isPiece(item)) tops.set(deck, { key, item });
    }
  }
  // Nearly all are in order already, which the sort is quick to find.
  return { sprites: sprites.sort(backToFront), byKey, tops };
}

function withDifference(scene: Scene, items: Items, difference: Difference): Scene {
  const contents = relisted(scene.contents, difference, (item) => 'in' in item && item.in, byOrder);
  const hands = new Map([['mine', scene.hand as readonly Keyed<Piece & InHand>[]]]);
  const spread = respread(scene, items, difference, contents);
  return {
    ...spread,
    contents,
    hand:
      relisted(hands, difference, (item) => 'hand' in item && 'mine', byOrder).get('mine') ?? [],
    handCounts: remapped(
      scene.handCounts,
      difference,
      (item) => item.kind === 'hand' && [item.seat, item.count],
    ),
    tiles: relisted(scene.tiles, difference, (item) => item.kind === 'tile' && item.of),
    fog: remapped(
      scene.fog,
      difference,
      (item) => item.kind === 'fog' && [idOfFog(item), rowsOfFog(item)],
    ),
    totals: totalsOf(spread.sprites, spread.byKey),
    settings: (items.get('table') as TableSettings | undefined) ?? EMPTY.settings,
    rules: items.get('rules') as Writing | undefined,
    notes: items.get('notes') as Writing | undefined,
  };
}

function keyed(items: Iterable<readonly [string, unknown]>): Keyed<Item>[] {
  return Array.from(items, ([key, item]) => ({ key, item: item as Item }));
}

export function buildScene(items: ReadonlyMap<string, unknown>): Scene {
  return withDifference(EMPTY, items as Items, { gone: [], come: keyed(items) });
}

/** The scene after an update, which `items` already has. `previous` has what it replaced. */
export function updatedScene(
  scene: Scene,
  items: ReadonlyMap<string, unknown>,
  set: Record<string, unknown>,
  previous: ReadonlyMap<string, unknown>,
): Scene {
  const difference = { gone: keyed(previous), come: keyed(Object.entries(set)) };
  return withDifference(scene, items as Items, difference);
}

/** The item with this key, whether on the table or in my hand. */
export function itemOf(scene: Scene, key: string): Thing | undefined {
  return scene.byKey.get(key)?.item ?? scene.hand.find((card) => card.key === key)?.item;
}

export function keysOf(things: readonly { key: string }[]): string[] {
  return things.map(({ key }) => key);
}

export function isUnlocked({ item }: Sprite): boolean {
  return !item.locked;
}

/** Everything but the cards in decks. */
export function looseSprites(scene: Scene): Sprite[] {
  return scene.sprites.filter((sprite) => !sprite.deck);
}

/** Around all the pieces; or, while there are none to see, around the fog. */
export function sceneBounds({ sprites, fog }: Scene): Box | null {
  const boxes =
    sprites.length > 0 ? sprites.map(({ bounds }) => bounds) : [...fog.keys()].map(squareBox);
  return boxes.length > 0 ? boxes.reduce(union) : null;
}
