// Backing up a test's server, and serving what is restored.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { PROGRAM, scratchFolder, startServer } from './server.js';

/** Without blocking, so that play goes on meanwhile. A failure throws. */
const run = (...args) => promisify(execFile)(PROGRAM, args);

export async function backUp(server, file, ...flags) {
  const { stdout } = await run('backup', '--data', server.data, ...flags, file);
  assert.equal(stdout, `${file}\n`);
  return file;
}

/** Gives `use` a server on the backup's site, with the games that were in it. */
export async function withRestored(file, use, flags = []) {
  const data = scratchFolder();
  const { stderr } = await run('restore', '--data', data, file);
  const games = stderr.match(/serve with (--games) (.+)\.$/m)?.slice(1) ?? [];
  const server = await startServer({ data, postgres: null, flags: [...games, ...flags] });
  try {
    await use(server);
  } finally {
    await server.dispose();
  }
}
