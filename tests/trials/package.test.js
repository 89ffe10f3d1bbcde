// The Debian package, unpacked into folders so that this machine stays as it is.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { CAN_HIDE_CHECKOUT, Machine } from '../support/machine.js';
import { add, counting, playing, settled, totalIn } from '../support/packs.js';
import { PASSWORD, Person, tableOfThree } from '../support/person.js';
import { download, quartered, upload } from '../support/pictures.js';
import { ROOT } from '../support/server.js';
import { zip } from '../support/zip.js';

const deb = join(ROOT, execFileSync(join(ROOT, 'scripts/package'), { encoding: 'utf8' }).trim());

function machineFor(t) {
  const machine = new Machine(deb);
  t.after(() => machine.dispose());
  return machine;
}

async function signedIn(server, name) {
  const person = new Person(server);
  await person.api('POST', '/api/sign-in', { name, password: PASSWORD });
  return person;
}

test('it has every program, and names what they need', (t) => {
  const built = readdirSync(join(ROOT, 'build')).filter((name) => /^toybox(-\w+)?$/.test(name));
  const machine = machineFor(t);
  assert.deepEqual(readdirSync(machine.path('/usr/bin')), built);
  const needs = machine.run(`dpkg-deb --field "${deb}" Depends`);
  for (const name of ['git', 'ca-certificates', 'fonts-dejavu-core', 'libvips', 'libseccomp']) {
    assert.ok(needs.includes(name), name);
  }
  assert.equal(machine.run(`dpkg-deb --info "${deb}" conffiles`), '/etc/toybox/toybox.conf\n');
  assert.match(machine.read('/usr/share/doc/toybox/copyright'), /Kazuhiko Arase/);
});

test('the service serves and plays with the checkout gone', async (t) => {
  if (!CAN_HIDE_CHECKOUT) t.diagnostic('without a mount namespace, the checkout stays in sight');
  const machine = machineFor(t);
  const server = await machine.startService();
  const { ann } = await tableOfThree(server);
  await ann.act('draw', { items: [ann.deck.key] });
  const page = await (await fetch(server.url)).text();
  const linked = [...page.matchAll(/(?:src|href)="(.+?)"/g)].map((match) => match[1]);
  for (const path of [...linked, ann.hand[0].image]) {
    assert.equal((await fetch(server.url + path)).status, 200, path);
  }
  assert.match(machine.run('toybox new script dice && toybox test dice'), / 0 failed/);
});

test('the man page and three shells know the commands and their flags', (t) => {
  const machine = machineFor(t);
  const manual = machine.run('MANWIDTH=200 man --warnings -l usr/share/man/man1/toybox.1.gz 2>&1');
  assert.doesNotMatch(manual, /warning:/);
  for (const [, command] of machine.run('toybox --help').matchAll(/^ {2}(\w+)/gm)) {
    assert.ok(manual.includes(`toybox ${command}`), command);
  }
  assert.match(manual, /--trusted-proxy ADDRESS/);

  const bash = `source usr/share/bash-completion/completions/toybox
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _toybox toybox "\${@: -1}" "\${@: -2:1}"
    echo "\${COMPREPLY[@]}"`;
  const fish = 'source usr/share/fish/vendor_completions.d/toybox.fish; complete -C "$argv"';
  const completions = {
    'toybox bac': 'backup',
    'toybox serve --trus': '--trusted-proxy',
    'toybox serve --guests inv': 'invited',
    'toybox new scr': 'script',
    'toybox user unb': 'unban',
  };
  for (const [typed, word] of Object.entries(completions)) {
    assert.equal(machine.run(`bash -s ${typed}`, bash).trim(), word);
    assert.equal(machine.run(`fish --no-config -c '${fish}' '${typed}'`).split(/\s/)[0], word);
  }
  const zsh = `_arguments() { print -l -- "$@" }
    words=(toybox serve --) CURRENT=3
    source usr/share/zsh/vendor-completions/_toybox`;
  assert.match(machine.run('zsh -f', zsh), /--guests=.*\(on invited off\)/);
});

test('an operator installs the package, backs up, and restores on an empty machine', async (t) => {
  const first = machineFor(t);
  const server = await first.startService();
  first.run('toybox user add ann', `${PASSWORD}\n`);
  const ann = await signedIn(server, 'ann');
  const { image } = await upload(ann, quartered(60, 40));
  const picture = await download(server, image);
  const poker = await ann.newTable();
  const cards = await ann.join(poker);
  await cards.act('draw', { items: [cards.deck.key] });
  const game = (await ann.api('POST', '/api/packs/zip?name=count.zip', zip(counting(3)))).game.id;
  await settled(ann, game);
  const counter = await playing(ann, { game });
  await add(counter);

  const second = machineFor(t);
  first.run(`toybox backup "${second.path('/site.backup')}"`);
  await first.dispose();
  second.run('toybox restore site.backup');

  const restored = await second.startService();
  const back = await signedIn(restored, 'ann');
  assert.deepEqual(await download(restored, image), picture);
  assert.deepEqual(
    (await back.join(poker)).hand.map((card) => card.image),
    [cards.hand[0].image],
  );
  const counted = await back.join(counter.id);
  await add(counted);
  assert.equal(totalIn(counted.view), 'Total 6 (by 3)');
});
