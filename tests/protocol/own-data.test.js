// Exporting and deleting one's own data.
import assert from 'node:assert/strict';
import { clearOut, count, exportOf, pathOf } from '../support/admin.js';
import { makeDeck } from '../support/card-lists.js';
import { keep, newFolder, token } from '../support/library.js';
import { counting, gameOf } from '../support/packs.js';
import { guest, PASSWORD, Person, registered, tableOfThree } from '../support/person.js';
import { download, quartered, storedFiles, upload } from '../support/pictures.js';
import { accounts, begin, leaders, move, nextResult, racing } from '../support/race.js';
import { assertRefused, limited, scenario, sql, UNHURRIED } from '../support/scenario.js';
import { Draft } from '../support/workshop.js';

/** Gives a person one of everything. */
async function furnish(person, friend) {
  const { image } = await upload(person, quartered(8, 8));
  const drawer = await newFolder(person, 'Fruit');
  const item = await keep(person, { ...token('Quince', image), drawer });
  const { parcel } = await person.api('POST', '/api/parcels', {
    items: [item],
    to: friend.me.name,
  });
  const deck = await makeDeck(person, 'name,text\nAxe,Chops.\n');
  const draft = await Draft.of(person, counting(1));
  await draft.post('share', { people: [friend.me.name] });
  const lobby = await person.lobby();
  await lobby.tell('chat', { text: 'Hello, all' });
  await lobby.tell('chat', { text: `/msg @${friend.me.name} Psst` });
  await (await friend.lobby()).tell('chat', { text: `/msg @${person.me.name} What?` });
  return { image, deck, draft, parcel, lobby };
}

function leave(person, password = PASSWORD) {
  return person.request('POST', '/api/me/delete', { password });
}

const said = ({ parts }) => parts[0].text;

scenario('an export has what is mine', racing(), async (server) => {
  const [rae, sam] = await accounts(server, 'Rae', 'Sam');
  const { image, deck, draft } = await furnish(rae, sam);
  const others = await upload(sam, quartered(10, 10));
  for (let i = 0; i < 40; i++) await keep(rae, token(`Token ${i}`));
  const { id, links } = await begin([rae, sam], { rated: true });
  await move(links[0], 'finish', '1 0');
  await links[0].next('result');

  const files = await exportOf(rae);
  const read = (path) => JSON.parse(files[path]);
  assert.deepEqual(read('profile.json').me, rae.me);
  assert.equal(read('library/drawers.json')[0].name, 'Fruit');
  assert.equal(read('library/items.json').length, 42);
  assert.equal(read('library/items.json')[0].placement.look.faces[0].image, image);
  assert.equal(read('library/sent.json')[0].to, 'Sam');
  assert.deepEqual(files[image.slice(1)], await download(server, image));
  assert.equal(files[others.image.slice(1)], undefined);
  assert.match(String(files[`decks/${deck.code}/version-1.json`]), /Chops/);
  for (const [path, text] of Object.entries(counting(1))) {
    assert.equal(String(files[`drafts/${draft.id}/${path}`]), text);
  }
  assert.equal(read('drafts.json')[0].id, draft.id);
  assert.equal(read('published.json')[0].kind, 'shared');
  const lines = (path) => read(path).map(({ line }) => said(line));
  assert.deepEqual(lines('chat/said.json').slice(0, 2), ['Hello, all', 'Psst']);
  assert.deepEqual(lines('chat/whispered-to-me.json'), ['What?']);
  const [{ rating, wins }] = read('ratings.json');
  const [result] = read('results.json');
  assert.deepEqual([rating, wins, result.place, result.rating], [1516, 1, 1, 1516]);
  assert.deepEqual([read('tables.json')[0].host, read(`tables/${id}/table.json`).id], [true, id]);
});

scenario("an export has nobody's secrets", limited(UNHURRIED), async (server) => {
  const { id, ann, bob, eve } = await tableOfThree(server, { passphrase: 'open sesame' });
  await bob.act('draw', { items: [bob.deck.key] });
  await bob.tell('chat', { text: `/msg @${eve.person.me.name} Between us` });
  await bob.tell('chat', { text: 'For all' });
  await ann.tell('save', { name: 'Dealt' });
  for (let i = 0; i < 11; i++) {
    await Promise.all(Array.from({ length: 50 }, () => ann.act('roll', { items: [ann.die.key] })));
  }
  const shown = [];
  for (let before; before !== null; ) {
    const page = await ann.fetch('log', { before });
    shown.unshift(...page.lines);
    before = page.before;
  }

  const files = await exportOf(ann.person);
  assert.ok(shown.length > 550);
  assert.deepEqual(JSON.parse(files[`tables/${id}/log.json`]).reverse(), shown);
  assert.ok(JSON.parse(files[`tables/${id}/chat.json`]).map(said).includes('For all'));
  assert.equal(JSON.parse(files[`tables/${id}/table.json`]).saves[0].name, 'Dealt');
  const everything = Object.values(files).join();
  const stored = sql(server, "SELECT secret || ' ' || passphrase FROM tables").split(' ');
  const cookie = ann.person.cookie.split('=')[1];
  for (const secret of [bob.hand[0].name, 'Between us', cookie, ...stored]) {
    assert.ok(secret && !everything.includes(secret), secret);
  }
  assert.ok(!Object.keys(await exportOf(bob.person)).some((path) => path.startsWith('tables/')));
});

scenario('deleting my account removes what is mine, and frees my name', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const { image, draft, parcel, lobby } = await furnish(bob, ann);
  await ann.api('POST', `/api/parcels/${parcel}/accept`);
  const gift = await keep(ann, token('Unopened'));
  await ann.api('POST', '/api/parcels', { items: [gift], to: 'Bob' });
  await (await bob.join(await bob.newTable())).tell('save', { name: 'Alone' });
  const { game } = (await draft.published()).shared;
  assert.ok(await gameOf(ann, game));
  const [{ id }, { cookie }] = [bob.me, bob];

  assertRefused(await leave(bob, 'a wrong guess'), 'forbidden');
  assertRefused(await bob.request('POST', '/api/me/delete'), 'invalid');
  assert.equal((await leave(bob)).status, 200);
  assert.equal((await lobby.next('bye')).code, 'signed_out');
  assertRefused(await bob.request('GET', '/api/tables', undefined, { cookie }), 'signed_out');
  const signIn = { name: 'Bob', password: PASSWORD };
  assertRefused(await new Person(server).request('POST', '/api/sign-in', signIn), 'signed_out');
  for (const rows of [
    'chat',
    'decks',
    'deck_versions',
    'drafts',
    'draft_files',
    'publications',
    'tables',
    'saves',
    'log WHERE table_id > 0',
    'drawers',
    `items WHERE owner <> ${ann.me.id}`,
  ]) {
    assert.equal(count(server, rows), 0, rows);
  }
  assert.doesNotMatch(sql(server, `SELECT * FROM accounts WHERE id = ${id}`), /bob|argon/i);
  assert.equal(await gameOf(ann, game), undefined);
  assert.equal((await ann.api('GET', '/api/parcels')).sent[0].state, 'declined');
  assert.equal((await ann.api('GET', '/api/admin/accounts')).accounts.length, 1);

  await clearOut(ann);
  assert.deepEqual(storedFiles(server), [image.split('/').at(-1)]);
  assert.notEqual((await registered(server, 'Bob')).me.id, id);
});

for (const where of ['in memory', 'on disk']) {
  scenario(`a table ${where} outlives its host's account`, async (server) => {
    const { id, ann, bob } = await tableOfThree(server);
    await ann.act('draw', { items: [ann.deck.key] });
    await ann.tell('save', { name: 'Dealt' });
    if (where === 'on disk') {
      await server.stop();
      await server.start();
    }
    await ann.person.api('POST', '/api/me/delete');

    const link = await bob.person.join(id);
    assert.equal(link.table.host, bob.person.me.id);
    assert.deepEqual(
      [...link.members.values()].map(({ nick }) => nick),
      ['Bob', 'Eve'],
    );
    const { lines } = await link.fetch('log');
    assert.equal(lines.find(({ events }) => /drew/.test(events[0].text)).by.nick, 'Former player');
    await link.fetch('replay', { seq: 1 });
    const [save] = (await link.fetch('saves')).saves;
    await link.act('load', { save: save.id });
    await link.fetch('history');
    assert.doesNotMatch(link.frames.join(), /\bAnn\b/);
  });
}

scenario('deleting an account forfeits its rated match', racing(), async (server) => {
  const ann = await registered(server, 'Ann');
  const [rae, sam] = await accounts(server, 'Rae', 'Sam');
  const { links } = await begin([rae, sam], { rated: true });
  await move(links[0], 'finish', '1 0');
  await nextResult(links[1]);
  for (const link of links) await link.act('rematch');
  await ann.api('DELETE', pathOf(rae));
  assert.deepEqual(await nextResult(links[1]), [
    'Sam 1 1501 +17',
    'Former player 2 1499 -17 forfeited',
  ]);
  assert.deepEqual(await leaders(sam), ['1 Sam 1501 1-0-1']);
  assertRefused(await ann.request('DELETE', pathOf(rae)), 'not_found');
  assertRefused(await ann.request('DELETE', pathOf(ann)), 'invalid');
  const gus = await guest(server, 'Gus');
  await ann.api('DELETE', pathOf(gus));
  assert.equal((await gus.api('GET', '/api/site')).me, null);
});
