/** The administrator's routes, which docs/administration.md describes. */
import { call } from '../net/api';
import type { Access, Person } from '../protocol';

export type Rank = 'member' | 'moderator' | 'admin';
export type Filter = 'all' | 'registered' | 'guests' | 'staff' | 'banned' | 'storage';

export interface Account extends Pick<Person, 'id' | 'name' | 'nick' | 'colour'> {
  role: Rank | 'guest';
  created: number;
  seen?: number;
  ban?: { time: number; reason: string };
  /** In place of the site's. */
  quota?: number;
  bytes: Record<'pictures' | 'items' | 'decks' | 'drafts', number>;
}

export interface OpenTable {
  id: string;
  name: string;
  game: string;
  access: Access;
  created: number;
  visited: number;
  members: number;
  host: Pick<Person, 'id' | 'name' | 'nick'>;
}

export interface Search {
  search: string;
  page: number;
}

export interface ResetLink {
  account: Person;
  link: string;
  expires: number;
}

export type Haul = Record<
  'pictures' | 'abandoned' | 'closed' | 'guests',
  { count: number; bytes?: number }
>;

export interface Clearing {
  state: 'none' | 'looking' | 'ready' | 'removing' | 'done';
  began: number;
  days: number;
  found?: Haul;
  removed?: Haul;
}

function list<Page>(what: string, { page, ...query }: Search & { show?: Filter }) {
  const address = `admin/${what}?${new URLSearchParams({ ...query, page: String(page) })}`;
  return call<Page & { more: boolean }>('GET', address);
}

async function clearing(method: string, step = '', body?: object): Promise<Clearing> {
  return (await call<{ clearing: Clearing }>(method, `admin/clearing${step}`, body)).clearing;
}

/** A large library takes a while to delete. */
const DELETING_MS = 300_000;

export const admin = {
  accounts: (search: Search, show: Filter) =>
    list<{ accounts: Account[]; quota: number }>('accounts', { ...search, show }),
  addAccount: (name: string) => call<ResetLink>('POST', 'admin/accounts', { name }),
  reset: (id: number) => call<ResetLink>('POST', `admin/accounts/${id}/reset`),
  change: (id: number, changes: { role?: Rank; quota?: number | null }) =>
    call('PATCH', `admin/accounts/${id}`, changes),
  ban: (id: number, reason: string) => call('POST', `admin/accounts/${id}/ban`, { reason }),
  liftBan: (id: number) => call('DELETE', `admin/accounts/${id}/ban`),
  deleteAccount: (id: number) => call('DELETE', `admin/accounts/${id}`, undefined, DELETING_MS),
  tables: (search: Search) => list<{ tables: OpenTable[] }>('tables', search),
  closeTable: (id: string) => call('DELETE', `admin/tables/${id}`),
  clearing: () => clearing('GET'),
  look: (days: number) => clearing('POST', '', { days }),
  continueClearing: () => clearing('POST', '/continue'),
  confirmClearing: (began: number) => clearing('POST', '/confirm', { began }),
};
