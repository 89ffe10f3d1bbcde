// What every trial has: a real server, a size, a limit on its time, and seeded chance.
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { limited } from '../../support/scenario.js';
import { Server } from '../../support/server.js';
import { GAMES } from './games.js';

export const IS_FULL = process.env.TORTURE_SIZE === 'full';
export const SEED = process.env.TORTURE_SEED ?? '1';

export function sized(quick, full) {
  return IS_FULL ? full : quick;
}

let draws = 0;

/** A whole number from 0 up to `bound`, which it never reaches. */
export function below(bound) {
  return createHash('sha256').update(`${SEED} ${draws++}`).digest().readUInt32BE() % bound;
}

export function times(count, make) {
  return Array.from({ length: count }, (_, at) => make(at));
}

/** Takes a new port at each start, since anybody may take the last while it is down. */
class RestartingServer extends Server {
  start() {
    this.url = '';
    return super.start();
  }
}

/** `run` gets the server, and a function that prints a line under the trial's name. */
export function trial(name, { limits = {}, flags = [], skip, ...options }, run) {
  test(name, { timeout: sized(180_000, 1_200_000), skip }, async (context) => {
    const allFlags = ['--games', GAMES, '--fetch', 'off', ...limited(limits).flags, ...flags];
    const server = new RestartingServer({ ...options, flags: allFlags });
    // A trial that runs out of time never reaches its end.
    context.after(() => server.process.kill('SIGKILL'));
    await server.start();
    try {
      await run(server, (line) => context.diagnostic(line));
    } finally {
      await server.dispose();
    }
  });
}
