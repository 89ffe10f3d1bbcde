// `toybox backup` and `toybox restore`.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import * as site from '../stored/backup.js';
import { backUp, withRestored } from '../support/backups.js';
import { gameFolder, scratch, toybox } from '../support/commands.js';
import { registered } from '../support/person.js';
import { eventually, scenario, sql } from '../support/scenario.js';
import { PROGRAM, ROOT } from '../support/server.js';

const STORED = gunzipSync(fs.readFileSync(join(ROOT, 'tests/stored/backup-1.gz')));
const ON_SQLITE = { postgres: null };
const PICTURE = `${'0'.repeat(64)}.webp`;

const newFolder = () => fs.mkdtempSync(join(scratch, 'folder-'));

function backupOf(bytes = STORED, change = '') {
  const file = join(newFolder(), 'site.backup');
  fs.writeFileSync(file, bytes);
  if (change) execFileSync('sqlite3', [file, change]);
  return file;
}

function assertFails(run, cause) {
  assert.deepEqual([run.status, run.stdout], [1, ''], run.stderr);
  assert.match(run.stderr, cause);
}

function restored(data = newFolder(), ...flags) {
  const run = toybox('restore', '--data', data, ...flags, backupOf());
  assert.equal(run.status, 0, run.stderr);
  return data;
}

scenario('a running site comes back elsewhere, whole', ON_SQLITE, async (server) => {
  const games = newFolder();
  fs.symlinkSync(gameFolder('linked', site.OWN_GAME), join(games, 'own'));
  const expected = await site.record(server);
  const folder = newFolder();
  const file = await backUp(server, join(folder, 'site.backup'), '--games', `${games}/`);
  await registered(server, 'too-late');

  assert.deepEqual(fs.readdirSync(folder), ['site.backup']);
  assert.equal(fs.statSync(file).mode & 0o777, 0o600);
  assert.match(toybox('restore', '--check', file).stderr, /^Checked .* pictures?, the games/);
  await withRestored(file, async (other) => {
    await site.check(other, expected);
    assert.equal(sql(other, 'SELECT name FROM accounts WHERE id > 0'), 'ann');
    assert.ok(!fs.existsSync(join(other.data, 'games/own/.git')));
  });
});

test('a site that `toybox user` made is backed up before it is ever served', () => {
  const cwd = newFolder();
  assert.equal(toybox('user', 'add', 'ann', { cwd, input: 'a long password\n' }).status, 0);
  const { status, stderr } = toybox('backup', 'site.backup', { cwd });
  assert.equal(status, 0, stderr);
});

test('a backup of format 1 is restored', async () => {
  const expected = JSON.parse(fs.readFileSync(join(ROOT, 'tests/stored/backup-1.json')));
  await withRestored(backupOf(), (server) => site.check(server, expected));
});

test('a damaged, newer or escaping backup is refused before anything is written', () => {
  const altered = Buffer.from(STORED);
  altered[altered.indexOf('WEBP') + 20] ^= 1;
  const changed = (change) => backupOf(STORED, change);
  const naming = (path) => changed(`INSERT INTO parts VALUES (NULL, '${path}', 0, 'x')`);
  const escapes = ['../out', '/out', 'games/../../out', 'games//out', 'pictures/../out', 'lock'];
  const cases = [
    [join(scratch, 'absent'), /cannot read .*No such file/],
    [scratch, /is not a backup/],
    [backupOf(''), /is not a backup/],
    [join(restored(), 'toybox.sqlite'), /is not a backup/],
    [backupOf(STORED.subarray(0, STORED.length / 2)), /is damaged/],
    [backupOf(altered), /do not match its digest/],
    [changed("DELETE FROM parts WHERE path LIKE 'pictures/%'"), /do not match its digest/],
    [changed('ALTER TABLE parts RENAME TO p; CREATE VIEW parts AS SELECT * FROM p'), /is damaged/],
    [changed('PRAGMA user_version = 2'), /newer release .*format is 2/],
    [changed('UPDATE label SET database_version = 999'), /newer release .*version is 999/],
    ...escapes.map((path) => [naming(path), /names a file outside a site/]),
  ];
  const parent = newFolder();
  for (const [file, cause] of cases) {
    assertFails(toybox('restore', '--data', join(parent, 'data'), file), cause);
    assertFails(toybox('restore', '--check', file), cause);
    assert.deepEqual(fs.readdirSync(parent), []);
  }
});

scenario(
  'a site in the way is refused, or else renamed but never lost',
  ON_SQLITE,
  async (server) => {
    await registered(server, 'earlier');
    const restore = (...flags) => toybox('restore', '--data', server.data, ...flags, backupOf());
    assertFails(restore('--force'), /in use by another server/);
    await server.kill();
    assertFails(restore(), /is not empty; --force/);

    const [, ending] = restore('--force').stderr.match(/now ends in (\S+)\.$/m);
    const names = 'SELECT name FROM accounts WHERE id > 0';
    assert.equal(sql({ database: server.database + ending }, names), 'earlier');
    await server.start();
    assert.equal(sql(server, names), 'ann');
  },
);

test('a database kept outside the data folder goes out and comes back', () => {
  const flag = (folder) => ['--database', `sqlite:${join(folder, 'site.db')}`];
  const [first, second, backups] = [newFolder(), newFolder(), newFolder()];
  const made = toybox('backup', '--data', restored(newFolder(), ...flag(first)), ...flag(first), {
    cwd: backups,
  });
  assert.match(made.stdout, /^toybox-\d{8}-\d{6}\.backup\n$/, made.stderr);
  const file = join(backups, made.stdout.trim());
  assertFails(toybox('restore', '--data', newFolder(), ...flag(first), file), /is there already/);
  assert.equal(toybox('restore', '--data', newFolder(), ...flag(second), file).status, 0);
  assert.match(toybox('user', 'list', ...flag(second)).stdout, /admin +ann/);
});

test('a backup that fails or is interrupted leaves the last one as it was', async () => {
  const data = restored();
  const last = backupOf();
  const folder = join(last, '..');
  const assertUntouched = () => {
    assert.deepEqual(fs.readdirSync(folder), ['site.backup']);
    assert.ok(fs.readFileSync(last).equals(STORED));
  };
  const args = ['backup', '--data', data, last];
  assertFails(
    spawnSync('prlimit', ['--fsize=100000', PROGRAM, ...args], { encoding: 'utf8' }),
    /cannot (write|copy)/,
  );
  assertUntouched();
  assertFails(toybox('backup', '--data', newFolder(), last), /cannot read the database/);
  assertFails(toybox('backup', '--data', data, join(data, 'toybox.sqlite')), /is not a backup/);

  // A hole takes no room, and long enough to read.
  fs.writeFileSync(join(data, 'pictures', PICTURE), '');
  fs.truncateSync(join(data, 'pictures', PICTURE), 2 ** 31);
  const child = spawn(PROGRAM, args, { stdio: 'ignore' });
  const ended = once(child, 'exit');
  await eventually(() => fs.readdirSync(folder).length > 1);
  child.kill('SIGINT');
  assert.deepEqual(await ended, [1, null]);
  assertUntouched();
});

test("root leaves a service's folder as its owner's", { skip: process.getuid() !== 0 }, () => {
  const SERVICE = 54321;
  fs.chmodSync(scratch, 0o711);
  const data = newFolder();
  fs.chownSync(data, SERVICE, SERVICE);
  restored(data);
  assert.equal(toybox('user', 'add', 'bob', '--data', data, { input: 'a password' }).status, 0);
  assert.equal(toybox('backup', '--data', data, newFolder()).status, 0);
  for (const name of fs.readdirSync(data, { recursive: true })) {
    assert.equal(fs.statSync(join(data, name)).uid, SERVICE, name);
  }
});

test('a site on PostgreSQL is sent to its own tools', () => {
  const flags = ['--database', 'postgresql://ann:hush@%2Fnowhere/toybox'];
  assertFails(toybox('backup', ...flags, newFolder()), /^(?!.*hush).*use pg_dump/);
  assertFails(toybox('restore', ...flags, backupOf()), /^(?!.*hush).*use pg_restore/);
});

scenario('a migration first copies the database, or does not happen', ON_SQLITE, async (server) => {
  await server.stop();
  const besides = () => fs.readdirSync(server.data).filter((name) => name.includes('.version-'));
  assert.deepEqual(besides(), []);
  const old = gunzipSync(fs.readFileSync(join(ROOT, 'tests/stored/version-3.sqlite.gz')));
  fs.writeFileSync(server.database, old);
  const contents = sql(server, '.sha3sum --schema');

  const copy = { database: `${server.database}.version-3` };
  fs.mkdirSync(copy.database);
  await assert.rejects(server.start(), /not migrated, for want of a backup: .*version-3/);
  assert.equal(sql(server, '.sha3sum --schema'), contents);
  fs.rmdirSync(copy.database);

  await server.start();
  assert.match(server.output, /info migrating from=3 copy=\S+version-3\n/);
  assert.notEqual(sql(server, 'PRAGMA user_version'), '3');
  assert.deepEqual(besides(), ['toybox.sqlite.version-3']);
  assert.equal(fs.statSync(copy.database).mode & 0o777, 0o600);
  assert.equal(sql(copy, 'PRAGMA user_version'), '3');
  assert.equal(sql(copy, '.sha3sum --schema'), contents);
});
