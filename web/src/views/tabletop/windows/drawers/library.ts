/** My own drawers, which the server keeps with my account. Changes reject with its message. */
import { computed, signal } from '@preact/signals';
import { me } from '../../../../account/session';
import { call } from '../../../../net/api';
import type { Size } from '../../geometry';
import type { Look, Placement } from '../../items';

export interface NewItem extends Size {
  name: string;
  kind: Look['kind'];
  image?: string;
  placement: Placement;
}

export interface OwnItem extends NewItem {
  id: number;
}

export interface OwnDrawer {
  id: number;
  name: string;
  items: OwnItem[];
}

const library = signal<{ owner?: number; drawers: readonly OwnDrawer[] }>({ drawers: [] });

/** Empty for whoever signs in next, until theirs have loaded. */
export const ownDrawers = computed(() =>
  library.value.owner === me.value?.id ? library.value.drawers : [],
);

function store(drawers: readonly OwnDrawer[]): void {
  library.value = { owner: me.peek()?.id, drawers };
}

function changeDrawers(change: (drawer: OwnDrawer) => Partial<OwnDrawer> | false): void {
  store(ownDrawers.peek().map((drawer) => ({ ...drawer, ...change(drawer) })));
}

export async function loadOwnDrawers(): Promise<void> {
  store((await call<{ drawers: OwnDrawer[] }>('GET', 'drawers')).drawers);
}

export function ownItem(id: number): OwnItem | undefined {
  return ownDrawers.value.flatMap(({ items }) => items).find((item) => item.id === id);
}

export async function makeDrawer(name: string): Promise<number> {
  const { drawer } = await call<{ drawer: OwnDrawer }>('POST', 'drawers', { name });
  store([...ownDrawers.peek(), { ...drawer, items: [] }]);
  return drawer.id;
}

export async function renameDrawer(id: number, name: string): Promise<void> {
  await call('PATCH', `drawers/${id}`, { name });
  changeDrawers((drawer) => drawer.id === id && { name });
}

export async function deleteDrawer(id: number): Promise<void> {
  await call('DELETE', `drawers/${id}`);
  store(ownDrawers.peek().filter((drawer) => drawer.id !== id));
}

export async function addItem(drawer: number, added: NewItem): Promise<void> {
  const { item } = await call<{ item: OwnItem }>('POST', 'items', { ...added, drawer });
  changeDrawers(({ id, items }) => id === drawer && { items: [...items, item] });
}

export async function changeItem(id: number, changes: Partial<NewItem>): Promise<void> {
  const { item } = await call<{ item: OwnItem }>('PATCH', `items/${id}`, changes);
  changeDrawers(({ items }) => ({ items: items.map((old) => (old.id === id ? item : old)) }));
}

export async function moveItem(id: number, drawer: number): Promise<void> {
  const { item } = await call<{ item: OwnItem }>('PATCH', `items/${id}`, { drawer });
  changeDrawers((other) => {
    const rest = other.items.filter((old) => old.id !== id);
    return { items: other.id === drawer ? [...rest, item] : rest };
  });
}

export async function deleteItem(id: number): Promise<void> {
  await call('DELETE', `items/${id}`);
  changeDrawers(({ items }) => ({ items: items.filter((old) => old.id !== id) }));
}
