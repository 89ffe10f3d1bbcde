/** The HTTP routes. Each rejects with an Error whose message is meant for the player. */
import type { Access, Game, Me, Network, Preferences, Rules, Site, TableCard } from '../protocol';

export type Profile = Partial<Preferences & Pick<Me, 'nick' | 'colour'>>;

export interface Credentials {
  name: string;
  password: string;
}

/** A table, and perhaps a token that opens its door. */
export interface Ticket {
  table: string;
  invitation?: string;
}

export interface TableSettings {
  name?: string;
  access?: Access;
  listed?: boolean;
  passphrase?: string | null;
  grace?: number;
  rated?: boolean;
  absent?: Rules['absent'];
  openSeats?: boolean;
}

export interface NewTable extends TableSettings {
  game: string;
  entry?: string;
  options?: Record<string, unknown>;
}

export interface GameList {
  games: Game[];
  /** Whether I may add one, and whether it may come from git. */
  mayAdd: boolean;
  mayFetch: boolean;
}

export interface TablePreview {
  name: string;
  game: string;
  host: string;
}

export interface TableLists {
  listed: TableCard[];
  mine: TableCard[];
}

const TIMEOUT_MS = 20_000;
const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';

async function fetchRoute(route: string, request: RequestInit): Promise<Response> {
  const response = await fetch(`/api/${route}`, request).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Error(answer?.error?.message ?? UNREACHABLE, { cause: answer?.error?.code });
}

function brokenOff(): never {
  throw new Error(UNREACHABLE);
}

function asJson(body: object): RequestInit {
  return { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
}

export async function call<Answer>(
  method: string,
  route: string,
  body?: object,
  limit = TIMEOUT_MS,
): Promise<Answer> {
  const response = await fetchRoute(route, {
    method,
    signal: AbortSignal.timeout(limit),
    ...(body && asJson(body)),
  });
  return response.json().catch(brokenOff);
}

/** A file takes as long as it takes, so neither this nor `upload` has a time limit. */
export async function download(route: string, body?: object): Promise<File> {
  const response = await fetchRoute(route, body ? { method: 'POST', ...asJson(body) } : {});
  const name = response.headers.get('Content-Disposition')?.match(/filename\*=UTF-8''(.*)/)?.[1];
  return new File([await response.blob().catch(brokenOff)], decodeURIComponent(name ?? 'download'));
}

export async function upload<Answer>(route: string, file: Blob): Promise<Answer> {
  const headers = { 'Content-Type': 'application/octet-stream' };
  const response = await fetchRoute(route, { method: 'POST', headers, body: file });
  return response.json().catch(brokenOff);
}

/** Like `upload`, and tells what share of the file has gone, which `fetch` cannot. */
export function uploadShowing<Answer>(route: string, file: Blob, onSent: (share: number) => void) {
  return new Promise<Answer>((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: 'json' });
    request.upload.onprogress = ({ loaded, total }) => onSent(loaded / (total || 1));
    request.onloadend = () => {
      const { status, response } = request;
      if (status >= 200 && status < 300 && response) resolve(response);
      else reject(new Error(response?.error?.message ?? UNREACHABLE));
    };
    request.open('POST', `/api/${route}`);
    request.setRequestHeader('Content-Type', 'application/octet-stream');
    request.send(file);
  });
}

type Signed = { me: Me };

export const api = {
  site: () => call<Site>('GET', 'site'),
  network: () => call<Network>('GET', 'network'),
  register: (credentials: Credentials) => call<Signed>('POST', 'register', credentials),
  signIn: (credentials: Credentials) => call<Signed>('POST', 'sign-in', credentials),
  guest: (guest: Profile & Partial<Ticket>) => call<Signed>('POST', 'guest', guest),
  signOut: () => call('POST', 'sign-out', {}),
  changePassword: (passwords: { old: string; new: string }) => call('POST', 'password', passwords),
  changeProfile: (profile: Profile) => call<Signed>('PATCH', 'me', profile),
  games: () => call<GameList>('GET', 'games'),
  tables: () => call<TableLists>('GET', 'tables'),
  newTable: (table: NewTable) => call<Ticket>('POST', 'tables', table),
  findTable: (passphrase: string) => call<Ticket>('POST', 'tables/find', { passphrase }),
  previewTable: (id: string) => call<TablePreview>('GET', `tables/${id}`),
  changeTable: (id: string, settings: TableSettings) => call('PATCH', `tables/${id}`, settings),
  closeTable: (id: string) => call('DELETE', `tables/${id}`),
  downloadSave: (id: string, save: number) => download(`tables/${id}/saves/${save}`),
  exportSave: (id: string, save: number) => download(`tables/${id}/saves/${save}/pack`),
  uploadSave: (id: string, file: Blob) => upload<{ save: number }>(`tables/${id}/saves`, file),
};
