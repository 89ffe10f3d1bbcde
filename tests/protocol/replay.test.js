// The timeline, and the saves that the server makes by itself.
import assert from 'node:assert/strict';
import { guest, tableOfThree } from '../support/person.js';
import { assertRefused, limited, scenario, UNHURRIED } from '../support/scenario.js';

async function replayed(link, seq) {
  await link.tell('replay', { seq });
  return link.replayed;
}

/** Plays `script`, and returns what each link saw after each action, by seq. */
async function watch(links, script) {
  const seen = links.map(() => new Map());
  for (const step of script) {
    await step();
    for (const [at, link] of links.entries()) {
      await link.catchUp();
      seen[at].set(link.seq, structuredClone(link.view));
    }
  }
  return seen;
}

scenario('a replay shows each person what they saw, in both directions', async (server) => {
  const { ann, bob, eve } = await tableOfThree(server);
  const links = [ann, bob, eve];
  const look = { kind: 'ink', name: 'a note', w: 90, h: 20, text: 'Here be dragons' };
  const seen = await watch(links, [
    () => ann.act('deal', { items: [ann.deck.key], count: 2 }),
    () => ann.act('master', { seat: 0 }),
    () => bob.act('add', { look, x: 0, y: 0 }),
    () => ann.act('fog', { cover: true, all: true }),
    () => ann.act('add', { design: 'card/as', x: 0, y: 0 }),
    () => ann.act('fog', { cover: false, x: -330, y: -70, w: 200, h: 200 }),
    () => bob.act('open', { items: [bob.deck.key] }),
    () => ann.act('new-scene', { name: 'Cellar' }),
    () => ann.act('show-scene', { scene: 1 }),
    () => ann.act('undo'),
    () => ann.act('reset'),
  ]);
  for (const [at, link] of links.entries()) {
    const seqs = [...seen[at].keys()];
    for (const seq of [...[...seqs].reverse(), ...seqs, seqs[3], seqs.at(-1), seqs[0]]) {
      assert.deepEqual(await replayed(link, seq), seen[at].get(seq), `link ${at} at ${seq}`);
    }
  }
  const last = JSON.parse(bob.frames.findLast((frame) => frame.includes('"replay"')));
  assert.deepEqual([last.by, last.events[0].text], [ann.me.id, 'dealt 2 cards to everyone']);
  assert.deepEqual(Object.keys(await replayed(bob, 0)), ['rules']);
  assertRefused(await bob.ask('replay', { seq: bob.seq + 1 }), 'invalid', /"seq"/);
});

scenario(
  'a replay crosses a long log of small and large actions',
  limited(UNHURRIED),
  async (server) => {
    const person = await guest(server, 'Ann');
    const ann = await person.join(await person.newTable());
    const holds = [{ design: 'card/as', count: 1500 }];
    await ann.act('add', { design: 'deck/empty', holds, x: 0, y: 500 });
    const move = (x) => ann.act('move', { items: [ann.die.key], x, y: 0 });
    const stretch = async () => {
      for (let shuffles = 0; shuffles < 3; shuffles++)
        await ann.act('shuffle', { items: [ann.deck.key] });
      await Promise.all(Array.from({ length: 300 }, (_, x) => move(x)));
    };
    const [seen] = await watch([ann], Array(4).fill(stretch));
    const seqs = [...seen.keys()];
    for (const seq of [seqs[0], seqs[2], seqs[1], seqs[3], seqs[0]]) {
      assert.deepEqual(await replayed(ann, seq), seen.get(seq));
    }
    // Leaving in the middle of one must leak nothing.
    ann.send({ type: 'replay', seq: seqs[2] });
    await ann.close();
  },
);

scenario('the host continues from a replayed point, and anybody can go back', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  await ann.act('deal', { items: [ann.deck.key], count: 2 });
  await bob.catchUp();
  const dealt = { seq: bob.seq, view: structuredClone(bob.view) };
  await bob.act('delete', { items: [bob.deck.key] });
  for (let x = 0; x < 50; x++) await bob.act('move', { items: [bob.die.key], x, y: 0 });
  const latest = structuredClone(bob.view);

  assertRefused(await ann.attempt('continue', { seq: dealt.seq }), 'conflict', /Replay/);
  await bob.tell('replay', { seq: dealt.seq });
  assertRefused(await bob.attempt('continue', { seq: dealt.seq }), 'forbidden');
  await ann.tell('replay', { seq: dealt.seq });
  await ann.act('continue', { seq: dealt.seq });
  const [save] = (await bob.fetch('saves')).saves;
  assert.deepEqual(bob.view, dealt.view);

  await bob.act('load', { save: save.id });
  assert.deepEqual(bob.view, latest);
});

scenario(
  'clearing, resetting and loading first make a save that every player can restore',
  limited({ saves: 1 }),
  async (server) => {
    const { id, ann, bob, eve } = await tableOfThree(server);
    await ann.act('deal', { items: [ann.deck.key], count: 2 });
    await bob.tell('save', { name: 'Mine' });
    const before = structuredClone(bob.view);
    await bob.act('clear');
    assert.deepEqual(Object.keys(bob.view).sort(), ['rules', 'table']);
    await eve.next('saves', ({ saves }) => saves.length === 2);
    await server.kill();
    await server.start();

    const [host, player, observer] = await Promise.all(
      [ann, bob, eve].map((link) => link.person.join(id)),
    );
    await host.act('reset');
    assert.deepEqual([host.deck.count, host.hand], [52, []]);
    const { saves } = await player.fetch('saves');
    assert.deepEqual(
      saves.map(({ name, automatic }) => [name, automatic]),
      [
        ['Before resetting', true],
        ['Before clearing', true],
        ['Mine', false],
      ],
    );
    assertRefused(await player.attempt('load', { save: saves[2].id }), 'forbidden', /host/);
    assertRefused(await observer.attempt('load', { save: saves[1].id }), 'forbidden');
    await player.act('load', { save: saves[1].id });
    assert.deepEqual(player.view, before);

    for (let times = 0; times < 35; times++) await player.act('clear');
    const kept = (await player.fetch('saves')).saves;
    assert.deepEqual([kept.length, kept.at(-1).name], [31, 'Mine']);
  },
);

scenario('somebody who comes to a prepared dungeon cannot replay its preparing', async (server) => {
  const person = await guest(server, 'Ann');
  const id = await person.newTable({ game: 'empty-table' });
  const ann = await person.join(id);
  const { seq } = await ann.act('add', { design: 'card/as', x: 0, y: 0 });
  await ann.act('fog', { cover: true, all: true });
  const newcomer = await guest(server, 'Bob');
  await (await newcomer.join(id, { invitation: ann.table.invitations.play })).close();
  await server.kill();
  await server.start();

  const bob = await newcomer.join(id);
  assertRefused(await bob.ask('replay', { seq }), 'invalid', /"seq"/);
  await bob.tell('replay', { seq: bob.table.horizon });
  assert.equal((await bob.fetch('log')).before, null);
  assert.ok(!bob.frames.join().includes('spades'));
});

scenario(
  'actions that log little or nothing still count as work',
  limited({ 'change-bytes-per-second': 100_000 }),
  async (server) => {
    const { ann } = await tableOfThree(server);
    await ann.act('add', { design: 'chip/red', x: 0, y: 0, count: 3000 });
    const codes = new Set();
    for (let times = 0; times < 40; times++) {
      codes.add((await ann.attempt('master', { seat: 0, on: times % 2 === 0 })).code);
    }
    assert.ok(codes.has('too_fast'));
  },
);
