import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guest, Person } from '../support/person.js';
import { startServer } from '../support/server.js';

async function serverFor(t, ...flags) {
  const server = await startServer({ flags: ['--limit', 'sign-ups-per-minute=1', ...flags] });
  t.after(() => server.dispose());
  return server;
}

function signUp(server, client) {
  const headers = { 'x-forwarded-for': client, 'x-forwarded-proto': 'https' };
  return new Person(server).request('POST', '/api/guest', { nick: 'Guest' }, headers);
}

test('a trusted proxy says who its client is, and that it used HTTPS', async (t) => {
  const server = await serverFor(t, '--trusted-proxy', '127.0.0.0/8, 10.0.0.1');
  assert.match((await signUp(server, '192.0.2.1')).headers.get('set-cookie'), /; Secure$/);
  assert.equal((await signUp(server, '192.0.2.2')).status, 200);
  assert.equal((await signUp(server, '192.0.2.3, 192.0.2.1, 10.0.0.1')).status, 429);
  assert.equal((await signUp(server, '2001:db8::1')).status, 200);
  assert.equal((await signUp(server, '2001:db8::2')).status, 429);
});

test('the same headers count for nothing from anybody else', async (t) => {
  const server = await serverFor(t, '--trusted-proxy', '10.0.0.1');
  assert.doesNotMatch((await signUp(server, '192.0.2.1')).headers.get('set-cookie'), /Secure/);
  assert.equal((await signUp(server, '192.0.2.2')).status, 429);
});

test('only somebody at the machine is told that the server is shut to the network', async (t) => {
  const ann = await guest(await serverFor(t), 'Ann');
  const isShut = async (headers) =>
    (await ann.request('GET', '/api/network', undefined, headers)).shut;
  assert.equal(await isShut({}), true);
  assert.equal(await isShut({ 'x-forwarded-for': '192.0.2.1' }), false);
});
