// A database from an earlier release is backed up before it is migrated.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, toybox } from '../support/commands.js';
import { guest } from '../support/person.js';
import { psql, restore } from '../support/postgres.js';
import { postgresScenarios } from '../support/postgres-scenario.js';
import { ROOT, Server } from '../support/server.js';

const scenario = postgresScenarios();
const FIRST = ['007_0_schema.sql', '007_1_cluster.sql'];

/** With its types translated, as the build does. */
function migrationNamed(name) {
  const program = join(scratch, 'translate.cmake');
  const translated = join(scratch, name);
  writeFileSync(
    program,
    `include("${ROOT}/cmake/migrations.cmake")
     file(READ "${ROOT}/src/store/migrations/postgres/${name}" sql)
     translate_for_postgres("\${sql}" sql)
     file(WRITE "${translated}" "\${sql}")`,
  );
  execFileSync('cmake', ['-P', program]);
  return readFileSync(translated, 'utf8');
}

function earlierDatabase(postgres) {
  const url = postgres.createDatabase();
  psql(url, 'CREATE TABLE toybox_migrations (name text PRIMARY KEY)');
  for (const name of FIRST) {
    psql(url, migrationNamed(name));
    psql(url, `INSERT INTO toybox_migrations VALUES ('${name}')`);
  }
  return url;
}

function migrationsOf(url) {
  return psql(url, 'SELECT name FROM toybox_migrations ORDER BY name').split('\n');
}

function dumpsOf(server) {
  return readdirSync(server.data).filter((name) => name.includes('.dump'));
}

function script(name, lines) {
  const path = join(scratch, name);
  writeFileSync(path, `#!/bin/sh\n${lines}\n`, { mode: 0o700 });
  return path;
}

async function serving(options, run) {
  const server = await new Server(options).start();
  try {
    await run(server);
  } finally {
    await server.dispose();
  }
}

scenario('the dump brings back the database as it was', async (fresh, postgres) => {
  assert.deepEqual(dumpsOf(fresh), []);
  const url = earlierDatabase(postgres);
  await serving({ postgres: url }, async (server) => {
    await guest(server, 'Ann');
    assert.deepEqual(migrationsOf(url), migrationsOf(fresh.postgres));
    assert.deepEqual(dumpsOf(server), ['before-008_administration.dump']);
    const file = join(server.data, dumpsOf(server)[0]);
    assert.equal(statSync(file).mode & 0o077, 0);
    const again = postgres.createDatabase();
    restore(file, again);
    assert.deepEqual(migrationsOf(again), FIRST);
  });
});

scenario('a dump may be slow, and its command line has no password', async (_, postgres) => {
  const url = earlierDatabase(postgres).replace('toybox@', 'toybox:open%40sesame@');
  const flags = ['--pg-dump', script('slow-dump', 'sleep 5; echo "$*"; echo "$PGPASSWORD"')];
  await serving({ postgres: url, flags }, async (server) => {
    const written = readFileSync(join(server.data, dumpsOf(server)[0]), 'utf8');
    assert.equal(written, '--format=custom --no-password\nopen@sesame\n');
  });
});

scenario('with no dump nothing is migrated, unless that is asked for', async (_, postgres) => {
  const url = earlierDatabase(postgres);
  const failures = [
    ['no-such-program', /want of a backup.*cannot run no-such-program/],
    [script('full-dump', 'echo half; echo "disk full" >&2; exit 1'), /want of a backup.*disk full/],
  ];
  for (const [program, reason] of failures) {
    const server = new Server({ postgres: url, flags: ['--pg-dump', program], data: scratch });
    await assert.rejects(server.start(), reason);
    assert.deepEqual(dumpsOf(server), []);
  }
  assert.match(toybox('user', 'list', '--database', url).stderr, /earlier release.*toybox serve/);
  assert.deepEqual(migrationsOf(url), FIRST);

  await serving({ postgres: url, flags: ['--pg-dump', 'off'] }, async (server) => {
    assert.ok(migrationsOf(url).length > FIRST.length);
    assert.deepEqual(dumpsOf(server), []);
  });
});
