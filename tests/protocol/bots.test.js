// Seats, bots, timers and the lasting store, at a game with rules.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { guest } from '../support/person.js';
import {
  addBot,
  begin,
  gather,
  messages,
  move,
  myTurn,
  nextResult,
  playOf,
  racing,
} from '../support/race.js';
import { assertRefused, eventually, metric, scenario, sql } from '../support/scenario.js';

function guests(server, ...nicks) {
  return Promise.all(nicks.map((nick) => guest(server, nick)));
}

async function againstBot(server, kind) {
  const { id, links } = await gather(await guests(server, 'Ann'));
  const bot = await addBot(links[0], kind);
  await links[0].act('start');
  return { id, ann: links[0], bot };
}

function nextMoveBy(link, { id }) {
  return link.next('update', ({ by, events }) => by === id && /adds/.test(JSON.stringify(events)));
}

function nextBell(link) {
  return link.next('update', (update) => /The bell rings/.test(JSON.stringify(update.events)));
}

async function recall(link) {
  const { seq } = await move(link, 'recall', 'it');
  const [event] = (await link.next('update', (update) => update.seq === seq)).events;
  return event.prose ?? event.text;
}

scenario(
  'friends get the free seats, a bot gives way, and the rest watch',
  racing(),
  async (server) => {
    const [host, bob, cat, dan] = await guests(server, 'Ann', 'Bob', 'Cat', 'Dan');
    const { id, links } = await gather([host, bob]);
    const [ann] = links;
    const bot = await addBot(ann, 'random');
    assert.deepEqual([bot.bot, bot.plays, bot.present, bot.guest], [true, 'random', true, false]);
    assertRefused(await ann.ask('add-bot'), 'limit', /this game has 3/);
    assertRefused(
      await ann.ask('add-bot', { bot: 'oracle' }),
      'not_found',
      /no bot called "oracle"/,
    );
    assertRefused(await links[1].ask('remove-bot', { id: bot.id }), 'forbidden');
    assertRefused(await ann.ask('remove-bot', { id: bob.me.id }), 'not_found');

    const third = await cat.join(id);
    assert.deepEqual([third.seat, third.members.has(bot.id)], [2, false]);
    assert.deepEqual(
      third.view.game.people.map(({ name }) => name),
      ['Ann', 'Bob', 'Cat'],
    );
    const fourth = await dan.join(id);
    assert.deepEqual([fourth.seat, (await playOf(fourth)).free], [null, 0]);
    await fourth.next('chat', ({ line }) => /no seat is free/.test(line.parts[0].text));
    assertRefused(await fourth.ask('take-seat'), 'limit');

    await third.tell('stand-up');
    await host.api('PATCH', `/api/tables/${id}`, { openSeats: false });
    assertRefused(await fourth.ask('take-seat'), 'forbidden', /host gives out/);
    await host.api('PATCH', `/api/tables/${id}`, { openSeats: true });
    await fourth.tell('take-seat');
    assert.equal(fourth.me.role, 'player');
  },
);

scenario('a bot plays on after a crash, and the log names it', racing(), async (server) => {
  const { id, ann, bot } = await againstBot(server, 'careful');
  await move(ann, 'add', 2);
  await nextMoveBy(ann, bot);
  await server.kill();
  await server.start();

  const back = await ann.person.join(id);
  assert.deepEqual(back.members.get(bot.id), bot);
  await move(back, 'add', 2);
  assert.deepEqual(await nextResult(back), [`${bot.nick} 1`, 'Ann 2']);
  const line = (await back.fetch('log')).lines.at(-1);
  assert.deepEqual([line.by.nick, line.by.bot], [bot.nick, true]);
});

scenario('a bot that cheats, faults or hangs plays at random instead', racing(), async (server) => {
  for (const kind of ['cheat', 'faulty', 'stuck']) {
    const { ann, bot } = await againstBot(server, kind);
    await move(ann, 'add', 1);
    assert.match(JSON.stringify((await nextMoveBy(ann, bot)).events), /adds [12]/);
  }
});

scenario('a bot with no move rests until the game changes', racing(), async (server) => {
  const { ann, bot } = await againstBot(server, 'careful');
  await move(ann, 'jam', 'on');
  await ann.next('chat', ({ line }) => /can find no move/.test(line.parts[0].text));
  await move(ann, 'jam', 'off');
  await nextMoveBy(ann, bot);
});

scenario('a stand-in with no move forfeits, and the match ends', racing(), async (server) => {
  const { links } = await begin(await guests(server, 'Ann', 'Bob'), { grace: 1 });
  await links[1].close();
  await move(links[0], 'jam', 'on');
  assert.deepEqual(await nextResult(links[0]), ['Ann 1', 'Bob 2 forfeited']);
});

scenario('undo against a bot goes back to my own move', racing(), async (server) => {
  const { ann, bot } = await againstBot(server, 'careful');
  const before = structuredClone(ann.view.screen);
  await move(ann, 'add', 2);
  await nextMoveBy(ann, bot);
  assert.notDeepEqual(ann.view.screen, before);
  await ann.act('undo');
  assert.deepEqual([ann.view.screen, (await playOf(ann)).myTurn], [before, [0]]);
});

scenario(
  'bots play each other only while somebody watches',
  racing({ 'bot-pause-ms': 200 }),
  async (server) => {
    const { id, links } = await gather(await guests(server, 'Ann'));
    const [ann] = links;
    await ann.tell('stand-up');
    const first = await addBot(ann, 'careful');
    const second = await addBot(ann, 'careful');
    assert.notEqual(first.colour, second.colour);
    await ann.act('start');
    await ann.close();
    await sleep(300);
    const actions = await metric(server, 'toybox_actions_total');
    await sleep(500);
    assert.equal(await metric(server, 'toybox_actions_total'), actions);
    const back = await ann.person.join(id);
    assert.deepEqual(await nextResult(back), [`${second.nick} 1`, `${first.nick} 2`]);
  },
);

scenario('a timer fires on time, and after a restart', racing(), async (server) => {
  const { id, links } = await begin(await guests(server, 'Ann', 'Bob'));
  const { seq } = await move(links[0], 'wait', 'ring 0.1');
  const set = await links[0].next('update', (update) => update.seq === seq);
  assert.ok((await nextBell(links[1])).time >= set.time + 100);

  await move(links[0], 'wait', 'ring 1');
  await server.kill();
  await server.start();
  const back = await links[0].person.join(id);
  await eventually(async () => {
    await back.catchUp();
    return !back.view.game.timers?.length;
  });
});

scenario('a timer that faults is not tried in a tight loop', racing(), async (server) => {
  const [ann] = (await begin(await guests(server, 'Ann', 'Bob'))).links;
  await ann.tell('console', { open: true });
  const started = Date.now();
  await move(ann, 'wait', 'fail 0.01');
  const faults = () => messages(ann, 'console').flatMap(({ lines }) => lines).length;
  await eventually(faults);
  await sleep(300);
  await move(ann, 'add', 1);
  assert.ok(faults() <= 2 + (Date.now() - started) / 1000, `${faults()} faults`);
});

scenario(
  'a pack keeps a store for everybody, each person and each branch',
  racing(),
  async (server) => {
    const [ann, bob] = await guests(server, 'Ann', 'Bob');
    const one = await begin([ann, bob]);
    const other = await begin([bob, ann]);
    await move(one.links[0], 'keep', 'apple');
    await move(other.links[0], 'keep', 'banana');
    assertRefused(
      await one.links[0].attempt('play', { move: 'keep', args: ['nothing'] }),
      'illegal',
    );
    assert.equal(await recall(other.links[1]), '2 apple');
    await server.kill();
    sql(server, `UPDATE tables SET branch = 'trial', rated = 1 WHERE code = '${other.id}'`);
    await server.start();

    const onBranch = await bob.join(other.id);
    await move(onBranch, 'keep', 'cherry');
    assert.equal(await recall(onBranch), '1 cherry');
    assert.equal(await recall(await bob.join(one.id)), '2 banana');
    await move(onBranch, 'finish', '1 0');
    assert.match((await playOf(onBranch)).unrated, /work in progress/);
  },
);

scenario('the lobby knows where it is my turn, and only mine', racing(), async (server) => {
  const people = await guests(server, 'Ann', 'Bob');
  const [ann, bob] = (await begin(people)).links;
  const turns = () =>
    Promise.all(people.map(async (one) => (await one.api('GET', '/api/tables')).mine[0].myTurn));
  assert.deepEqual([await turns(), myTurn(ann), myTurn(bob)], [[true, false], true, false]);
  await move(ann, 'add', 1);
  await bob.next('play', ({ play }) => play.myTurn.includes(1));
  await server.kill();
  await server.start();
  assert.deepEqual(await turns(), [false, true]);
});

scenario(
  'a stand-in minds a vanished player’s seat until they return',
  racing(),
  async (server) => {
    const { id, links } = await begin(await guests(server, 'Ann', 'Bob'), { grace: 1 });
    const [ann, bob] = links;
    await bob.close();
    await move(ann, 'add', 1);
    const { held } = (await ann.next('member', ({ member }) => member.held)).member;
    assert.ok(held.outcome === 'bot' && held.ms <= 1000);
    const { standIn } = (await ann.next('member', ({ member }) => member.standIn)).member;
    await nextMoveBy(ann, standIn);
    assert.equal((await ann.fetch('log')).lines.at(-1).by.nick, 'Bob’s stand-in');

    const back = await bob.person.join(id);
    assert.deepEqual([back.seat, back.me.standIn], [1, undefined]);
    await move(ann, 'add', 1);
    await move(back, 'add', 1);
  },
);
