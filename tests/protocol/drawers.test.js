import assert from 'node:assert/strict';
import { FACE } from '../support/library.js';
import { guest, PASSWORD, Person } from '../support/person.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';

const GOBLIN = {
  name: 'Goblin <b>"king"</b>',
  kind: 'token',
  w: 50,
  h: 60,
  image: FACE,
  placement: { look: { kind: 'token', name: 'a goblin', w: 50, h: 60, faces: [{ image: FACE }] } },
};

async function newDrawer(person, name = 'Monsters') {
  return (await person.api('POST', '/api/drawers', { name })).drawer.id;
}

async function newItem(person, drawer, changes) {
  return (await person.api('POST', '/api/items', { drawer, ...GOBLIN, ...changes })).item;
}

async function drawersOf(person) {
  return (await person.api('GET', '/api/drawers')).drawers;
}

scenario("a guest's drawers are filled, changed and emptied, and last", async (server) => {
  const ann = await guest(server, 'Ann');
  assert.deepEqual(await drawersOf(ann), []);
  const { drawer } = await ann.api('POST', '/api/drawers', { name: '  Möbel\n' });
  assert.deepEqual(drawer, { id: drawer.id, name: 'Möbel', items: [] });
  const spare = await newDrawer(ann, 'Spare');
  const goblin = await newItem(ann, drawer.id, { unknown: 1 });
  assert.deepEqual(goblin, { id: goblin.id, ...GOBLIN });
  const die = await newItem(ann, drawer.id, { text: '6', ink: '#ffffff' });

  const changes = { drawer: spare, name: 'Orc', image: null };
  const { item: orc } = await ann.api('PATCH', `/api/items/${goblin.id}`, changes);
  const { image, ...withoutImage } = goblin;
  assert.deepEqual(orc, { ...withoutImage, name: 'Orc' });
  await ann.api('PATCH', `/api/drawers/${spare}`, { name: 'Orcs' });
  await ann.api('POST', '/api/register', { name: 'ann', password: PASSWORD });
  await server.kill();
  await server.start();
  assert.deepEqual(await drawersOf(ann), [
    { ...drawer, items: [die] },
    { id: spare, name: 'Orcs', items: [orc] },
  ]);

  await ann.api('DELETE', `/api/items/${die.id}`);
  await ann.api('DELETE', `/api/drawers/${spare}`);
  assert.deepEqual(await drawersOf(ann), [drawer]);
  assertRefused(await ann.request('DELETE', `/api/items/${orc.id}`), 'not_found');
});

scenario("nobody else can see or touch a person's drawers", async (server) => {
  const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
  const [hers, his] = [await newDrawer(ann), await newDrawer(bob)];
  const [herItem, hisItem] = [await newItem(ann, hers), await newItem(bob, his)];
  const attempts = [
    ['PATCH', `/api/drawers/${hers}`, { name: 'Mine' }],
    ['DELETE', `/api/drawers/${hers}`],
    ['POST', '/api/items', { drawer: hers, ...GOBLIN }],
    ['PATCH', `/api/items/${herItem.id}`, { drawer: his }],
    ['PATCH', `/api/items/${hisItem.id}`, { drawer: hers }],
    ['DELETE', `/api/items/${herItem.id}`],
  ];
  for (const attempt of attempts) {
    assertRefused(await bob.request(...attempt), 'not_found');
    assertRefused(await new Person(server).request(...attempt), 'signed_out');
  }
  assertRefused(await ann.request('DELETE', `/api/drawers/${hers}x`), 'not_found');
  assert.deepEqual(await drawersOf(ann), [{ id: hers, name: 'Monsters', items: [herItem] }]);
  assert.deepEqual(await drawersOf(bob), [{ id: his, name: 'Monsters', items: [hisItem] }]);
});

scenario('a bad item is refused with its cause, and changes nothing', async (server) => {
  const ann = await guest(server, 'Ann');
  const drawer = await newDrawer(ann);
  const item = await newItem(ann, drawer);
  const elsewhere = `${server.url}/pictures/a.webp`;
  const cases = [
    [{ name: ' ' }, /name needs 1 to 200/],
    [{ name: null }, /"name"/],
    [{ kind: 'Big Token' }, /"kind"/],
    [{ w: 0 }, /"w"/],
    [{ h: '60' }, /"h"/],
    [{ ink: 'red' }, /"ink"/],
    [{ text: 6 }, /"text"/],
    [{ drawer: 'first' }, /"drawer"/],
    [{ tags: 'a, b' }, /list of up to 20 tags/],
    [{ tags: [7] }, /must be text/],
    [{ tags: ['x'.repeat(41)] }, /tag needs 1 to 40/],
    [{ placement: null }, /"placement"/],
    [{ placement: [] }, /"placement"/],
    [{ image: elsewhere }, /on this server/],
    [{ image: '/pictures/../api/site' }, /on this server/],
    [{ image: '/standard/%2e%2e/api/site' }, /on this server/],
    [{ placement: { holds: [{ look: { faces: [{ image: elsewhere }] } }] } }, /on this server/],
    [{ placement: { look: { faces: [{ tiles: { images: [FACE, 7] } }] } } }, /on this server/],
  ];
  for (const [changes, reason] of cases) {
    const whole = { drawer, ...GOBLIN, ...changes };
    assertRefused(await ann.request('POST', '/api/items', whole), 'invalid', reason);
    assertRefused(await ann.request('PATCH', `/api/items/${item.id}`, changes), 'invalid', reason);
  }
  assertRefused(await ann.request('POST', '/api/drawers', { name: '' }), 'invalid', /1 to 64/);
  assert.deepEqual(await drawersOf(ann), [{ id: drawer, name: 'Monsters', items: [item] }]);
});

scenario(
  'drawers, items and their bytes are limited for each person',
  limited({ drawers: 1, items: 2, 'drawer-bytes': 1000 }),
  async (server) => {
    const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
    const drawer = await newDrawer(ann);
    assertRefused(await ann.request('POST', '/api/drawers', { name: 'B' }), 'limit', /1 drawers/);
    await newItem(ann, drawer);
    const path = `/api/items/${(await newItem(ann, drawer)).id}`;
    const third = { drawer, ...GOBLIN };
    assertRefused(await ann.request('POST', '/api/items', third), 'limit', /2 items/);

    const labelled = (length) => ({ placement: { label: 'x'.repeat(length) } });
    await ann.api('PATCH', path, labelled(500));
    await ann.api('PATCH', path, labelled(501));
    assertRefused(await ann.request('PATCH', path, labelled(900)), 'limit', /1000 bytes/);
    await newItem(bob, await newDrawer(bob));
    await ann.api('DELETE', path);
    await newItem(ann, drawer);
  },
);

scenario("the preference for other people's pictures is kept", async (server) => {
  const ann = await guest(server, 'Ann');
  assert.equal(ann.me.pictures, 'load');
  const lobby = await ann.lobby();
  await ann.api('PATCH', '/api/me', { pictures: 'ask' });
  assert.equal((await lobby.next('me')).me.pictures, 'ask');
  await ann.api('PATCH', '/api/me', { sound: false });
  assertRefused(await ann.request('PATCH', '/api/me', { pictures: 'no' }), 'invalid', /load, ask/);
  assert.equal((await ann.api('GET', '/api/site')).me.pictures, 'ask');
});
