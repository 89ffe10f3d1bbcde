import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { saveOf, thing, withSite } from '../support/importing.js';
import { guest } from '../support/person.js';
import {
  assertColour,
  assertQuartered,
  download,
  pixelsOf,
  QUARTERS,
  quartered,
  storedFiles,
} from '../support/pictures.js';
import { assertRefused, eventually, limited, scenario } from '../support/scenario.js';
import { scratchFolder, startServer } from '../support/server.js';

function fetchingAny(limits = {}) {
  return { flags: ['--fetch', 'any', ...limited({ 'reads-per-second': 1000, ...limits }).flags] };
}

const redirect = (location) => (response) => response.writeHead(302, { location }).end();

function fetchPicture(person, url) {
  return person.request('POST', '/api/pictures/fetch', { url });
}

function ask(person, path) {
  return fetch(person.server.url + path, {
    headers: { cookie: person.cookie, connection: 'close' },
  });
}

async function packAt(person, path) {
  const response = await ask(person, path);
  assert.equal(response.status, 200);
  assert.match(response.headers.get('content-disposition'), /\.zip/);
  return Buffer.from(await response.arrayBuffer());
}

/** A face-up deck of the four cells of a sheet, and a tile whose picture has gone. */
function saveAt(url) {
  const sheet = { FaceURL: `${url}/sheet`, BackURL: `${url}/back`, NumWidth: 2, NumHeight: 2 };
  return saveOf([
    thing('Deck', { Nickname: 'Colours', DeckIDs: [700, 701, 702, 703], CustomDeck: { 7: sheet } }),
    thing('Custom_Tile', { CustomImage: { ImageURL: `${url}/gone` } }, { posX: 9 }),
  ]);
}

async function importWithProgress(ann) {
  let heldBack;
  let report;
  const pages = {
    '/sheet': quartered(200, 140),
    '/back': (response) => {
      heldBack = response;
    },
  };
  await withSite(pages, async ({ url }) => {
    const importing = ann.api('POST', '/api/imports?job=first', saveAt(url));
    await eventually(() => heldBack);
    const { doing, total } = await ann.api('GET', '/api/imports/first');
    assert.deepEqual([doing, total], ['Fetching pictures', 3]);
    heldBack.end(quartered(60, 84));
    report = await importing;
  });
  return report;
}

scenario(
  'a save is fetched and cut, and goes on to another server',
  fetchingAny(),
  async (server) => {
    const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
    const { items, cards, warnings } = await importWithProgress(ann);
    assert.deepEqual(
      [cards, ...items.map(({ name, kind }) => `${kind} ${name}`)],
      [4, 'setup Café night', 'deck Colours'],
    );
    assert.match(warnings.join(), /^A placeholder stands in for \S+\/gone\. .* 404\.$/);
    const { holds } = (await ann.api('GET', `/api/items/${items[1].id}`)).item.placement;
    assert.deepEqual([holds[0].look.w, holds[0].look.h], [200, 140]);
    for (const [at, { look }] of holds.entries()) {
      const face = pixelsOf(await download(server, look.faces[1].image));
      assertColour(face.at(0.5, 0.5), QUARTERS[at], `card ${at}`);
      assert.equal(face.at(0, 0)[3], 0, 'a rounded corner');
    }
    const back = holds[0].look.faces[0].image;

    const table = await ann.newTable({ game: 'empty-table' });
    const [host, player] = [await ann.join(table), await bob.join(table)];
    await host.act('add', { item: items[0].id, x: 0, y: 0 });
    await host.tell('save', { name: 'Round one' });
    const savePath = `/api/tables/${table}/saves/${(await host.fetch('saves')).saves[0].id}/pack`;
    const deckPath = `/api/items/${items[1].id}/pack`;
    assertRefused(await bob.request('GET', savePath), 'forbidden');
    assertRefused(await bob.request('GET', deckPath), 'not_found');
    const games = scratchFolder();
    writeFileSync(join(games, 'round.zip'), await packAt(ann, savePath));
    await player.next('chat', (message) => /downloaded the save/.test(JSON.stringify(message)));

    const other = await startServer({ flags: ['--games', games] });
    try {
      const zoe = await guest(other, 'Zoe');
      const id = await zoe.newTable({ game: 'round' });
      await other.stop();
      rmSync(join(games, 'round.zip'));
      await other.start();
      assert.equal((await zoe.join(id)).deck.count, 4);
      assertQuartered(pixelsOf(await download(other, back)), 'the back');
      const again = await zoe.api('POST', '/api/imports', await packAt(ann, deckPath));
      assert.deepEqual(
        [again.kind, again.cards, again.items.map(({ kind }) => kind)],
        ['pack', 4, ['deck']],
      );
    } finally {
      await other.dispose();
      rmSync(games, { recursive: true });
    }
  },
);

scenario(
  'private addresses are not fetched, and a refused import keeps nothing',
  limited({ items: 1 }),
  (server) =>
    withSite({ '/sheet': quartered(8, 8) }, async ({ url, asked }) => {
      const ann = await guest(server, 'Ann');
      for (const host of ['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433']) {
        const answer = await fetchPicture(ann, `${url.replace('127.0.0.1', host)}/sheet`);
        assertRefused(answer, 'forbidden', /private/);
      }
      assertRefused(await ann.request('POST', '/api/imports', saveAt(url)), 'limit', /1 items/);
      const { drawers } = await ann.api('GET', '/api/drawers');
      assert.deepEqual([asked, storedFiles(server), drawers], [[], [], []]);
    }),
);

scenario(
  'a fetch is bounded, and follows only web addresses',
  fetchingAny({ 'picture-bytes': 5000, 'fetch-seconds': 2 }),
  (server) => {
    const ownFile = `file://${server.database}`;
    const pages = {
      '/a%20b.png': quartered(60, 40),
      '/moved': redirect('/a%20b.png'),
      '/circle': redirect('/circle'),
      '/to-file': redirect(ownFile),
      '/page': '<html>Sign in</html>',
      '/bomb': (response) =>
        response
          .writeHead(200, { 'content-encoding': 'gzip' })
          .end(gzipSync(Buffer.alloc(1 << 20))),
      '/stall': (response) => response.write('x'),
    };
    return withSite(pages, async ({ url }) => {
      const ann = await guest(server, 'Ann');
      const stalled = fetchPicture(ann, `${url}/stall`);
      for (const path of ['moved', 'a b.png']) {
        const { picture } = await fetchPicture(
          ann,
          ` ${url.replace('127.0.0.1', 'localhost')}/${path}\n`,
        );
        assertQuartered(pixelsOf(await download(server, picture.image)), path);
      }
      assertRefused(await fetchPicture(ann, ownFile), 'invalid', /http or https/);
      assertRefused(await fetchPicture(ann, `${url}/to-file`), 'invalid', /http or https/);
      assertRefused(await fetchPicture(ann, `${url}/circle`), 'invalid', /redirects/);
      assertRefused(await fetchPicture(ann, `${url}/page`), 'invalid', /not a picture/);
      assertRefused(await fetchPicture(ann, `${url}/bomb`), 'limit', /5000 bytes/);
      assertRefused(await stalled, 'limit', /too slow/);
    });
  },
);

scenario('fetching can be turned off', { flags: ['--fetch', 'off'] }, (server) =>
  withSite({}, async ({ url }) => {
    const answer = await fetchPicture(await guest(server, 'Ann'), url);
    assertRefused(answer, 'forbidden', /does not fetch/);
  }),
);

scenario('one card list gives two people unrelated addresses', async (server) => {
  const faces = [];
  for (const person of [await guest(server, 'Ann'), await guest(server, 'Bob')]) {
    await person.api('POST', '/api/imports?name=words.csv', Buffer.from('name,cost\nFire,3\n'));
    faces.push((await person.api('GET', '/api/pictures')).images);
  }
  assert.ok(faces[0].length > 0 && faces[0].every((image) => !faces[1].includes(image)));
});
