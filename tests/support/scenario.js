// Tests that each get a real server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { dump, psql } from './postgres.js';
import { startServer } from './server.js';

export function scenario(name, options, run) {
  if (!run) return scenario(name, {}, options);
  return test(name, { timeout: 120_000 }, async () => {
    const server = await startServer(options);
    try {
      await run(server);
    } finally {
      await server.dispose();
    }
  });
}

/** Server options that set limits: `limited({ seats: 2 })`. */
export function limited(limits) {
  return { flags: Object.entries(limits).flatMap(([name, to]) => ['--limit', `${name}=${to}`]) };
}

export const UNHURRIED = {
  'messages-per-second': 1e6,
  'message-burst': 1e6,
  'change-bytes-per-second': 1e9,
};

/** `answer` is an HTTP answer or a socket's. */
export function assertRefused(answer, code, reason = /./) {
  const refusal = answer.error ?? answer;
  assert.equal(refusal.code, code, JSON.stringify(answer));
  assert.match(refusal.message, reason);
}

export async function eventually(check) {
  for (let tries = 0; !(await check()); tries++) {
    assert.ok(tries < 400, `Never came true: ${check}`);
    await sleep(50);
  }
}

export async function metric(server, name) {
  const text = await (await fetch(`${server.url}/metrics`)).text();
  return Number(text.match(new RegExp(`^${name} (\\d+)$`, 'm'))[1]);
}

/** The whole database as text. */
export function everythingStored(server) {
  return server.postgres ? dump(server.postgres) : sql(server, '.dump');
}

export function sql(server, statement) {
  if (server.postgres) return psql(server.postgres, statement);
  const options = { encoding: 'utf8', maxBuffer: 1 << 26 };
  return execFileSync('sqlite3', [server.database, statement], options).trim();
}
