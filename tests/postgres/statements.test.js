// Every statement in src/store can be prepared on PostgreSQL, whose schema is SQLite's.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { psql, startPostgres } from '../support/postgres.js';
import { ROOT, startServer } from '../support/server.js';

const STORE = join(ROOT, 'src/store');
const FOR_SQLITE_ALONE = /sqlite|^log\.c$/;
/** SQLite's half of a pair comes first in db_either, or has a name that says so. */
const LITERALS =
  /(db_either\([^,]+,\s*|\bsqlite_\w+ = \{\s*)?((?:"(?:[^"\\\n]|\\.)*"\s*)+)|'(?:[^'\\\n]|\\.)+'/g;

/** C gives each value a type, which is not known here, so some choice of them must work. */
const PROBLEM_WITH = `
  CREATE FUNCTION pg_temp.problem_with(statement text, count int) RETURNS text AS $$
  DECLARE problem text; types text;
  BEGIN
    FOR choice IN -1 .. (1 << least(count, 10)) - 1 LOOP
      SELECT '(' || string_agg((ARRAY['bigint', 'text'])[1 + (choice >> i & 1)], ',' ORDER BY i)
        || ')' INTO types FROM generate_series(0, count - 1) i WHERE choice >= 0;
      BEGIN
        DEALLOCATE ALL;
        EXECUTE 'PREPARE tried ' || coalesce(types, '') || ' AS ' || statement;
        RETURN (SELECT 'a value is used as a condition' FROM pg_prepared_statements
                WHERE 'boolean'::regtype = ANY (parameter_types));
      EXCEPTION WHEN OTHERS THEN problem = coalesce(problem, SQLERRM);
      END;
    END LOOP;
    RETURN problem;
  END $$ LANGUAGE plpgsql;`;

let postgres;
let url;
let onSqlite;

before(async () => {
  postgres = await startPostgres();
  url = postgres.createDatabase();
  await (await startServer({ postgres: url })).dispose();
  onSqlite = await startServer({ postgres: null });
});

after(async () => {
  await onSqlite?.dispose();
  await postgres.dispose();
});

function statementsIn(file) {
  const flags = ['-E', '-P', '-D_GNU_SOURCE', `-I${ROOT}/src`, '-I/usr/include/postgresql'];
  const source = execFileSync('cc', [...flags, join(STORE, file)], { encoding: 'utf8' });
  return [...source.matchAll(LITERALS)]
    .filter(([, isSqlitesHalf, literals]) => literals && !isSqlitesHalf)
    .map(([, , literals]) => [...literals.matchAll(/"((?:[^"\\]|\\.)*)"/g)])
    .map((parts) => parts.map(([, part]) => part.replace(/\\(.)/g, '$1')).join(''))
    .filter((text) => /^(SELECT|INSERT|UPDATE|DELETE|WITH) /.test(text) && !/%[sd]/.test(text));
}

function problemsWith(statements) {
  const checks = statements.map((statement) => {
    const count = Math.max(0, ...[...statement.matchAll(/\?(\d+)/g)].map(([, n]) => Number(n)));
    const text = `$sql$${statement.replace(/\?(?=\d)/g, '$')}$sql$`;
    return `SELECT pg_temp.problem_with(${text}, ${count}) || ': ' || ${text};`;
  });
  return psql(url, PROBLEM_WITH + checks.join('\n'))
    .split('\n')
    .filter(Boolean);
}

test('every statement can be prepared', () => {
  const files = readdirSync(STORE).filter((f) => f.endsWith('.c') && !FOR_SQLITE_ALONE.test(f));
  const statements = files.flatMap(statementsIn);
  assert.ok(statements.length > 150);
  assert.deepEqual(problemsWith(statements), []);
});

test("the check catches SQLite's own ways", () => {
  const faulty = [
    'SELECT id FROM drafts WHERE whole',
    'SELECT id FROM drafts WHERE ?1',
    'SELECT sum(time > ?1) FROM parcels',
    'INSERT OR IGNORE INTO rated_games VALUES (?1, ?2)',
  ];
  assert.equal(problemsWith(faulty).length, faulty.length);
});

/** Each keeps its log in its own way, and PostgreSQL has tables that only several nodes need. */
function assertSame(fromSqlite, fromPostgres) {
  const ours = execFileSync('sqlite3', [onSqlite.database, fromSqlite], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .filter((line) => !/^(sqlite_|log\||log_marks\||site\|marked_row)/.test(line));
  const tableOf = (line) => line.split('|')[0];
  const tables = new Set(ours.map(tableOf));
  const theirs = psql(url, fromPostgres).split('\n');
  assert.ok(tables.size > 10);
  assert.deepEqual(theirs.filter((line) => tables.has(tableOf(line))).sort(), ours.sort());
}

test('both databases have the same columns, in the same order', () => {
  assertSame(
    `SELECT t.name, c.name, c.cid + 1, replace(c.type, 'BIGINT', 'INTEGER'), c."notnull" OR c.pk
     FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`,
    `SELECT table_name, column_name, ordinal_position,
       CASE concat(data_type, collation_name)
         WHEN 'bigint' THEN 'INTEGER' WHEN 'textC' THEN 'TEXT' WHEN 'bytea' THEN 'BLOB' END,
       (is_nullable = 'NO')::int
     FROM information_schema.columns WHERE table_schema = 'public'`,
  );
});

test('both databases have the same indexes', () => {
  assertSame(
    "SELECT tbl_name, name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL",
    `SELECT tablename, indexname FROM pg_indexes
     WHERE schemaname = 'public' AND indexname NOT IN (SELECT conname FROM pg_constraint)`,
  );
});
