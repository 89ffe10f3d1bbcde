/** The routes of docs/decks.md. Each rejects with a message for the designer. */
import { call, download, upload } from '../../net/api';
import type { Sheet } from './sheet';
import type { Template } from './template';

export const NAME_LENGTH = 64;

export interface Draft {
  name: string;
  sheet: Sheet;
  quantity: string | null;
  template: Template;
}

export interface Warning {
  code: 'quantity' | 'limit' | 'sheet' | 'column' | 'picture' | 'overflow' | 'glyphs';
  message: string;
  row?: number;
  index?: number;
  column?: string;
  box?: number;
}

export interface Face {
  id: number;
  name: string;
  count: number;
  image?: string;
}

export interface DeckSummary {
  code: string;
  name: string;
  version: number;
  time: number;
  cards: number;
  thumbnail: string;
  item: number | null;
}

export interface Deck extends Draft, DeckSummary {
  faces: Face[];
  back: string;
  warnings: Warning[];
}

export interface ChangedCard {
  id: number;
  name: string;
  cells: { column: string; from: string; to: string }[];
  count?: { from: number; to: number };
  redrawn: boolean;
  before: string;
  image?: string;
}

export interface Changes {
  from: number;
  to: number;
  added: Face[];
  removed: Face[];
  changed: ChangedCard[];
  redrawn: number;
  unchanged: number;
  columns: { added: string[]; removed: string[] };
  template: boolean;
  back: boolean;
  name: boolean;
  order: boolean;
  same: boolean;
}

export interface Version {
  version: number;
  time: number;
  name: string;
  cards: number;
  added: number;
  removed: number;
  changed: number;
}

export interface Tally {
  cards: number;
  warnings: Warning[];
}

export interface Reading extends Omit<Draft, 'name'>, Tally {
  form: string;
}

export interface Preview extends Tally {
  faces: string[];
  back?: string;
  template: Template;
  counts: number[];
}

type PreviewRequest = Partial<Draft> & { rows: number[]; back?: boolean; width?: number };
type Revised = { deck: Deck; changes: Changes };

function post<Answer>(route: string, body: object): Promise<Answer> {
  return upload(route, new Blob([JSON.stringify(body)]));
}

export const decks = {
  read: (file: Blob) => upload<Reading>('sheets', file),
  preview: (request: PreviewRequest) => post<Preview>('decks/preview', request),
  list: () => call<{ decks: DeckSummary[] }>('GET', 'decks'),
  make: (draft: Draft, drawer?: number) => post<{ deck: Deck }>('decks', { ...draft, drawer }),
  latest: (code: string) => call<{ deck: Deck; versions: Version[] }>('GET', `decks/${code}`),
  compare: (code: string, from: number, to: number) =>
    call<Revised>('GET', `decks/${code}/versions/${to}?since=${from}`),
  version: (code: string, version: number) =>
    call<Revised>('GET', `decks/${code}/versions/${version}`),
  cells: (code: string, version: number) => download(`decks/${code}/versions/${version}/csv`),
  changes: (code: string, draft: Draft) =>
    post<Tally & { changes: Changes }>(`decks/${code}/changes`, draft),
  revise: (code: string, draft: Draft, after: number) =>
    post<Revised>(`decks/${code}/versions`, { ...draft, after }),
  remove: (code: string) => call('DELETE', `decks/${code}`),
};

export function draftOf({ name, sheet, quantity, template }: Draft): Draft {
  return { name, sheet, quantity, template };
}
