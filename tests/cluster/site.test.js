// One site on three nodes, whose people each come in by a different one.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, before, test } from 'node:test';
import { at, Cluster } from '../support/cluster.js';
import { token } from '../support/library.js';
import { add, counting, gameOf, playing, Repository, settled, totalIn } from '../support/packs.js';
import { guest, PASSWORD, Person, registered } from '../support/person.js';
import { download, png, upload } from '../support/pictures.js';
import { begin, leaders, move, nextResult } from '../support/race.js';
import { assertRefused, eventually, metric, sql } from '../support/scenario.js';
import { Server } from '../support/server.js';
import { Draft } from '../support/workshop.js';
import { GAMES } from '../torture/support/games.js';

let cluster;
let ada;
let bob;
let cat;

before(async () => {
  const limits = { 'reads-per-second': 1e6, 'publishes-per-minute': 1000 };
  cluster = await Cluster.start({ flags: ['--games', GAMES, '--fetch', 'any'], limits });
  ada = await registered(cluster.nodes[0], 'Ada');
  bob = await registered(cluster.nodes[1], 'Bob');
  cat = await registered(cluster.nodes[2], 'Cat');
});

after(() => cluster.dispose());

function everywhere(person) {
  return cluster.nodes.map((node) => at(node, person));
}

function lineIn(link, text) {
  return link.next('chat', ({ line }) => line.parts[0].text === text);
}

function presenceOf(link, person, online) {
  return link.next('presence', (told) => told.person.id === person.me.id && told.online === online);
}

test('there is one lobby, with its people, chat and whispers', async () => {
  const first = await ada.lobby();
  const second = await bob.lobby();
  await presenceOf(first, bob, true);
  const dan = await guest(cluster.nodes[2], 'Dan');
  const third = await dan.lobby();
  await presenceOf(first, dan, true);
  assert.deepEqual(third.welcome.online.map(({ nick }) => nick).sort(), ['Ada', 'Bob', 'Dan']);

  await first.tell('chat', { text: '/msg Dan Psst' });
  await second.tell('chat', { text: '/msg @Ada Hush' });
  await Promise.all([lineIn(third, 'Psst'), lineIn(first, 'Hush')]);
  await first.tell('chat', { text: 'Hello all' });
  await Promise.all([first, second, third].map((link) => lineIn(link, 'Hello all')));
  assert.ok(!second.frames.join().includes('Psst'));

  const again = await at(cluster.nodes[1], dan).lobby();
  await third.tell('chat', { text: '/nick Daniel' });
  assert.equal((await again.next('me')).me.nick, 'Daniel');
  await third.close();
  await again.tell('chat', { text: 'Still here' });
  await lineIn(first, 'Still here');
  assert.ok(!first.frames.join().includes('"online":false'));
  await again.close();
  await presenceOf(first, dan, false);
  await Promise.all([first.close(), second.close()]);
});

test('tables spread over the nodes, and any node lets anybody in to any', async () => {
  const owners = new Set();
  for (let count = 0; count < 40 && owners.size < 3; count++) {
    const id = await ada.newTable({ game: 'empty-table', access: 'invite' });
    const host = await ada.join(id);
    const { play, watch } = host.table.invitations;
    const player = await bob.join(id, { invitation: play });
    const watcher = await cat.join(id, { invitation: watch });
    const { seq } = await player.act('add', { design: 'chip/red', x: 0, y: 0 });
    await Promise.all([host, watcher].map((link) => link.next('update', (u) => u.seq === seq)));
    assert.deepEqual(watcher.view, player.view);
    owners.add(await cluster.ownerOf(id));
    await Promise.all([host, player, watcher].map((link) => link.close()));
  }
  assert.deepEqual(owners, new Set(cluster.nodes));
});

test('a table is listed, changed and closed through a node that does not have it', async () => {
  const id = await ada.newTable({ game: 'poker' });
  const host = await ada.join(id);
  const [near, far] = cluster.others(await cluster.ownerOf(id));
  const player = await at(far, bob).join(id, { invitation: host.table.invitations.play });
  await eventually(async () => {
    const { listed } = await at(near, cat).api('GET', '/api/tables');
    return listed.find((card) => card.id === id).present === 2;
  });

  await host.tell('member', { id: bob.me.id, change: 'ban' });
  assert.equal((await player.next('bye')).code, 'banned');
  for (const person of everywhere(bob)) {
    assert.equal((await (await person.approach(id)).next('bye')).code, 'banned');
  }

  const path = `/api/tables/${id}`;
  assertRefused(await at(near, cat).request('PATCH', path, { name: 'Mine' }), 'forbidden');
  await at(near, ada).api('PATCH', path, { name: 'Früh & spät?' });
  await host.next('table', ({ table }) => table.name === 'Früh & spät?');
  await at(far, ada).api('DELETE', path);
  assert.equal((await host.next('bye')).code, 'closed');
  await eventually(async () => !(await cluster.ownerOf(id)));
});

test('a picture is seen at every node, and a large save goes out and in through any', async () => {
  const noise = randomBytes(3 * 1000 * 1000);
  const colourAt = (x, y) => [...noise.subarray(3 * (1000 * y + x), 3 * (1000 * y + x + 1))];
  const { image } = await upload(bob, png(1000, 1000, colourAt));
  const copies = await Promise.all(cluster.nodes.map((node) => download(node, image)));
  assert.ok(copies.every((copy) => copy.equals(copies[0])));

  const id = await bob.newTable({ game: 'empty-table' });
  const host = await bob.join(id);
  await host.act('add', { ...token('Noise', image).placement, x: 0, y: 0 });
  await host.tell('save', { name: 'Noisy' });
  const [save] = (await host.fetch('saves')).saves;
  const [near, far] = cluster.others(await cluster.ownerOf(id));
  const answer = await fetch(`${near.url}/api/tables/${id}/saves/${save.id}`, {
    headers: { cookie: bob.cookie },
  });
  assert.match(answer.headers.get('content-disposition'), /Noisy/);
  const file = Buffer.from(await answer.arrayBuffer());
  assert.ok(file.length > 300_000, 'It must be more than a channel holds');
  await at(far, bob).api('POST', `/api/tables/${id}/saves`, file);
  assert.equal((await host.fetch('saves')).saves.length, 2);
  assertRefused(await at(far, cat).request('POST', `/api/tables/${id}/saves`, file), 'forbidden');
  await host.close();
});

test('matches at different nodes move the same ratings', async () => {
  const matches = await Promise.all([1, 2, 3, 4].map(() => begin([ada, bob], { rated: true })));
  await Promise.all(matches.map(({ links }) => move(links[0], 'finish', '1 0')));
  await Promise.all(matches.map(({ links }) => nextResult(links[1])));
  assert.deepEqual(await leaders(cat), ['1 Ada 1556 4-0-0', '2 Bob 1444 0-0-4']);
  await Promise.all(matches.flatMap(({ links }) => links.map((link) => link.close())));
});

test('what a game keeps at one node is seen by its tables at another', async () => {
  const first = await begin([ada, bob]);
  let second;
  do second = await begin([ada, bob]);
  while ((await cluster.ownerOf(second.id)) === (await cluster.ownerOf(first.id)));
  await move(first.links[0], 'keep', 'apples');
  await eventually(async () => {
    await move(second.links[0], 'recall', 'all');
    return second.links[0].frames.join().includes('1 apples');
  });
});

test('a pack from git is added, branched, updated and removed at any node', async (context) => {
  const repository = await Repository.serve();
  context.after(() => repository.close());
  repository.commit('main', counting(1));
  repository.commit('tens', counting(10));
  const totalFor = async (person) => {
    const link = await playing(person, { game: 'counting' });
    await add(link);
    return [totalIn(link.view), link];
  };
  const { game } = await ada.api('POST', '/api/packs/git', { url: repository.url });
  const path = `/api/packs/${game.pack.id}`;
  await gameOf(ada, game.id);
  assert.equal((await settled(at(cluster.nodes[2], ada), game.id)).playable, true);
  assert.deepEqual((await gameOf(bob, game.id)).pack.git.branches, ['tens']);
  await bob.api('POST', `${path}/branch`, { branch: 'tens' });
  await settled(bob, game.id);
  assert.equal((await totalFor(at(cluster.nodes[2], bob)))[0], 'Total 10 (by 10)');
  const [total, onMain] = await totalFor(cat);
  assert.equal(total, 'Total 1 (by 1)');

  const update = async (node, files) => {
    repository.commit('main', files);
    await at(node, ada).api('POST', `${path}/update`, {});
    await settled(at(node, ada), game.id);
  };
  await update(cluster.nodes[1], { ...counting(2), 'server.lua': 'function Init(' });
  assert.equal((await gameOf(cat, game.id)).errors[0].file, 'server.lua');
  await update(cluster.others(await cluster.ownerOf(onMain.id))[0], counting(2));
  await onMain.next('table', ({ table }) => table.newer);
  assert.equal((await totalFor(cat))[0], 'Total 2 (by 2)');

  await at(cluster.nodes[2], ada).api('DELETE', path);
  assert.equal(await gameOf(bob, game.id), undefined);
});

test('a draft is edited, tried and shared through any node', async () => {
  const draft = await Draft.of(cat);
  const trying = await playing(at(cluster.nodes[0], cat), { game: draft.game });
  for (const [index, person] of everywhere(cat).entries()) {
    draft.person = person;
    await draft.writeAll(counting(index + 2));
    assert.deepEqual((await draft.post('check')).game.errors, []);
    await trying.next('table', ({ table }) => table.newer);
    await trying.act('upgrade');
    assert.equal(totalIn(trying.view), `Total 0 (by ${index + 2})`);
  }
  await draft.post('share', { people: ['Bob'] });
  const shared = `shared/${draft.id}`;
  assert.equal((await gameOf(bob, shared)).playable, true);
  assert.equal(await gameOf(ada, shared), undefined);
});

test('a new password signs the other sessions out at every node', async () => {
  const eve = await registered(cluster.nodes[0], 'Eve');
  const other = new Person(cluster.nodes[1]);
  await other.api('POST', '/api/sign-in', { name: 'Eve', password: PASSWORD });
  const link = await other.lobby();
  await eve.api('POST', '/api/password', { old: PASSWORD, new: `${PASSWORD}!` });
  assert.equal((await link.next('bye')).code, 'signed_out');
});

test('an administrator at one node bans somebody, and closes a table, at the others', async () => {
  const fay = await registered(cluster.nodes[1], 'Fay');
  const id = await fay.newTable();
  const links = await Promise.all(everywhere(fay).map((person) => person.join(id)));
  const watcher = await cat.join(id);
  const [elsewhere] = cluster.others(await cluster.ownerOf(id));
  await at(elsewhere, ada).api('POST', `/api/admin/accounts/${fay.me.id}/ban`, { reason: 'Spam' });
  for (const link of links) assert.equal((await link.next('bye')).code, 'signed_out');
  await at(elsewhere, ada).api('DELETE', `/api/admin/tables/${id}`);
  const { code, message } = await watcher.next('bye');
  assert.deepEqual([code, message], ['closed', 'An administrator has closed this table.']);
  for (const person of everywhere(cat)) {
    assert.equal((await (await person.approach(id)).next('bye')).code, 'not_found');
  }
});

test('a server that is alone cannot share the database, and a node needs its bus', async () => {
  const start = (flags) => new Server({ postgres: cluster.postgres, flags }).start();
  await assert.rejects(start([]), /in use by/);
  await assert.rejects(start(['--bus', cluster.bus.replace(/:\w+@/, ':wrong@')]), (error) => {
    assert.match(error.message, /cannot join the bus/);
    return !error.message.includes('wrong');
  });
  await assert.rejects(start(['--bus', cluster.bus.replace('nats:', 'tls:')]), /Secure Connection/);
  assert.equal(sql(cluster, 'SELECT count(*) FROM nodes'), '3');
  assert.equal(await metric(cluster.nodes[0], 'toybox_nodes_reached'), 2);
});
