// Runs the manual's examples. tests/project/manual.test.js sees to it that none is left out.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch } from '../support/commands.js';
import { ROOT } from '../support/server.js';
import { BLOCKS } from './pages.js';
import { wayOf } from './ways.js';

for (const block of BLOCKS.filter(({ excuse }) => !excuse)) {
  test(`the example at ${block.place} works`, { timeout: 120_000 }, () => wayOf(block)(block));
}

test('Caddy accepts the Caddyfile', () => {
  const { status, stderr } = spawnSync('caddy', ['validate', '--config', 'Caddyfile'], {
    cwd: join(ROOT, 'packaging'),
    env: { PATH: process.env.PATH, HOME: scratch },
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
});
