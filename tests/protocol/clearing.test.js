// Clearing out removes what nothing can show again, and only that.
import assert from 'node:assert/strict';
import { clearOut, count, finish, letDaysPass, look } from '../support/admin.js';
import { makeDeck, reimport } from '../support/card-lists.js';
import { keep, token } from '../support/library.js';
import { counting, settled } from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { download, quartered, storedFiles, upload } from '../support/pictures.js';
import { accounts, begin, leaders, move, racing } from '../support/race.js';
import {
  assertRefused,
  eventually,
  limited,
  scenario,
  sql,
  UNHURRIED,
} from '../support/scenario.js';
import { Draft } from '../support/workshop.js';
import { zip } from '../support/zip.js';

async function statusOf(server, address) {
  return (await fetch(server.url + address, { headers: { connection: 'close' } })).status;
}

function place(link, image) {
  return link.act('add', { ...token('Piece', image).placement, x: 0, y: 0 });
}

/** Each way of naming a picture, so that nothing else does. */
const USES = {
  item: ({ bob }, image) => keep(bob, token('Mine', image)),
  parcel: async ({ bob }, image) => {
    const item = await keep(bob, token('Gift', image));
    await bob.api('POST', '/api/parcels', { items: [item], to: 'Ann' });
    await bob.api('DELETE', `/api/items/${item}`);
  },
  deck: async ({ bob }, image) => {
    const { code } = await makeDeck(bob, `name,text\nAxe,${image}\n`);
    await reimport(bob, code, 'name,text\nAxe,Chops.\n');
  },
  draft: async ({ bob }, image) => {
    const draft = await Draft.start(bob, { template: 'tabletop' });
    await draft.write('notes.txt', `"/pictures/" .. "${image.match(/\w{64}/)}" .. ".webp"`);
  },
  pack: async ({ ann }, image) => {
    const pack = zip({ ...counting(1), 'notes.txt': image });
    await settled(ann, (await ann.api('POST', '/api/packs/zip', pack)).game.id);
  },
  undone: async ({ link }, image) => {
    await place(link, image);
    await link.act('undo');
  },
  chat: ({ link }, image) => link.tell('chat', { text: `See http://example.org${image}` }),
};

/** Bob uploads a picture for each use, and one more. */
async function uploadForEach(server) {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const images = {};
  for (const [at, use] of [...Object.keys(USES), 'nothing'].entries()) {
    images[use] = (await upload(bob, quartered(8 + at, 8))).image;
  }
  const link = await bob.join(await bob.newTable());
  const useAll = async () => {
    for (const [name, use] of Object.entries(USES)) await use({ ann, bob, link }, images[name]);
  };
  return { ann, bob, images, useAll };
}

async function assertOnlyUnusedGone(server, images) {
  for (const [use, image] of Object.entries(images)) {
    assert.equal(await statusOf(server, image), use === 'nothing' ? 404 : 200, use);
  }
}

scenario('a picture goes only if it is old and nothing names it', async (server) => {
  const { ann, bob, images, useAll } = await uploadForEach(server);
  await useAll();
  assert.equal((await look(ann)).found.pictures.count, 0);
  letDaysPass(server, 31);
  const recent = await upload(bob, quartered(40, 40));
  assert.equal((await look(ann, 32)).found.pictures.count, 0);

  const [files, before] = [storedFiles(server), await bob.api('GET', '/api/quota')];
  const looked = await look(ann);
  assert.deepEqual(storedFiles(server), files);
  const { pictures } = await clearOut(ann, looked);
  assert.deepEqual(pictures, looked.found.pictures);
  assert.equal(storedFiles(server).length, files.length - pictures.count);
  assert.ok((await bob.api('GET', '/api/quota')).pictures.used <= before.pictures.used);
  assert.ok(!(await bob.api('GET', '/api/pictures')).images.includes(images.nothing));
  await assertOnlyUnusedGone(server, { ...images, recent: recent.image });
});

scenario('a picture that is named or sent again after the look is kept', async (server) => {
  const { ann, bob, images, useAll } = await uploadForEach(server);
  await upload(bob, quartered(40, 40));
  letDaysPass(server, 31);
  const looked = await look(ann);
  assert.equal(looked.found.pictures.count, storedFiles(server).length);
  await useAll();
  const again = await upload(bob, quartered(40, 40));
  await clearOut(ann, looked);
  await assertOnlyUnusedGone(server, { ...images, again: again.image });
});

scenario('a save that came as a file keeps its pictures', async (server) => {
  const ann = await registered(server, 'Ann');
  const { image } = await upload(ann, quartered(8, 8));
  const [first, second] = [await ann.newTable(), await ann.newTable()];
  const link = await ann.join(first);
  await place(link, image);
  await link.tell('save', { name: 'Kept' });
  const [{ id }] = (await link.fetch('saves')).saves;
  const file = await fetch(`${server.url}/api/tables/${first}/saves/${id}`, {
    headers: { cookie: ann.cookie, connection: 'close' },
  });
  await ann.api('POST', `/api/tables/${second}/saves`, Buffer.from(await file.arrayBuffer()));
  await ann.api('DELETE', `/api/tables/${first}`);
  letDaysPass(server, 31);
  assert.equal((await clearOut(ann)).closed.count, 1);
  await download(server, image);

  await ann.api('DELETE', `/api/tables/${second}`);
  await clearOut(ann);
  assert.deepEqual(storedFiles(server), []);
});

function rowsOf(server, id) {
  const tables = ['log', 'snapshots', 'saves', 'members'].map((t) => `${t} WHERE table_id`);
  return [...tables, 'chat WHERE room', 'tables WHERE id'].map((t) =>
    count(server, `${t} = ${id}`),
  );
}

async function busyTable(host, rolls = 1) {
  const code = await host.newTable();
  const link = await host.join(code);
  await Promise.all(Array.from({ length: rolls }, () => roll(link)));
  await link.tell('chat', { text: 'Hello' });
  await link.tell('save', { name: 'Kept' });
  return { code, link, id: sql(host.server, `SELECT id FROM tables WHERE code = '${code}'`) };
}

function roll(link) {
  return link.act('roll', { items: [link.die.key] });
}

async function restart(server) {
  await server.stop();
  await server.start();
}

const BRISK = limited(UNHURRIED);

scenario(
  'abandoned and closed tables lose their rows, and idle guests go',
  BRISK,
  async (server) => {
    const ann = await registered(server, 'Ann');
    const nicks = ['Lone', 'Friend', 'Back', 'Keeper', 'Idle'];
    const [lone, friend, back, keeper] = await Promise.all(
      nicks.map((nick) => guest(server, nick)),
    );
    const [abandoned, shared] = [await busyTable(lone), await busyTable(friend)];
    for (let i = 0; i < 12; i++)
      await Promise.all(Array.from({ length: 50 }, () => roll(abandoned.link)));
    const [revived, closed, own] = [
      await busyTable(back),
      await busyTable(ann),
      await busyTable(ann),
    ];
    await ann.join(shared.code);
    await keep(keeper, token('Mine'));
    await restart(server);
    await ann.api('DELETE', `/api/tables/${closed.code}`);
    letDaysPass(server, 31);
    await guest(server, 'New');
    assert.ok(rowsOf(server, abandoned.id).every((rows) => rows > 0));

    const looked = await look(ann);
    const { found } = looked;
    assert.deepEqual([found.abandoned.count, found.closed.count, found.guests.count], [2, 1, 3]);
    assert.ok(found.abandoned.bytes > 600 * 100 && found.closed.bytes < found.abandoned.bytes);
    await back.join(revived.code);
    await ann.api('POST', '/api/admin/clearing/confirm', { began: looked.began });
    await restart(server);
    const { removed } = await finish(ann);
    assert.deepEqual(
      [removed.abandoned.count, removed.closed.count, removed.guests.count],
      [1, 1, 2],
    );

    for (const { id } of [abandoned, closed])
      assert.deepEqual(rowsOf(server, id), [0, 0, 0, 0, 0, 0]);
    const left = sql(server, 'SELECT nick FROM accounts WHERE id > 0 ORDER BY nick').split('\n');
    assert.deepEqual(left, ['Ann', 'Back', 'Friend', 'Keeper', 'New']);
    for (const [person, { code }] of [
      [ann, own],
      [friend, shared],
      [back, revived],
    ]) {
      await (await person.join(code)).act('rewind');
    }
    const stale = await ann.request('POST', '/api/admin/clearing/confirm', { began: looked.began });
    assertRefused(stale, 'conflict', /Look again/);
    assertRefused(await ann.request('POST', '/api/admin/clearing', { days: 0 }), 'invalid');
  },
);

scenario("other tables' logs are whole after the log's last rows have gone", async (server) => {
  const ann = await registered(server, 'Ann');
  const [kept, closed] = [await busyTable(ann), await busyTable(ann)];
  await roll(kept.link);
  await roll(closed.link);
  await ann.api('DELETE', `/api/tables/${closed.code}`);
  await clearOut(ann);
  assert.deepEqual(rowsOf(server, closed.id), [0, 0, 0, 0, 0, 0]);
  for (let i = 0; i < 3; i++) await roll(kept.link);
  const { lines } = await kept.link.fetch('log');

  await server.kill();
  await server.start();
  const link = await ann.join(kept.code);
  assert.deepEqual(link.view, kept.link.view);
  assert.deepEqual((await link.fetch('log')).lines, lines);
  assert.equal(lines.filter(({ events }) => /rolled/.test(events[0].text)).length, 5);
});

scenario('ratings and their history outlive their table', racing(), async (server) => {
  const ann = await registered(server, 'Ann');
  const [rae, sam] = await accounts(server, 'Rae', 'Sam');
  const { id, links } = await begin([rae, sam], { rated: true });
  await move(links[0], 'finish', '1 0');
  await links[0].next('result');
  await rae.api('DELETE', `/api/tables/${id}`);
  const history = async () => {
    const path = `/api/ratings/players/${sam.me.id}?game=race`;
    return { ...(await ann.api('GET', path)), headers: null };
  };
  const before = await history();
  assert.equal((await clearOut(ann)).closed.count, 1);
  assert.deepEqual(await history(), before);
  assert.deepEqual(await leaders(ann), ['1 Rae 1516 1-0-0', '2 Sam 1484 0-0-1']);
  assert.equal((await look(ann)).found.closed.count, 0);
});

const OPEN = { flags: ['--packs', 'accounts'] };

scenario(
  "a removed pack's id is not given to a stranger with its ratings",
  OPEN,
  async (server) => {
    const ann = await registered(server, 'Ann');
    const bob = await registered(server, 'Bob');
    const add = async (person) =>
      (await person.api('POST', '/api/packs/zip', zip(counting(1)))).game;
    const { id, pack } = await settled(ann, (await add(ann)).id);
    const table = await ann.newTable({ game: id });
    await ann.join(table);
    await ann.api('DELETE', `/api/tables/${table}`);
    await ann.api('DELETE', `/api/packs/${pack.id}`);
    await server.stop();
    sql(server, `INSERT INTO rated_games VALUES ('${id}', 'Counting')`);
    await server.start();
    await clearOut(ann);
    await eventually(() => count(server, `pack_versions WHERE pack = '${id}'`) === 0);
    assert.notEqual((await add(bob)).id, id);
  },
);
