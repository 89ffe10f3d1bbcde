import assert from 'node:assert/strict';
import { guest, PASSWORD, Person, registered, tableOfThree } from '../support/person.js';
import { assertRefused, everythingStored, limited, scenario, sql } from '../support/scenario.js';

function register(server, name, password = PASSWORD) {
  return new Person(server).request('POST', '/api/register', { name, password });
}

function signIn(person, name, password = PASSWORD) {
  return person.request('POST', '/api/sign-in', { name, password });
}

scenario('the first account is the administrator, even after a guest', async (server) => {
  const visitor = await guest(server, 'Early');
  assert.equal((await visitor.api('GET', '/api/site')).fresh, true);
  const first = await Promise.all([register(server, 'ann'), register(server, 'bob')]);
  assert.deepEqual(first.map(({ me }) => me.admin).sort(), [false, true]);
  assert.equal(first[0].me.introduced, false);
  assert.equal((await visitor.api('GET', '/api/site')).fresh, false);
});

scenario('passwords are Argon2id, and the cookie is out of reach of scripts', async (server) => {
  const { headers } = await register(server, 'ann');
  const cookie = headers.get('set-cookie');
  assert.match(cookie, /; HttpOnly; SameSite=Lax$/);
  assert.match(sql(server, 'SELECT password FROM accounts WHERE id > 0'), /^\$argon2id\$/);
  const stored = everythingStored(server);
  assert.ok(!stored.includes(PASSWORD));
  assert.ok(!stored.includes(cookie.match(/=(\w+);/)[1]));
});

scenario('names are unique regardless of case and Unicode form', async (server) => {
  await register(server, 'Zoë', 'mot de passé');
  for (const name of ['zoë', 'ZOE\u0308', 'Ｚｏë', ' Zoë ']) {
    assertRefused(await register(server, name), 'conflict', /taken/);
  }
  const { me } = await signIn(new Person(server), 'ZOE\u0308', 'mot de passe\u0301');
  assert.equal(me.name, 'Zoë');
});

scenario('a name or password that will not do is refused with the rule', async (server) => {
  for (const name of ['', 'a', 'two words', '<b>', 'x'.repeat(33), 'Guest-7', 'zo\u200be', 7]) {
    assertRefused(await register(server, name), 'invalid', /name/i);
  }
  assertRefused(await register(server, 'ann', 'short'), 'invalid', /8 to/);
  assert.equal(sql(server, 'SELECT count(*) FROM accounts WHERE id > 0'), '0');
});

scenario('signing out ends that session and its sockets, and no other', async (server) => {
  const laptop = await registered(server, 'ann');
  const phone = new Person(server);
  await signIn(phone, 'ann');
  const [onLaptop, onPhone] = [await laptop.lobby(), await phone.lobby()];
  const stolen = laptop.cookie;

  await laptop.api('POST', '/api/sign-out');
  assert.equal((await onLaptop.next('bye')).code, 'signed_out');
  laptop.cookie = stolen;
  assertRefused(await laptop.request('GET', '/api/tables'), 'signed_out');
  await onPhone.catchUp();
});

scenario('changing the password needs the old one and ends the other sessions', async (server) => {
  const laptop = await registered(server, 'ann');
  const phone = new Person(server);
  await signIn(phone, 'ann');
  const onPhone = await phone.lobby();
  const change = (old) => laptop.request('POST', '/api/password', { old, new: 'something else' });

  assertRefused(await change('a wrong guess'), 'forbidden');
  assert.equal((await change(PASSWORD)).status, 200);
  assert.equal((await onPhone.next('bye')).code, 'signed_out');
  assertRefused(await signIn(phone, 'ann'), 'signed_out');
  assert.equal((await signIn(phone, 'ann', 'something else')).status, 200);
  await laptop.api('GET', '/api/tables');
});

scenario(
  'guesses are throttled, and right ones are free',
  limited({ 'attempts-per-minute': 2 }),
  async (server) => {
    const ann = await registered(server, 'ann');
    for (let i = 0; i < 3; i++) assert.equal((await signIn(ann, 'ann')).status, 200);
    assertRefused(await signIn(ann, 'ann', 'first guess'), 'signed_out');
    assertRefused(
      await ann.request('POST', '/api/tables/find', { passphrase: 'second' }),
      'not_found',
    );
    assertRefused(await signIn(ann, 'ann'), 'too_fast', /2 a minute/);
  },
);

scenario('sign-ups are throttled', limited({ 'sign-ups-per-minute': 1 }), async (server) => {
  await guest(server, 'One');
  assertRefused(await register(server, 'two'), 'too_fast');
});

scenario('writes and sockets from another site are refused', async (server) => {
  const ann = await registered(server, 'ann');
  const rename = (headers) => ann.request('PATCH', '/api/me', { nick: 'Pwned' }, headers);
  for (const origin of ['http://example.invalid', 'null', `${server.url}.example.invalid`]) {
    assertRefused(await rename({ origin }), 'forbidden', /another site/);
    await assert.rejects(ann.connect('/ws/lobby', { origin }), /403/);
  }
  assertRefused(await rename({ 'sec-fetch-site': 'cross-site' }), 'forbidden');
  assertRefused(await rename({ 'content-type': 'text/plain' }), 'invalid');
  assert.equal((await ann.api('GET', '/api/site')).me.nick, 'ann');
  assert.equal((await rename({ origin: server.url })).status, 200);
});

scenario('a guest who registers keeps the seat, the hand and the socket', async (server) => {
  const { id, ann, bob } = await tableOfThree(server);
  await bob.act('draw', { items: [bob.deck.key], count: 2 });
  await bob.person.api('POST', '/api/register', { name: 'robert', password: PASSWORD });
  const { member } = await ann.next('member', (message) => message.member.name === 'robert');
  assert.deepEqual([member.nick, member.guest, member.seat], ['Bob', false, 1]);
  await bob.act('draw', { items: [bob.deck.key] });

  const elsewhere = new Person(server);
  await signIn(elsewhere, 'robert');
  assert.deepEqual((await elsewhere.join(id)).hand, bob.hand);
});

scenario(
  'guests and registration can be turned off',
  { flags: ['--guests', 'off', '--registration', 'closed'] },
  async (server) => {
    await assert.rejects(guest(server, 'Gus'), /does not take guests/);
    assert.equal((await register(server, 'admin')).me.admin, true);
    assertRefused(await register(server, 'second'), 'forbidden');
  },
);

scenario(
  'guests can be limited to those with a link',
  { flags: ['--guests', 'invited'] },
  async (server) => {
    const ann = await registered(server, 'ann');
    const table = await ann.newTable();
    const { play } = (await ann.join(table)).table.invitations;
    const arrive = (invitation) =>
      new Person(server).request('POST', '/api/guest', { nick: 'Gus', table, invitation });
    assertRefused(await arrive('0'.repeat(32)), 'forbidden', /invitation/);
    assert.equal((await arrive(play)).me.guest, true);
  },
);

scenario('preferences are kept, and a bad one changes none', async (server) => {
  const ann = await registered(server, 'ann');
  const chosen = {
    nick: 'Annie',
    colour: '#0AF',
    sound: false,
    theme: 'dark',
    pictures: 'ask',
    newcomers: { invite: 'player' },
  };
  await ann.api('PATCH', '/api/me', chosen);
  assertRefused(
    await ann.request('PATCH', '/api/me', { nick: 'Nan', colour: 'url(x)' }),
    'invalid',
  );
  await server.kill();
  await server.start();
  assert.deepEqual((await ann.api('GET', '/api/site')).me, {
    ...chosen,
    id: ann.me.id,
    name: 'ann',
    colour: '#00aaff',
    newcomers: { public: 'observer', invite: 'player', private: 'observer' },
    guest: false,
    admin: true,
    introduced: true,
  });
});
