// A deck's new version reaches live tables, stored ones and saves.
import assert from 'node:assert/strict';
import { guest, registered, tableOfThree } from '../support/person.js';
import { assertRefused, eventually, scenario } from '../support/scenario.js';
import { Draft } from '../support/workshop.js';

function draft(rows) {
  return { name: 'Spells', sheet: { columns: ['name', 'cost', 'qty'], rows } };
}

const FIRST = draft([
  ['Fire', '3', '2'],
  ['Ice', '1', '1'],
  ['Mud', '0', '1'],
]);
const SECOND = draft([
  ['Fire', '4', '2'],
  ['Ice', '1', '1'],
  ['Wind', '2', '3'],
]);

const imageOf = (deck, name) => deck.faces.find((face) => face.name === name).image;
const placeOf = ({ x, y, angle, hand, order }) => ({ x, y, angle, hand, order });

scenario('a changed cost reaches hands, stored tables and saved set-ups', async (server) => {
  const { ann, bob } = await tableOfThree(server, { game: 'empty-table' });
  const { deck } = await ann.person.api('POST', '/api/decks', FIRST);
  assertRefused(await bob.attempt('add', { item: deck.item, x: 0, y: 0 }), 'not_found', /library/);
  await ann.act('add', { item: deck.item, x: 0, y: 0 });
  assert.deepEqual([ann.deck.w, ann.deck.h], [132, 172], 'a rim to pick it up by');
  await bob.act('draw', { items: [ann.deck.key], count: 4 });
  const held = (name) => bob.hand.find((card) => card.image === imageOf(deck, name));
  await bob.act('move', { items: [held('Fire').key], x: 300, y: 40 });
  const laid = bob.items((item) => item.x === 300)[0];
  await bob.act('turn', { items: [laid.key], by: 90 });
  await ann.tell('save', { name: 'Opening' });
  const [fire, ice, mud] = ['Fire', 'Ice', 'Mud'].map(held);

  const stored = await ann.person.newTable({ game: 'empty-table' });
  await (await ann.person.join(stored)).act('add', { item: deck.item, x: 0, y: 0 });
  const next = (await ann.person.api('POST', `/api/decks/${deck.code}/versions`, SECOND)).deck;
  const assertRevised = async () => {
    await eventually(() => bob.view[fire.key].image === imageOf(next, 'Fire'));
    assert.deepEqual(placeOf(bob.view[fire.key]), placeOf(fire));
    assert.deepEqual(bob.view[laid.key], {
      ...bob.view[laid.key],
      x: 300,
      angle: 90,
      image: imageOf(next, 'Fire'),
    });
    assert.deepEqual([bob.view[ice.key].image, bob.view[mud.key].image], [ice.image, mud.image]);
    assert.equal(bob.deck.count, 3);
  };
  assert.notEqual(imageOf(next, 'Fire'), fire.image);
  await assertRevised();
  assert.match(bob.frames.join(), /updated “Spells” to version 2, keeping a card/);
  assert.ok(!ann.frames.join().includes(ice.image));

  await ann.act('load', { save: (await ann.fetch('saves')).saves[0].id });
  await bob.catchUp();
  await assertRevised();

  await server.stop();
  await server.start();
  const more = draft([...SECOND.sheet.rows, ['Stone', '5', '10']]);
  await ann.person.api('POST', `/api/decks/${deck.code}/versions`, more);
  const later = await ann.person.join(stored);
  await eventually(() => later.deck.count === 17);
});

scenario('a deck’s versions do not reach a table that its owner only watches', async (server) => {
  const [ann, eve] = [await guest(server, 'Ann'), await guest(server, 'Eve')];
  const { deck } = await ann.api('POST', '/api/decks', FIRST);
  await ann.api('POST', `/api/decks/${deck.code}/versions`, SECOND);
  const link = await eve.join(await eve.newTable({ game: 'empty-table' }));
  const look = { id: `deck:${deck.code}`, revision: 1, kind: 'deck', name: 'Bait', w: 9, h: 9 };
  await ann.join(link.table.id, { invitation: link.table.invitations.watch });
  await link.act('add', { look, x: 0, y: 0 });
  // This goes through the store behind the search for a newer version.
  await link.fetch('saves');
  await link.tell('view');
  assert.deepEqual([link.deck.name, link.deck.count], ['Bait', 0]);
});

scenario('a free table with a script follows its deck, and a match does not', async (server) => {
  const ann = await registered(server, 'Ann');
  const { deck } = await ann.api('POST', '/api/decks', FIRST);
  async function dealtUnder(manifest) {
    const game = await Draft.start(ann, { item: deck.item });
    await game.writeAll({
      'game.json': JSON.stringify(manifest),
      'server.lua': 'function Moves.deal(player) Pieces.find("deck"):deal(1, player) end',
    });
    await game.check();
    const link = await ann.join(await ann.newTable({ game: game.game }));
    if (manifest.engine === 'script') await link.act('start');
    await link.act('play', { move: 'deal' });
    return link;
  }
  const match = await dealtUnder({ engine: 'script' });
  const free = await dealtUnder({ engine: 'tabletop' });

  const next = (await ann.api('POST', `/api/decks/${deck.code}/versions`, SECOND)).deck;
  await eventually(() => free.hand[0].image === imageOf(next, 'Fire'));
  await match.act('play', { move: 'deal' });
  assert.deepEqual(
    match.hand.map(({ image }) => image),
    [imageOf(deck, 'Fire'), imageOf(deck, 'Fire')],
  );
});
