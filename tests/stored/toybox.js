// The part of a stored database that tries the whole toybox: every kind of record, further seats,
// drawers, pictures and a save file. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blackPng, quartered, upload } from '../support/pictures.js';

/** A later release may add keys to an item, but must keep those that it had. */
export function assertShows(view, expected) {
  assert.deepEqual(Object.keys(view).sort(), Object.keys(expected).sort());
  for (const [key, item] of Object.entries(expected)) {
    assert.deepEqual(view[key], { ...view[key], ...item });
  }
}

async function prepare(host) {
  const { image, tiles } = await upload(host.person, blackPng(1280, 256), '?tiles');
  const face = await upload(host.person, quartered(60, 40));
  const map = { kind: 'board', name: 'a map', w: 2000, h: 400, faces: [{ image, tiles }] };
  const token = { kind: 'token', name: 'a rock', w: 30, h: 20, faces: [{ image: face.image }] };
  const key = (kind) => host.items((item) => item.kind === kind)[0].key;
  await host.act('deal', { items: [host.deck.key], count: 2 });
  await host.act('master', { seat: 0 });
  await host.act('new-scene', { name: 'Cellar' });
  await host.act('table', { surface: 'slate', grid: { shape: 'hex', size: 50 }, snap: true });
  await host.act('fog', { cover: true, points: [300, 0, 1000, 0], radius: 400 });
  for (const placement of [
    { look: map, locked: true },
    { look: token, label: 'Loose' },
    { look: { kind: 'ink', name: 'a line', w: 20, h: 20, points: [-9, -9, 9, 9] } },
    { design: 'chip/red', hidden: true },
    { design: 'counter/red', number: -7 },
    ...['glueball', 'calculator', 'standee/red-spy', 'box/cards'].map((design) => ({ design })),
  ]) {
    await host.act('add', { ...placement, x: -500, y: 0 });
  }
  await host.act('move', { items: [key('standee')], x: -450, y: 9, attach: key('glueball') });
  await host.act('calculate', { items: [key('calculator')], sum: '6*7' });
  await host.act('show-scene', { scene: 1 });
  await host.act('open', { items: [key('container')] });
  await host.act('pass');
  await host.act('notes', { text: 'Mind the “gap”' });
  return {
    name: 'Rock',
    kind: 'token',
    w: 30,
    h: 20,
    image: face.thumbnail,
    placement: { look: token },
  };
}

export async function record(server, person) {
  const table = await person.newTable();
  const host = Object.assign(await person.join(table), { person });
  await host.tell('add-seat');
  await host.tell('sit', { seat: 0 });
  const item = await prepare(host);
  const { drawer } = await person.api('POST', '/api/drawers', { name: 'Props' });
  await person.api('POST', '/api/items', { drawer: drawer.id, ...item });
  await host.tell('save', { name: 'Cellar' });
  const [save] = (await host.fetch('saves')).saves;
  const file = await fetch(`${server.url}/api/tables/${table}/saves/${save.id}`, {
    headers: { cookie: person.cookie, connection: 'close' },
  });
  const folder = join(server.data, 'pictures');
  const names = readdirSync(folder).filter((name) => name !== 'scratch');
  return {
    table,
    views: [host.view, (await person.join(table, { seat: 1 })).view],
    drawers: (await person.api('GET', '/api/drawers')).drawers,
    file: Buffer.from(await file.arrayBuffer()).toString('base64'),
    pictures: names.map((name) => [name, readFileSync(join(folder, name), 'base64')]),
  };
}

export function restorePictures(server, { pictures }) {
  mkdirSync(join(server.data, 'pictures'), { recursive: true });
  for (const [name, bytes] of pictures) {
    writeFileSync(join(server.data, 'pictures', name), bytes, 'base64');
  }
}

export async function check(server, person, expected) {
  for (const [seat, view] of expected.views.entries()) {
    assertShows((await person.join(expected.table, { seat })).view, view);
  }
  const { drawers } = await person.api('GET', '/api/drawers');
  const [item, wanted] = [drawers, expected.drawers].map(
    (all) => all.find(({ name }) => name === 'Props').items[0],
  );
  assert.deepEqual(item, { ...item, ...wanted });
  for (const [name, bytes] of expected.pictures) {
    const picture = await fetch(`${server.url}/pictures/${name}`);
    assert.equal(Buffer.from(await picture.arrayBuffer()).toString('base64'), bytes);
  }

  const table = await person.newTable();
  const host = await person.join(table);
  await host.tell('add-seat');
  const file = Buffer.from(expected.file, 'base64');
  const { save } = await person.api('POST', `/api/tables/${table}/saves`, file);
  await host.act('load', { save });
  const named = (view) =>
    Object.values(view)
      .map((item) => item.name ?? item.kind)
      .sort();
  assert.deepEqual(named(host.view), named(expected.views[1]));
}
