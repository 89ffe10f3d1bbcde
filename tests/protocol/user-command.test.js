// `toybox user`, beside a running server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratch, toybox } from '../support/commands.js';
import { guest, PASSWORD, Person, registered } from '../support/person.js';
import { assertRefused, eventually, scenario } from '../support/scenario.js';
import { PROGRAM } from '../support/server.js';

function attempt(server, args, input = '') {
  const env = { ...process.env, TOYBOX_DATA: server.data, TOYBOX_DATABASE: server.postgres ?? '' };
  return toybox('user', ...args, { input, env });
}

function user(server, args, input) {
  const run = attempt(server, args, input);
  assert.equal(run.status, 0, run.stderr);
  return run.stdout;
}

function signIn(server, name, password) {
  return new Person(server).request('POST', '/api/sign-in', { name, password });
}

function roles(server) {
  const { accounts } = JSON.parse(user(server, ['list', '--json']));
  return accounts.map(({ name, role, banned }) => `${name} ${role}${banned ? ' banned' : ''}`);
}

const CLOSED = { flags: ['--registration', 'closed'] };

scenario('accounts are added, listed and given roles', CLOSED, async (server) => {
  user(server, ['add', 'Ann'], PASSWORD);
  user(server, ['add', 'Zoë'], '\ufeff cafe\u0301 au lait \r\nanother line\n');
  await guest(server, 'Gus');
  assert.equal((await signIn(server, 'ann', PASSWORD)).me.admin, true);
  assert.equal((await signIn(server, 'zoë', ' caf\u00e9 au lait ')).me.admin, false);
  assert.match(user(server, ['list']), /^[\d-]{10} {2}admin +Ann\n[\d-]{10} {2}member +Zoë\n$/);

  user(server, ['role', 'ZOË', 'admin']);
  user(server, ['role', 'ann', 'moderator']);
  assert.deepEqual(roles(server), ['Ann moderator', 'Zoë admin']);
  user(server, ['role', 'ann', 'member']);
  assert.equal((await signIn(server, 'ann', PASSWORD)).me.admin, false);
  assert.deepEqual(roles(server), ['Ann member', 'Zoë admin']);
});

scenario('a new password or a ban shuts somebody out', async (server) => {
  const ann = await registered(server, 'ann');
  const bob = await registered(server, 'bob');
  const [annsLobby, lobby] = [await ann.lobby(), await bob.lobby()];
  user(server, ['password', 'bob'], 'another password\n');
  assert.equal((await lobby.next('bye')).code, 'signed_out');
  assertRefused(await bob.request('GET', '/api/tables'), 'signed_out');
  assertRefused(await signIn(server, 'bob', PASSWORD), 'signed_out');
  await bob.api('POST', '/api/sign-in', { name: 'bob', password: 'another password' });

  const table = await bob.join(await bob.newTable());
  user(server, ['ban', 'bob', 'Cheating']);
  assert.equal((await table.next('bye')).code, 'signed_out');
  await annsLobby.catchUp();
  assert.deepEqual(roles(server), ['ann admin', 'bob member banned']);
  assert.ok((await bob.request('GET', '/api/tables')).error);
  user(server, ['unban', 'bob']);
  await bob.api('POST', '/api/sign-in', { name: 'bob', password: 'another password' });
  await bob.api('GET', '/api/tables');
});

scenario('a printed link lets somebody choose a password', async (server) => {
  await registered(server, 'ann');
  const link = user(server, ['reset', 'ann', '--url', `${server.url}/`]).trim();
  const [page, token] = link.split('#');
  assert.equal(page, `${server.url}/reset`);
  await new Person(server).api('POST', '/api/reset', { token, password: 'her own choice' });
  assert.equal((await signIn(server, 'ann', 'her own choice')).me.name, 'ann');
});

scenario('what cannot be done is refused, and changes nothing', async (server) => {
  await registered(server, 'ann');
  const { me } = await guest(server, 'Gus');
  const cases = [
    [['add', 'ANN'], PASSWORD, 1, /the name ann is taken/],
    [['add', 'two words'], PASSWORD, 1, /A name is/],
    [['add', 'bob'], 'short', 1, /needs 8 to 1024/],
    [['add', 'bob'], 'long'.repeat(5000), 1, /needs 8 to 1024/],
    [['add', 'bob'], Buffer.alloc(10, 0xff), 1, /UTF-8/],
    [['add', 'bob', PASSWORD], '', 2, /password on standard input/],
    [['password', 'nobody'], PASSWORD, 1, /no account named nobody/],
    [['role', me.name, 'admin'], '', 1, /is a guest/],
    [['role', 'ann', 'king'], '', 1, /admin, moderator or member/],
    [['role', 'ann', 'moderator'], '', 1, /last administrator/],
    [['ban', 'ann'], '', 1, /last administrator/],
    [['dance'], '', 2, /no task 'dance'/],
  ];
  for (const [args, input, status, cause] of cases) {
    const run = attempt(server, args, input);
    assert.deepEqual([run.status, run.stdout], [status, ''], run.stderr);
    assert.match(run.stderr, cause);
  }
  assert.deepEqual(roles(server), ['ann admin']);
  assert.match(attempt({ data: join(scratch, 'typo') }, ['list']).stderr, /cannot read the data/);
  assert.ok(!existsSync(join(scratch, 'typo')));
});

test('a terminal asks twice and shows nothing, even before there is a site', async () => {
  const site = { data: join(scratch, 'new/site') };
  const terminal = spawn('script', ['-qec', '"$PROGRAM" user add ann', '/dev/null'], {
    env: { ...process.env, PROGRAM, TOYBOX_DATA: site.data, SHELL: '/bin/sh' },
  });
  const ended = once(terminal, 'close');
  let screen = '';
  terminal.stdout.on('data', (text) => {
    screen += text;
  });
  for (const prompt of ['New password: ', 'The same again: ']) {
    await eventually(() => screen.includes(prompt));
    terminal.stdin.write(`${PASSWORD}\n`);
  }
  assert.deepEqual(await ended, [0, null], screen);
  assert.ok(!screen.includes(PASSWORD));
  assert.deepEqual(roles(site), ['ann admin']);
});
