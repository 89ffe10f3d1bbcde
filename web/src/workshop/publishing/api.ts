/** The routes for publishing. docs/publishing.md describes them. */
import { call, download } from '../../net/api';
import type { Game, Publication } from '../../protocol';

export interface PublishedFile {
  path: string;
  size: number;
  /** How an update differs from what is public. */
  change?: 'added' | 'changed' | 'deleted';
}

export interface Contents {
  game: Game;
  files: PublishedFile[];
  /** The id of the public version that an update would replace. */
  replaces?: number;
}

export interface Branches {
  mayPush: boolean;
  /** Those that this draft has pushed, the latest first. */
  branches: { name: string; commit: string; time: number }[];
}

export interface CommitWords {
  message: string;
  author: string;
  email: string;
}

/** Each of these waits for a check, and a push for another site too. */
const CHECK_MS = 120_000;
const PUSH_MS = 600_000;

export const publishing = {
  share: (draft: number, people: string[]) =>
    call('POST', `drafts/${draft}/share`, { people }, CHECK_MS),
  submit: (draft: number) => call('POST', `drafts/${draft}/submit`, {}, CHECK_MS),
  setPeople: (id: number, people: string[]) => call('PATCH', `publications/${id}`, { people }),
  withdraw: (id: number) => call('DELETE', `publications/${id}`),

  contents: (id: number) => call<Contents>('GET', `publications/${id}`),
  file: (id: number, path: string) =>
    download(`publications/${id}/file?${new URLSearchParams({ path })}`),
  accept: ({ id, version }: Publication) => call('POST', `publications/${id}/accept`, { version }),
  decline: ({ id, version }: Publication, reason: string) =>
    call('POST', `publications/${id}/decline`, { version, reason }),
  takeDown: (id: number, reason: string) =>
    call('POST', `publications/${id}/take-down`, { reason }),

  zip: (draft: number) => download(`drafts/${draft}/zip`),
  patch: (draft: number, words: CommitWords) => download(`drafts/${draft}/patch`, words),
  branches: (draft: number) => call<Branches>('GET', `drafts/${draft}/branches`),
  push: (draft: number, words: CommitWords, branch: string) =>
    call<{ branch: string }>('POST', `drafts/${draft}/push`, { ...words, branch }, PUSH_MS),
};
