/** What the other parts of Toymaker add to an item's menu. */
import type { MenuEntry } from '../../ui/Menu';
import { exportEntries } from '../exchange/exporting';
import type { LibraryItem } from './shelf';

/** Each gives its entries for an item of mine or a public one, or none. */
export const ITEM_MENU_HOOKS: ((item: LibraryItem) => MenuEntry[])[] = [exportEntries];
