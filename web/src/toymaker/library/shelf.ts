/** A library's folders and items as plain data. */
import type { Size } from '../../views/tabletop/geometry';
import type { Look, Placement } from '../../views/tabletop/items';

/** Stands for a folder where something is in none. */
export const TOP = 0;

/** A set-up has `pieces` in place of a design or a look. */
export type ItemPlacement = Placement & { pieces?: Placement[] };

export interface NewItem extends Size {
  name: string;
  kind: Look['kind'] | 'setup';
  /** A thumbnail. */
  image?: string;
  text?: string;
  ink?: string;
  tags?: string[];
  /** Its folder. */
  drawer?: number;
  placement: ItemPlacement;
}

export interface LibraryItem extends Omit<NewItem, 'placement'> {
  id: number;
  drawer: number;
  /** Lists leave out a large one. */
  placement?: ItemPlacement;
  /** The code of my spreadsheet deck that it is made from. */
  deck?: string;
  /** The account name of whoever sent it. */
  by?: string;
  public?: boolean;
}

export interface Folder {
  id: number;
  name: string;
  parent: number;
}

export interface Shelf {
  folders: readonly Folder[];
  /** Oldest first. */
  items: readonly LibraryItem[];
}

/** Some items, or a folder with all that is inside it. */
export type Selection = { items: number[] } | { drawer: number };

export const EMPTY_SHELF: Shelf = { folders: [], items: [] };

type Listed = Omit<LibraryItem, 'drawer'>;

/** A library as the server lists it. */
export interface Listing {
  drawers: { id: number; name: string; parent?: number; items: Listed[] }[];
  items: Listed[];
}

export function shelfOf({ drawers, items }: Listing): Shelf {
  return {
    folders: drawers.map(({ id, name, parent = TOP }) => ({ id, name, parent })),
    items: [{ id: TOP, items }, ...drawers]
      .flatMap((folder) => folder.items.map((item) => ({ ...item, drawer: folder.id })))
      .sort((a, b) => a.id - b.id),
  };
}

export const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' });

export function groupBy<Value, Key>(values: readonly Value[], keyOf: (value: Value) => Key) {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const group = groups.get(keyOf(value));
    if (group) group.push(value);
    else groups.set(keyOf(value), [value]);
  }
  return groups;
}

export interface Branch extends Folder {
  /** The names of the folders that lead to it, and its own. */
  path: string[];
}

/** The folders inside `root` at any depth, by name, each followed by its own. */
export function branchesOf(folders: readonly Folder[], root = TOP): Branch[] {
  const sorted = [...folders].sort((a, b) => byName.compare(a.name, b.name));
  const children = groupBy(sorted, ({ parent }) => parent);
  const below = (parent: number, above: string[]): Branch[] =>
    (children.get(parent) ?? []).flatMap((folder) => {
      const path = [...above, folder.name];
      return [{ ...folder, path }, ...below(folder.id, path)];
    });
  return below(root, []);
}

/** The ids of a folder and of all that are inside it. */
export function treeOf(folders: readonly Folder[], root: number): Set<number> {
  return new Set([root, ...branchesOf(folders, root).map(({ id }) => id)]);
}

export function withoutFolder({ folders, items }: Shelf, folder: number): Shelf {
  const gone = treeOf(folders, folder);
  return {
    folders: folders.filter(({ id }) => !gone.has(id)),
    items: items.filter(({ drawer }) => !gone.has(drawer)),
  };
}

/** Reads tags that were typed with commas between them. */
export function readTags(typed: string): string[] {
  return typed
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
}
