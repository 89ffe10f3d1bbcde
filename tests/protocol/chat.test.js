import assert from 'node:assert/strict';
import { guest, registered, tableOfThree } from '../support/person.js';
import { assertRefused, limited, scenario, UNHURRIED } from '../support/scenario.js';

function shown(line) {
  return line.parts.map((part) => part.text ?? `[${part.roll}]=>[${part.working}]`).join('');
}

async function said(link, text) {
  await link.tell('chat', { text });
  return (await link.next('chat', ({ line }) => line.kind !== 'system')).line;
}

scenario('square brackets roll on the server', async (server) => {
  const lobby = await (await guest(server, 'Ann')).lobby();
  const text = shown(await said(lobby, 'hit [1d20+7] for [1d8+3d6+2] [brb]'));
  const pattern =
    /^hit \[1d20\+7]=>\[\((\d+)\)\+7=(\d+)] for \[1d8\+3d6\+2]=>\[\((\d)\)\+\((\d)\+(\d)\+(\d)\)\+2=(\d+)] \[brb]$/;
  const [d20, hit, d8, a, b, c, damage] = text.match(pattern).slice(1).map(Number);
  assert.deepEqual([hit, damage], [d20 + 7, d8 + a + b + c + 2]);
  assert.equal(shown(await said(lobby, '[6*7]')), '[6*7]=>[6*7=42]');
});

scenario('a typed result is only text', async (server) => {
  const lobby = await (await guest(server, 'Ann')).lobby();
  const { parts } = await said(lobby, '[1d1]=>[(20)=20]');
  assert.deepEqual(parts, [{ roll: '1d1', working: '(1)=1' }, { text: '=>[(20)=20]' }]);
});

scenario('an impossible roll refuses the line, with the reason', async (server) => {
  const lobby = await (await guest(server, 'Ann')).lobby();
  const reasons = {
    '1/0': /zero/,
    '1d1!': /explodes/,
    '1d6r<7': /rerolled/,
    '1001d6': /1000 dice/,
  };
  for (const [roll, reason] of Object.entries(reasons)) {
    assert.match((await lobby.ask('chat', { text: `try [${roll}]` })).message, reason);
  }
  assert.deepEqual((await lobby.fetch('history')).lines, []);
});

scenario('the commands do what /help says', async (server) => {
  const lobby = await (await registered(server, 'ann')).lobby();
  await lobby.tell('chat', { text: '/help' });
  assert.match((await lobby.next('notice')).text, /\/me .*\/msg .*\/nick .*\/color .*\/help/s);

  await lobby.tell('chat', { text: '/nick The <i>Queen</i>' });
  await lobby.tell('chat', { text: '/COLOR green' });
  const line = await said(lobby, '/me waves');
  assert.deepEqual([line.kind, shown(line)], ['emote', 'waves']);
  assert.deepEqual(
    [line.from.name, line.from.nick, line.from.colour],
    ['ann', 'The <i>Queen</i>', '#2a9d6f'],
  );
  assert.equal(shown(await said(lobby, '//me')), '/me');

  for (const text of ['/dance', '/color plaid', '/msg ann', '/me', '  ']) {
    assertRefused(await lobby.ask('chat', { text }), 'invalid');
  }
});

scenario('a whisper reaches one person, wherever they are, even later', async (server) => {
  const dan = await registered(server, 'Dan');
  const { ann, bob, eve } = await tableOfThree(server);
  await eve.tell('chat', { text: '/nick Dan' });
  assertRefused(await ann.ask('chat', { text: '/msg dan which?' }), 'conflict', /@/);
  await ann.tell('chat', { text: '/msg ~dan the nickname' });
  await ann.tell('chat', { text: '/msg @dan the account' });
  await ann.tell('chat', { text: '/msg bob the display name' });
  assertRefused(await ann.ask('chat', { text: '/msg nobody hello' }), 'not_found');

  assert.deepEqual((await (await dan.lobby()).fetch('history')).lines.map(shown), ['the account']);
  const { line } = await bob.next('chat', (message) => message.line.kind === 'whisper');
  assert.deepEqual([line.to.nick, shown(line)], ['Bob', 'the display name']);
  await eve.fetch('history');
  assert.match(eve.frames.join(), /the nickname/);
  assert.doesNotMatch(eve.frames.join(), /the account|the display name/);
});

scenario(
  'history is by room, in pages, and outlasts the server',
  limited({ ...UNHURRIED, 'chat-lines-per-minute': 1000 }),
  async (server) => {
    const { id, ann, eve } = await tableOfThree(server);
    await (await ann.person.lobby()).tell('chat', { text: 'in the lobby' });
    const texts = Array.from({ length: 150 }, (_, i) => `line ${i}`);
    await Promise.all(texts.map((text) => eve.tell('chat', { text })));
    await server.kill();
    await server.start();

    const back = await ann.person.join(id);
    const latest = await back.fetch('history');
    const earlier = await back.fetch('history', { before: latest.lines[0].id });
    assert.deepEqual([latest.more, earlier.more], [true, false]);
    assert.deepEqual([...earlier.lines, ...latest.lines].map(shown), [
      'sat down to play.',
      'came to watch.',
      ...texts,
    ]);
  },
);

scenario(
  'a line is limited in characters, and lines in number',
  limited({ 'chat-lines-per-minute': 1 }),
  async (server) => {
    const ann = await guest(server, 'Ann');
    const lobby = await ann.lobby();
    assertRefused(await lobby.ask('chat', { text: '🎲'.repeat(4001) }), 'limit', /4000/);
    assert.equal(shown(await said(lobby, '🎲'.repeat(4000))), '🎲'.repeat(4000));
    await lobby.close();
    assertRefused(await (await ann.lobby()).ask('chat', { text: 'more' }), 'too_fast');
  },
);

scenario('long lines make for short pages', async (server) => {
  const lobby = await (await guest(server, 'Ann')).lobby();
  for (let i = 0; i < 12; i++) await lobby.tell('chat', { text: '🎲'.repeat(4000) });
  const latest = await lobby.fetch('history');
  const earlier = await lobby.fetch('history', { before: latest.lines[0].id });
  assert.deepEqual([latest.lines.length, earlier.lines.length, earlier.more], [9, 3, false]);
});
