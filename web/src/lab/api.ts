/** The lab's routes, which docs/lab.md describes. */
import { call, download } from '../net/api';
import type { Game } from '../protocol';

export interface Run {
  id: number;
  state: 'waiting' | 'running' | 'done';
  played: number;
  games: number;
  cancelled: boolean;
  /** Why it has no report. */
  problem?: string;
}

/** What the lab can do for one game. */
export interface Bench {
  game: Game;
  /** The version that everybody plays. */
  main: string;
  versions: { version: string; time: number }[];
  gamesMax: number;
  mayRun: boolean;
  run: Run | null;
}

export interface Order {
  game: string;
  version?: string;
  compare?: string;
  source: string;
  entry?: string;
  options?: Record<string, unknown>;
  bots?: string[];
  players?: number;
  games?: number;
  seed?: number;
}

const REPLAY_TIMEOUT_MS = 180_000;

export const POLL_MS = 400;

export const lab = {
  bench: (game: string) => call<Bench>('GET', `lab?game=${encodeURIComponent(game)}`),
  start: (order: Order) => call<{ run: number }>('POST', 'lab/runs', order),
  run: (id: number) => call<Run>('GET', `lab/runs/${id}`),
  cancel: (id: number) => call<Run>('POST', `lab/runs/${id}/cancel`, {}),
  file: (id: number, name: string) => download(`lab/runs/${id}/${name}`),
  replay: (id: number, which: { side: number; game: number }) =>
    call<{ table: string; seq: number }>('POST', `lab/runs/${id}/replay`, which, REPLAY_TIMEOUT_MS),
};

/** Waits for the server to fetch the branch, if nobody is using it yet. */
export async function versionOfBranch(game: string, branch: string): Promise<string> {
  for (;;) {
    const { version } = await call<{ version?: string }>('POST', 'lab/branch', { game, branch });
    if (version) return version;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
