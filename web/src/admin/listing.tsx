/** What the lists of accounts and of tables share: searching, pages and dates. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Search } from './api';

/** A run of keystrokes is followed by one request. */
const SETTLE_MS = 200;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export interface Listing<Page> {
  query: Search;
  setQuery(query: Search): void;
  /** The last to arrive, which stays while the next is fetched. */
  page?: Page;
  problem?: string;
  reload(): void;
}

/** `key` stands for whatever else `load` depends on. */
export function useListing<Page>(load: (query: Search) => Promise<Page>, key = ''): Listing<Page> {
  const [query, setQuery] = useState<Search>({ search: '', page: 0 });
  const [shown, setShown] = useState<{ page?: Page; problem?: string }>({});
  const [reloads, setReloads] = useState(0);

  useEffect(() => {
    let wanted = true;
    const fetchPage = () =>
      load(query).then(
        (page) => wanted && setShown({ page }),
        (error: Error) => wanted && setShown({ problem: error.message }),
      );
    const timer = setTimeout(fetchPage, query.search ? SETTLE_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, key, reloads]);

  return { query, setQuery, ...shown, reload: () => setReloads((count) => count + 1) };
}

export function SearchBox({ label, listing }: { label: string; listing: Listing<unknown> }) {
  return (
    <input
      type="search"
      class="field admin-search"
      aria-label={label}
      placeholder={label}
      maxLength={100}
      value={listing.query.search}
      onInput={(event) => listing.setQuery({ search: event.currentTarget.value, page: 0 })}
    />
  );
}

export function Pager({ listing }: { listing: Listing<{ more: boolean }> }) {
  const { query, page } = listing;
  const turn = (by: number) => () => listing.setQuery({ ...query, page: query.page + by });
  if (query.page === 0 && !page?.more) return null;
  return (
    <nav class="row admin-pager" aria-label="Pages">
      <button type="button" class="button" disabled={query.page === 0} onClick={turn(-1)}>
        <ChevronLeft size={16} />
        Previous
      </button>
      <span role="status">Page {query.page + 1}</span>
      <button type="button" class="button" disabled={!page?.more} onClick={turn(1)}>
        Next
        <ChevronRight size={16} />
      </button>
    </nav>
  );
}

export function When({ time }: { time: number }) {
  return <time dateTime={new Date(time).toISOString()}>{DATE.format(time)}</time>;
}
