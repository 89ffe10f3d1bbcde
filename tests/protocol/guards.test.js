// Refusals that keep one person from another's things, or from locking themselves out.
import assert from 'node:assert/strict';
import { change, pathOf } from '../support/admin.js';
import { guest, PASSWORD, registered, tableOfThree } from '../support/person.js';
import { quartered, upload } from '../support/pictures.js';
import { assertRefused, scenario } from '../support/scenario.js';
import { Draft } from '../support/workshop.js';

scenario('nobody is locked out, or let back in, by a side door', async (server) => {
  const ann = await registered(server, 'Ann');
  const bob = await registered(server, 'Bob');
  await change(ann, await registered(server, 'Cat'), { role: 'admin' });
  assertRefused(await ann.request('POST', pathOf(ann, '/ban')), 'invalid', /yourself/);
  await ann.api('POST', pathOf(bob, '/ban'));
  assertRefused(await ann.request('POST', pathOf(bob, '/reset')), 'conflict', /Lift the ban/);

  const gus = await guest(server, 'Gus');
  const changed = await gus.request('POST', '/api/password', { old: '', new: PASSWORD });
  assertRefused(changed, 'forbidden', /guest has no password/);
});

scenario('a host cannot be sent away from their own table', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  for (const how of ['kick', 'ban']) {
    assertRefused(await ann.ask('member', { id: ann.me.id, change: how }), 'illegal', /the host/);
  }
  assertRefused(await ann.ask('member', { id: bob.me.id, change: 'unban' }), 'not_found');
});

scenario('a link on another site downloads nothing in my name', async (server) => {
  const ann = await registered(server, 'Ann');
  const id = await ann.newTable();
  for (const path of [`/api/tables/${id}/saves/1`, `/api/tables/${id}/map`, '/api/me/export']) {
    const answer = await ann.request('GET', path, undefined, { 'sec-fetch-site': 'cross-site' });
    assertRefused(answer, 'forbidden', /another site/);
  }
});

scenario('a draft takes files and pictures only at sound, free paths', async (server) => {
  const ann = await registered(server, 'Ann');
  const draft = await Draft.start(ann, { template: 'script' });
  const before = await draft.files();
  const paths = {
    '': /needs a "path"/,
    '../out.lua': /inside the game/,
    'maps/': /inside the game/,
    'art/.hidden': /with a dot/,
    ['x'.repeat(300)]: /may have \d+ bytes/,
  };
  for (const [path, why] of Object.entries(paths)) {
    assertRefused(await draft.attempt(path, 'x'), 'invalid', why);
  }

  const { image } = await upload(ann, quartered(8, 8));
  const copy = (person, path, picture) =>
    person.request('POST', draft.at('picture'), { path, picture });
  assertRefused(await copy(ann, 'server.lua', image), 'conflict', /already/);
  assertRefused(await copy(ann, 'art/a.webp', '/pictures/nothing.webp'), 'not_found');
  assertRefused(await copy(await registered(server, 'Bob'), 'art/a.webp', image), 'not_found');
  assert.deepEqual(await draft.files(), before);

  const { revision } = await copy(ann, 'art/a.webp', image);
  const stored = await fetch(server.url + image);
  assert.deepEqual(
    await draft.read('art/a.webp', revision),
    Buffer.from(await stored.arrayBuffer()),
  );
});
