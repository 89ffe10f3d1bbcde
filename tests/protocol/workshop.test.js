// The workshop's drafts: their files, history, checks and test tables, and who may have them.
import assert from 'node:assert/strict';
import { duel, playtest, startRun } from '../support/lab.js';
import { add, counting, playing, Repository, settled, totalIn } from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { quartered, upload } from '../support/pictures.js';
import { assertRefused, eventually, limited, metric, scenario, sql } from '../support/scenario.js';
import { Draft } from '../support/workshop.js';
import { zip } from '../support/zip.js';

const QUICK = { 'reads-per-second': 1000 };

function count(server, table) {
  return Number(sql(server, `SELECT count(*) FROM ${table}`));
}

scenario('every template makes a draft that checks and passes its tests', async (server) => {
  const ann = await registered(server, 'Ann');
  for (const template of ['tabletop', 'script', 'story', 'tactics']) {
    const draft = await Draft.start(ann, { template });
    const game = await draft.check();
    assert.deepEqual([game.id, game.engine, game.errors], [draft.game, template, []]);
    assert.doesNotMatch(game.name, /draft|\d/i);
    assert.deepEqual(
      (await draft.test()).map(({ verdict }) => verdict),
      ['passed'],
    );
  }
  const [latest] = (await ann.api('GET', '/api/drafts')).drafts;
  assert.equal(latest.name, 'My tactics game');
  await ann.api('PATCH', `/api/drafts/${latest.id}`, { name: ' Border  war' });
  assert.match((await ann.api('GET', '/api/drafts')).drafts[0].name, /^Border +war$/);

  const start = (body, who = ann) => who.request('POST', '/api/drafts', body);
  assertRefused(await start({ template: '../games/poker' }), 'invalid', /must be tabletop/);
  assertRefused(await start({}), 'invalid', /starts from/);
  assertRefused(await start({ game: 'nothing' }), 'not_found');
  assertRefused(await start({ template: 'story', name: 'x'.repeat(65) }), 'invalid', /name/);
  assertRefused(await start({ template: 'story' }, await guest(server, 'Gus')), 'forbidden');
});

scenario('a failing test says where, and what the player saw', async (server) => {
  const draft = await Draft.start(await registered(server, 'Ann'), { template: 'story' });
  await draft.write('tests/lost.test', '> north\nsees: a unicorn\n');
  const [lost, won] = await draft.test();
  assert.deepEqual([lost.verdict, lost.line, won.verdict], ['failed', 2, 'passed']);
  assert.match(lost.message, /unicorn/);
  assert.match(lost.seen, /locked/);
});

scenario('a test that never ends does not keep the server from stopping', async (server) => {
  const ann = await registered(server, 'Ann');
  const draft = await Draft.of(ann, { ...counting(1), 'long.test': 'random: 10000000\n' });
  await draft.check();
  const testing = draft.test();
  await draft.write('rules.md', 'Checking waits for no test.');
  await draft.check();
  await server.stop();
  assert.match((await testing)[0].message, /as long as they may/);
  await server.start();
});

scenario('a broken file is saved, and the last good version stays playable', async (server) => {
  const ann = await registered(server, 'Ann');
  const draft = await Draft.of(ann);
  const { version } = await draft.check();
  await draft.write('server.lua', 'function Init(\n\n');
  await server.kill();
  await server.start();

  assert.equal(await draft.text('server.lua'), 'function Init(\n\n');
  const link = await playing(ann, { game: draft.game });
  await add(link);
  assert.equal(totalIn(link.view), 'Total 1 (by 1)');
  const broken = await draft.check();
  assert.deepEqual([broken.version, broken.playable, broken.behind], [version, true, true]);
  assert.equal(broken.errors[0].file, 'server.lua');
  assert.doesNotMatch(server.output, /server\.lua/);

  await draft.writeAll({ 'server.lua': 'require("part")', 'part.lua': '\n{' });
  const places = (await draft.check()).errors.map(({ file, line }) => `${file}:${line}`);
  assert.deepEqual(places, ['part.lua:2']);

  await draft.remove('part.lua');
  await draft.writeAll(counting(10));
  assert.deepEqual((await draft.check()).errors, []);
  await eventually(() => link.table.newer);
  await link.act('upgrade');
  await add(link);
  assert.equal(totalIn(link.view), 'Total 11 (by 10)');
});

scenario('a half-typed file holds a version back, even if the rest would play', async (server) => {
  const draft = await Draft.start(await registered(server, 'Ann'), { template: 'tactics' });
  const { version } = await draft.check();
  await draft.write('types/archer.json', '{ "Name');
  await server.stop();
  await server.start();
  const held = await draft.check();
  assert.deepEqual([held.version, held.behind], [version, true]);
  assert.equal(held.errors[0].file, 'types/archer.json');

  // One that was never good holds nothing back while it is left alone.
  const flawed = await Draft.start(draft.person, { template: 'tactics' });
  await flawed.write('types/archer.json', '{ "Name');
  const first = await flawed.check();
  await flawed.write('rules.md', 'No archers.');
  assert.notEqual((await flawed.check()).version, first.version);
});

scenario('a draft that has never been good has errors, and nothing to play', async (server) => {
  const ann = await registered(server, 'Ann');
  const draft = await Draft.of(ann, {});
  const game = await draft.check();
  assert.deepEqual([game.playable, game.engine, game.errors.length], [false, 'script', 1]);
  assertRefused(await ann.request('POST', '/api/tables', { game: draft.game }), 'conflict');
  assertRefused(await ann.request('POST', draft.at('tests'), {}), 'conflict', /Mend/);
});

scenario('two windows never overwrite each other unawares', async (server) => {
  const ann = await registered(server, 'Ann');
  const one = await Draft.start(ann, { template: 'script' });
  const other = new Draft(ann, one.id);
  const original = await one.text('rules.md');
  await one.write('rules.md', 'O');
  const ones = await one.write('rules.md', 'One’s');
  assertRefused(await other.attempt('rules.md', 'Other’s'), 'conflict', /changed/);
  const removal = other.at('file', { path: 'rules.md', base: 0 });
  assertRefused(await ann.request('DELETE', removal), 'conflict');

  // The other window saves over that knowingly, and then thinks better of it.
  const others = await other.write('rules.md', 'Other’s', ones);
  const last = await other.write('rules.md', 'One’s');
  assert.deepEqual(
    (await one.history()).map(({ revision }) => revision),
    [last, others, ones],
  );
  const texts = await Promise.all([0, ones, others].map((at) => one.read('rules.md', at)));
  assert.deepEqual(texts.map(String), [original, 'One’s', 'Other’s']);

  await other.remove('rules.md');
  assertRefused(await one.attempt('rules.md', 'Late', last), 'conflict', /deleted/);
  assert.deepEqual(await one.files({ since: last }), [
    { path: 'rules.md', revision: last + 1, size: 0, deleted: true },
  ]);
  assert.equal(await one.read('rules.md', last + 1), undefined);
  await one.write('rules.md', 'Again', 0);

  const race = await Promise.all(['a', 'b', 'c'].map((text) => one.attempt('new.txt', text, 0)));
  assert.deepEqual(race.map(({ status }) => status).sort(), [200, 409, 409]);
});

scenario('files keep their bytes, and paths are checked', async (server) => {
  const draft = await Draft.start(await registered(server, 'Ann'), { template: 'script' });
  const texts = { 'empty.txt': '', 'notes/a b&c+é.txt': '\ufeffOne\r\n"two"\t\u001b\r' };
  const bytes = { 'nul.bin': Buffer.from('a\0b'), 'latin.txt': Buffer.from([0x63, 0xe9]) };
  await draft.writeAll({ ...texts, ...bytes });
  for (const [path, content] of Object.entries({ ...texts, ...bytes })) {
    assert.equal(await draft.text(path), texts[path]);
    assert.deepEqual(await draft.read(path, 99), Buffer.from(content));
  }
  const bad = ['', '/a', '../a', 'a/../b', 'a//b', 'a/', 'a\\b', './a', '.git/config', 'a\nb'];
  for (const path of [...bad, 'C:a', 'x'.repeat(256), 'notes', 'empty.txt/inside'])
    assertRefused(await draft.attempt(path, 'x'), 'invalid');
  assertRefused(await draft.attempt('a.txt', 'x', 'latest'), 'invalid', /base/);
});

const SMALL = { drafts: 2, 'draft-files': 6, 'draft-file-bytes': 20000, 'draft-bytes': 30000 };

scenario('drafts, files, bytes and history are bounded', limited(SMALL), async (server) => {
  const ann = await registered(server, 'Ann');
  const draft = await Draft.of(ann);
  assertRefused(
    await ann.request('POST', '/api/drafts', { template: 'tactics' }),
    'limit',
    /6 files/,
  );
  await Draft.start(ann, { game: 'poker' });
  assertRefused(await ann.request('POST', '/api/drafts', { game: 'poker' }), 'limit', /2 drafts/);
  assertRefused(await draft.attempt('a', 'a'.repeat(20001)), 'limit', /20000 bytes/);
  await draft.write('a', 'a'.repeat(20000));
  assertRefused(await draft.attempt('b', 'b'.repeat(20000)), 'limit', /30000 bytes/);
  await draft.writeAll({ a: 'short', b: 'b'.repeat(20000), c: '' });
  assertRefused(await draft.attempt('d', ''), 'limit', /6 files/);

  await draft.remove('c');
  for (let n = 0; n < 110; n++) {
    await draft.write(`passing-${n}`, `${n}`);
    await draft.remove(`passing-${n}`);
  }
  assert.equal((await draft.history()).length, 200);
  assert.equal(sql(server, "SELECT count(*) FROM draft_files WHERE path = 'passing-0'"), '0');
  assert.equal(await draft.text('a'), 'short');
  assert.equal(await draft.text('rules.md'), undefined);
});

scenario('nobody else can tell that a draft exists', limited(QUICK), async (server) => {
  const admin = await registered(server, 'Root');
  const ann = await registered(server, 'Ann');
  const lobby = await admin.lobby();
  const draft = await Draft.of(ann, duel());
  const table = await ann.newTable({ game: draft.game });
  const { version } = await draft.check();
  const file = { path: 'server.lua', base: draft.revisions.get('server.lua'), revision: 99 };

  const tries = (it) => [
    ['PATCH', it.path, { name: 'Mine' }],
    ['DELETE', it.path],
    ['GET', it.at('files')],
    ['GET', it.at('file', file)],
    ['POST', it.at('file', file), Buffer.from('spoilt')],
    ['DELETE', it.at('file', file)],
    ['POST', it.at('picture'), { path: 'a.webp', picture: `/pictures/${'0'.repeat(64)}.webp` }],
    ['GET', it.at('history')],
    ['POST', it.at('set-up'), { table, save: 1 }],
    ...['check', 'tests', 'outline', 'recording'].map((route) => ['POST', it.at(route), { table }]),
    ['POST', '/api/drafts', { game: it.game }],
    ['POST', '/api/tables', { game: it.game }],
    ['GET', `/api/lab?game=${it.game}`],
    ['POST', '/api/lab/runs', { game: it.game, version }],
    ['POST', '/api/lab/branch', { game: it.game, branch: 'main' }],
  ];
  async function answers(person, id) {
    const told = [];
    for (const each of tries(new Draft(person, id))) {
      const { status, error } = await person.request(...each);
      assert.ok(status === 404 || (status === 403 && person.me.guest), `${each}: ${status}`);
      told.push(error.message.replace(id, 'N'));
    }
    return told;
  }
  for (const person of [admin, await registered(server, 'Bob'), await guest(server, 'Gus')]) {
    assert.deepEqual(await answers(person, draft.id), await answers(person, draft.id + 1));
    assert.deepEqual((await person.api('GET', '/api/drafts')).drafts, []);
    for (const list of ['games', 'tables', 'ratings'])
      assert.doesNotMatch(JSON.stringify(await person.api('GET', `/api/${list}`)), /Duel|draft/);
    assertRefused(await (await person.approach(table)).next('bye'), 'private');
  }
  assert.doesNotMatch(lobby.frames.join(), /Duel|draft/);
  for (const opening of [{ listed: true }, { access: 'public' }])
    assertRefused(await ann.request('PATCH', `/api/tables/${table}`, opening), 'forbidden');
  assert.equal((await draft.check()).version, version);
  assert.equal((await playtest(ann, { game: draft.game, games: 3 })).sides.length, 1);
});

scenario('deleting a draft closes its tables, and frees what only it had', async (server) => {
  const ann = await registered(server, 'Ann');
  const copy = await Draft.start(ann, { game: 'poker' });
  await ann.api('GET', '/api/games');
  const before = count(server, 'pack_contents');
  const draft = await Draft.of(ann);
  const link = await playing(ann, { game: draft.game });
  await link.tell('save', { name: 'Early' });
  await draft.writeAll(counting(2));
  const checking = ann.request('POST', draft.at('check'), {});
  await ann.api('DELETE', draft.path);
  await ann.api('DELETE', copy.path);
  await checking;
  assertRefused(await link.next('bye'), 'closed', /deleted/);
  assert.deepEqual((await ann.api('GET', '/api/tables')).mine, []);
  await eventually(() => count(server, 'pack_contents') === before);
  assert.equal(count(server, 'draft_files'), 0);
});

scenario(
  'a draft’s pictures and sounds are for those at its table, who never host it',
  async (server) => {
    const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
    const art = { 'crest.png': quartered(8, 8), 'tune.ogg': 'OggS and so on' };
    const draft = await Draft.of(ann, { ...duel(), ...art });
    const { version } = await draft.check();
    async function statuses({ cookie }) {
      const get = (path) =>
        fetch(`${server.url}/packs/${version}/${path}`, { headers: { cookie } });
      return (await Promise.all(Object.keys(art).map(get))).map(({ status }) => status);
    }
    assert.deepEqual(await statuses(ann), [200, 200]);
    assert.deepEqual(await statuses(bob), [404, 404]);

    const table = await ann.newTable({ game: draft.game, access: 'invite' });
    const link = await ann.join(table);
    await bob.join(table, { invitation: link.table.invitations.play });
    assert.deepEqual(await statuses(bob), [200, 200]);
    assertRefused(
      await link.ask('member', { id: bob.me.id, change: 'host' }),
      'forbidden',
      /owner/,
    );
    await link.tell('member', { id: bob.me.id, change: 'kick' });
    assert.deepEqual(await statuses(bob), [404, 404]);
  },
);

scenario('deleting a draft ends its playtest, so that another can begin', async (server) => {
  const ann = await registered(server, 'Ann');
  const [draft, other] = [await Draft.of(ann, duel()), await Draft.of(ann, duel())];
  const run = await startRun(ann, { game: draft.game, games: 100_000 });
  await ann.api('DELETE', draft.path);
  assertRefused(await ann.request('POST', `${run}/replay`, { game: 0 }), 'not_found');
  const order = { game: other.game, games: 1 };
  await eventually(async () => (await ann.request('POST', '/api/lab/runs', order)).status === 200);
});

scenario('a game that is removed takes its playtests with it', async (server) => {
  const ann = await registered(server, 'Ann');
  const { game } = await ann.api('POST', '/api/packs/zip?name=duel', zip(duel()));
  const { pack } = await settled(ann, game.id);
  const run = await startRun(ann, { game: game.id, games: 100_000 });
  await ann.api('DELETE', `/api/packs/${pack.id}`);
  assertRefused(await ann.request('GET', run), 'not_found');
});

scenario('a save becomes a set-up, and pictures survive copying', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const older = await upload(ann, quartered(40, 40));
  const { image } = await upload(ann, quartered(60, 40));
  assert.deepEqual((await ann.api('GET', '/api/drafts/pictures')).images, [image, older.image]);
  const table = await ann.newTable({ game: 'empty-table' });
  const link = await ann.join(table);
  const look = { kind: 'token', name: 'Crest', w: 60, h: 40, faces: [{ image }] };
  await link.act('add', { look, x: 0, y: 0 });
  await link.tell('save', { name: 'Crests' });
  const source = { table, save: (await link.fetch('saves')).saves[0].id };
  assertRefused(await bob.request('POST', '/api/drafts', source), 'forbidden');

  const made = await Draft.start(ann, source);
  assert.equal(made.card.name, 'Crests');
  assert.match(JSON.stringify((await link.fetch('history')).lines.at(-1)), /made a game of/);
  await made.write('rules.md', 'Admire it.');
  const files = {};
  for (const { path } of await made.files()) files[path] = await made.read(path, 1);
  await settled(ann, (await ann.api('POST', '/api/packs/zip?name=crests', zip(files))).game.id);
  const copy = await Draft.start(bob, { game: 'crests' });
  const replaced = await Draft.start(ann, { template: 'tabletop' });
  const { revision } = await replaced.post('set-up', source);
  assert.equal(
    (await replaced.files()).find((file) => file.path === 'setup.json').revision,
    revision,
  );

  for (const draft of [made, copy, replaced]) {
    assert.deepEqual((await draft.check()).errors, []);
    assert.deepEqual(await draft.read(image.slice(1), 99), files[image.slice(1)]);
    const { view } = await draft.person.join(await draft.person.newTable({ game: draft.game }));
    assert.ok(JSON.stringify(view).includes(image));
  }
  assert.equal(await copy.text('rules.md'), 'Admire it.');

  const picture = { path: 'art/crest.webp', picture: image };
  await made.post('picture', picture);
  assert.deepEqual(await made.read(picture.path, 99), files[image.slice(1)]);
  assertRefused(await ann.request('POST', made.at('picture'), picture), 'conflict', /already/);
  assertRefused(await ann.request('POST', made.at('outline'), {}), 'invalid', /no outline/);
});

scenario('a set-up with a spreadsheet deck is dealt from in a draft', async (server) => {
  const ann = await registered(server, 'Ann');
  const sheet = { columns: ['name', 'qty'], rows: [['Fire', '3']] };
  const { deck } = await ann.api('POST', '/api/decks', { name: 'Spells', sheet });
  const draft = await Draft.start(ann, { template: 'tabletop' });
  const table = await ann.newTable({ game: 'empty-table' });
  const laying = await ann.join(table);
  await laying.act('add', { item: deck.item, x: 0, y: 0 });
  await laying.tell('save', { name: 'Opening' });
  await draft.post('set-up', { table, save: (await laying.fetch('saves')).saves[0].id });
  assert.deepEqual((await draft.check()).errors, []);

  const link = await ann.join(await ann.newTable({ game: draft.game }));
  await link.act('draw', { items: [link.deck.key], count: 1 });
  assert.deepEqual([link.deck.count, link.hand[0].image], [2, deck.faces[0].image]);
  assert.ok(await draft.read(deck.faces[0].image.slice(1), 99));
});

scenario('an item of one’s own library becomes a draft', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const sheet = { columns: ['name', 'qty'], rows: [['Fire', '3']] };
  const { deck } = await ann.api('POST', '/api/decks', { name: 'Spells', sheet });
  assertRefused(await bob.request('POST', '/api/drafts', { item: deck.item }), 'not_found', /./);
  assertRefused(await ann.request('POST', '/api/drafts', { item: 'all' }), 'invalid', /item/);

  const draft = await Draft.start(ann, { item: deck.item });
  const game = await draft.check();
  assert.deepEqual([game.name, game.errors], ['Spells', []]);
  assert.equal((await ann.join(await ann.newTable({ game: draft.game }))).deck.count, 3);
});

scenario('a draft’s matches are never rated', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  const draft = await Draft.of(ann, duel());
  const table = await ann.newTable({ game: draft.game, rated: true, access: 'invite' });
  const link = await ann.join(table);
  await bob.join(table, { invitation: link.table.invitations.play });
  await link.act('start');
  await link.act('resign');
  await eventually(() => count(server, 'results') === 1);
  assert.equal(count(server, 'ratings') + count(server, 'rated_games'), 0);
});

const IDLING = limited({ 'idle-seconds': 1 });

scenario('an idle draft leaves memory, and comes back', IDLING, async (server) => {
  const draft = await Draft.of(await registered(server, 'Ann'));
  const { version } = await draft.check();
  await draft.write('game.json', '{');
  await eventually(async () => (await metric(server, 'toybox_drafts_live')) === 0);
  const game = await draft.check();
  assert.deepEqual([game.version, game.errors[0].file], [version, 'game.json']);
  assert.equal(await metric(server, 'toybox_drafts_live'), 1);
});

const FETCHING = { flags: ['--fetch', 'any'] };

scenario('a copy knows where it came from, and outlives that', FETCHING, async (server) => {
  const ann = await registered(server, 'Ann');
  const repository = await Repository.serve();
  try {
    const files = Object.entries(counting(1)).map(([path, text]) => [`games/one/${path}`, text]);
    const commit = repository.commit('main', Object.fromEntries(files));
    const { game } = await ann.api('POST', '/api/packs/git', { url: repository.url });
    await settled(ann, game.id);
    const draft = await Draft.start(ann, { game: game.id });
    assert.deepEqual(draft.card.from, {
      name: 'Counting',
      git: { url: repository.url, branch: 'main', commit },
    });
    assert.equal(sql(server, 'SELECT git_folder FROM drafts'), 'games/one/');

    await ann.api('DELETE', `/api/packs/${game.pack.id}`);
    await eventually(() => count(server, "pack_versions WHERE pack = 'counting'") === 0);
    const link = await playing(ann, { game: draft.game });
    await add(link);
    assert.equal(totalIn(link.view), 'Total 1 (by 1)');
  } finally {
    repository.close();
  }
});
