// Several seats for one person, previewing, and what becomes of an absent player's hand.
import assert from 'node:assert/strict';
import { guest, tableOfThree } from '../support/person.js';
import { assertRefused, eventually, limited, scenario } from '../support/scenario.js';

const names = (cards) => cards.map((card) => card.name);
const crateOf = (link) => link.items((item) => item.kind === 'container')[0];

scenario('one person plays several seats, each with its own hand', async (server) => {
  const person = await guest(server, 'Ann');
  const id = await person.newTable();
  const ann = await person.join(id);
  await ann.tell('add-seat');
  assert.deepEqual([ann.seat, ann.me.seats], [1, [0, 1]]);
  await ann.act('deal', { items: [ann.deck.key], count: 2 });
  const second = ann.hand;
  await ann.tell('sit', { seat: 0 });
  assert.equal(new Set(names([...ann.hand, ...second])).size, 4);

  // She is still alone, so she can undo even a deal.
  await ann.act('undo');
  await ann.act('redo');
  await server.kill();
  await server.start();
  const again = await person.join(id, { seat: 1 });
  assert.deepEqual(again.hand, second);

  await again.tell('drop-seat', { seat: 1 });
  assert.deepEqual([again.seat, again.me.seats, crateOf(again).count], [0, [0], 2]);
  await again.tell('add-seat');
  assert.deepEqual(names(again.hand), names(second));
});

scenario(
  'nobody gets into a seat that is or was another’s',
  limited({ seats: 3 }),
  async (server) => {
    const { id, ann, bob, eve } = await tableOfThree(server);
    await bob.act('draw', { items: [bob.deck.key] });
    const [card] = bob.hand;
    assertRefused(await ann.ask('sit', { seat: 1 }), 'forbidden', /not yours/);
    assertRefused(await eve.ask('sit', { seat: 1 }), 'forbidden');
    assertRefused(await bob.ask('add-seat'), 'forbidden', /host/);
    assertRefused(await ann.ask('drop-seat', { seat: 0 }), 'forbidden');
    const sneaking = await eve.person.join(id, { seat: 1 });
    assert.equal(sneaking.seat, null);

    await bob.tell('leave');
    await ann.tell('add-seat');
    await ann.tell('add-seat');
    assert.deepEqual(ann.me.seats, [0, 2, 3]);
    assertRefused(await ann.ask('add-seat'), 'limit', /at most 3/);
    assert.ok(![...ann.frames, ...sneaking.frames].join().includes(card.image));
  },
);

scenario(
  'a game master who previews sees what an observer does, and cannot act',
  async (server) => {
    const { ann, bob, eve } = await tableOfThree(server);
    await ann.act('master', { seat: 1, on: true });
    await bob.act('hide', { items: [bob.die.key], on: true });
    await bob.act('draw', { items: [bob.deck.key] });
    const whole = structuredClone(bob.view);
    await bob.tell('sit', { seat: null });
    await eve.catchUp();
    assert.deepEqual(bob.view, eve.view);
    assertRefused(await bob.attempt('undo'), 'forbidden', /back to your seat/);
    await bob.tell('sit', { seat: 1 });
    assert.deepEqual(bob.view, whole);
  },
);

scenario('a host without a seat runs the table but does not play', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  await ann.tell('member', { id: ann.me.id, change: 'observer' });
  assertRefused(await bob.attempt('master', { seat: 1 }), 'forbidden', /host/);
  await ann.act('master', { seat: 1 });
  await ann.act('reset');
  assertRefused(await ann.attempt('draw', { items: [ann.deck.key] }), 'forbidden', /players/);
});

scenario('a hand is crated after the grace period, and returns if untouched', async (server) => {
  const { id, ann, bob } = await tableOfThree(server);
  await bob.act('draw', { items: [bob.deck.key], count: 5 });
  const cards = names(bob.hand);

  await bob.close();
  let back = await bob.person.join(id);
  assert.deepEqual([names(back.hand), crateOf(back)], [cards, undefined]);

  await ann.person.api('PATCH', `/api/tables/${id}`, { grace: 1 });
  await back.close();
  await eventually(() => crateOf(ann));
  assert.deepEqual([crateOf(ann).label, crateOf(ann).count, ann.view.h1], ['Bob', 5, undefined]);
  await ann.act('move', { items: [crateOf(ann).key], x: 400, y: 400 });
  back = await bob.person.join(id);
  assert.deepEqual([names(back.hand), crateOf(back)], [cards, undefined]);
  await ann.catchUp();
  assert.ok(!ann.frames.join().includes(cards[0]));

  await back.close();
  await eventually(() => crateOf(ann));
  await ann.act('open', { items: [crateOf(ann).key] });
  back = await bob.person.join(id);
  assert.deepEqual([back.hand, crateOf(back).count], [[], 5]);
});

scenario('pings, rulers and views reach the others and are not logged', async (server) => {
  const { ann, bob, eve } = await tableOfThree(server);
  const seq = ann.seq;
  await eve.tell('signal', { kind: 'ping', x: 1.4, y: 2, extra: '<b>' });
  const { from, ...ping } = await ann.next('signal');
  assert.deepEqual(ping, { type: 'signal', by: eve.me.id, kind: 'ping', x: 1, y: 2 });
  await bob.tell('signal', { kind: 'ruler', x: 0, y: 0, x2: 30, y2: 40 });
  assert.equal((await ann.next('signal')).y2, 40);
  const view = { kind: 'view', x: 0, y: 0, w: 800, h: 600 };
  assertRefused(await eve.ask('signal', view), 'forbidden');
  assertRefused(await bob.ask('signal', { ...view, w: 0 }), 'invalid', /"w"/);
  assertRefused(await bob.ask('signal', { kind: 'ruler', x: 1, y: 1 }), 'invalid', /both/);
  await bob.tell('signal', view);
  assert.equal((await ann.next('signal')).w, 800);
  assert.equal(ann.seq, seq);
});

scenario('a secret roll is seen by its roller alone, though all know of it', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  assertRefused(await ann.ask('chat', { text: '/secret hello' }), 'invalid', /some dice/);
  await ann.tell('chat', { text: '/secret 3d1+1230' });
  const own = await ann.next('chat', ({ line }) => line.kind === 'whisper');
  assert.match(own.line.parts[0].working, /=1233$/);
  await bob.next('chat', ({ line }) => line.parts[0].text === 'rolled in secret.');
  await bob.fetch('history');
  assert.ok(!bob.frames.join().includes('3d1'));
});
