/** The standard drawers, my own and the public one, in one shape. */
import { computed } from '@preact/signals';
import { thumbnailOf } from '../../../../toymaker/library/finding';
import { publicLibrary } from '../../../../toymaker/library/public';
import { branchesOf, groupBy, type LibraryItem } from '../../../../toymaker/library/shelf';
import { library } from '../../../../toymaker/library/store';
import { standardDrawers } from '../../drawers';
import type { Design, Face } from '../../items';

export interface StockItem {
  name: string;
  kind: LibraryItem['kind'];
  face: Face;
  /** It has one or the other. */
  design?: string;
  kept?: LibraryItem;
}

export interface StockDrawer {
  id: string;
  name: string;
  /** For its tab. */
  face?: Face;
  items: StockItem[];
  /** Its id on the server, if it is mine. */
  own?: number;
}

/** A drawer that is not a standard one is there only while it has something in it. */
const DRAWER_FOR_KIND: Partial<Record<LibraryItem['kind'], string>> = {
  card: 'Cards',
  deck: 'Cards',
  die: 'Dice',
  token: 'Tokens',
  standee: 'Standees',
  board: 'Boards',
  container: 'Bags',
  pen: 'Pens',
  eraser: 'Pens',
  ink: 'Pens',
  setup: 'Set-ups',
};
const DRAWER_FOR_OTHERS = 'Counters and tools';

function standardItem(design: Design): StockItem {
  const { name, kind } = design;
  return { name, kind, face: design, design: design.design };
}

function keptItem(kept: LibraryItem): StockItem {
  const { name, kind } = kept;
  return { name, kind, face: thumbnailOf(kept), kept };
}

/** What `add` needs in order to make it. The server looks a library's item up, however large. */
export function sourceOf({ kept, design }: StockItem): { item: number } | { design?: string } {
  return kept ? { item: kept.id } : { design };
}

export function ownDrawerId(own: number): string {
  return `own/${own}`;
}

function drawerOf(id: string, name: string, items: StockItem[] = []): StockDrawer {
  return { id, name, face: items[0]?.face, items };
}

function folderDrawers(mine: StockItem[]): StockDrawer[] {
  const inFolder = groupBy(mine, ({ kept }) => kept?.drawer);
  return branchesOf(library.value.folders).map(({ id, name }) => {
    return { ...drawerOf(ownDrawerId(id), name, inFolder.get(id)), own: id };
  });
}

/** What people made comes before the standard pieces. A mere copy of one is there already. */
function kindDrawers(made: StockItem[]): StockDrawer[] {
  const original = made.filter(({ kept }) => !kept?.placement?.design || kept.placement.holds);
  const ofKind = groupBy(original, ({ kind }) => DRAWER_FOR_KIND[kind] ?? DRAWER_FOR_OTHERS);
  const standard = standardDrawers.value.map(({ name, items }) => {
    const all = [...(ofKind.get(name) ?? []), ...items.map(standardItem)];
    return { ...drawerOf(`standard/${name}`, name, all), face: items[0] };
  });
  const further = [...ofKind]
    .filter(([name]) => !standard.some((drawer) => drawer.name === name))
    .sort(([a], [b]) => a.localeCompare(b));
  return [
    ...further.map(([name, items]) => drawerOf(`standard/${name}`, name, items)),
    ...standard,
  ];
}

export const stock = computed((): StockDrawer[] => {
  const mine = library.value.items.map(keptItem);
  const everybodys = publicLibrary.value.items.map(keptItem);
  return [
    ...folderDrawers(mine),
    ...kindDrawers([...everybodys, ...mine].reverse()),
    ...(everybodys.length > 0 ? [drawerOf('public', 'Public', everybodys)] : []),
  ];
});
