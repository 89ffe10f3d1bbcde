/** My library, which the server keeps with my account. Changes reject with its message. */
import { computed, signal } from '@preact/signals';
import { me } from '../../account/session';
import { call } from '../../net/api';
import { toast } from '../../ui/toast';
import {
  EMPTY_SHELF,
  type ItemPlacement,
  type LibraryItem,
  type Listing,
  type NewItem,
  type Shelf,
  shelfOf,
  TOP,
  withoutFolder,
} from './shelf';

export type WholeItem = LibraryItem & { placement: ItemPlacement };

/** Null removes an optional key. */
export type ItemChanges = { [Key in keyof NewItem]?: NewItem[Key] | null };

interface ItemAnswer {
  item: WholeItem;
  drawer: number;
}

const stored = signal<{ owner?: number; shelf: Shelf } | null>(null);

/** False for whoever signs in next, until theirs has come. */
export const libraryLoaded = computed(() => stored.value?.owner === me.value?.id);

export const library = computed(
  () => (libraryLoaded.value ? stored.value?.shelf : undefined) ?? EMPTY_SHELF,
);

/** Counts my changes, so that a list which one of them overtook is asked for again. */
let changes = 0;

function change(next: (shelf: Shelf) => Partial<Shelf>): void {
  changes++;
  if (!libraryLoaded.peek()) return;
  const shelf = library.peek();
  stored.value = { owner: me.peek()?.id, shelf: { ...shelf, ...next(shelf) } };
}

/** Never rejects. Call it after the server has added or changed items by itself. */
export function refreshLibrary(): Promise<void> {
  return load('drawers');
}

async function load(route: string): Promise<void> {
  const [owner, before] = [me.peek()?.id, changes];
  try {
    const listing = await call<Listing>('GET', route);
    if (changes !== before) return await load(route);
    stored.value = { owner, shelf: shelfOf(listing) };
  } catch (error) {
    toast((error as Error).message);
  }
}

export async function makeFolder(name: string, parent = TOP): Promise<number> {
  type Answer = { drawer: { id: number; name: string } };
  const { drawer } = await call<Answer>('POST', 'drawers', { name, parent });
  change(({ folders }) => ({
    folders: [...folders.filter(({ id }) => id !== drawer.id), { ...drawer, parent }],
  }));
  return drawer.id;
}

export async function changeFolder(id: number, to: { name?: string; parent?: number }) {
  await call('PATCH', `drawers/${id}`, to);
  change(({ folders }) => ({
    folders: folders.map((folder) => (folder.id === id ? { ...folder, ...to } : folder)),
  }));
}

export async function deleteFolder(id: number): Promise<void> {
  await call('DELETE', `drawers/${id}`);
  change((shelf) => withoutFolder(shelf, id));
}

function shelve({ item, drawer }: ItemAnswer): WholeItem {
  const kept = { ...item, drawer };
  change(({ items }) => ({
    items: items.some(({ id }) => id === kept.id)
      ? items.map((old) => (old.id === kept.id ? kept : old))
      : [...items, kept],
  }));
  return kept;
}

export async function addItem(item: NewItem): Promise<WholeItem> {
  return shelve(await call('POST', 'items', item));
}

export async function changeItem(id: number, to: ItemChanges): Promise<WholeItem> {
  return shelve(await call('PATCH', `items/${id}`, to));
}

/** One of mine or a public one, with its placement however large. */
export async function fetchItem(id: number): Promise<WholeItem> {
  const { item, drawer } = await call<ItemAnswer>('GET', `items/${id}`);
  return { ...item, drawer };
}

export async function moveItems(ids: readonly number[], drawer: number): Promise<void> {
  await call('POST', 'items/move', { items: ids, to: drawer });
  const moved = new Set(ids);
  change(({ items }) => ({
    items: items.map((item) => (moved.has(item.id) ? { ...item, drawer } : item)),
  }));
}

export async function deleteItems(ids: readonly number[]): Promise<void> {
  await call('POST', 'items/delete', { items: ids });
  const gone = new Set(ids);
  change(({ items }) => ({ items: items.filter(({ id }) => !gone.has(id)) }));
}

/** My items with even the large placements, but for spreadsheet decks, which revise themselves. */
export async function revisableItems(): Promise<WholeItem[]> {
  const revisable = () => library.peek().items.filter(({ deck }) => !deck);
  if (revisable().some(({ placement }) => !placement)) await load('drawers?whole');
  return revisable().filter((item): item is WholeItem => item.placement !== undefined);
}
