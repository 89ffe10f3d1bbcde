// `toybox user` on PostgreSQL. tests/protocol/user-command.test.js has the rest of it.
import assert from 'node:assert/strict';
import { toybox } from '../support/commands.js';
import { PASSWORD, Person } from '../support/person.js';
import { postgresScenarios } from '../support/postgres-scenario.js';

const scenario = postgresScenarios();

scenario('accounts are added, changed and listed beside a running server', async (server) => {
  const user = (...args) => {
    const run = toybox('user', '--database', server.postgres, ...args, { input: PASSWORD });
    assert.equal(run.status, 0, run.stderr);
    return run.stdout;
  };
  user('add', 'ann');
  user('add', 'bob');
  user('role', 'bob', 'moderator');
  const bob = new Person(server);
  await bob.api('POST', '/api/sign-in', { name: 'bob', password: PASSWORD });
  const lobby = await bob.lobby();
  user('ban', 'bob');
  assert.equal((await lobby.next('bye')).code, 'signed_out');
  assert.match(user('list'), /admin +ann\n.*moderator +bob {2}\(banned\)\n$/);
});
