/** The public library: what the moderators have approved for everybody. */
import { signal } from '@preact/signals';
import { call } from '../../net/api';
import { EMPTY_SHELF, type Listing, type Selection, type Shelf, shelfOf } from './shelf';

export const publicLibrary = signal<Shelf>(EMPTY_SHELF);

/** After a failure the old list stays. */
export async function refreshPublic(): Promise<void> {
  const listing = await call<Listing>('GET', 'public').catch(() => null);
  if (!listing) return;
  const { folders, items } = shelfOf(listing);
  publicLibrary.value = { folders, items: items.map((item) => ({ ...item, public: true })) };
}

export async function takeDown(selection: Selection): Promise<void> {
  await call('POST', 'public/delete', selection);
  await refreshPublic();
}
