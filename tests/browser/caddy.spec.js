// Playing over HTTPS through the real Caddy, with the Caddyfile that ships.
import { once } from 'node:events';
import { request } from 'node:https';
import { startCaddy } from '../support/caddy.js';
import { test as base, DESKTOP, expect, PHONE } from './fixtures.js';
import { arriveAsGuest, chatLog, invitationLink, say } from './shell.js';
import { deal, handCards, loose } from './tabletop.js';

const SIGN_UPS = 2;

/** Resolves to the response, from the loopback address `from`, with the certificate checked. */
async function ask(caddy, path, { from = '127.0.0.1', headers, body } = {}) {
  const sent = request(caddy.url + path, {
    method: body ? 'POST' : 'GET',
    family: 4,
    localAddress: from,
    ca: caddy.authority,
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  return response.resume();
}

const test = base.extend({
  caddy: async ({ server }, use) => {
    const caddy = await startCaddy(server);
    try {
      await expect(async () => {
        expect((await ask(caddy, '/healthz')).statusCode).toBe(200);
      }).toPass({ timeout: 20_000 });
      await use(caddy);
    } finally {
      await caddy.stop();
    }
  },
});

test.use({
  serve: { flags: ['--trusted-proxy', '127.0.0.1', '--limit', `sign-ups-per-minute=${SIGN_UPS}`] },
});

test('two people play through Caddy, and go on after the server restarts', async ({
  caddy,
  server,
  visitor,
}) => {
  const through = { baseURL: caddy.url, ignoreHTTPSErrors: true };
  const ann = await (await visitor({ ...DESKTOP, ...through })).register('Ann');
  const bob = await visitor({ ...PHONE, ...through });
  await ann.hostTable();
  const link = await invitationLink(ann.page, 'play');
  expect(link).toContain(`${caddy.url}/t/`);
  await arriveAsGuest(bob.page, link, 'Bob');
  await expect(chatLog(ann.page)).toContainText('Bob');
  await deal(ann.page, loose(ann.page, 'deck', 'deck of cards'), 2);
  await expect(handCards(bob.page)).toHaveCount(2);
  expect(await bob.page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);

  await server.stop();
  await server.start();
  await expect(async () => {
    await say(ann.page, 'Still here');
    await expect.poll(() => bob.frames.join(), { timeout: 2000 }).toContain('Still here');
  }).toPass({ timeout: 30_000 });
});

test('behind Caddy each client has its own address, and cookies are Secure', async ({ caddy }) => {
  const signUp = (from, headers) =>
    ask(caddy, '/api/guest', { from, headers, body: { nick: 'Guest' } });
  for (let made = 0; made < SIGN_UPS; made++) {
    const { statusCode, headers } = await signUp('127.0.0.2');
    expect(statusCode).toBe(200);
    expect(headers['set-cookie'][0]).toMatch(/; Secure$/);
    expect(headers['strict-transport-security']).toContain('max-age');
  }
  expect((await signUp('127.0.0.2')).statusCode).toBe(429);
  expect((await signUp('127.0.0.2', { 'x-forwarded-for': '127.0.0.9' })).statusCode).toBe(429);
  expect((await signUp('127.0.0.3')).statusCode).toBe(200);

  for (const path of ['/metrics', '/metrics?all', '/%6detrics']) {
    expect((await ask(caddy, path)).statusCode, path).toBe(404);
  }
});
