// The part of a stored database that tries Toymaker: folders, tags, a deck's versions, a parcel and
// a zip pack. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { registered } from '../support/person.js';

function draft(cost) {
  const rows = [
    ['Fire', cost, '2'],
    ['Ice', '1', '1'],
  ];
  return { name: 'Spells', sheet: { columns: ['name', 'cost', 'qty'], rows } };
}

export async function record(server, person) {
  const outer = (await person.api('POST', '/api/drawers', { name: 'Games' })).drawer;
  const inner = (await person.api('POST', '/api/drawers', { name: 'Duel', parent: outer.id }))
    .drawer;
  const { code, item } = (
    await person.api('POST', '/api/decks', { ...draft('3'), drawer: inner.id })
  ).deck;
  const { deck } = await person.api('POST', `/api/decks/${code}/versions`, draft('4'));
  await person.api('PATCH', `/api/items/${item}`, { tags: ['magic'] });

  const sender = await registered(server, 'Cat');
  const placement = { design: 'chip/red' };
  const gift = await sender.api('POST', '/api/items', {
    name: 'Gift',
    kind: 'token',
    w: 50,
    h: 50,
    placement,
  });
  const { parcel } = await sender.api('POST', '/api/parcels', {
    items: [gift.item.id],
    to: person.me.name,
  });
  const pack = await fetch(`${server.url}/api/items/${item}/pack`, {
    headers: { cookie: person.cookie, connection: 'close' },
  });
  return {
    deck,
    drawer: inner,
    parcel,
    pack: Buffer.from(await pack.arrayBuffer()).toString('base64'),
  };
}

export async function check(person, expected) {
  const { code, item } = expected.deck;
  const { deck, versions } = await person.api('GET', `/api/decks/${code}`);
  assert.deepEqual([deck, versions.length], [{ ...deck, ...expected.deck }, 2]);
  const { changes } = await person.api('POST', `/api/decks/${code}/versions`, draft('5'));
  assert.deepEqual(
    changes.changed.map(({ name }) => name),
    ['Fire'],
  );
  const kept = await person.api('GET', `/api/items/${item}`);
  assert.deepEqual([kept.item.tags, kept.drawer], [['magic'], expected.drawer.id]);

  await person.api('POST', `/api/parcels/${expected.parcel}/accept`, {});
  assert.match(JSON.stringify(await person.api('GET', '/api/drawers')), /"Gift"/);
  const imported = await person.api('POST', '/api/imports', Buffer.from(expected.pack, 'base64'));
  assert.equal(imported.cards, 3);
}
