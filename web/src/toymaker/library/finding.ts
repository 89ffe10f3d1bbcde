/** Describes items, and finds them by what is typed or by their tags. */
import { faceOfLook } from '../../looks/looks';
import { listedDesign } from '../../views/tabletop/drawers';
import type { Face } from '../../views/tabletop/items';
import { matcher } from '../../views/tabletop/windows/search';
import { branchesOf, byName, groupBy, type LibraryItem, type Shelf } from './shelf';

export function kindName({ kind }: Pick<LibraryItem, 'kind'>): string {
  return kind === 'setup' ? 'Set-up' : kind.charAt(0).toUpperCase() + kind.slice(1);
}

export function thumbnailOf(item: LibraryItem): Face {
  const { look, design } = item.placement ?? {};
  const face = look ? faceOfLook(look) : listedDesign(design);
  const { w, h, image = face?.image ?? '', text = face?.text, ink = face?.ink } = item;
  return { image, w, h, text, ink };
}

/** The items that have every word in their name, tags or kind, or in their folders' names. */
export function search({ folders, items }: Shelf, query: string): LibraryItem[] {
  const matches = matcher(query);
  const paths = new Map(branchesOf(folders).map(({ id, path }) => [id, path.join(' ')]));
  return items.filter((item) =>
    matches([item.name, kindName(item), paths.get(item.drawer), ...(item.tags ?? [])].join(' ')),
  );
}

/** In lower case, the commonest first. */
export function tagsOf(items: readonly LibraryItem[]): string[] {
  const all = items.flatMap(({ tags }) => tags ?? []);
  return [...groupBy(all, (tag) => tag.toLowerCase())]
    .sort(([a, usesOfA], [b, usesOfB]) => usesOfB.length - usesOfA.length || byName.compare(a, b))
    .map(([tag]) => tag);
}

export function hasTag({ tags = [] }: LibraryItem, wanted: string): boolean {
  return tags.some((tag) => tag.toLowerCase() === wanted);
}

export const ORDERS = {
  Newest: (a: LibraryItem, b: LibraryItem) => b.id - a.id,
  Name: (a: LibraryItem, b: LibraryItem) => byName.compare(a.name, b.name),
  Kind: (a: LibraryItem, b: LibraryItem) =>
    byName.compare(a.kind, b.kind) || byName.compare(a.name, b.name),
};
