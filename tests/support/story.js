// Stories through the real `toybox` program.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROGRAM } from './server.js';

export function toybox(args, input = '') {
  return spawnSync(PROGRAM, args, { encoding: 'utf8', input, maxBuffer: 1 << 26 });
}

/** Writes `files`, by path, into `folder`, and returns it. */
export function writePack(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** What `toybox play --json` prints: the opening, and then a reply for each command. */
export function play(pack, commands, seed = 1) {
  const run = toybox(['play', pack, '--json', '--seed', String(seed)], `${commands.join('\n')}\n`);
  if (run.status !== 0) throw new Error(run.stderr.trim() || 'toybox play failed');
  return run.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
