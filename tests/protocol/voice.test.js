import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { guest, tableOfThree } from '../support/person.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';
import { PROGRAM } from '../support/server.js';

const ADDRESS = 'candidate:1 1 udp 1 192.0.2.77 5000 typ host';

/** Joins, and notes the voice's number on the link. Returns the STUN and TURN servers. */
async function joinVoice(link, fields) {
  await link.tell('voice-join', fields);
  const { number, servers } = await link.next('voice-joined');
  link.voice = number;
  return servers;
}

function signal(from, to, fields) {
  return from.ask('voice-signal', { to, kind: 'candidate', call: 1, text: ADDRESS, ...fields });
}

async function voicesSeenBy(link) {
  await link.catchUp();
  return link.frames.map((frame) => JSON.parse(frame)).findLast(({ voices }) => voices)?.voices;
}

async function assertNeverSent(link, text) {
  await link.catchUp();
  assert.ok(!link.frames.join().includes(text));
}

scenario('everybody sees who is in voice, and those in it see who is muted', async (server) => {
  const { id, ann, bob, eve } = await tableOfThree(server);
  assert.deepEqual(await joinVoice(ann), []);
  await joinVoice(eve);
  await joinVoice(eve, { muted: true });

  const voices = [
    { number: 1, by: ann.me.id },
    { number: 2, by: eve.me.id },
  ];
  assert.deepEqual(await voicesSeenBy(bob), voices);
  assert.deepEqual(await voicesSeenBy(await bob.person.join(id)), voices);
  assert.deepEqual(await voicesSeenBy(ann), [
    { ...voices[0], muted: false },
    { ...voices[1], muted: true },
  ]);
});

scenario('a signal reaches its addressee alone, and is kept nowhere', async (server) => {
  const { ann, bob, eve } = await tableOfThree(server, { game: 'liars-dice' });
  for (const link of [ann, bob, eve]) await joinVoice(link);
  await signal(bob, ann.voice, { from: eve.voice });
  assert.deepEqual(await ann.next('voice-signal'), {
    type: 'voice-signal',
    from: bob.voice,
    kind: 'candidate',
    call: 1,
    text: ADDRESS,
  });
  await assertNeverSent(eve, ADDRESS);

  await ann.tell('chat', { text: 'This is kept' });
  await server.stop();
  const files = readdirSync(server.data, { withFileTypes: true }).filter((file) => file.isFile());
  const stored = files.map(({ name }) => readFileSync(join(server.data, name), 'latin1')).join();
  assert.ok(stored.includes('This is kept'));
  assert.ok(!(stored + server.output).includes('192.0.2.77'));
});

scenario('signals pass only between two who have joined at the same table', async (server) => {
  const { ann, bob, eve } = await tableOfThree(server);
  await joinVoice(ann);
  await joinVoice(bob);
  await bob.tell('voice-leave');
  assertRefused(await signal(eve, ann.voice), 'illegal', /Join voice first/);
  assertRefused(await signal(bob, ann.voice), 'illegal');
  assertRefused(await signal(ann, bob.voice), 'not_found');
  assertRefused(await signal(ann, ann.voice), 'not_found');
  assertRefused(await signal(ann, 0), 'invalid', /"to"/);

  const former = bob.voice;
  await joinVoice(bob);
  assertRefused(await signal(ann, former), 'not_found');

  const stranger = await guest(server, 'Sam');
  const elsewhere = await stranger.join(await stranger.newTable());
  await joinVoice(elsewhere);
  assertRefused(await signal(elsewhere, bob.voice), 'not_found');
  assertRefused(await (await stranger.lobby()).ask('voice-join'), 'forbidden');
  for (const link of [ann, bob, eve, elsewhere]) await assertNeverSent(link, ADDRESS);
});

scenario('signals and joinings are bounded', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  await joinVoice(ann);
  await joinVoice(bob);
  assertRefused(await signal(bob, ann.voice, { text: 'x'.repeat(8192) }), 'limit', /8192 bytes/);
  assertRefused(await signal(bob, ann.voice, { kind: 'shout' }), 'invalid', /"kind"/);
  assertRefused(await signal(bob, ann.voice, { text: {} }), 'invalid', /"text"/);
  assertRefused(await bob.ask('voice-join', { muted: 'yes' }), 'invalid', /"muted"/);

  const large = { text: 'x'.repeat(8000) };
  const sent = await Promise.all(Array.from({ length: 150 }, () => signal(bob, ann.voice, large)));
  assert.equal(sent[0].type, 'done');
  assertRefused(
    sent.findLast(({ code }) => code),
    'too_fast',
    /voice signals/,
  );

  const rejoin = () => ann.ask('voice-leave') && ann.ask('voice-join');
  const joined = await Promise.all(Array.from({ length: 60 }, rejoin));
  assertRefused(
    joined.findLast(({ code }) => code),
    'too_fast',
    /joined voice too often/,
  );
});

scenario('leaving, a kick, a ban and a dropped socket each end a voice', async (server) => {
  const endings = [
    (_, bob) => bob.tell('voice-leave'),
    (_, bob) => bob.tell('leave'),
    (_, bob) => bob.close(),
    (ann, bob) => ann.tell('member', { id: bob.me.id, change: 'kick' }),
    (ann, bob) => ann.tell('member', { id: bob.me.id, change: 'ban' }),
  ];
  for (const end of endings) {
    const { ann, bob, eve } = await tableOfThree(server);
    await joinVoice(bob);
    await joinVoice(ann);
    await end(ann, bob);
    for (const link of [ann, eve]) {
      await link.next('voices', ({ voices }) => voices.length === 1 && voices[0].by === ann.me.id);
    }
    assertRefused(await signal(ann, bob.voice), 'not_found');
  }
});

scenario('voice fills up, and a person has one place', limited({ voices: 2 }), async (server) => {
  const { id, ann, bob, eve } = await tableOfThree(server);
  await joinVoice(ann);
  await joinVoice(bob);
  assertRefused(await eve.ask('voice-join'), 'limit', /at most 2 people/);

  const phone = await bob.person.join(id);
  await joinVoice(phone);
  await bob.next('voice-moved');
  assertRefused(await signal(bob, ann.voice), 'illegal');
  const numbers = (await voicesSeenBy(eve)).map(({ number }) => number);
  assert.deepEqual(numbers, [ann.voice, phone.voice]);

  await ann.tell('voice-leave');
  await joinVoice(eve);
});

const SECRET = 'known to the relay';
const STUN = 'stun:127.0.0.1:3478';
const TURN = ['turn:127.0.0.1:3478', 'turns:127.0.0.1:5349?transport=tcp'];
const flags = ['--stun', STUN, '--turn', TURN[0], '--turn', TURN[1], '--turn-secret', SECRET];

scenario('only those who join get a TURN password, for an hour', { flags }, async (server) => {
  const { ann, bob } = await tableOfThree(server);
  const inAnHour = () => Math.floor(Date.now() / 1000) + 3600;
  const earliest = inAnHour();
  const [stun, { urls, username, credential }] = await joinVoice(ann);
  assert.deepEqual([stun, urls], [{ urls: [STUN] }, TURN]);

  const [expiry, account] = username.split(':').map(Number);
  assert.ok(expiry >= earliest && expiry <= inAnHour());
  assert.equal(account, ann.me.id);
  assert.equal(credential, createHmac('sha1', SECRET).update(username).digest('base64'));
  await assertNeverSent(ann, SECRET);
  await assertNeverSent(bob, '127.0.0.1:3478');
});

test('a TURN server without its secret is refused', () => {
  const call = ['serve', '--listen', '127.0.0.1:0', '--turn', TURN[0]];
  const { status, stderr } = spawnSync(PROGRAM, call, { encoding: 'utf8', timeout: 20_000 });
  assert.equal(status, 2);
  assert.match(stderr, /turn needs turn-secret/);
});
