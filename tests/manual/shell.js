// Runs a block of commands through Bash, in a scratch folder that has the files which it names.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gameFolder } from '../support/commands.js';
import { saveOf, thing } from '../support/importing.js';
import { PASSWORD } from '../support/person.js';
import { quartered } from '../support/pictures.js';
import { startPostgres } from '../support/postgres.js';
import { PROGRAM, ROOT } from '../support/server.js';

const env = {
  ...process.env,
  PATH: `${dirname(PROGRAM)}:${process.env.PATH}`,
  TOYBOX_LISTEN: '127.0.0.1:0',
};

function run(line, cwd) {
  const { status, stdout, stderr } = spawnSync('bash', ['-c', line], { cwd, env });
  assert.equal(status, 0, `${line}\n${stdout}${stderr}`);
}

async function serveUntilReady(line, cwd) {
  const server = spawn('bash', ['-c', `exec ${line}`], { cwd, env });
  let output = '';
  server.stderr.on('data', (text) => {
    output += text;
    if (output.includes('Toybox is ready') && !server.killed) server.kill('SIGTERM');
  });
  const [status] = await once(server, 'close');
  assert.ok(server.killed && status === 0, `${line}\n${output}`);
}

function copy(from, folder, to = from) {
  cpSync(join(ROOT, from), join(folder, to), { recursive: true });
}

export function makeSite(folder) {
  run(`echo '${PASSWORD}' | toybox user --data data add ann`, folder);
}

const MAP = {
  format: 0.3,
  resolution: { map_size: { x: 2, y: 2 }, pixels_per_grid: 50 },
  image: quartered(100, 100).toString('base64'),
};

/**
 * Each lays out a page's files. It may return `swaps` of text, for a place that only the reader has
 * or a series that takes minutes, and something to `dispose` of.
 */
const STAGES = {
  'backups.md'(folder) {
    makeSite(folder);
    mkdirSync(join(folder, 'backups'));
    return { swaps: { '/mnt/': '', '20300101-030000': '*' } };
  },
  'importing.md'(folder) {
    writeFileSync(join(folder, 'Bridge night.json'), saveOf([thing('Die_6')]));
    writeFileSync(join(folder, 'crypt.dd2vtt'), JSON.stringify(MAP));
  },
  'lab.md'(folder) {
    copy('games/hearts', folder);
    copy('templates/script', folder, 'before');
    copy('templates/script', folder, 'after');
    return { swaps: { '--games 500': '--games 2', '--games 2000': '--games 20' } };
  },
  'packs.md': (folder) => copy('templates/script', folder, 'my-game'),
  async 'postgresql.md'(folder) {
    makeSite(folder);
    const postgres = await startPostgres();
    return {
      swaps: { 'postgresql://toybox@localhost/toybox': postgres.createDatabase() },
      dispose: () => postgres.dispose(),
    };
  },
  'printing.md': (folder) => copy('games/poker', folder),
  'tactics-ai.md'(folder) {
    copy('templates/tactics', folder, 'my-game');
    const swaps = {
      'toybox train': 'toybox train --generations 1 --population 4 --games 2 --test-games 2',
      'toybox simulate': 'toybox simulate --games 2',
      'some/other.json': 'my-game/bots/trained.json',
    };
    return { swaps };
  },
};

export async function runCommands({ page, place, code }) {
  const folder = gameFolder(place.replace(/\W/g, '-'), {});
  mkdirSync(join(folder, 'games'));
  const { swaps = {}, dispose } = (await STAGES[basename(page)]?.(folder)) ?? {};
  const swapped = Object.entries(swaps).reduce((text, swap) => text.replaceAll(...swap), code);
  try {
    for (const line of swapped.trim().split('\n')) {
      if (line.startsWith('toybox serve')) await serveUntilReady(line, folder);
      else run(line, folder);
    }
  } finally {
    await dispose?.();
  }
}
