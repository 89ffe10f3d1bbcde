import assert from 'node:assert/strict';
import { guest, Person, tableOfThree } from '../support/person.js';
import {
  blackPng,
  convert,
  download,
  quartered,
  storedFiles,
  upload,
} from '../support/pictures.js';
import { addressFor, pack, unpack } from '../support/save-file.js';
import { assertRefused, eventually, limited, scenario } from '../support/scenario.js';
import { startServer } from '../support/server.js';

async function saveAs(link, name) {
  await link.tell('save', { name });
  return (await link.fetch('saves')).saves[0].id;
}

function askFor(person, table, save, headers) {
  return fetch(`${person.server.url}/api/tables/${table}/saves/${save}`, {
    headers: { cookie: person.cookie, connection: 'close', ...headers },
  });
}

async function fileOf(person, table, save) {
  const response = await askFor(person, table, save);
  assert.equal(response.status, 200);
  return Buffer.from(await response.arrayBuffer());
}

function offer(person, table, file) {
  return person.request('POST', `/api/tables/${table}/saves`, file);
}

/** Somebody alone at a new table. The link has their `person` and the table's `id`. */
async function alone(server, game = 'empty-table') {
  const person = await guest(server, 'Zoe');
  const id = await person.newTable({ game });
  return Object.assign(await person.join(id), { person, id });
}

async function withAnotherServer(options, run) {
  const other = await startServer(options);
  try {
    await run(other);
  } finally {
    await other.dispose();
  }
}

/** What a view shows, but for its keys, and the rules, which stay those of the table's own game. */
function sights(link) {
  return link
    .items((item) => item.kind !== 'rules')
    .map(({ key, in: holder, of, ...item }) => JSON.stringify(item))
    .sort();
}

/** A table with a token and a tiled board of Zoe's own, and its save as a file. */
async function illustrated(server) {
  const zoe = await alone(server);
  const face = await upload(zoe.person, quartered(60, 40));
  const { image, tiles } = await upload(zoe.person, blackPng(1280, 256), '?tiles');
  const look = (kind, faces) => ({ kind, name: `a ${kind}`, w: 500, h: 100, faces });
  await zoe.act('add', { look: look('token', [{ image: face.image }]), x: 0, y: 0, count: 2 });
  await zoe.act('add', { look: look('board', [{ image, tiles }]), x: 0, y: 0 });
  const file = await fileOf(zoe.person, zoe.id, await saveAs(zoe, 'Dungeon'));
  return { zoe, file, face: face.image, used: [face.image, image, ...tiles.images].sort() };
}

scenario('a save goes to a server that has none of its pictures, and on again', async (server) => {
  const { zoe, file, used } = await illustrated(server);
  assert.deepEqual(Object.keys(unpack(file).pictures), used);
  assert.deepEqual(pack(unpack(file)), file);

  await withAnotherServer({}, async (other) => {
    const { id, ann, eve } = await tableOfThree(other);
    const { save } = await offer(ann.person, id, file);
    const { saves } = await eve.next('saves');
    assert.deepEqual([saves[0].id, saves[0].name, saves[0].by], [save, 'Dungeon', 'Ann']);
    await other.kill();
    await other.start();

    const again = await ann.person.join(id);
    await again.act('load', { save });
    assert.deepEqual(sights(again), sights(zoe));
    for (const address of used) {
      assert.deepEqual(await download(other, address), await download(server, address));
    }
    assert.deepEqual((await ann.person.api('GET', '/api/pictures')).images, []);
    assert.deepEqual(await fileOf(ann.person, id, save), file);
  });
});

scenario("any tabletop game's save loads at a table of any other", async (server) => {
  const listed = await (await guest(server, 'Ann')).api('GET', '/api/games');
  const games = listed.games.filter(({ engine }) => engine === 'tabletop');
  assert.ok(games.length > 1);
  const tables = await Promise.all(games.map((game) => alone(server, game.id)));
  const before = tables.map(sights);
  const files = await Promise.all(
    tables.map(async (zoe) => fileOf(zoe.person, zoe.id, await saveAs(zoe, 'Start'))),
  );
  for (const [at, zoe] of tables.entries()) {
    const from = (at + 1) % tables.length;
    await zoe.act('load', { save: (await offer(zoe.person, zoe.id, files[from])).save });
    assert.deepEqual(sights(zoe), before[from], `${games[from].id} at ${games[at].id}`);
  }
});

scenario('only the host moves files, and the table is told even if it is empty', async (server) => {
  const { id, ann, bob } = await tableOfThree(server);
  const save = await saveAs(bob, '../Zoë: "night"\r\n1');
  const elsewhere = await alone(server);
  const refusals = [
    [askFor(bob.person, id, save), 'forbidden'],
    [askFor(new Person(server), id, save), 'signed_out'],
    [askFor(ann.person, id, save, { 'sec-fetch-site': 'cross-site' }), 'forbidden'],
    [askFor(ann.person, id, save + 1), 'not_found'],
    [askFor(ann.person, 'nowhere', save), 'not_found'],
    [askFor(elsewhere.person, elsewhere.id, save), 'not_found'],
  ];
  for (const [response, code] of refusals) assertRefused(await (await response).json(), code);

  const tellsOfDownload = (line) => /^downloaded the save/.test(line.parts[0].text);
  const response = await askFor(ann.person, id, save);
  assert.equal(
    response.headers.get('content-disposition'),
    `attachment; filename="_Zo___ _night_ 1.toybox"; filename*=UTF-8''%5FZo%C3%AB%5F%20%5Fnight%5F%201.toybox`,
  );
  assert.equal(response.headers.get('cache-control'), 'no-store');
  const { line } = await bob.next('chat', (message) => tellsOfDownload(message.line));
  assert.equal(line.from.nick, 'Ann');
  const file = Buffer.from(await response.arrayBuffer());
  assertRefused(await offer(bob.person, id, file), 'forbidden');

  for (const move of [() => fileOf(ann.person, id, save), () => offer(ann.person, id, file)]) {
    await server.kill();
    await server.start();
    await move();
  }
  const back = await bob.person.join(id);
  assert.equal((await back.fetch('history')).lines.filter(tellsOfDownload).length, 2);
  assert.equal((await back.fetch('saves')).saves.length, 2);
});

scenario(
  'a damaged or forged file is refused with its cause, and leaves nothing',
  async (server) => {
    const { file, face } = await illustrated(server);
    const good = unpack(file);
    const changed = (changes) => pack({ ...good, ...changes });
    const withSave = (changes) => changed({ save: { ...good.save, ...changes } });
    const flipped = (at) => file.map((byte, place) => (place === at ? byte ^ 1 : byte));
    /** Puts other bytes in the token's place, under an address that does fit them. */
    const withFace = (bytes) => {
      const { [face]: _, ...others } = good.pictures;
      const save = JSON.stringify(good.save).replace(face, addressFor(bytes));
      return changed({ save, pictures: { ...others, [addressFor(bytes)]: bytes } });
    };
    const webp = good.pictures[face];
    const withRecords = (records) => withSave({ records: { ...good.save.records, ...records } });
    const largest = Number.MAX_SAFE_INTEGER;
    const chip = { design: 'chip/red', key: 999 };
    const cases = [
      [withRecords({ r999: { ...chip, design: 'no/such' } }), /cannot be loaded.*no\/such/],
      [withRecords({ r999: { ...chip, key: largest } }), /too large/],
      [withRecords({ r999: { ...chip, order: -largest } }), /too large/],
      [withRecords({ [`r${largest}`]: chip }), /too large/],
      [withRecords({ $dice: { ...good.save.records.$dice, position: largest } }), /"position"/],
      [quartered(60, 40), /not a Toybox save file/],
      [Buffer.from(file.toString()), /not a Toybox save file/],
      ...[17, 30, 100, file.length - 1].map((size) => [file.subarray(0, size), /cut short/]),
      [Buffer.concat([file, Buffer.from('\n')]), /damaged/],
      [flipped(100), /damaged/],
      [flipped(file.length - 3), /picture .* damaged or replaced/],
      [changed({ format: 2 }), /newer release/],
      [withSave({ format: 99 }), /newer release/],
      [withSave({ engine: 'story' }), /another kind of game/],
      [changed({ save: '{"records":' }), /not JSON/],
      [changed({ name: ' ' }), /name needs/],
      [
        changed({ pictures: { [face]: Object.values(good.pictures).find((it) => it !== webp) } }),
        /replaced/,
      ],
      [changed({ pictures: { [addressFor(webp)]: webp } }), /does not use/],
      [withFace(Buffer.from('<script>alert(1)</script>')), /not in the form/],
      [withFace(Buffer.concat([webp, Buffer.from('<script>')])), /not in the form/],
      [withFace(convert(webp, '.webp')), /not in the form/],
      [withFace(Buffer.from(webp).fill(0xff, 26)), /cannot be used. It is damaged/],
    ];
    await withAnotherServer({}, async (other) => {
      const zoe = await alone(other);
      for (const [bytes, reason] of cases) {
        assertRefused(await offer(zoe.person, zoe.id, bytes), 'invalid', reason);
      }
      assert.deepEqual([storedFiles(other), (await zoe.fetch('saves')).saves], [[], []]);
      assert.ok((await offer(zoe.person, zoe.id, withFace(webp))).save);
    });
  },
);

scenario('a file is held to the limits of the server that takes it', async (server) => {
  const { zoe, file } = await illustrated(server);
  await zoe.act('add', { design: 'chip/red', count: 3000, x: 0, y: 0 });
  const crowded = await fileOf(zoe.person, zoe.id, await saveAs(zoe, 'Crowded'));
  const records = Object.fromEntries(Array.from({ length: 100_001 }, (_, at) => [`r${at}`, null]));
  const cases = [
    [{ 'save-file-bytes': 1000 }, file, /save file may be at most 1000 bytes/],
    [{ 'save-bytes': 100 }, file, /at most 100 bytes, without/],
    [{ 'library-bytes': 50_000 }, file, /pictures may take at most 50000/],
    [{ pieces: 1000 }, crowded, /at most 1000 pieces/],
    [{ 'save-load-ms': 1 }, crowded, /at most 1 ms/],
    [{}, pack({ name: 'Many', save: { records }, pictures: {} }), /at most 100000 records/],
  ];
  for (const [limits, bytes, reason] of cases) {
    await withAnotherServer(limited(limits), async (other) => {
      const host = await alone(other);
      assertRefused(await offer(host.person, host.id, bytes), 'limit', reason);
      assert.deepEqual(storedFiles(other), []);
    });
  }
});

scenario(
  'a table takes no more saves than its limit, and gives no file past the size limit',
  limited({ saves: 2, 'save-file-bytes': 2000 }),
  async (server) => {
    const zoe = await alone(server);
    const file = await fileOf(zoe.person, zoe.id, await saveAs(zoe, 'Empty'));
    await zoe.act('add', { design: 'chip/red', count: 100, x: 0, y: 0 });
    const large = await askFor(zoe.person, zoe.id, await saveAs(zoe, 'Large'));
    assertRefused(await large.json(), 'limit', /at most 2000/);
    assertRefused(await offer(zoe.person, zoe.id, file), 'limit', /at most 2 saves/);
  },
);

scenario(
  'a download keeps its place among the transfers until it has been read',
  limited({ 'transfers-per-person': 1, 'save-load-ms': 1e6 }),
  async (server) => {
    const zoe = await alone(server);
    const small = await fileOf(zoe.person, zoe.id, await saveAs(zoe, 'Empty'));
    const parts = unpack(small);
    parts.save.padding = 'more than the sockets will buffer'.repeat(600_000);
    const { save } = await offer(zoe.person, zoe.id, pack(parts));
    const unread = await askFor(zoe.person, zoe.id, save);
    assertRefused(await offer(zoe.person, zoe.id, small), 'too_fast', /1 files at once/);
    await unread.body.cancel();
    await eventually(async () => (await offer(zoe.person, zoe.id, small)).save);
  },
);
