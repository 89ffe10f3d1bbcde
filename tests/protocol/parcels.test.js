// Sending things to a person or to the public box.
import assert from 'node:assert/strict';
import { keep, newFolder, pathsOf, token } from '../support/library.js';
import { guest, Person, registered } from '../support/person.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';

const UNCOUNTED = { 'reads-per-second': 1000 };

/** Ann is the administrator. */
async function people(server) {
  const all = [];
  for (const name of ['ann', 'bob', 'cy']) all.push(await registered(server, name));
  return all;
}

async function send(person, parcel) {
  return `/api/parcels/${(await person.api('POST', '/api/parcels', parcel)).parcel}`;
}

async function paths(person, route = '/api/drawers') {
  return pathsOf(await person.api('GET', route));
}

async function parcelsOf(person) {
  const { status, headers, ...lists } = await person.api('GET', '/api/parcels');
  return lists;
}

async function news(lobby) {
  return (await lobby.next('parcels', ({ text }) => text)).text;
}

async function assertAbsent(person, attempts) {
  for (const attempt of attempts) assertRefused(await person.request(...attempt), 'not_found');
}

function answering(parcel) {
  return ['accept', 'decline'].map((verb) => ['POST', `${parcel}/${verb}`, {}]);
}

function changing(item) {
  return [
    ['PATCH', `/api/items/${item}`, { name: 'Mine' }],
    ['DELETE', `/api/items/${item}`],
    ['POST', '/api/parcels', { items: [item], public: true }],
  ];
}

scenario(
  'a folder tree is sent as a copy, for its recipient alone',
  limited(UNCOUNTED),
  async (server) => {
    const [ann, bob, cy] = await people(server);
    const [bobsLobby, cysLobby] = [await bob.lobby(), await cy.lobby()];
    const monsters = await newFolder(bob, 'Monsters', await newFolder(bob, 'Private'));
    const undead = await newFolder(bob, 'Undead', monsters);
    const lich = { ...token('lich'), tags: ['boss'], drawer: undead };
    lich.placement.look.id = 'deck:abc:1';
    await keep(bob, lich);
    const orc = await keep(bob, { ...token('orc'), drawer: monsters });
    const parcel = await send(bob, { drawer: monsters, to: '@CY' });
    assert.equal(await news(cysLobby), 'bob sent you “Monsters”.');
    await bob.api('PATCH', `/api/items/${orc}`, { name: 'changed' });
    await bob.api('DELETE', `/api/drawers/${undead}`);

    const tree = ['Monsters/', 'Monsters/Undead/', 'Monsters/Undead/lich', 'Monsters/orc'];
    const contents = await cy.api('GET', parcel);
    assert.deepEqual(pathsOf(contents), tree);
    const [copy] = contents.drawers[1].items;
    assert.deepEqual([copy.tags, copy.by, copy.placement.look.id], [['boss'], 'bob', 'copy:abc:1']);
    await cy.api('GET', `/api/items/${copy.id}`);
    const reading = [
      ['GET', parcel],
      ['GET', `/api/items/${copy.id}`],
    ];
    await assertAbsent(ann, [...reading, ...answering(parcel), ['DELETE', parcel]]);
    await assertAbsent(bob, [...answering(parcel), ...changing(copy.id)]);
    await assertAbsent(cy, [
      ['DELETE', parcel],
      ['POST', `${parcel}/accept`, { drawer: monsters }],
      ...changing(copy.id),
    ]);
    assert.deepEqual(await parcelsOf(ann), {
      inbox: [],
      published: [],
      submitted: [],
      sent: [],
      box: [],
    });
    assertRefused(await new Person(server).request('GET', parcel), 'signed_out');

    await server.kill();
    await server.start();
    const lobby = await bob.lobby();
    await cy.api('POST', `${parcel}/accept`, { drawer: await newFolder(cy, 'Gifts') });
    assert.deepEqual(
      await paths(cy),
      ['', ...tree].map((path) => `Gifts/${path}`),
    );
    assert.equal(await news(lobby), 'cy accepted “Monsters”.');
    await assertAbsent(cy, answering(parcel));
    await assertAbsent(bob, reading);
    await bob.api('DELETE', parcel);
    assert.equal((await paths(cy)).length, 5);
    assert.ok(!bobsLobby.frames.join().includes('sent you'));

    const second = await send(bob, { items: [orc, orc, await keep(bob, token('imp'))], to: 'cy' });
    await cy.api('POST', `${second}/decline`, { reason: 'No room' });
    const [{ id, time, ...sent }, ...others] = (await parcelsOf(bob)).sent;
    assert.deepEqual(
      [sent, others],
      [
        {
          name: 'changed and 1 more',
          from: 'bob',
          to: 'cy',
          items: 2,
          state: 'declined',
          reason: 'No room',
        },
        [],
      ],
    );
    assert.deepEqual(await parcelsOf(cy), { inbox: [], published: [], sent: [] });
  },
);

scenario(
  'only moderators see the public box, approve and take down',
  limited(UNCOUNTED),
  async (server) => {
    const [ann, bob, cy] = await people(server);
    const dee = await guest(server, 'Dee');
    const [annsLobby, bobsLobby] = [await ann.lobby(), await bob.lobby()];
    const drawer = await newFolder(bob, 'Monsters');
    const orc = await keep(bob, { ...token('orc'), drawer });
    const parcel = await send(bob, { drawer, public: true });
    assert.equal(await news(annsLobby), 'bob put “Monsters” in the public box.');
    const [folder] = (await ann.api('GET', parcel)).drawers;
    const copy = folder.items[0].id;
    const { table } = await dee.api('POST', '/api/tables', { game: 'empty-table' });
    const link = await dee.join(table);
    const adding = { item: copy, x: 0, y: 0 };
    assertRefused(await link.attempt('add', adding), 'not_found');
    await assertAbsent(cy, [['GET', parcel], ['GET', `/api/items/${copy}`], ...answering(parcel)]);
    await assertAbsent(bob, answering(parcel));
    assert.deepEqual(await paths(cy, '/api/public'), []);

    const naming = (name) => ['POST', '/api/moderators', { name }];
    assertRefused(await cy.request(...naming('cy')), 'forbidden');
    assertRefused(await cy.request('GET', '/api/moderators'), 'forbidden');
    assertRefused(await ann.request(...naming(dee.me.name)), 'invalid', /register/);
    const { moderators } = await ann.api(...naming('cy'));
    assert.deepEqual(
      moderators.map(({ name }) => name),
      ['ann', 'cy'],
    );
    assertRefused(await cy.request(...naming('bob')), 'forbidden');
    assertRefused(await cy.request('DELETE', `/api/moderators/${ann.me.id}`), 'forbidden');
    assert.equal((await parcelsOf(cy)).box.length, 1);
    await cy.api('POST', `${parcel}/accept`, {});
    assert.equal(await news(bobsLobby), 'A moderator approved “Monsters”.');
    await bob.api('DELETE', `/api/drawers/${drawer}`);
    assert.deepEqual(await paths(dee, '/api/public'), ['Monsters/', 'Monsters/orc']);
    await link.act('add', adding);
    for (const person of [ann, bob]) await assertAbsent(person, changing(copy));

    const imp = await keep(bob, token('imp'));
    await ann.api('POST', `${await send(bob, { items: [imp], public: true })}/decline`, {});
    assert.equal(await news(bobsLobby), 'A moderator declined “imp”.');
    await ann.api('DELETE', `/api/moderators/${cy.me.id}`);
    const takingDown = (what) => ['POST', '/api/public/delete', what];
    assertRefused(await cy.request(...takingDown({ items: [copy] })), 'forbidden');
    await assertAbsent(ann, [takingDown({ items: [imp] }), takingDown({ items: [orc] })]);
    await ann.api(...takingDown({ drawer: folder.id }));
    assert.deepEqual(await paths(dee, '/api/public'), []);
    assert.equal(link.items(({ name }) => name === 'orc').length, 1);
  },
);

scenario(
  'sending is bounded, and a refusal leaves nothing behind',
  limited({
    ...UNCOUNTED,
    parcels: 4,
    'parcels-per-inbox': 2,
    inbox: 3,
    items: 2,
    'drawer-bytes': 2000,
  }),
  async (server) => {
    const [ann, bob, cy] = [
      await guest(server, 'Ann'),
      await guest(server, 'Bob'),
      await guest(server, 'Cy'),
    ];
    const to = cy.me.name;
    const anns = { items: [await keep(ann, token('orc'))], to };
    const bobs = {
      items: [await keep(bob, { ...token('imp'), placement: { label: 'x'.repeat(1200) } })],
      to,
    };
    const refuse = async (person, parcel, ...why) =>
      assertRefused(await person.request('POST', '/api/parcels', parcel), ...why);
    await refuse(ann, { ...anns, to: 'nobody' }, 'not_found', /account name "nobody"/);
    await refuse(ann, { ...anns, to: ann.me.name }, 'invalid', /your own/);
    await refuse(ann, { ...anns, public: true }, 'invalid', /either/);
    await refuse(ann, { drawer: await newFolder(ann, 'Empty'), to }, 'invalid', /nothing in/);
    await refuse(ann, bobs, 'not_found');

    const waiting = [await send(ann, anns), await send(ann, anns), await send(bob, bobs)];
    await refuse(ann, anns, 'limit', /still waiting/);
    await refuse(bob, bobs, 'limit', /inbox is full/);
    await refuse(bob, { items: bobs.items, public: true }, 'limit', /2000 bytes/);
    assert.equal((await parcelsOf(bob)).sent.length, 1);

    for (const parcel of waiting.slice(0, 2)) await cy.api('POST', `${parcel}/accept`, {});
    assertRefused(await cy.request('POST', `${waiting[2]}/accept`, {}), 'limit', /2 items/);
    for (let i = 0; i < 2; i++) await ann.api('DELETE', await send(ann, anns));
    await refuse(ann, anns, 'too_fast', /4 times an hour/);
    assert.deepEqual(
      (await parcelsOf(cy)).inbox.map(({ name }) => name),
      ['imp'],
    );
  },
);
