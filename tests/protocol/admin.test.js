// What an administrator does about accounts and tables.
import assert from 'node:assert/strict';
import { change, letDaysPass, pathOf, resetToken } from '../support/admin.js';
import { keep, token } from '../support/library.js';
import { guest, PASSWORD, Person, registered } from '../support/person.js';
import { quartered, upload } from '../support/pictures.js';
import { accounts, begin, leaders, racing } from '../support/race.js';
import { assertRefused, eventually, limited, scenario, sql } from '../support/scenario.js';

const NEW_PASSWORD = 'another long password';

async function list(admin, what, query) {
  return admin.api('GET', `/api/admin/${what}?${new URLSearchParams(query)}`);
}

async function nicks(admin, query) {
  return (await list(admin, 'accounts', query)).accounts.map(({ nick }) => nick);
}

function signIn(server, name, password) {
  return new Person(server).request('POST', '/api/sign-in', { name, password });
}

function reset(person, token, password = NEW_PASSWORD) {
  return person.request('POST', '/api/reset', { token, password });
}

scenario('accounts are searched, filtered and paged, with what they store', async (server) => {
  const ann = await registered(server, 'Ann');
  const emile = await registered(server, 'Émile');
  await guest(server, "100%_'sure");
  for (let i = 0; i < 24; i++) await guest(server, `Extra ${i}`);
  await keep(emile, token('Mine', (await upload(emile, quartered(8, 8))).image));

  const pages = [await list(ann, 'accounts'), await list(ann, 'accounts', { page: 1 })];
  assert.deepEqual(
    pages.map((page) => `${page.accounts.length} ${page.more}`),
    ['25 true', '2 false'],
  );
  assert.deepEqual(await nicks(ann, { search: ' éMIL ' }), ['Émile']);
  for (const search of ['%', '_', "'"])
    assert.deepEqual(await nicks(ann, { search }), ["100%_'sure"]);
  assert.deepEqual(await nicks(ann, { show: 'registered' }), ['Émile', 'Ann']);
  assert.deepEqual(await nicks(ann, { show: 'guests', search: 'EXTRA 23' }), ['Extra 23']);
  assert.deepEqual(await nicks(ann, { show: 'staff' }), ['Ann']);

  const [row, ...others] = (await list(ann, 'accounts', { show: 'storage' })).accounts;
  const quota = await emile.api('GET', '/api/quota');
  const bytes = { pictures: quota.pictures.used, items: quota.bytes.used, decks: 0, drafts: 0 };
  assert.deepEqual([row.role, row.bytes, others], ['member', bytes, []]);
  assert.ok(row.seen >= row.created);
  for (const query of ['show=nobody', 'show=%ff', 'page=-1', 'page=x', 'search=%ff']) {
    assertRefused(await ann.request('GET', `/api/admin/accounts?${query}`), 'invalid');
  }
  for (const id of [0, -1, -1002, 999]) {
    assertRefused(await ann.request('POST', `/api/admin/accounts/${id}/ban`), 'not_found');
  }
});

scenario('a reset link works once, for a day, and ends the old sessions', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const [lobby, comer] = [await bob.lobby(), new Person(server)];
  const expired = await resetToken(ann, bob);
  letDaysPass(server, 1);
  assertRefused(await reset(comer, expired), 'not_found', /expired/);
  const [replaced, link] = [await resetToken(ann, bob), await resetToken(ann, bob)];
  assertRefused(await reset(comer, replaced), 'not_found');
  assert.ok(!sql(server, 'SELECT * FROM password_resets').includes(link));

  assert.equal((await comer.api('POST', '/api/reset/check', { token: link })).name, 'Bob');
  assertRefused(await reset(comer, link, 'short'), 'invalid', /8/);
  const both = await Promise.all([reset(comer, link), reset(comer, link)]);
  assert.deepEqual(both.map(({ status }) => status).sort(), [200, 404]);
  assert.equal((await comer.api('GET', '/api/site')).me.name, 'Bob');
  assert.equal((await lobby.next('bye')).code, 'signed_out');
  assertRefused(await bob.request('GET', '/api/tables'), 'signed_out');
  assertRefused(await signIn(server, 'Bob', PASSWORD), 'signed_out');
  assert.equal((await signIn(server, 'Bob', NEW_PASSWORD)).status, 200);

  const unneeded = await resetToken(ann, bob);
  await comer.api('POST', '/api/password', { old: NEW_PASSWORD, new: PASSWORD });
  assertRefused(await reset(comer, unneeded), 'not_found');
  const gus = await guest(server, 'Gus');
  assertRefused(await ann.request('POST', pathOf(gus, '/reset')), 'invalid', /guest/);
  await eventually(() => /admin_act.*make_reset_link.*Ann.*Bob/.test(server.output));
  assert.ok(!server.output.includes(link));
});

const CLOSED = { flags: ['--registration', 'closed'] };

scenario(
  'an administrator makes an account while registration is closed',
  CLOSED,
  async (server) => {
    const ann = await registered(server, 'Ann');
    const { link } = await ann.api('POST', '/api/admin/accounts', { name: ' Bob ' });
    assertRefused(await ann.request('POST', '/api/admin/accounts', { name: 'bob' }), 'conflict');
    assertRefused(await ann.request('POST', '/api/admin/accounts', { name: 'a b' }), 'invalid');
    for (const guess of ['', '!']) assertRefused(await signIn(server, 'Bob', guess), 'signed_out');
    const { me } = await reset(new Person(server), link.split('#')[1]);
    assert.deepEqual([me.name, me.guest, me.admin], ['Bob', false, false]);
    assert.equal((await signIn(server, 'Bob', NEW_PASSWORD)).status, 200);
  },
);

scenario('a ban closes sockets at once, says why, and can be lifted', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const gus = await guest(server, 'Gus');
  const table = await gus.newTable();
  const links = [await gus.join(table), await bob.join(table), await bob.lobby()];
  const link = await resetToken(ann, bob);
  await ann.api('POST', pathOf(bob, '/ban'), { reason: 'Spam, 100%s of it' });
  await ann.api('POST', pathOf(gus, '/ban'));
  for (const each of links) assert.equal((await each.next('bye')).code, 'signed_out');

  assertRefused(await signIn(server, 'Bob', PASSWORD), 'forbidden', /banned: Spam, 100%s of it$/);
  assertRefused(await signIn(server, 'Bob', 'a wrong guess'), 'signed_out', /do not match/);
  assertRefused(await reset(new Person(server), link), 'not_found');
  assertRefused(await bob.request('GET', '/api/tables'), 'signed_out');
  assert.equal((await (await gus.approach(table)).next('bye')).code, 'signed_out');
  const site = await gus.api('GET', '/api/site');
  assert.deepEqual([site.me, site.banned], [null, 'This account is banned.']);
  assertRefused(await ann.request('PATCH', pathOf(bob), { role: 'admin' }), 'conflict');
  assert.deepEqual((await nicks(ann, { show: 'banned' })).sort(), ['Bob', 'Gus']);

  for (const person of [bob, gus]) await ann.api('DELETE', pathOf(person, '/ban'));
  assert.equal((await signIn(server, 'Bob', PASSWORD)).status, 200);
  assert.equal((await gus.join(table)).me.seat, 0);
});

scenario('roles are given and taken, but the last administrator stays', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  async function assertStays(admin) {
    for (const request of [
      ['PATCH', pathOf(admin), { role: 'moderator' }],
      ['POST', pathOf(admin, '/ban')],
      ['POST', '/api/me/delete', { password: PASSWORD }],
    ]) {
      assertRefused(await admin.request(...request), 'conflict', /last administrator/);
    }
  }
  await assertStays(ann);
  const gus = await guest(server, 'Gus');
  assertRefused(await ann.request('PATCH', pathOf(gus), { role: 'moderator' }), 'invalid');

  await change(ann, bob, { role: 'moderator' });
  assert.equal((await bob.api('GET', '/api/moderators')).moderators.length, 2);
  assertRefused(await bob.request('GET', '/api/admin/accounts'), 'forbidden');
  const lobby = await bob.lobby();
  await change(ann, bob, { role: 'admin' });
  assert.equal((await lobby.next('me')).me.admin, true);

  await bob.api('POST', pathOf(ann, '/ban'));
  await assertStays(bob);
  await bob.api('DELETE', pathOf(ann, '/ban'));
  await Promise.all([ann, bob].map((one) => one.request('PATCH', pathOf(one), { role: 'member' })));
  assert.equal(sql(server, 'SELECT count(*) FROM accounts WHERE admin = 1'), '1');
});

const ONE_UPLOAD = 32_768;
const CRAMPED = limited({ 'library-bytes': ONE_UPLOAD });

scenario("one account's quota takes the place of the limit", CRAMPED, async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await guest(server, 'Bob')];
  const send = (person, side) => person.request('POST', '/api/pictures', quartered(side, side));
  const limitOf = async (person) => (await person.api('GET', '/api/quota')).pictures.limit;
  await upload(bob, quartered(600, 600));
  assertRefused(await send(bob, 602), 'limit', /32768/);

  await change(ann, bob, { quota: 2 * ONE_UPLOAD });
  assert.equal((await send(bob, 602)).status, 200);
  assertRefused(await send(bob, 604), 'limit', /65536/);
  assert.deepEqual([await limitOf(bob), await limitOf(ann)], [2 * ONE_UPLOAD, ONE_UPLOAD]);
  await change(ann, ann, { quota: 0 });
  assertRefused(await send(ann, 8), 'limit');
  assertRefused(await ann.request('PATCH', pathOf(bob), { quota: -1 }), 'invalid');
  await change(ann, bob, { quota: null });
  assert.equal(await limitOf(bob), ONE_UPLOAD);
});

scenario('any table is found and closed, and nobody loses a rating', racing(), async (server) => {
  const ann = await registered(server, 'Ann');
  const people = await accounts(server, 'Rae', 'Sam');
  const { id, links } = await begin(people, { rated: true, name: 'The Final' });
  const hidden = await people[1].newTable({ game: 'race', access: 'private', listed: false });
  const ids = async (search) => (await list(ann, 'tables', { search })).tables.map((t) => t.id);
  assert.deepEqual(await ids('sam'), [hidden]);
  assert.deepEqual(await ids(hidden), [hidden]);
  const [row] = (await list(ann, 'tables', { search: 'final' })).tables;
  assert.deepEqual([row.id, row.host.name, row.members], [id, 'Rae', 2]);

  await ann.api('DELETE', `/api/admin/tables/${id}`);
  for (const link of links) assert.match((await link.next('bye')).message, /administrator/);
  assert.deepEqual(await ids(''), [hidden]);
  assert.deepEqual(await leaders(ann), []);
  assertRefused(await ann.request('DELETE', `/api/admin/tables/${id}`), 'not_found');
});
