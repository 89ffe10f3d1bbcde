// Rated matches, and the ways in which a loser might try to get out of one.
import assert from 'node:assert/strict';
import { guest } from '../support/person.js';
import {
  accounts,
  addBot,
  begin,
  gather,
  leaders,
  move,
  nextResult,
  playOf,
  racing,
  summarise,
} from '../support/race.js';
import { assertRefused, scenario } from '../support/scenario.js';

const RATED = { rated: true };

async function rematch(links) {
  for (const link of links) await link.act('rematch');
}

scenario('wins and draws move ratings, which outlast a crash', racing(), async (server) => {
  const [ann, bob, cat] = await accounts(server, 'Ann', 'Bob', 'Cat');
  const { id, links } = await begin([ann, bob], RATED);
  assert.equal((await playOf(links[1])).rated, true);
  await move(links[0], 'finish', '1 0');
  assert.deepEqual(await nextResult(links[1]), ['Ann 1 1516 +16', 'Bob 2 1484 -16']);
  await rematch(links);
  await move(links[0], 'finish', '1 1');
  await server.kill();
  await server.start();
  assert.deepEqual(await nextResult(await bob.join(id)), ['Ann 1 1515 -1', 'Bob 1 1485 +1']);

  const three = await begin([ann, bob, cat], RATED);
  await move(three.links[0], 'finish', '0 5 9');
  assert.deepEqual(await nextResult(three.links[0]), [
    'Cat 1 1516 +16',
    'Bob 2 1486 +1',
    'Ann 3 1498 -17',
  ]);
  assert.deepEqual(await leaders(bob), [
    '1 Cat 1516 1-0-0',
    '2 Ann 1498 1-1-1',
    '3 Bob 1486 0-1-2',
  ]);
  assert.deepEqual((await cat.api('GET', '/api/ratings')).games, [
    { id: 'race', name: 'Race', players: 3 },
  ]);

  const route = `/api/ratings/players/${ann.me.id}`;
  const { rating, matches } = await cat.api('GET', `${route}?game=race`);
  assert.deepEqual([rating.rank, matches.length], [2, 3]);
  const earlier = await cat.api('GET', `${route}?game=race&before=${matches[1].id}`);
  assert.deepEqual(earlier.matches.map(summarise), [['Ann 1 1516 +16', 'Bob 2 1484 -16']]);
  assertRefused(await cat.request('GET', route), 'invalid', /game/);
  assertRefused(await cat.request('GET', `${route}?game=race&before=x`), 'invalid', /before/);
});

scenario('a match that cannot count says why', racing(), async (server) => {
  const [host, bob] = await accounts(server, 'Ann', 'Bob');
  const { id, links } = await gather([host], RATED);
  const [ann] = links;
  const why = async () => (await playOf(ann)).unrated;
  assert.equal(await why(), 'there are fewer than two players');
  const bot = await addBot(ann, 'random');
  assert.equal(await why(), 'a bot is playing');
  await ann.tell('remove-bot', { id: bot.id });
  await ann.tell('add-seat');
  assert.equal(await why(), 'somebody holds several seats');
  await ann.tell('drop-seat', { seat: ann.seat });
  await bob.join(id);
  assert.equal(await why(), undefined);
  await ann.tell('console', { open: true });
  assert.equal(await why(), 'the debug console is open');
  await ann.tell('console', { open: false });

  await (await guest(server, 'Gus')).join(id);
  await ann.act('start');
  await move(ann, 'finish', '1 0 0');
  const { result } = await ann.next('result');
  assert.deepEqual([result.rated, result.unrated], [false, 'a guest is playing']);
  assert.deepEqual(await leaders(bob), []);
});

scenario('even the host needs everybody’s consent to unrate a match', racing(), async (server) => {
  const people = await accounts(server, 'Ann', 'Bob');
  const { id, links } = await begin(people, RATED);
  let [ann, bob] = links;
  await ann.tell('save', { name: 'Before' });
  const save = (await ann.fetch('saves')).saves[0].id;
  await move(ann, 'add', 1);
  await people[0].api('PATCH', `/api/tables/${id}`, { rated: false });
  await server.kill();
  await server.start();
  [ann, bob] = [await people[0].join(id), await people[1].join(id)];

  await ann.tell('unrate');
  await bob.tell('unrate', { agree: false });
  await ann.tell('unrate');
  assert.deepEqual((await playOf(bob)).agreed, [people[0].me.id]);
  for (const verb of ['undo', 'rewind', 'debug', 'load', 'upgrade']) {
    assertRefused(await ann.attempt(verb, { save }), 'rated');
  }
  for (const type of ['console', 'add-seat', 'add-bot'])
    assertRefused(await ann.ask(type), 'rated');
  for (const change of ['kick', 'ban', 'observer']) {
    assertRefused(await ann.ask('member', { id: people[1].me.id, change }), 'rated', /Bob/);
  }
  assertRefused(await people[0].request('GET', `/api/tables/${id}/saves/${save}`), 'rated');

  await bob.tell('unrate');
  await ann.act('rewind');
  assert.equal((await playOf(bob)).unrated, 'its players agreed to that');
  await move(ann, 'finish', '1 0');
  assert.deepEqual(await nextResult(bob), ['Ann 1', 'Bob 2']);
});

scenario('leaving, standing up and closing the table are all losses', racing(), async (server) => {
  const [ann, bob, cat] = await accounts(server, 'Ann', 'Bob', 'Cat');
  const three = await begin([ann, bob, cat], RATED);
  await three.links[1].tell('leave');
  await three.links[0].tell('stand-up');
  assert.deepEqual(await nextResult(three.links[2]), [
    'Cat 1 1516 +16',
    'Ann 2 1500 0 forfeited',
    'Bob 3 1484 -16 forfeited',
  ]);

  const { id, links } = await begin([cat, ann, bob], RATED);
  await links[0].tell('stand-up');
  await links[0].fetch('view'); // It comes after the game has heard of the forfeit.
  assertRefused(await cat.request('DELETE', `/api/tables/${id}`), 'rated', /Others are playing/);
  await links[0].tell('member', { id: ann.me.id, change: 'host' });
  await server.stop();
  await server.start();
  await ann.api('DELETE', `/api/tables/${id}`);
  assert.deepEqual(await leaders(ann), [
    '1 Bob 1501 1-0-1',
    '2 Ann 1500 0-0-2',
    '3 Cat 1499 1-0-1',
  ]);
});

scenario(
  'vanishing is a loss, whatever the host then sets or a stand-in does',
  racing(),
  async (server) => {
    const [ann, bob] = await accounts(server, 'Ann', 'Bob');
    const first = await begin([ann, bob], { ...RATED, grace: 1, absent: 'forfeit' });
    await ann.api('PATCH', `/api/tables/${first.id}`, { grace: 0 });
    await first.links[0].close();
    await first.links[1].next('member', ({ member }) => member.held?.outcome === 'forfeit');
    assert.deepEqual(await nextResult(first.links[1]), [
      'Bob 1 1516 +16',
      'Ann 2 1484 -16 forfeited',
    ]);

    const { links } = await begin([ann, bob], { ...RATED, grace: 1 });
    await links[0].close();
    await links[1].next('member', ({ member }) => member.standIn);
    await move(links[1], 'finish', '1 0');
    assert.deepEqual(await nextResult(links[1]), ['Bob 1 1531 +15', 'Ann 2 1469 -15 forfeited']);
  },
);

scenario('so is staying without ever moving', racing(), async (server) => {
  const { links } = await begin(await accounts(server, 'Ann', 'Bob'), { ...RATED, grace: 1 });
  await links[0].next('member', ({ member }) => member.present && member.held);
  assert.deepEqual(await nextResult(links[1]), ['Bob 1 1516 +16', 'Ann 2 1484 -16 forfeited']);
  await links[1].act('rematch');
  assert.equal((await playOf(links[1])).unrated, 'a player is away');
});
