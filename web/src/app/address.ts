/** The address bar: `/` for the lobby, `/t/ID#INVITATION` for a table, `/toymaker/…` and `/ratings/…`. */
import { batch, signal } from '@preact/signals';
import type { Ticket } from '../net/api';

function readAddress(): Ticket | null {
  const table = /^\/t\/([\w-]+)\/?$/.exec(location.pathname)?.[1];
  return table ? { table, invitation: location.hash.slice(1) || undefined } : null;
}

/** The table that the address names, or null. */
export const address = signal(readAddress());

function readPageOf(section: string): string | null {
  return new RegExp(`^/${section}(?:/|$)(.*?)/?$`).exec(location.pathname)?.[1] ?? null;
}

/** What follows `/toymaker/` in the address, or null outside Toymaker. */
export const toymakerPage = signal(readPageOf('toymaker'));

/** The same for `/ratings/`. */
export const ratingsPage = signal(readPageOf('ratings'));

/** The same for `/lab/`. */
export const labPage = signal(readPageOf('lab'));

/** The same for `/workshop/`. */
export const workshopPage = signal(readPageOf('workshop'));

/** The same for `/admin/`. */
export const adminPage = signal(readPageOf('admin'));

function readResetToken(): string | null {
  return location.pathname === '/reset' ? location.hash.slice(1) : null;
}

/** What follows `/reset#` in a link for choosing a password, or null elsewhere. */
export const resetToken = signal(readResetToken());

function followLocation(): void {
  batch(() => {
    address.value = readAddress();
    toymakerPage.value = readPageOf('toymaker');
    ratingsPage.value = readPageOf('ratings');
    workshopPage.value = readPageOf('workshop');
    labPage.value = readPageOf('lab');
    adminPage.value = readPageOf('admin');
    resetToken.value = readResetToken();
  });
}

window.addEventListener('popstate', followLocation);

export function pathTo(table: string | null): string {
  return table === null ? '/' : `/t/${table}`;
}

/** Changes the address, adding to the history unless `replace` or it is the same place. */
export function visit(path: string, { replace = false } = {}): void {
  if (replace || path === location.pathname) history.replaceState(null, '', path);
  else history.pushState(null, '', path);
  followLocation();
}

export function goTo(table: string | null, options?: { replace: boolean }): void {
  visit(pathTo(table), options);
}

/** The props of a link that stays in the page, unless the click asks for a new window. */
export function linkToPath(path: string, go = () => visit(path)) {
  return {
    href: path,
    onClick(event: MouseEvent) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go();
    },
  };
}
