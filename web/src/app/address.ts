/** The address bar: `/` for the lobby, `/t/ID` for a table, and `#TOKEN` for an invitation. */
import { signal } from '@preact/signals';
import type { Ticket } from '../net/api';

function readAddress(): Ticket | null {
  const table = /^\/t\/([\w-]+)\/?$/.exec(location.pathname)?.[1];
  return table ? { table, invitation: location.hash.slice(1) || undefined } : null;
}

/** The table that the address names, or null for the lobby. */
export const address = signal(readAddress());

window.addEventListener('popstate', () => {
  address.value = readAddress();
});

export function pathTo(table: string | null): string {
  return table === null ? '/' : `/t/${table}`;
}

/** Changes the address, adding to the history unless `replace` or it is the same place. */
export function goTo(table: string | null, { replace = false } = {}): void {
  const path = pathTo(table);
  if (replace || path === location.pathname) history.replaceState(null, '', path);
  else history.pushState(null, '', path);
  address.value = readAddress();
}
