import assert from 'node:assert/strict';
import { guest, tableOfThree } from '../support/person.js';
import { racing } from '../support/race.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';

async function hosted(server, settings) {
  const host = await guest(server, 'Ann');
  const id = await host.newTable(settings);
  const change = (changes) => host.api('PATCH', `/api/tables/${id}`, changes);
  return { id, host, change, ann: await host.join(id), bob: await guest(server, 'Bob') };
}

async function turnedAway(person, id, options) {
  const link = await person.approach(id, options);
  const { code } = await link.next('bye');
  assert.ok(!link.frames.some((frame) => /"type":"(welcome|view)"/.test(frame)));
  return code;
}

async function listedFor(person) {
  return (await person.api('GET', '/api/tables')).listed.map((table) => table.id);
}

scenario(
  'the lobby shows who is online, the games, and tables with their players',
  async (server) => {
    const watcher = await guest(server, 'Wat');
    const lobby = await watcher.lobby();
    const { id, bob } = await tableOfThree(server, { name: 'Friday' });
    await lobby.next('presence', ({ person, online }) => person.nick === 'Bob' && online);
    await lobby.next('tables');

    const { listed, mine } = await watcher.api('GET', '/api/tables');
    assert.deepEqual(mine, []);
    assert.deepEqual(
      listed.map((card) => [
        card.id,
        card.name,
        card.host.nick,
        card.players.map((p) => p.nick),
        card.present,
      ]),
      [[id, 'Friday', 'Ann', ['Ann', 'Bob'], 3]],
    );
    assert.equal((await bob.person.api('GET', '/api/tables')).mine[0].id, id);
    assert.ok((await watcher.api('GET', '/api/games')).games.some((game) => game.id === 'poker'));
    await bob.close();
    await lobby.next('presence', ({ person, online }) => person.nick === 'Bob' && !online);
  },
);

scenario('a newcomer observes until the host gives them a seat', async (server) => {
  const { id, ann, bob } = await hosted(server);
  const link = await bob.join(id);
  assert.equal(link.me.role, 'observer');
  assert.equal(link.table.invitations, undefined);
  assertRefused(await link.attempt('roll', { items: [link.die.key] }), 'forbidden');
  await ann.tell('member', { id: bob.me.id, change: 'player' });
  await link.act('roll', { items: [link.die.key] });
});

scenario("the host's preference seats newcomers, for each kind of table", async (server) => {
  const { id, host, change, ann, bob } = await hosted(server);
  await host.api('PATCH', '/api/me', { newcomers: { public: 'player' } });
  assert.equal((await bob.join(id)).me.role, 'player');

  await change({ access: 'invite' });
  const cat = await guest(server, 'Cat');
  const link = await cat.approach(id);
  await link.next('waiting');
  await ann.tell('member', { id: cat.me.id, change: 'admit' });
  await link.next('view');
  assert.equal(link.me.role, 'observer');
});

scenario('the host alone is asked about each person who knocks', async (server) => {
  const { id, ann, eve } = await tableOfThree(server, { access: 'invite' });
  const dan = await guest(server, 'Dan');
  const knocking = await dan.approach(id);
  await knocking.next('waiting');
  await ann.next('member', ({ member }) => member.nick === 'Dan' && member.role === 'knocking');
  assertRefused(await knocking.ask('history'), 'forbidden');
  assertRefused(await eve.ask('member', { id: dan.me.id, change: 'admit' }), 'forbidden');
  assert.ok(!eve.frames.join().includes('Dan'));

  await ann.tell('member', { id: dan.me.id, change: 'decline' });
  assert.equal((await knocking.next('bye')).code, 'declined');
  const again = await dan.approach(id);
  await again.next('waiting');
  await again.close();
  await ann.next('gone');
  await ann.next('gone');
  assert.ok(!ann.members.has(dan.me.id));
});

scenario('access changes during play, and members always get back in', async (server) => {
  const { id, change, ann, bob } = await hosted(server, { access: 'invite' });
  const waiting = await bob.approach(id);
  await waiting.next('waiting');
  await change({ access: 'public' });
  await waiting.next('view');

  await change({ access: 'private' });
  await waiting.next('table', ({ table }) => table.access === 'private');
  const cat = await guest(server, 'Cat');
  assert.equal(await turnedAway(cat, id), 'private');
  assert.equal(await turnedAway(cat, id, { invitation: ann.table.invitations.play }), 'private');
  assert.deepEqual(await listedFor(cat), []);
  await bob.join(id);
  assertRefused(await bob.request('PATCH', `/api/tables/${id}`, { access: 'public' }), 'forbidden');
});

for (const access of ['public', 'invite', 'private']) {
  scenario(`a passphrase alone finds and opens an unlisted ${access} table`, async (server) => {
    const { id, change, bob } = await hosted(server, {
      access,
      listed: false,
      passphrase: 'Crème brûlée',
    });
    assert.deepEqual(await listedFor(bob), []);
    const refusal = access === 'private' ? 'private' : 'locked';
    assert.equal(await turnedAway(bob, id), refusal);

    const found = await bob.api('POST', '/api/tables/find', { passphrase: ' CRE\u0300ME  brûlée' });
    assert.equal(found.table, id);
    await bob.join(id, { invitation: found.invitation });

    await change({ passphrase: 'another one' });
    assert.equal(
      await turnedAway(await guest(server, 'Cat'), id, { invitation: found.invitation }),
      refusal,
    );
  });
}

scenario('two tables cannot share a passphrase', async (server) => {
  const { change, bob } = await hosted(server, { passphrase: 'open sesame' });
  const another = () =>
    bob.request('POST', '/api/tables', { game: 'poker', passphrase: 'Open Sesame' });
  assertRefused(await another(), 'conflict');
  await change({ passphrase: null });
  assert.equal((await another()).status, 200);
});

scenario('somebody kicked may come back, and somebody banned may not', async (server) => {
  const { id, ann, bob } = await tableOfThree(server, { access: 'invite' });
  const invitation = ann.table.invitations.play;
  const target = bob.me.id;
  await ann.tell('member', { id: target, change: 'kick' });
  assert.equal((await bob.next('bye')).code, 'kicked');

  const back = await bob.person.join(id, { invitation });
  await ann.tell('member', { id: target, change: 'ban' });
  assert.equal((await back.next('bye')).code, 'banned');
  await (await (await guest(server, 'Not Bob')).approach(id, { invitation })).next('waiting');

  await server.kill();
  await server.start();
  const host = await ann.person.join(id);
  assert.equal(
    await turnedAway(bob.person, id, { invitation: host.table.invitations.play }),
    'banned',
  );
  await host.tell('member', { id: target, change: 'unban' });
  await bob.person.join(id, { invitation: host.table.invitations.play });
});

scenario('making another the host hands over every power', async (server) => {
  const { id, ann, bob } = await tableOfThree(server);
  assertRefused(await ann.ask('leave'), 'illegal');
  await ann.tell('member', { id: bob.me.id, change: 'host' });
  assert.ok((await bob.next('table')).table.invitations);
  assert.equal(ann.table.invitations, undefined);
  assertRefused(await ann.ask('member', { id: bob.me.id, change: 'kick' }), 'forbidden');
  assertRefused(await ann.person.request('DELETE', `/api/tables/${id}`), 'forbidden');

  await ann.tell('leave');
  assert.deepEqual((await ann.person.api('GET', '/api/tables')).mine, []);
  await bob.person.api('DELETE', `/api/tables/${id}`);
  assert.equal((await bob.next('bye')).code, 'closed');
  await server.kill();
  await server.start();
  assert.equal(await turnedAway(bob.person, id), 'not_found');
});

scenario('seats and observers are limited', limited({ seats: 2, observers: 1 }), async (server) => {
  const { id, ann, eve } = await tableOfThree(server);
  assertRefused(await ann.ask('member', { id: eve.me.id, change: 'player' }), 'limit', /2 players/);
  const dan = await guest(server, 'Dan');
  assert.equal(await turnedAway(dan, id), 'full');

  await eve.close();
  await ann.next('member', () => !ann.members.get(eve.me.id).present);
  assert.equal(
    (await dan.join(id, { invitation: ann.table.invitations.play })).me.role,
    'observer',
  );
});

scenario('seats are given again only when all have been used', async (server) => {
  const { id, ann } = await hosted(server);
  const seats = [];
  for (let i = 0; i < 33; i++) {
    const link = await (await guest(server, `P${i}`)).join(id, {
      invitation: ann.table.invitations.play,
    });
    assert.deepEqual(link.hand, []);
    seats.push(link.me.seat);
    await link.act('draw', { items: [link.deck.key] });
    await link.tell('leave');
    // This puts the card back into the seat that has just been left.
    await ann.act('rewind');
  }
  assert.deepEqual(seats.slice(29), [30, 31, 1, 1]);
});

scenario('only the roles that may send a message can', async (server) => {
  const { id, ann, bob, eve } = await tableOfThree(server);
  const inLobby = await eve.person.lobby();
  const unwelcomed = await eve.person.connect(`/ws/tables/${id}`);
  const forHost = [
    ['member', { id: bob.me.id, change: 'observer' }],
    ['delete-save', { save: 1 }],
    ['renew-invitations'],
  ];
  const forPlayers = [
    ['grab', { items: [ann.die.key] }],
    ['save', { name: 'Mine' }],
  ];
  const forMembers = [
    ['view'],
    ['log'],
    ['saves'],
    ['point', { x: 0, y: 0 }],
    ['release'],
    ['leave'],
  ];
  const refusals = [
    [bob, forHost],
    [eve, [...forHost, ...forPlayers]],
    [inLobby, [...forHost, ...forPlayers, ...forMembers]],
    [unwelcomed, [...forHost, ...forPlayers, ...forMembers, ['chat', { text: 'hi' }], ['history']]],
  ];
  for (const [link, messages] of refusals) {
    for (const message of messages) assertRefused(await link.ask(...message), 'forbidden');
    for (const verb of ['rewind', 'load']) {
      assertRefused(await link.attempt(verb, { n: 1, save: 1 }), 'forbidden');
    }
  }
  assertRefused(await eve.attempt('undo'), 'forbidden');
});

scenario(
  'a table that is made private while it is being opened is private',
  racing(),
  async (server) => {
    const [ann, bob] = await Promise.all([guest(server, 'Ann'), guest(server, 'Bob')]);
    const id = await ann.newTable({ game: 'race' });
    const link = await ann.approach(id);
    await ann.api('PATCH', `/api/tables/${id}`, { access: 'private' });
    await link.next('welcome');
    assert.equal(await turnedAway(bob, id), 'private');
  },
);
