// The Wastepaper Kingdom: its recorded games, and copies of it with something added.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { ROOT, scratchFolder } from './server.js';
import { writePack } from './story.js';

export const GAME = join(ROOT, 'games/wastepaper-kingdom');

/** Whole games take too long under the sanitizers, and what they test is Lua. */
const OPTIMISED = join(ROOT, 'build/toybox');

/** A copy of the game that also loads `module`, from this folder. It lasts until the tests end. */
export function gameWith(module) {
  const pack = scratchFolder();
  after(() => rmSync(pack, { recursive: true }));
  cpSync(GAME, pack, { recursive: true });
  cpSync(join(ROOT, 'tests/support', `${module}.lua`), join(pack, `${module}.lua`));
  appendFileSync(join(pack, 'story.lua'), `\nrequire "${module}"\n`);
  return pack;
}

/** The commands in one of the game's tests, or files of steps, for one player. */
export function commandsIn(file, folder = 'tests') {
  return readFileSync(join(GAME, folder, file), 'utf8')
    .split('\n')
    .flatMap((line) => {
      const included = line.match(/^include: (?:parts\/)?(.+)/)?.[1];
      if (included) return commandsIn(included, 'tests/parts');
      return line.startsWith('>') ? [line.slice(1).trim()] : [];
    });
}

export async function assertPasses(path) {
  const { error, stdout, stderr } = await new Promise((resolve) => {
    execFile(OPTIMISED, ['test', path], (error, stdout, stderr) =>
      resolve({ error, stdout, stderr }),
    );
  });
  assert.ifError(error && new Error(stderr));
  assert.match(stdout, /^[1-9]\d* passed, 0 failed$/m);
}

const WALKTHROUGHS = ['win-human-fighter', 'win-elf-wizard', 'win-dwarf-thief', 'win-red-pen'];

/**
 * Follows a walkthrough part of the way and types `commands` random ones from there, for `stops`
 * points spread through the game. At every third, the dog joins in. Two run at a time.
 */
export async function playAtRandom({ stops, commands }) {
  const pack = gameWith('needed-things');
  const paths = Array.from({ length: stops }, (_, stop) => {
    const route = commandsIn(`${WALKTHROUGHS[stop % WALKTHROUGHS.length]}.test`);
    const taken = route.slice(0, Math.round((route.length * stop) / (stops - 1)));
    const lines = [
      `seed: ${stop}`,
      ...taken.map((command) => `> ${command}`),
      ...(stop % 3 === 2 ? ['join: Rex', 'Rex> dog'] : []),
      `random: ${commands}`,
    ];
    const path = `tests/random-${stop}.test`;
    writePack(pack, { [path]: `${lines.join('\n')}\n` });
    return join(pack, path);
  });
  const work = async () => {
    for (let path = paths.shift(); path; path = paths.shift()) await assertPasses(path);
  };
  await Promise.all([work(), work()]);
}
