// Running the program's commands on packs that a test writes.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { PROGRAM, scratchFolder } from './server.js';

export const scratch = scratchFolder();
after(() => rmSync(scratch, { recursive: true }));

/** The last argument may be options for the process, such as its `input`. */
export function toybox(...args) {
  const options = typeof args.at(-1) === 'object' ? args.pop() : {};
  const env = { ...process.env, XDG_DATA_HOME: scratch };
  return spawnSync(PROGRAM, args, { encoding: 'utf8', timeout: 100_000, env, ...options });
}

/** Writes the files into a folder of that name under `scratch`, and returns its path. */
export function gameFolder(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
  return folder;
}
