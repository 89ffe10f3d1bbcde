import assert from 'node:assert/strict';
import { tableOfThree } from '../support/person.js';
import { assertRefused, limited, scenario, UNHURRIED } from '../support/scenario.js';

async function assertUnknownTo(link, cards) {
  await link.fetch('log');
  await link.tell('view');
  const heard = link.frames.join();
  for (const card of cards) {
    assert.ok(!heard.includes(card.image) && !heard.includes(card.name), card.name);
  }
}

scenario('a deal gives each player their own cards, and everybody the counts', async (server) => {
  const { ann, bob, eve } = await tableOfThree(server);
  await ann.act('deal', { items: [ann.deck.key], count: 5 });
  await ann.tell('save', { name: 'Dealt' });
  await assertUnknownTo(bob, ann.hand);
  await assertUnknownTo(ann, bob.hand);
  await assertUnknownTo(eve, [...ann.hand, ...bob.hand]);
  assert.deepEqual([ann.hand.length, bob.hand.length, eve.hand.length], [5, 5, 0]);
  assert.deepEqual([eve.view.h0.count, eve.view.h1.count, eve.deck.count], [5, 5, 42]);
});

scenario('a player made an observer leaves the hand behind and sees it no more', async (server) => {
  const { ann, bob, eve } = await tableOfThree(server);
  await bob.act('draw', { items: [bob.deck.key], count: 3 });
  const cards = bob.hand;
  await ann.tell('member', { id: bob.me.id, change: 'observer' });
  await ann.tell('member', { id: eve.me.id, change: 'player' });
  await ann.act('rewind');
  await assertUnknownTo(eve, cards);
  await bob.catchUp();
  assert.deepEqual(bob.hand, []);

  await ann.tell('member', { id: bob.me.id, change: 'player' });
  await bob.catchUp();
  assert.deepEqual(bob.hand, cards);
});

scenario(
  'of two people grabbing one piece, one gets it, and the others see the drag',
  async (server) => {
    const { ann, bob, eve } = await tableOfThree(server);
    const items = [ann.die.key];
    const answers = await Promise.all([ann.ask('grab', { items }), bob.ask('grab', { items })]);
    assert.deepEqual(answers.map((answer) => answer.type).sort(), ['done', 'error']);
    const [winner, loser] = answers[0].type === 'done' ? [ann, bob] : [bob, ann];
    assertRefused(await loser.attempt('delete', { items }), 'conflict', /is holding/);

    winner.send({ type: 'point', x: 10.4, y: -20.6, dx: 3, dy: 4 });
    assert.deepEqual((await eve.next('held')).items, items);
    const { by, x, y, dx, dy } = await eve.next('pointer');
    assert.deepEqual([by, x, y, dx, dy], [winner.me.id, 10, -21, 3, 4]);
    await winner.act('move', { items, x: 0, y: 0 });
    await winner.tell('release');
    await loser.tell('grab', { items });
  },
);

scenario(
  'a piece is free again when its holder closes the tab, or falls silent',
  async (server) => {
    const { ann, bob, eve } = await tableOfThree(server);
    const items = [ann.die.key];
    const letGo = () => eve.next('held', (held) => held.items.length === 0);
    await bob.tell('grab', { items });
    await bob.close();
    await letGo();
    await ann.tell('grab', { items });
    await letGo();
  },
);

scenario('dragging a card inside my hand shows nothing of it', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  await ann.act('draw', { items: [ann.deck.key] });
  const items = [ann.hand[0].key];
  await ann.tell('grab', { items });
  await ann.tell('point', { x: 1, y: 2, dx: 3, dy: 4 });
  assert.equal((await bob.next('pointer')).dx, undefined);
  assertRefused(await bob.ask('grab', { items }), 'not_found');
  assertRefused(await bob.attempt('flip', { items }), 'not_found');
  assert.ok(!bob.frames.join().includes(`"${items[0]}"`));
});

scenario(
  'two people taking the top card at once leave every card in one place',
  limited(UNHURRIED),
  async (server) => {
    const { ann, bob } = await tableOfThree(server);
    for (let round = 0; round < 100; round++) {
      if (round === 50) await ann.act('recall', { items: [ann.deck.key] });
      const items = [ann.topOf(ann.deck).key];
      const answers = await Promise.all([ann, bob].map((link) => link.attempt('take', { items })));
      assert.equal(answers.filter((answer) => answer.type === 'ack').length, 1);
      await ann.catchUp();
    }
    await bob.catchUp();
    assert.equal(new Set([...ann.hand, ...bob.hand].map((card) => card.name)).size, 50);
    assert.equal(ann.deck.count, 2);
  },
);

scenario('a retried action counts once, on the same socket or the next', async (server) => {
  const { id, ann } = await tableOfThree(server);
  const draw = { n: 1, items: [ann.deck.key] };
  const answers = await Promise.all([ann.act('draw', draw), ann.act('draw', draw)]);
  assert.deepEqual(
    answers.map((ack) => 'seq' in ack),
    [true, false],
  );

  await ann.close();
  const again = await ann.person.join(id, { client: ann.client });
  assert.equal(again.welcome.acked, 1);
  await again.act('draw', draw);
  assert.equal(again.hand.length, 1);

  const otherTab = await ann.person.join(id);
  await otherTab.act('draw', draw);
  assert.equal(otherTab.hand.length, 2);
});

scenario('answers keep their order while an undo waits for the log', async (server) => {
  const { ann } = await tableOfThree(server);
  const items = [ann.die.key];
  await Promise.all([
    ann.act('move', { items, x: 1, y: 1 }),
    ann.act('move', { items, x: 2, y: 2 }),
    ann.act('undo'),
    ann.attempt('load'),
    ann.act('turn', { items, by: 90 }),
  ]);
  const answered = ann.frames.map(JSON.parse).filter((message) => 'n' in message);
  assert.deepEqual(
    answered.map((answer) => answer.n),
    [1, 2, 3, 4, 5],
  );
  assert.deepEqual([ann.view[items[0]].x, ann.view[items[0]].angle], [1, 90]);
});

scenario(
  'a named save brings back the whole table with its hands',
  limited({ saves: 1 }),
  async (server) => {
    const { ann, bob, eve } = await tableOfThree(server);
    await ann.act('deal', { items: [ann.deck.key], count: 2 });
    await bob.tell('save', { name: 'Before the flop' });
    const saved = structuredClone(bob.view);
    const [save] = (await eve.next('saves')).saves;
    assert.deepEqual([save.name, save.by], ['Before the flop', 'Bob']);
    assertRefused(await bob.ask('save', { name: 'Another' }), 'limit');

    await bob.act('delete', { items: [bob.deck.key, bob.hand[0].key] });
    await ann.act('load', { save: save.id });
    await bob.catchUp();
    assert.deepEqual(bob.view, saved);

    const elsewhere = await ann.person.join(await ann.person.newTable());
    assertRefused(await elsewhere.attempt('load', { save: save.id }), 'not_found');
    assertRefused(await elsewhere.ask('delete-save', { save: save.id }), 'not_found');
    await ann.tell('delete-save', { save: save.id });
    const left = (await ann.fetch('saves')).saves.map(({ name }) => name);
    assert.deepEqual(left, ['Before loading']);
  },
);

scenario('the log says who did what, in pages', limited(UNHURRIED), async (server) => {
  const { ann, bob, eve } = await tableOfThree(server);
  await ann.act('shuffle', { items: [ann.deck.key] });
  await Promise.all(
    Array.from({ length: 120 }, () => bob.act('turn', { items: [bob.die.key], by: 60 })),
  );
  const latest = await eve.fetch('log');
  const earlier = await eve.fetch('log', { before: latest.before });
  assert.equal(earlier.before, null);
  const lines = [...earlier.lines, ...latest.lines].map(
    (line) => `${line.by.nick} ${line.events[0].text}`,
  );
  assert.deepEqual(lines, [
    'Ann shuffled a deck of cards',
    ...Array(120).fill(`Bob turned ${bob.die.name}`),
  ]);
});

scenario('a full table comes in chunks, and takes not one piece more', async (server) => {
  const { id, ann, eve } = await tableOfThree(server, { game: 'empty-table' });
  const chips = (count) => ann.attempt('add', { design: 'chip/red', x: 0, y: 0, count });
  assert.equal((await chips(20_000)).type, 'ack');
  assertRefused(await chips(1), 'limit', /20000 pieces/);
  const late = await eve.person.join(id);
  assert.deepEqual(late.view, ann.view);
  assert.ok(late.frames.every((frame) => frame.length < 100_000));
});

scenario(
  'a deck of 6,000 is shuffled and searched while another table plays on',
  async (server) => {
    const [{ ann, bob }, other] = [await tableOfThree(server), await tableOfThree(server)];
    const holds = ['card/as', 'card/2h', 'card/3c'].map((design) => ({ design, count: 2000 }));
    await ann.act('add', { design: 'deck/empty', holds, x: 0, y: 500 });
    const items = [ann.deck.key];
    await Promise.all([
      ann.act('shuffle', { items }),
      ann.act('open', { items }),
      other.bob.act('roll', { items: [other.bob.die.key] }),
    ]);
    const found = ann.items((item) => item.front?.name === 'the two of hearts');
    assert.equal(found.length, 2000);
    await ann.act('take', { items: [found[0].key] });
    await assertUnknownTo(bob, ann.hand);
    assert.ok(bob.frames.join().length < 50_000);
  },
);
