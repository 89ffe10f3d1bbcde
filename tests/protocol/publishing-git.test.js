// A draft as one commit: applied by the real `git am`, or pushed to a repository on loopback.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { counting, Repository, removeFolder, settled } from '../support/packs.js';
import { registered } from '../support/person.js';
import { childrenOf, procFile } from '../support/processes.js';
import { assertRefused, limited } from '../support/scenario.js';
import { PROGRAM, scratchFolder, startServer } from '../support/server.js';
import { Draft } from '../support/workshop.js';

const PASSWORD = 'hunter/2@secret';
const CREDENTIALS = `toybox:${PASSWORD}`;
const SECRETS = [PASSWORD, encodeURIComponent(PASSWORD), btoa(CREDENTIALS)];
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

function beneath(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, data]) => [folder + path, data]));
}

/** Drafts of `origin` may be pushed to `remote`, which begins empty. */
function withRepositories(name, run) {
  test(name, { timeout: 120_000 }, async () => {
    const [origin, remote] = [await Repository.serve(), await Repository.serve()];
    const folder = scratchFolder();
    const address = remote.url.replace('//', `//toybox:${encodeURIComponent(PASSWORD)}@`);
    const remotes = join(folder, 'remotes');
    remote.credentials = CREDENTIALS;
    writeFileSync(remotes, `\uFEFF# Ours\r\n\r\n${origin.url}/\t${address} # the fork\r\n`);
    const { flags } = limited({ 'publishes-per-minute': 100, 'branches-per-day': 3 });
    const server = await startServer({
      flags: ['--games', folder, '--fetch', 'any', '--remotes', remotes, ...flags],
    });
    try {
      const ann = await registered(server, 'Ann');
      const copy = async (url = origin.url) => {
        const { game } = await ann.api('POST', '/api/packs/git', { url });
        await settled(ann, game.id);
        return Draft.start(ann, { game: game.id });
      };
      await run({ server, origin, remote, ann, copy });
    } finally {
      await server.dispose();
      for (const repository of [origin, remote]) repository.close();
      removeFolder(folder);
    }
  });
}

async function apply(repository, draft, words) {
  const mail = await draft.download('patch', words);
  assert.equal(mail.error, undefined);
  const path = join(repository.folder, '.git', 'draft.patch');
  writeFileSync(path, mail);
  const before = repository.git('rev-parse', 'HEAD');
  repository.git('am', path);
  assert.equal(repository.git('rev-parse', 'HEAD^'), before);
  return String(mail);
}

withRepositories('`git am` makes exactly the changes, of any kind', async ({ origin, copy }) => {
  const before = {
    ...counting(1),
    'dos.txt': 'one\r\ntwo\r\nthree\r\n',
    'gone.txt': 'Gone\r\n',
    'gone.bin': EVERY_BYTE,
    'noise.bin': EVERY_BYTE,
    'tool.sh': 'true\n',
    'was-a-file': 'x',
    '.hidden': 'Kept',
  };
  origin.commit('main', { 'README.md': 'Outside', ...beneath('games/my game/', before) });
  chmodSync(join(origin.folder, 'games/my game/tool.sh'), 0o755);
  origin.commit('main', {});
  const draft = await copy();
  const changed = {
    'dos.txt': 'one\r\n2 = two \r\nthree\r\n',
    'noise.bin': Buffer.from(EVERY_BYTE).reverse(),
    'new.bin': Buffer.concat([EVERY_BYTE, EVERY_BYTE]),
    'tool.sh': 'false',
    'was-a-file/now': '',
    'latin.txt': Buffer.from('caf\xe9\n', 'latin1'),
    'late-nul.txt': `${'From a Mon Sep 17 00:00:00 2001 '.repeat(300)}\0\n`,
    'odd/-rf "née" $(x) *#;.txt': '\uFEFF--- a\n+++ b\n-- \n',
  };
  const gone = ['gone.txt', 'gone.bin', 'was-a-file'];
  for (const path of gone) await draft.remove(path);
  await draft.writeAll(changed);

  origin.git('switch', '-c', 'expected');
  origin.git('rm', ...gone.map((path) => `games/my game/${path}`));
  origin.commit('expected', beneath('games/my game/', changed));
  await apply(origin, draft, { message: 'Change everything' });
  assert.equal(origin.git('diff', '--raw', 'expected'), '');
});

withRepositories('names and messages stay text, after later commits', async (all) => {
  const { origin, ann, copy } = all;
  origin.commit('main', counting(1));
  const draft = await copy();
  assertRefused(await draft.download('patch', { message: 'None' }), 'invalid', /Nothing has/);
  await draft.write('server.lua', counting(2)['server.lua']);
  origin.commit('main', { 'README.md': 'Later' });

  const tricky = ['From: Eve <eve@example.org>', '---', 'diff --git a/x b/x', 'Index: x'];
  const subject = '[new] Zähle $(two) =?utf-8?q?x?=';
  const author = 'Zoë (Z) O’Neil, Jr';
  const message = `\n${subject}\r\n${tricky.join('\r\n')}\r\nThe end`;
  const mail = await apply(origin, draft, { message, author, email: 'zoe@example.org' });
  assert.deepEqual(mail.match(/^[-+] .*/gm), [
    '-    State.public.total = State.public.total + 1',
    '+    State.public.total = State.public.total + 2',
  ]);
  assert.equal(
    origin.git('log', '-1', '--format=%an|%ae|%s'),
    `${author}|zoe@example.org|"${subject}"`,
  );
  assert.deepEqual(origin.git('log', '-1', '--format=%b').split(/\n ?/), [...tricky, 'The end']);

  for (const words of [
    { message: ' \n' },
    { message: 'A', author: 'Eve <eve@example.org>' },
    { message: 'A', author: '...' },
    { message: 'A', author: 'Eve "E"' },
    { message: 'A', email: 'a@b> now\nreset x' },
  ]) {
    assertRefused(await draft.download('patch', words), 'invalid');
  }
  const other = await Draft.of(ann);
  assertRefused(await other.download('patch', { message: 'A' }), 'invalid', /not come from git/);

  origin.git('switch', '--orphan', 'afresh');
  origin.git('commit', '--allow-empty', '--message', 'Start again');
  origin.git('branch', '-M', 'main');
  origin.git('reflog', 'expire', '--expire=now', '--all');
  origin.git('gc', '--prune=now');
  assertRefused(await draft.download('patch', { message: 'A' }), 'conflict', /no longer has/);
});

/** The arguments of a process and of all that it has started. */
function commandsUnder(pid) {
  try {
    return procFile(`${pid}/cmdline`) + childrenOf(pid).map(commandsUnder).join('\n');
  } catch {
    return ''; // It has just ended.
  }
}

withRepositories('a push makes a branch, and moves only its own', async (all) => {
  const { server, origin, remote, ann, copy } = all;
  origin.commit('main', { 'README.md': 'First' });
  const parent = origin.commit('main', counting(1));
  const draft = await copy();
  await draft.writeAll(counting(2));
  let seen = '';
  remote.watch = () => {
    seen += commandsUnder(server.process.pid);
  };
  const push = async (branch, from = draft) => {
    const answer = await from.person.request('POST', from.at('push'), { branch, message: 'Two' });
    seen += JSON.stringify(answer);
    return answer;
  };

  const first = await push('twos');
  assert.equal(first.branch, 'toybox/twos', JSON.stringify(first));
  assert.equal(
    remote.git('log', '-1', '--format=%H %P %an|%cn', first.branch),
    `${first.commit} ${parent} Ann|Ann on Toybox`,
  );
  await server.stop();
  await server.start();
  await draft.writeAll(counting(3));
  const second = await push('toybox/twos');
  assert.equal(remote.git('show', 'toybox/twos:run.lua'), counting(3)['run.lua'].trim());
  const listed = await ann.api('GET', draft.at('branches'));
  assert.deepEqual([listed.mayPush, listed.branches[0].commit], [true, second.commit]);

  const rival = await Draft.start(ann, { game: 'counting' });
  await rival.writeAll(counting(4));
  assertRefused(await push('twos', rival), 'conflict', /of that name already/);
  remote.git('symbolic-ref', 'HEAD', 'refs/heads/toybox/twos');
  assertRefused(await push('twos'), 'conflict', /main branch/);
  remote.git('symbolic-ref', 'HEAD', 'refs/heads/main');
  remote.git('branch', '--force', 'toybox/twos', parent);
  assertRefused(await push('twos'), 'conflict', /Somebody else/);
  remote.watch = ({ url }) =>
    url.includes('receive-pack') && remote.git('branch', '-f', 'toybox/race', parent);
  assertRefused(await push('race'), 'conflict', /just been changed/);
  remote.watch = () => {};
  for (const name of ['', '--force', '../main', 'a b', 'a:refs/heads/main', 'x.lock']) {
    assertRefused(await push(name), 'invalid', /branch's name/);
  }

  remote.credentials = 'toybox:changed';
  assertRefused(await push('locked'), 'invalid', /credentials/);
  remote.credentials = CREDENTIALS;
  await push('main');
  await push('more');
  assertRefused(await push('too-many'), 'limit', /3 new branches/);
  assert.deepEqual(remote.git('branch', '--format=%(refname:short)').split('\n'), [
    'toybox/main',
    'toybox/more',
    'toybox/race',
    'toybox/twos',
  ]);
  assert.match(seen, /remote-http\0target/);
  for (const secret of SECRETS) assert.ok(!(seen + server.output).includes(secret), secret);
  assert.deepEqual(readdirSync(join(server.data, 'git')), []);
});

withRepositories('a push needs its owner, a remote and no errors', async (all) => {
  const { server, origin, remote, copy } = all;
  const push = (from) =>
    from.person.request('POST', from.at('push'), { branch: 'a', message: 'A' });
  origin.commit('main', counting(1));
  const broken = await copy();
  await broken.write('server.lua', 'function Init(\n');
  assertRefused(await push(broken), 'conflict', /server.lua:2/);
  assertRefused(await push(new Draft(await registered(server, 'Eve'), broken.id)), 'not_found');
  assert.equal(remote.requests, 0);

  remote.credentials = null;
  remote.commit('main', counting(1));
  assertRefused(await push(await copy(remote.url)), 'forbidden', /no remote/);
});

test('a mistake in the list of remotes is named by its line, and never quoted', () => {
  const folder = scratchFolder();
  const path = join(folder, 'remotes');
  const [origin, remote] = ['http://127.0.0.1/a.git', 'http://ann:secret@127.0.0.1/b.git'];
  for (const line of [remote, `${remote} ${origin}`, `${origin} http://ann:secret/1@127.0.0.1/b`]) {
    writeFileSync(path, `# Remotes\n${line}\n`);
    const flags = ['--listen', '127.0.0.1:0', '--data', folder, '--remotes', path];
    const options = { encoding: 'utf8', timeout: 20_000 };
    const { status, stderr } = spawnSync(PROGRAM, ['serve', ...flags], options);
    assert.equal(status, 1);
    assert.match(stderr, /remotes:2: /);
    assert.doesNotMatch(stderr, /secret/);
  }
  removeFolder(folder);
});
