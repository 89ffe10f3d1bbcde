/** The workshop's routes. docs/workshop.md describes them. Only a draft's owner may use any. */
import { call, download, upload } from '../net/api';
import type { Game } from '../protocol';

export type EngineName = 'tabletop' | 'script' | 'story' | 'tactics';

export interface DraftCard {
  id: number;
  name: string;
  /** Of its last good version, else of what it was started from. */
  engine: EngineName;
  /** When a file last changed. */
  changed: number;
  /** The game that it is a copy of. */
  from?: { name: string; git?: { url: string; branch: string; commit: string } };
}

export interface DraftFile {
  path: string;
  /** The draft's revision when this last changed; 0 if it never has. */
  revision: number;
  size: number;
  /** Absent unless it is text. Line ends and any byte-order mark are as in the file. */
  text?: string;
  /** Only in an answer to `since`. */
  deleted?: true;
}

export interface DraftFiles {
  draft: DraftCard;
  /** It rises with every change to any file. */
  revision: number;
  files: DraftFile[];
}

export type DraftSource =
  | { template: EngineName }
  /** A game in my lobby, as it is on my branch. */
  | { game: string }
  /** Something in my library, which becomes the set-up. */
  | { item: number }
  /** A save of a free table that I host, which becomes the set-up. */
  | { table: string; save: number };

export interface Checked {
  /**
   * As in the lobby, with the errors of that revision and the last good `version`. Its owner alone
   * can give its `id` to `POST /api/tables` and to the lab, and such tables are told of newer ones.
   */
  game: Game;
  revision: number;
}

export interface Change {
  path: string;
  revision: number;
  time: number;
  deleted: boolean;
}

export interface TestResult {
  file: string;
  verdict: 'passed' | 'failed' | 'skipped';
  line?: number;
  message?: string;
  /** What the player was being told when it failed. */
  seen?: string;
}

/** Checking and testing wait for a worker, and for others' work. */
const SLOW_MS = 120_000;

function at(id: number, route: string, query: Record<string, string | number> = {}): string {
  const pairs = Object.entries(query).map(([key, value]) => [key, String(value)]);
  return `drafts/${id}/${route}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
}

type Saved = { revision: number };

/**
 * `base` is the revision of the file that a change was made to: 0 for one that does not exist, or has
 * never changed. If the file is no longer that, the change is refused with the code `conflict`.
 */
export const drafts = {
  list: () => call<{ drafts: DraftCard[] }>('GET', 'drafts'),
  start: (source: DraftSource, name?: string) =>
    call<{ draft: DraftCard }>('POST', 'drafts', { ...source, name }, SLOW_MS),
  rename: (id: number, name: string) => call('PATCH', `drafts/${id}`, { name }),
  remove: (id: number) => call('DELETE', `drafts/${id}`),

  /** With `since`, only the files that have changed after that revision. */
  files: (id: number, since?: number) =>
    call<DraftFiles>(
      'GET',
      at(id, 'files', since === undefined ? {} : { since }),
      undefined,
      SLOW_MS,
    ),
  write: (id: number, path: string, base: number, content: Blob) =>
    upload<Saved>(at(id, 'file', { path, base }), content),
  removeFile: (id: number, path: string, base: number) =>
    call<Saved>('DELETE', at(id, 'file', { path, base })),
  /** The addresses of my library's pictures, newest first, without thumbnails and tiles. */
  pictures: () => call<{ images: string[] }>('GET', 'drafts/pictures'),
  /** Copies one of those to a new file. */
  addPicture: (id: number, path: string, picture: string) =>
    call<Saved>('POST', at(id, 'picture'), { path, picture }),

  /** Replaces a free table's set-up with a save of one of the draft's tables. */
  takeSetUp: (id: number, table: string, save: number) =>
    call<Saved>('POST', at(id, 'set-up'), { table, save }, SLOW_MS),

  /** The latest first, at most 200. Saves of one file in quick succession are kept as one. */
  history: (id: number) => call<{ changes: Change[] }>('GET', at(id, 'history')),
  /** As the file was at that revision of the draft, as a download; `not_found` if there was none. */
  read: (id: number, path: string, revision: number) =>
    download(at(id, 'file', { path, revision })),

  /** Settles once the latest revision has been checked and, if it is good, become the version. */
  check: (id: number) => call<Checked>('POST', at(id, 'check'), {}, SLOW_MS),
  /** These two are of the last good version. What may be asked depends on the engine. */
  test: (id: number) => call<{ results: TestResult[] }>('POST', at(id, 'tests'), {}, SLOW_MS),
  outline: <Answer>(id: number, question: object) =>
    call<Answer>('POST', at(id, 'outline'), question, SLOW_MS),
  /** What has been played at one of the draft's tables, as the text of a test that passes. */
  record: (id: number, table: string) =>
    call<{ text: string }>('POST', at(id, 'recording'), { table }, SLOW_MS),
};
