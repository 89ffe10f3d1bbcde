// `toybox move`. That each stored site plays on afterwards is for protocol/stored.test.js.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { toybox } from '../support/commands.js';
import { keep, newFolder, token } from '../support/library.js';
import { registered } from '../support/person.js';
import { download, quartered, upload } from '../support/pictures.js';
import { psql, startPostgres } from '../support/postgres.js';
import { scenario, sql } from '../support/scenario.js';
import { ROOT } from '../support/server.js';

const postgres = await startPostgres();
after(() => postgres.dispose());

const ON_SQLITE = { postgres: null };

function assertMove(server, url, status, words) {
  const ran = toybox('move', '--data', server.data, url);
  assert.equal(ran.status, status, ran.stderr);
  assert.match(ran.stdout + ran.stderr, words);
}

/** For each database, a statement that lists every row, with text and blobs in hexadecimal. */
function listings(server) {
  const columns = sql(
    server,
    `SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
     WHERE t.type = 'table' AND t.name NOT IN ('sqlite_sequence', 'log_marks')
       AND t.name || '.' || c.name NOT IN ('log.id', 'log.previous', 'site.marked_row')`,
  )
    .split('\n')
    .map((line) => line.split('|'));
  const tables = [...new Set(columns.map(([table]) => table))];
  const listing = (hex) =>
    tables.map((table) => {
      const fields = columns
        .filter(([owner]) => owner === table)
        .map(([, name, type]) => {
          const isBlob = type === 'BLOB' || table === 'log';
          const shown = type.includes('INT') ? `CAST(${name} AS text)` : hex(name, isBlob);
          return `CASE WHEN ${name} IS NULL THEN 'null' ELSE ${shown} END`;
        });
      return `SELECT '${table}', ${fields.join(', ')} FROM ${table};`;
    });
  return [
    listing((name) => `lower(hex(${name}))`),
    listing((name, isBlob) => `encode(${isBlob ? name : `convert_to(${name}, 'UTF8')`}, 'hex')`),
  ].map((statements) => statements.join('\n'));
}

scenario('every row of a well-used site arrives as it was', ON_SQLITE, async (server) => {
  await server.stop();
  const stored = readdirSync(join(ROOT, 'tests/stored')).filter((f) => f.endsWith('.sqlite.gz'));
  const latest = join(ROOT, 'tests/stored', `version-${stored.length}.sqlite.gz`);
  writeFileSync(server.database, gunzipSync(readFileSync(latest)));
  const url = postgres.createDatabase();
  assertMove(server, url, 0, /now in PostgreSQL/);

  const [ofSqlite, ofPostgres] = listings(server);
  const rows = sql(server, ofSqlite).split('\n').sort();
  assert.ok(new Set(rows.map((row) => row.split('|')[0])).size > 25);
  assert.deepEqual(psql(url, ofPostgres).split('\n').sort(), rows);
});

scenario('a site moves whole or not at all, and never reuses an id', ON_SQLITE, async (server) => {
  const ann = await registered(server, 'Ann');
  const { image } = await upload(ann, quartered(60, 40));
  const bytes = await download(server, image);
  await keep(ann, token('Pawn', image));
  const deleted = await newFolder(ann, 'Gone');
  await ann.api('DELETE', `/api/drawers/${deleted}`);
  const url = postgres.createDatabase();
  assertMove(server, url, 1, /in use by another server/);
  await server.stop();

  const pictures = join(server.data, 'pictures');
  renameSync(pictures, `${pictures}-away`);
  assertMove(server, url, 1, /cannot read the site's pictures/);
  renameSync(`${pictures}-away`, pictures);
  psql(url, "ALTER TABLE items ADD CONSTRAINT in_the_way CHECK (body = '')");
  assertMove(server, url, 1, /nothing was moved.*in_the_way/);
  assert.equal(psql(url, 'SELECT count(*) FROM picture_files'), '0');
  psql(url, 'ALTER TABLE items DROP CONSTRAINT in_the_way');

  assertMove(server, url, 0, /Accounts +1\n.*Pictures +2\n/s);
  assertMove(server, url, 1, /not empty/);
  rmSync(pictures, { recursive: true });
  server.postgres = url;
  await server.start();
  assert.deepEqual(await download(server, image), bytes);
  assert.equal(await newFolder(ann, 'New'), deleted + 1);
});

scenario('a mistaken call is explained without its URL', ON_SQLITE, (server) => {
  assertMove({ data: join(server.data, 'absent') }, postgres.url, 1, /there is no site at/);
  assertMove(server, 'postgre://ann:sesame@127.0.0.1/site', 2, /^(?!.*sesame).*name one database/s);
});
