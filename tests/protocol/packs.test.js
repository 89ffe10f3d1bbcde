// Games in the games folder and in zips, and tables as their games change.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import * as stored from '../stored/packs.js';
import * as packs from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { pixelsOf, quartered, svg } from '../support/pictures.js';
import { assertRefused, eventually, scenario, sql } from '../support/scenario.js';
import { PROGRAM, scratchFolder } from '../support/server.js';
import { zip } from '../support/zip.js';

const { add, counting, gameOf, playing, removeFolder, settled, totalIn, writeFiles } = packs;
const COUNTING = { game: 'counting' };

/** `run` gets the server, its administrator, and a way to write a game's files. */
function withFolder(name, run, flags = []) {
  const games = scratchFolder();
  scenario(name, { flags: ['--games', games, ...flags] }, async (server) => {
    const write = (files, id = 'counting') => writeFiles(join(games, id), files);
    try {
      write(counting(1));
      await run(Object.assign(server, { games }), await registered(server, 'Ann'), write);
    } finally {
      removeFolder(games);
    }
  });
}

async function restart(server) {
  await server.kill();
  await server.start();
}

function get(person, path, headers = {}) {
  return fetch(person.server.url + path, {
    headers: { cookie: person.cookie, connection: 'close', ...headers },
  });
}

async function upgrade(link) {
  await link.next('table', ({ table }) => table.newer);
  await link.act('upgrade');
  await link.tell('view');
}

async function save(link, name) {
  await link.tell('save', { name });
  return (await link.fetch('saves')).saves[0].id;
}

async function load(link, id) {
  await link.act('load', { save: id });
  await link.tell('view');
  return totalIn(link.view);
}

withFolder(
  'folders are picked up as they come, change, break and go',
  async (server, ann, write) => {
    const lobby = await ann.lobby();
    const good = await gameOf(ann, 'counting');
    assert.deepEqual([good.engine, good.seats, good.errors], ['script', { min: 1, max: 2 }, []]);

    const { 'game.json': _, ...bare } = counting(5);
    write(bare, 'bare');
    write({ 'notes.txt': '' }, 'notes');
    write({ 'server.lua': 'function Init()\n  error("no dice")\nend' });
    await lobby.next('games');
    assert.equal((await gameOf(ann, 'bare')).playable, true);
    assert.match((await gameOf(ann, 'notes')).errors[0].message, /not a pack.*server\.lua/);
    assertRefused(
      await ann.request('POST', '/api/tables', { game: 'notes' }),
      'conflict',
      /not a pack/,
    );

    for (const _run of ['before a restart', 'after it']) {
      const { version, behind, errors } = await gameOf(ann, 'counting');
      assert.deepEqual([version, behind, errors.length], [good.version, true, 1]);
      assert.deepEqual([errors[0].file, errors[0].line], ['server.lua', 2]);
      assert.equal(totalIn((await playing(ann, COUNTING)).view), 'Total 0 (by 1)');
      await restart(server);
    }

    write(counting(2));
    const link = await playing(ann, COUNTING);
    removeFolder(join(server.games, 'counting'));
    removeFolder(join(server.games, 'bare'));
    assert.equal(await gameOf(ann, 'counting'), undefined);
    await eventually(() => sql(server, 'SELECT DISTINCT pack FROM pack_versions') === 'counting');
    await restart(server);
    const back = await ann.join(link.id);
    await add(back);
    assert.equal(totalIn(back.view), 'Total 2 (by 2)');
  },
);

withFolder(
  'a table moves to a newer version, and its past stays as it was',
  async (server, ann, write) => {
    let link = await playing(ann, COUNTING);
    const { id } = link;
    const watcher = await (await guest(server, 'Bob')).join(id);
    assertRefused(await link.attempt('upgrade'), 'conflict', /newest version/);
    await add(link);
    const early = { seq: link.seq, save: await save(link, 'Early') };

    write(counting(10));
    await link.next('table', ({ table }) => table.newer);
    await add(link);
    assert.equal(totalIn(link.view), 'Total 2 (by 1)');
    assertRefused(await watcher.attempt('upgrade'), 'forbidden');
    const before = link.seq;
    await link.act('upgrade');
    await add(link);
    await watcher.catchUp();
    assert.deepEqual([link.seq, link.table.newer], [before + 2, false]);
    assert.deepEqual([link.view, watcher.view].map(totalIn), Array(2).fill('Total 12 (by 10)'));

    // Once from the log alone, and once from a snapshot.
    for (const stop of ['kill', 'stop']) {
      await server[stop]();
      await server.start();
      link = await ann.join(id);
      assert.equal(totalIn(link.view), 'Total 12 (by 10)');
    }
    const moments = [
      [early.seq, 'Total 1 (by 1)'],
      [before + 1, 'Total 2 (by 10)'],
      [before, 'Total 2 (by 1)'],
      [before + 2, 'Total 12 (by 10)'],
    ];
    for (const [seq, shown] of moments) {
      await link.tell('replay', { seq });
      assert.equal(totalIn(link.replayed), shown);
    }
    await link.act('rewind');
    assert.equal(totalIn(link.view), 'Total 2 (by 10)');
    assertRefused(await link.attempt('rewind'), 'illegal', /nothing to undo/);

    assert.equal(await load(link, early.save), 'Total 1 (by 1)');
    await upgrade(link);
    await link.tell('replay', { seq: before });
    await link.act('continue', { seq: before });
    await restart(server);
    assert.equal(totalIn((await ann.join(id)).view), 'Total 2 (by 1)');
  },
);

withFolder(
  'a table that does not fit the newer version stays as it is',
  async (server, ann, write) => {
    const link = await playing(ann, COUNTING);
    const { seq, table } = link;
    const misfits = [
      [counting(1, { seats: { min: 2, max: 2 } }), /cannot move.*1 players/],
      [
        { 'game.json': '{"engine":"story"}', 'story.lua': 'room "hall" {}' },
        /another kind of game/,
      ],
    ];
    for (const [files, reason] of misfits) {
      write(files);
      await gameOf(ann, 'counting');
      assertRefused(await link.attempt('upgrade'), 'conflict', reason);
    }
    await add(link);
    await restart(server);
    const back = await ann.join(link.id);
    assert.deepEqual(
      [back.seq, back.table.version, totalIn(back.view)],
      [seq + 1, table.version, 'Total 1 (by 1)'],
    );
  },
);

withFolder('a story keeps what was done, and takes the rest anew', async (server, ann, write) => {
  const story = (more) => `story { title = "Hut" }
room "hut" { description = "Bare.", thing "lamp" {}, ${more} }`;
  write({ 'story.lua': story('') }, 'hut');
  const id = await ann.newTable({ game: 'hut' });
  let link = await ann.join(id);
  const type = async (text) => {
    const from = link.frames.length;
    await link.act('type', { text });
    return link.frames.slice(from).join();
  };
  await type('take lamp');
  write({ 'story.lua': story('thing "bell" { description = "Cracked." }') }, 'hut');
  await upgrade(link);
  await restart(server);
  link = await ann.join(id);
  assert.match(await type('examine bell'), /Cracked/);
  assert.match(await type('drop lamp'), /drop/i);
});

withFolder('a free table moves with every piece in place', async (_server, ann, write) => {
  const set_up = '{"pieces":[{"design":"deck/52","x":0,"y":0,"shuffle":true}]}';
  write({ 'game.json': '{"engine":"tabletop"}', 'setup.json': set_up, 'rules.md': 'Old' }, 'free');
  const link = await ann.join(await ann.newTable({ game: 'free' }));
  await link.act('draw', { items: [link.deck.key] });
  const view = JSON.stringify(link.view);
  write({ 'rules.md': 'New' }, 'free');
  await upgrade(link);
  assert.deepEqual(link.view, JSON.parse(view.replace('"Old"', '"New"')));
  assert.match(JSON.stringify(link.view), /"New"/);
});

withFolder('a save file goes on under the version that it names', async (_server, ann, write) => {
  const old = await playing(ann, COUNTING);
  await add(old);
  const file = await (
    await get(ann, `/api/tables/${old.id}/saves/${await save(old, 'One')}`)
  ).text();
  assert.doesNotMatch(file, /function Init/);

  write(counting(10));
  const link = await playing(ann, COUNTING);
  const offer = async (text) =>
    (await ann.api('POST', `/api/tables/${link.id}/saves`, Buffer.from(text))).save;
  const fromElsewhere = file.replace(old.table.version, 'a'.repeat(32));
  assert.equal(await load(link, await offer(fromElsewhere)), 'Total 1 (by 10)');
  assert.equal(await load(link, await offer(file)), 'Total 1 (by 1)');
});

withFolder(
  "a mode and options reach a table's set-up, or are refused at once",
  async (server, ann, write) => {
    const options = [{ key: 'from', label: 'From', default: 0, min: 0, max: 9 }];
    const modes = [
      { name: 'Late', options: { from: 8 } },
      { name: 'Never', options: { from: 80 } },
    ];
    const files = counting(1, {
      options,
      menu: [{ name: 'Plain' }, { name: 'Starts', menu: modes }],
    });
    write({ ...files, 'server.lua': files['server.lua'].replace('= 0', '= Game.options.from') });
    const refusals = [
      [{ options: { from: 10 } }, 'invalid', /cannot be set up/],
      [{ options: { to: 1 } }, 'not_found', /no option called "to"/],
      [{ options: [] }, 'invalid', /must be an object/],
      [{ entry: 'hard' }, 'not_found', /no "hard"/],
    ];
    for (const [settings, ...refusal] of refusals) {
      assertRefused(
        await ann.request('POST', '/api/tables', { ...COUNTING, ...settings }),
        ...refusal,
      );
    }
    const id = await ann.newTable({ ...COUNTING, options: { from: 7 } });
    await restart(server);
    const link = await ann.join(id);
    await link.act('start');
    assert.equal(totalIn(link.view), 'Total 7 (by 1)');

    const { menu, errors } = await gameOf(ann, 'counting');
    assert.match(errors[0].message, /"Starts\/Never" cannot be set up/);
    const late = await playing(ann, { ...COUNTING, entry: menu[1].menu[0].entry });
    assert.deepEqual([late.table.name, totalIn(late.view)], ['Late', 'Total 8 (by 1)']);
  },
);

withFolder(
  "a pack's pictures are served re-encoded, and nothing else is",
  async (_server, ann, write) => {
    write({
      'art/my cup.PNG': quartered(40, 40),
      'art/die.svg': svg('<script>alert(1)</script><rect width="60" height="40"/>'),
      'art/fake.png': '<script>alert(1)</script>',
    });
    const { files } = (await playing(ann, COUNTING)).table;
    const paths = ['art/my%20cup.PNG', 'art/my%20cup.PNG', 'art/die.svg'];
    for (const response of await Promise.all(paths.map((path) => get(ann, files + path)))) {
      assert.equal(response.headers.get('content-type'), 'image/webp');
      assert.match(await response.text(), /^RIFF.{1,4}WEBP/s);
    }
    const die = await get(ann, `${files}art/die.svg`);
    assert.equal(pixelsOf(Buffer.from(await die.arrayBuffer())).width, 256);
    assertRefused(await ann.request('GET', `${files}art/fake.png`), 'invalid');
    for (const path of [`${files}server.lua`, `${files}art/none.png`, '/packs/art.png']) {
      assertRefused(await ann.request('GET', path), 'not_found');
    }
  },
);

withFolder(
  'a cover is the file that is named, or else the one so called',
  async (_, ann, write) => {
    const coverWith = async (files) => {
      write(files);
      const { cover, warnings, playable } = await gameOf(ann, 'counting');
      assert.ok(playable);
      return [cover, ...warnings.map(({ file, message }) => `${file} ${message.slice(0, 12)}`)];
    };
    const picture = quartered(40, 40);
    assert.deepEqual(await coverWith({ 'cover.txt': '', 'cover.old.png': picture }), [undefined]);
    assert.deepEqual(await coverWith({ 'Cover.PNG': picture, 'art/lid.png': picture }), [
      'Cover.PNG',
    ]);
    for (const cover of ['art/lid.png', ' ./art/lid.png ', 'art\\lid.png']) {
      assert.deepEqual(await coverWith(counting(1, { cover })), ['art/lid.png']);
    }
    for (const cover of ['art/none.png', 'server.lua', 7]) {
      const expected = ['Cover.PNG', 'game.json "cover" must'];
      assert.deepEqual(await coverWith(counting(1, { cover })), expected);
    }
  },
);

withFolder('the list of games is sent again only when it has changed', async (_, ann, write) => {
  const tag = (await get(ann, '/api/games')).headers.get('etag');
  const askAgain = () => get(ann, '/api/games', { 'If-None-Match': tag });
  const same = await askAgain();
  assert.deepEqual([same.status, await same.text()], [304, '']);
  write(counting(1, { name: 'Tally' }));
  assert.equal((await (await askAgain()).json()).games[0].name, 'Tally');
});

withFolder('a cover of any shape is served at the size for the lobby', async (_, ann, write) => {
  const shapes = { 'tall.png': [600, 1400], 'wide.png': [2000, 300], 'tiny.png': [4, 4] };
  for (const [path, shape] of Object.entries(shapes)) write({ [path]: quartered(...shape) });
  const { version } = await gameOf(ann, 'counting');
  const sizeAt = async (path) => {
    const response = await get(ann, `/packs/${version}/${path}`);
    const { width, height } = pixelsOf(Buffer.from(await response.arrayBuffer()));
    return [width, height];
  };
  for (const path of Object.keys(shapes)) {
    assert.deepEqual(await sizeAt(`${path}?cover`), [480, 270]);
    assert.deepEqual(await sizeAt(`${path}?cover=small`), [320, 180]);
  }
  assert.deepEqual(await sizeAt('tall.png'), shapes['tall.png']);
});

withFolder(
  'a zip is added, replaced and removed by whoever may',
  async (server, ann) => {
    const [bob, cat] = [await registered(server, 'Bob'), await registered(server, 'Cat')];
    const inFolder = (files) =>
      zip(Object.entries(files).map(([path, text]) => [`mine/${path}`, text]));
    const route = '/api/packs/zip?name=counting.zip';
    assertRefused(
      await (await guest(server, 'Eve')).request('POST', route, inFolder(counting(2))),
      'forbidden',
    );
    assertRefused(await bob.request('POST', route, zip({ 'a.txt': 'a' })), 'invalid', /not a pack/);
    const { id, pack } = (await bob.api('POST', route, inFolder(counting(2)))).game;
    assert.deepEqual([id, (await settled(bob, id)).playable], ['counting-2', true]);
    assertRefused(
      await bob.request('POST', route, inFolder(counting(2))),
      'limit',
      /at most 1 added/,
    );

    const replace = (person, files) =>
      person.request('POST', `/api/packs/${pack.id}/zip`, zip(files));
    assertRefused(await replace(cat, counting(3)), 'forbidden');
    assertRefused(await cat.request('DELETE', `/api/packs/${pack.id}`), 'forbidden');
    await replace(bob, { 'server.lua': 'end' });
    assert.equal((await settled(bob, id)).behind, true);
    await restart(server);
    const link = await playing(cat, { game: id });
    assert.equal(totalIn(link.view), 'Total 0 (by 2)');
    await replace(bob, counting(3));
    await upgrade(link);

    await ann.api('DELETE', `/api/packs/${pack.id}`);
    await restart(server);
    assert.equal(await gameOf(bob, id), undefined);
    assert.equal(totalIn((await cat.join(link.id)).view), 'Total 0 (by 3)');
    const again = await cat.api('POST', route, zip(counting(4)));
    assert.equal(again.game.id, 'counting-3');
  },
  ['--packs', 'accounts', '--limit', 'packs=1'],
);

withFolder('what is stored of packs outlasts a crash', async (server, ann) => {
  const expected = await stored.record(ann);
  await restart(server);
  await stored.check(ann, expected);
});

scenario('only the administrator adds games, as standard', async (server) => {
  const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
  assertRefused(
    await bob.request('POST', '/api/packs/zip', zip(counting(1))),
    'forbidden',
    /administrator/,
  );
  const { games, mayAdd } = await ann.api('GET', '/api/games');
  assert.deepEqual([mayAdd, games.filter(({ errors }) => errors.length > 0)], [true, []]);
});

test('check finds games without a manifest, and places what fails as they start', (context) => {
  const folder = scratchFolder();
  context.after(() => removeFolder(folder));
  writeFiles(folder, {
    'deep/fine/server.lua': counting(1)['server.lua'],
    'late/server.lua': 'function Init()\n\n  State.public.x = nil + 1\nend',
  });
  const check = (path) =>
    spawnSync(PROGRAM, ['check', '--json', join(folder, path)], { encoding: 'utf8' });
  assert.equal(check('deep/fine/server.lua').status, 0);
  const { status, stdout, stderr } = check('');
  assert.deepEqual(
    [status, JSON.parse(stdout).errors.map(({ file, line }) => [file, line])],
    [1, [[join(folder, 'late/server.lua'), 3]]],
  );
  assert.match(stderr, /late\/server.lua:3:1: error: .*arithmetic/);
});
