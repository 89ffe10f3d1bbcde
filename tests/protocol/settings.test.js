import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, toybox } from '../support/commands.js';
import { Person } from '../support/person.js';
import { startServer } from '../support/server.js';

let lastFile = 0;

function settingsFile(content) {
  return join(gameFolder(`settings-${++lastFile}`, { 'toybox.conf': content }), 'toybox.conf');
}

async function siteWith(options, look = (ann) => ann.api('GET', '/api/site')) {
  const server = await startServer(options);
  try {
    return await look(new Person(server));
  } finally {
    await server.dispose();
  }
}

test('flags beat variables, which beat the file, and so for limits', async () => {
  const file = settingsFile('guests = off\nlimit chat-chars = 100\n');
  const variables = { TOYBOX_GUESTS: 'invited', TOYBOX_LIMIT_CHAT_CHARS: '200' };
  const cases = [
    [{ flags: ['--config', file] }, 'off', 100],
    [{ env: { TOYBOX_CONFIG: file, TOYBOX_GUESTS: '', TOYBOX_PORT: 'none of ours' } }, 'off', 100],
    [{ flags: ['--config', file], env: variables }, 'invited', 200],
    [
      { flags: ['--guests=on', '--limit', 'chat-chars=300', '--config', file], env: variables },
      'on',
      300,
    ],
  ];
  for (const [options, guests, chatChars] of cases) {
    const site = await siteWith(options);
    assert.deepEqual([site.guests, site.chatChars], [guests, chatChars]);
  }
});

test('the strongest source gives the whole of a list', async () => {
  const file = settingsFile('trusted-proxy = 127.0.0.1\ntrusted-proxy = 10.0.0.1\n');
  async function trustsLoopback(ann) {
    const proxied = { 'x-forwarded-proto': 'https' };
    const { headers } = await ann.request('POST', '/api/guest', { nick: 'Ann' }, proxied);
    return headers.get('set-cookie').includes('Secure');
  }
  const flags = ['--config', file];
  assert.equal(await siteWith({ flags }, trustsLoopback), true);
  assert.equal(
    await siteWith({ flags, env: { TOYBOX_TRUSTED_PROXY: '::1' } }, trustsLoopback),
    false,
  );
});

test('a file reads the same however it was typed or saved', async () => {
  const typed = '# Ours\r\n\r\n\tguests="Invited"  # for now\r\nlimit = chat-chars=100 \r\n';
  for (const content of [`\ufeff${typed}`, Buffer.from(`\ufeff${typed}`, 'utf16le')]) {
    const site = await siteWith({ flags: ['--config', settingsFile(content)] });
    assert.deepEqual([site.guests, site.chatChars], ['invited', 100]);
  }
});

test('bytes that only look like UTF-8 are read as Windows-1252', () => {
  const file = settingsFile(Buffer.from('guests = \xf6\xa9\xae\xb0\n', 'latin1'));
  assert.match(toybox('serve', '--config', file).stderr, /not 'ö©®°'/);
});

test('a file with a NUL in it is refused, not read in part', () => {
  const file = settingsFile('guests = maybe\n\0registration = closed\n');
  const { status, stderr } = toybox('serve', '--config', file);
  assert.equal(status, 1);
  assert.ok(stderr.includes(`${file} is not text`), stderr);
});

test('a path in the file is taken from the folder of the file', () => {
  const file = settingsFile('listen = 127.0.0.1:0\ndata = our #1 site\ngames = "no #1 games"\n');
  const { status, stderr } = toybox('serve', '--config', file);
  assert.equal(status, 1);
  assert.ok(stderr.includes(join(file, '../no #1 games')), stderr);
  assert.ok(existsSync(join(file, '../our')));
});

test('a mistake in the file is placed, and no secret is said back', () => {
  const mistakes = [
    ['gests = off', /there is no setting 'gests'/],
    ['guests = maybe', /guests must be one of on\|invited\|off, not 'maybe'/],
    ['guests =', /guests cannot be empty/],
    ['limit seats = 33', /seats .* 1 to 32/],
    ['limit chairs = 3', /known limit/],
    ['trusted-proxy = example.org', /must be an address/],
    ['turn = https://hunter2@example.org', /such as turn:/],
    ['turn-secret: hunter2', /= and a value/],
    ['turn-secret hunter2=', /turn-secret must be followed by =/],
    ['turn-secret = "hunter2', /quote/],
  ];
  for (const [line, message] of mistakes) {
    const file = settingsFile(`listen = nowhere:at-all\r\n\r\n${line}\r\n`);
    const { status, stderr } = toybox('serve', '--config', file);
    assert.equal(status, 1, line);
    assert.ok(stderr.includes(`${file}:3: `), stderr);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /hunter2/);
  }
  assert.match(toybox('serve', '--config', 'absent.conf').stderr, /absent\.conf.*No such file/);
});

test('a wrong variable is named', () => {
  for (const name of ['TOYBOX_FETCH', 'TOYBOX_LIMIT_SEATS', 'TOYBOX_LIMIT_CHAIRS']) {
    const { status, stderr } = toybox('serve', '--listen', 'no:port', { env: { [name]: 'lots' } });
    assert.equal(status, 2);
    assert.ok(stderr.includes(name), stderr);
  }
});
