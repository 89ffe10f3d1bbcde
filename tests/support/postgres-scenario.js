// Tests that share one PostgreSQL, which they may stop and start, with a server and a database each.
import { after, before, test } from 'node:test';
import { startPostgres } from './postgres.js';
import { startServer } from './server.js';

/** Returns a function like `scenario`, whose tests are also given the PostgreSQL. */
export function postgresScenarios() {
  let postgres;
  before(async () => {
    postgres = await startPostgres();
  });
  after(() => postgres.dispose());
  return function scenario(name, options, run) {
    if (!run) return scenario(name, {}, options);
    return test(name, { timeout: 120_000 }, async () => {
      const server = await startServer({ ...options, postgres: postgres.createDatabase() });
      try {
        await run(server, postgres);
      } finally {
        await server.dispose();
      }
    });
  };
}
