import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, scratch, toybox } from '../support/commands.js';
import { guest } from '../support/person.js';
import { scenario, sql } from '../support/scenario.js';
import { ROOT } from '../support/server.js';

function assertFails(args, status, cause) {
  const run = toybox(...args);
  assert.deepEqual([run.status, run.stdout], [status, ''], run.stderr);
  assert.match(run.stderr, cause);
}

function assertWillNotStart(flags, cause) {
  const defaults = ['--listen', '127.0.0.1:0', '--data', join(scratch, 'data')];
  assertFails(['serve', ...defaults, ...flags], 1, cause);
}

test('every command has --help, and a wrong call exits with 2', () => {
  for (const command of ['serve', 'roll', 'check', 'new', 'test', 'play', 'simulate']) {
    assert.match(toybox('--help').stdout, new RegExp(`^  ${command} `, 'm'));
    assert.match(toybox(command, '--help').stdout, new RegExp(`^Usage: toybox ${command}`));
    assertFails([command, '--nonsense'], 2, /--nonsense/);
  }
  assertFails([], 2, /Usage/);
  assertFails(['roll'], 2, /expression/);
  assertFails(['roll', 'd6', '--times', '0'], 2, /--times/);
  assertFails(['roll', '-d6'], 2, /put --/);
  assertFails(['serve', '--limit', 'seats=33'], 2, /seats .* 1 to 32/);
  assertFails(['serve', '--guests', 'maybe'], 2, /maybe/);
});

test('roll gives totals, the same for a seed', () => {
  const totals = (...args) => JSON.parse(toybox('roll', '--json', ...args).stdout).totals;
  const seeded = totals('--seed', '5', '--times', '50', '--', '-d6/2');
  assert.deepEqual(new Set(seeded), new Set([-0.5, -1, -1.5, -2, -2.5, -3]));
  assert.deepEqual(totals('--', '-d6/2', '--times', '50', '--seed', '5'), seeded);
  assert.notDeepEqual(totals('--seed', '6', '--times', '50', '--', '-d6/2'), seeded);
  assert.notDeepEqual(totals('d1000', '--times', '9'), totals('d1000', '--times', '9'));
  assert.equal(toybox('roll', '2d1', '+', '3').stdout, '(1+1)+3=5\n');
  for (const bad of ['1/0', '1d1!', '1d6r<7', 'brb'])
    assertFails(['roll', '--json', bad], 1, /cannot roll/);
});

test('check passes the games that ship, and places each mistake', () => {
  assert.deepEqual(JSON.parse(toybox('check', '--json', join(ROOT, 'games')).stdout).errors, []);
  const folder = gameFolder('broken/game', {
    'game.json': '{"engine": "tabletop"}',
    'setup.json':
      '{"note": "{", "pieces": [\n  {"design": "deck/53", "x": 0, "y": 0},\n    {"design": "deck/52"}\n]}',
  });
  const run = toybox('check', join(scratch, 'broken'));
  assert.equal(run.status, 1);
  assert.equal(
    run.stderr,
    `${folder}/setup.json:2:3: error: There is no design called "deck/53".\n` +
      `${folder}/setup.json:3:5: error: "x" must be a whole number from -100000 to 100000.\n`,
  );
  assertFails(['check', join(scratch, 'nowhere')], 1, /nowhere/);

  const unparted = gameFolder('unparted', {
    'game.json': '{"name": "é, \\"x" // a note\r\n  "engine": "tabletop"}',
  });
  assertFails(['check', unparted], 1, /game.json:1:18: error: .*a comma is missing here/);
});

scenario(
  'a game reads the same however its file was saved, and a broken one harms no other',
  async (server) => {
    const manifest = '{\r\n  "engine": "tabletop",\r\n  "name": "Café"\r\n}';
    const encodings = {
      mark: Buffer.from(`\ufeff${manifest}`),
      windows: Buffer.from(manifest, 'latin1'),
      little: Buffer.from(`\ufeff${manifest}`, 'utf16le'),
      big: Buffer.from(manifest, 'utf16le').swap16(),
      byHand:
        '// Mine\n{"engine": " Tabletop", /* "x */ "name": "Café", "format": 1.0, "a": ["//,]",],\n}',
      broken: '{\n  "engine" "tabletop"}',
      future: '{"format": 2}',
    };
    for (const [name, bytes] of Object.entries(encodings))
      gameFolder(`games/${name}`, { 'game.json': bytes });
    await server.stop();
    server.flags = ['--games', join(scratch, 'games')];
    await server.start();
    const { games } = await (await guest(server, 'Ann')).api('GET', '/api/games');
    assert.deepEqual(
      games.filter((game) => game.playable).map((game) => game.name),
      Array(5).fill('Café'),
    );
    assert.match(server.output, /broken\/game.json:2:\d+: error: /);
    assert.match(server.output, /future\/game.json:1:1: error: .*newer release/);
  },
);

scenario('a taken port or data folder stops start-up, with the cause', async (server) => {
  const { host, port } = new URL(server.url);
  assertWillNotStart(['--listen', host], new RegExp(`port ${port} is already in use`));
  assertWillNotStart(['--data', server.data], /in use by another server/);
  assertWillNotStart(['--listen', '127.0.0.1:http'], /not an address/);
});

test('an unwritable data folder stops start-up, with the cause', () => {
  // Permissions would not stop root, but nobody can write beneath a file or in /proc.
  writeFileSync(join(scratch, 'file'), '');
  assertWillNotStart(
    ['--data', join(scratch, 'file/data')],
    /data folder .*file\/data: Not a directory/,
  );
  assertWillNotStart(['--data', '/proc'], /cannot write in the data folder \/proc/);
});

scenario(
  'a database from a newer release, or none of ours, stops start-up untouched',
  { postgres: null },
  async (server) => {
    await server.stop();
    sql(server, 'PRAGMA user_version = 9999');
    const before = readFileSync(server.database);
    assertWillNotStart(['--data', server.data], /from a newer release/);
    assert.deepEqual(readFileSync(server.database), before);

    sql(server, 'PRAGMA user_version = 0; PRAGMA application_id = 0');
    assertWillNotStart(['--data', server.data], /not a Toybox database/);
    writeFileSync(server.database, 'A shopping list. '.repeat(100));
    assertWillNotStart(['--data', server.data], /not a database/);
  },
);
