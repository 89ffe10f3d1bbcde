// Decks from spreadsheets: their faces, versions and owners.
import assert from 'node:assert/strict';
import { csv, makeDeck, readSheet, reimport } from '../support/card-lists.js';
import { guest } from '../support/person.js';
import {
  assertColour,
  BLUE,
  download,
  GREEN,
  pixelsOf,
  png,
  RED,
  storedFiles,
  upload,
} from '../support/pictures.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';

const WHITE = [255, 255, 255];
const COLUMNS = ['name', 'qty', 'cost', 'text'];
const AXE = ['Axe', '2', '3', 'Deal three damage to a rival.'];
const BOW = ['Bow', '1', '2', 'Strike from afar, before anybody else.'];
const CAP = ['Cap', '1', '1', 'Keeps the rain off.'];
const DAY_TWIN = ['Twin', '1', '4', 'Acts only while the sun is up.'];
const NIGHT_TWIN = ['Twin', '1', '5', 'Prowls after dark.'];
const FIRST = csv([COLUMNS, AXE, BOW, CAP, DAY_TWIN, NIGHT_TWIN]);

const names = (cards) => cards.map((card) => card.name);
const previewed = (address) => pixelsOf(Buffer.from(address.split(',')[1], 'base64'));

scenario('a re-import shows what changed, and redraws nothing else', async (server) => {
  const ann = await guest(server, 'Ann');
  const first = await makeDeck(ann, FIRST, { name: 'Gear' });
  const path = `/api/decks/${first.code}`;
  const [axe, bow, cap, day, night] = first.faces;
  const files = storedFiles(server);

  const second = csv([
    COLUMNS,
    AXE,
    [...BOW.slice(0, 3), 'If range < 3, <b>miss'],
    DAY_TWIN,
    NIGHT_TWIN,
  ]);
  const { sheet } = await readSheet(ann, second);
  const foreseen = (await ann.api('POST', `${path}/changes`, { sheet })).changes;
  assert.deepEqual([names(foreseen.removed), foreseen.added, foreseen.unchanged], [['Cap'], [], 3]);
  assert.deepEqual(foreseen.changed[0].cells, [
    { column: 'text', from: BOW[3], to: 'If range < 3, <b>miss' },
  ]);
  assert.deepEqual(storedFiles(server), files);

  const { deck, changes } = await reimport(ann, first.code, second);
  assert.deepEqual(
    [deck.version, deck.name, deck.warnings, changes.removed],
    [2, 'Gear', [], [cap]],
  );
  assert.deepEqual(deck.faces, [axe, { ...bow, image: changes.changed[0].image }, day, night]);
  assert.notEqual(deck.faces[1].image, bow.image);
  assert.equal(storedFiles(server).length, files.length + 1);
  assert.equal((await reimport(ann, first.code, second)).deck.version, 2);
  assertRefused(
    await ann.request('POST', `${path}/versions`, { name: 'Late', after: 1 }),
    'conflict',
  );

  const third = [
    ['Twin', '1', '6', NIGHT_TWIN[3]],
    ['Twin', '1', '6', DAY_TWIN[3]],
    CAP,
    ['Drum', '1', '3', 'Wakes the whole camp.'],
    ['Hatchet', '4', ...AXE.slice(2)],
    BOW,
  ];
  const latest = (await reimport(ann, first.code, csv([COLUMNS, ...third]))).deck;
  const ids = latest.faces.map((face) => face.id);
  assert.deepEqual(ids, [night.id, day.id, cap.id, 6, axe.id, bow.id]);
  assert.equal(latest.faces[5].image, bow.image);

  await server.kill();
  await server.start();
  const { versions } = await ann.api('GET', path);
  const summary = ({ version, cards, added, removed }) => [version, cards, added, removed];
  assert.deepEqual(versions.map(summary), [
    [3, 9, 2, 0],
    [2, 5, 0, 1],
    [1, 6, 5, 0],
  ]);
  const since = (await ann.api('GET', `${path}/versions/3?since=1`)).changes;
  assert.deepEqual(
    [names(since.added), names(since.changed)],
    [['Drum'], ['Twin', 'Twin', 'Hatchet']],
  );
  assert.deepEqual([since.changed[2].count, since.order], [{ from: 2, to: 4 }, true]);
  assert.deepEqual((await ann.api('GET', `${path}/versions/1`)).deck, first);
  const { placement } = (await ann.api('GET', `/api/items/${first.item}`)).item;
  const top = placement.holds.at(-1).look;
  assert.deepEqual([top.id, top.revision], [`deck:${first.code}:${night.id}`, 3]);

  const wider = [[...COLUMNS, 'power'], ...third.map((row) => [...row, '7'])];
  const widened = (await reimport(ann, first.code, csv(wider))).changes;
  assert.deepEqual([widened.columns.added, widened.redrawn, widened.back], [['power'], 6, false]);
});

scenario(
  'a template binds colours, pictures and icons, and text is made to fit',
  async (server) => {
    const ann = await guest(server, 'Ann');
    const plain = async (colour) =>
      (
        await upload(
          ann,
          png(20, 20, () => colour),
        )
      ).image;
    const box = (kind, y, h, more) => ({ kind, x: 0, y, w: 100, h, ...more });
    const template = {
      format: 1,
      w: 100,
      h: 140,
      boxes: [
        box('shape', 0, 20, { fill: { column: 'side', map: { Sea: '#1e3cdc' } } }),
        box('picture', 20, 30, { column: 'art' }),
        box('text', 50, 30, { text: '{pay}', size: 30, align: 'centre', valign: 'middle' }),
        box('text', 80, 50, { text: '{text}', size: 14 }),
      ],
      pictures: { 'forest.png': await plain(GREEN) },
      icons: { coin: await plain(RED) },
    };
    const sheet = {
      columns: ['side', 'art', 'pay', 'text'],
      rows: [
        ['sea', 'art\\Forest.JPG', '{coin}', 'Four hundred letters. '.repeat(19)],
        ['#dc1e1e', 'swamp.png', ':coin:', 'Far too much. '.repeat(250)],
        ['', '', '', 'Unassigned: \u{50000}'],
      ],
    };
    const { deck } = await ann.api('POST', '/api/decks', { sheet, template });
    assert.deepEqual(
      deck.warnings.map(({ code, row, box }) => [code, row, box]),
      [
        ['overflow', 3, 3],
        ['glyphs', 4, 3],
        ['picture', undefined, undefined],
      ],
    );
    const face = pixelsOf(await download(server, deck.faces[0].image));
    assert.deepEqual([face.width, face.height], [750, 1050]);
    for (const [y, colour] of [
      [10, BLUE],
      [35, GREEN],
      [65, RED],
    ]) {
      assertColour(face.at(0.5, y / 140), colour, `at ${y}`);
    }
    const hasInk = (top, bottom) =>
      face.data
        .subarray(...[top, bottom].map((y) => Math.floor(y * 7.5) * 750 * 3))
        .some((value) => value < 100);
    assert.deepEqual([hasInk(115, 130), hasInk(131, 140)], [true, false]);

    const files = storedFiles(server);
    const asked = { sheet, template, rows: [1], back: true, width: 100 };
    const { faces, back } = await ann.api('POST', '/api/decks/preview', asked);
    const small = previewed(faces[0]);
    assert.equal(small.width, 100);
    assertColour(small.at(0.5, 10 / 140), RED, 'a colour from its cell');
    assertColour(small.at(0.5, 65 / 140), RED, 'an icon');
    assertColour(previewed(back).at(0.5, 0.5), WHITE, 'the back');
    assert.deepEqual(storedFiles(server), files);
  },
);

scenario('a download stays text, and comes back as the same deck', async (server) => {
  const ann = await guest(server, 'Ann');
  const rows = [
    ['2', '=HYPERLINK("x")', "'=quoted"],
    ['', '+1/+1', '-2; "so", é\nnext'],
  ];
  const sheet = { columns: ['@count', 'name', 'text'], rows };
  const { deck } = await ann.api('POST', '/api/decks', { name: 'A "b"\r\n/c', sheet });
  const response = await fetch(`${server.url}/api/decks/${deck.code}/versions/1/csv`, {
    headers: { cookie: ann.cookie, connection: 'close' },
  });
  assert.match(response.headers.get('content-disposition'), /^attachment;.*\.csv/);
  const file = Buffer.from(await response.arrayBuffer());
  assert.doesNotMatch(String(file), /(^\ufeff?|,)"?[=+@-]/m);
  const again = await reimport(ann, deck.code, file);
  assert.deepEqual([again.changes.same, again.deck], [true, deck]);
});

scenario(
  'a deck is its owner’s, and a table outlives it',
  limited({ 'deck-bytes': 11_000 }),
  async (server) => {
    const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
    const deck = await makeDeck(ann, FIRST);
    const path = `/api/decks/${deck.code}`;
    const attempts = [
      'GET ',
      'GET /versions/1',
      'GET /versions/1/csv',
      'POST /changes',
      'POST /versions',
      'DELETE ',
    ];
    for (const [method, rest] of attempts.map((attempt) => attempt.split(' '))) {
      assertRefused(
        await bob.request(method, path + rest, method === 'POST' ? {} : undefined),
        'not_found',
      );
    }
    assert.deepEqual((await bob.api('GET', '/api/decks')).decks, []);
    assert.notEqual((await makeDeck(bob, FIRST)).faces[0].image, deck.faces[0].image);

    const link = await ann.join(await ann.newTable({ game: 'empty-table' }));
    await link.act('add', { item: deck.item, x: 0, y: 0 });
    await ann.api('DELETE', `/api/items/${deck.item}`);
    assert.equal((await ann.api('GET', '/api/decks')).decks[0].item, null);
    const { item } = (await ann.api('POST', `${path}/versions`, { name: 'Gear' })).deck;
    assert.equal((await ann.api('GET', `/api/items/${item}`)).item.name, 'Gear');
    assertRefused(
      await ann.request('POST', `${path}/versions`, { name: 'More' }),
      'limit',
      /versions/,
    );

    await ann.api('DELETE', path);
    assertRefused(await ann.request('GET', path), 'not_found');
    assertRefused(await ann.request('GET', `/api/items/${item}`), 'not_found');
    await link.act('draw', { items: [link.deck.key], count: 1 });
    assert.equal(link.hand[0].image, deck.faces[0].image);
    await download(server, link.hand[0].image);
  },
);
