// What a server makes of the database that it is given.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { scratch, toybox } from '../support/commands.js';
import { guest } from '../support/person.js';
import { psql } from '../support/postgres.js';
import { postgresScenarios } from '../support/postgres-scenario.js';
import { sql } from '../support/scenario.js';
import { Server } from '../support/server.js';

const scenario = postgresScenarios();

function assertWillNotStart(url, reason) {
  const place = ['--listen', '127.0.0.1:0', '--data', join(scratch, 'data')];
  const { status, stderr } = toybox('serve', ...place, '--database', url);
  assert.equal(status, 1, stderr);
  assert.match(stderr, reason);
  return stderr;
}

scenario(
  "a database that is served, newer or somebody else's is refused",
  async (server, postgres) => {
    assertWillNotStart(server.postgres, /in use by another server/);
    await server.stop();
    sql(server, "INSERT INTO toybox_migrations VALUES ('999_later.sql')");
    assertWillNotStart(server.postgres, /from a newer release.*999_later/);

    const foreign = postgres.createDatabase();
    psql(foreign, 'CREATE TABLE recipes (name text)');
    assertWillNotStart(foreign, /not empty or a Toybox database.*recipes/);
    assert.equal(psql(foreign, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), '1');
  },
);

scenario('no refusal shows a password', (_, { port }) => {
  const place = `127.0.0.1:${port}`;
  const refusals = [
    [`postgres://toybox:sesame@${place}/absent`, /"absent" does not exist/],
    [`postgresql://nobody@${place}/postgres?password=sesame`, /"nobody" does not exist/],
    [`postgresql://toybox:open@sesame@${place}/postgres`, /%40 for @/],
    [`postgresql://127.0.0.1:sesame/open@${place}/postgres`, /%2F for \//],
    [`postgresql://toybox:sesame%zz@${place}/postgres`, /cannot read the database's URL/],
    [`postgresql://toybox@${place}/postgres?sesame`, /cannot read the database's URL/],
  ];
  for (const [url, reason] of refusals)
    assert.doesNotMatch(assertWillNotStart(url, reason), /sesame/);
});

scenario(
  'of servers that start at once, one makes the tables and the rest wait',
  async (_, postgres) => {
    const url = postgres.createDatabase();
    const servers = [1, 2, 3].map(() => new Server({ postgres: url }));
    const starts = await Promise.allSettled(servers.map((server) => server.start()));
    await Promise.allSettled(servers.map((server) => server.dispose()));
    // With no bus they cannot share it, which they find out only once it is migrated.
    const refusals = starts.filter((start) => start.reason);
    assert.equal(refusals.length, 2);
    for (const { reason } of refusals) assert.match(reason.message, /in use by another server/);
  },
);

scenario('commits are synced whatever the database prefers', async (server) => {
  await server.stop();
  sql(
    server,
    `ALTER DATABASE ${new URL(server.postgres).pathname.slice(1)} SET synchronous_commit = off;
     ALTER TABLE accounts ADD COLUMN synced text DEFAULT current_setting('synchronous_commit')`,
  );
  await server.start();
  await guest(server, 'Ann');
  assert.equal(sql(server, 'SELECT synced FROM accounts WHERE id > 0'), 'on');
});
