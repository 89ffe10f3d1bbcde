// The C tests of the store, on PostgreSQL.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { psql, startPostgres } from '../support/postgres.js';
import { ROOT } from '../support/server.js';

const postgres = await startPostgres();
after(() => postgres.dispose());

for (const [name, table] of [
  ['db_test', 'shelves'],
  ['log_test', 'log'],
]) {
  test(name, async () => {
    const url = postgres.createDatabase();
    const env = { ...process.env, TEST_DATABASE: url };
    await promisify(execFile)(join(ROOT, 'build/sanitize/tests', name), { env });
    assert.notEqual(psql(url, `SELECT count(*) FROM ${table}`), '0');
  });
}
