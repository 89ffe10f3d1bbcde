import { hasFaces } from '../../looks/looks';
import type { Page } from '../pages';
import type { LibraryItem } from './shelf';

/** Where an item's look can be changed, if anywhere. */
export function editingPage(item: LibraryItem): Page | undefined {
  const { id, kind, deck, placement } = item;
  if (item.public || kind === 'setup' || placement?.design) return undefined;
  if (deck) return { kind: 'deck', code: deck };
  return hasFaces({ kind }) ? { kind: 'edit', item: id } : undefined;
}
