// Packs that come from a git repository, which each test serves on loopback.
import assert from 'node:assert/strict';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import * as packs from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { assertRefused, eventually, scenario, sql } from '../support/scenario.js';
import { scratchFolder } from '../support/server.js';

const { add, counting, gameOf, playing, Repository, settled, totalIn } = packs;
const NO_GAMES = ['--games', scratchFolder()];

function withRepository(name, { flags = ['--fetch', 'any'], env }, run) {
  scenario(name, { flags: [...NO_GAMES, ...flags], env }, async (server) => {
    const repository = await Repository.serve();
    try {
      repository.commit('main', counting(1));
      await run(server, repository, await registered(server, 'Ann'));
    } finally {
      repository.close();
    }
  });
}

async function added(person, url) {
  const { game } = await person.api('POST', '/api/packs/git', { url });
  return settled(person, game.id);
}

async function ask(person, { id, pack }, what, body = {}) {
  await person.api('POST', `/api/packs/${pack.id}/${what}`, body);
  return settled(person, id);
}

async function firstTotal(person) {
  const link = await playing(person, { game: 'counting' });
  await add(link);
  return totalIn(link.view);
}

after(() => packs.removeFolder(NO_GAMES[1]));

withRepository(
  'one person plays a branch while the rest play main',
  {},
  async (server, repo, ann) => {
    const draft = repo.commit('work/tens', counting(10));
    const game = await added(ann, repo.url);
    assert.deepEqual(
      [game.name, game.pack.git.main, game.pack.git.branches],
      ['Counting', 'main', ['work/tens']],
    );

    const bob = await guest(server, 'Bob');
    assert.equal((await ask(bob, game, 'branch', { branch: 'work/tens' })).pack.git.commit, draft);
    assert.equal(await firstTotal(bob), 'Total 10 (by 10)');
    assert.equal(await firstTotal(ann), 'Total 1 (by 1)');

    // Bob's request updates his branch alone.
    repo.commit('work/tens', counting(20));
    repo.commit('main', counting(2));
    await ask(bob, game, 'update');
    assert.equal(await firstTotal(bob), 'Total 20 (by 20)');
    assert.equal(await firstTotal(ann), 'Total 1 (by 1)');

    await server.kill();
    await server.start();
    await settled(ann, game.id);
    assert.equal(await firstTotal(ann), 'Total 2 (by 2)');
    const onBranch = await playing(bob, { game: 'counting' });
    assert.deepEqual(
      [onBranch.table.branch, totalIn(onBranch.view)],
      ['work/tens', 'Total 0 (by 20)'],
    );

    repo.git('branch', '-D', 'work/tens');
    await ask(ann, game, 'update');
    assert.equal(await firstTotal(bob), 'Total 2 (by 2)');
    await onBranch.next('table', ({ table }) => table.newer);
    assert.deepEqual(readdirSync(join(server.data, 'git')), []);
  },
);

withRepository(
  'an update that fails keeps the last good version',
  {},
  async (server, repo, ann) => {
    const good = await added(ann, repo.url.replace('127.0.0.1', 'localhost'));
    repo.commit('main', { 'server.lua': 'function Init()\n  local = 1\nend' });
    const broken = await ask(ann, good, 'update');
    assert.deepEqual(
      [broken.version, broken.behind, broken.errors[0].file, broken.errors[0].line],
      [good.version, true, 'server.lua', 2],
    );

    // A site that never answers delays neither the start nor a game.
    const held = [];
    repo.intercept = (_, response) => held.push(response);
    await server.stop();
    await server.start();
    assert.equal(await firstTotal(ann), 'Total 1 (by 1)');
    const lobby = await ann.lobby();
    assert.equal((await lobby.next('pack-progress')).progress.step, 'asking');
    await eventually(() => held.length > 0);
    held[0].writeHead(404).end();
    assert.match((await settled(ann, good.id)).errors[0].message, /no public repository/);

    repo.intercept = null;
    repo.commit('main', counting(3));
    const mended = await ask(ann, good, 'update');
    assert.deepEqual([mended.errors, mended.behind], [[], false]);
    assert.equal(await firstTotal(ann), 'Total 3 (by 3)');
  },
);

const NOWHERE = {
  GIT_CONFIG_COUNT: '1',
  GIT_CONFIG_KEY_0: 'protocol.http.allow',
  GIT_CONFIG_VALUE_0: 'never',
  GIT_EXEC_PATH: '/nonexistent',
};

withRepository(
  'git takes only regular files, follows no redirect, inherits nothing and runs out of time',
  { flags: ['--fetch', 'any', '--limit', 'git-seconds=3'], env: NOWHERE },
  async (server, repo, ann) => {
    symlinkSync('server.lua', join(repo.folder, 'link.lua'));
    repo.commit('main', { '.github/ci.yml': 'hidden' });
    const game = await added(ann, repo.url);
    assert.equal(
      sql(server, 'SELECT path FROM pack_files ORDER BY 1'),
      'game.json\nrun.lua\nserver.lua',
    );

    repo.requests = 0;
    repo.intercept = (request, response) =>
      response.writeHead(302, { location: request.url }).end();
    assert.match((await ask(ann, game, 'update')).errors[0].message, /leads on to another/);
    assert.equal(repo.requests, 1);

    let hungUp = false;
    repo.intercept = (_, response) =>
      response.on('close', () => {
        hungUp = true;
      });
    assert.match((await ask(ann, game, 'update')).errors[0].message, /too slow: git has 3 seconds/);
    await eventually(() => hungUp);
  },
);

withRepository(
  'a private address is refused as standard',
  { flags: [] },
  async (server, repo, ann) => {
    const offer = (url) => ann.request('POST', '/api/packs/git', { url });
    assertRefused(await offer(repo.url), 'forbidden', /only with https/);
    assertRefused(await offer(repo.folder), 'invalid', /must begin with https/);
    assertRefused(await offer(`file://${repo.folder}`), 'invalid', /must begin with https/);
    const secure = repo.url.replace('http:', 'https:');
    assertRefused(await offer(secure.replace('//', '//ann:secret@')), 'invalid', /password/);

    let connections = 0;
    repo.http.on('connection', () => connections++);
    for (const url of [secure, secure.replace('127.0.0.1', 'localhost')]) {
      const game = await added(ann, url);
      assert.match(game.errors[0].message, /That address is private/);
      assert.equal(await gameOf(await guest(server, 'Bob'), game.id), undefined);
    }
    assert.equal(connections, 0);
  },
);
