import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Sender } from 'ws';
import { guest, Person, tableOfThree } from '../support/person.js';
import {
  assertRefused,
  eventually,
  limited,
  metric,
  scenario,
  UNHURRIED,
} from '../support/scenario.js';

/** Sends bytes as they are, which `fetch` and `ws` would tidy, and returns the first answer. */
async function rawExchange(server, bytes, until) {
  const { hostname, port } = new URL(server.url);
  const socket = connect(Number(port), hostname);
  socket.write(bytes);
  let answer = '';
  while (!until.test(answer)) answer += (await once(socket, 'data'))[0].toString('latin1');
  socket.destroy();
  return answer;
}

scenario(
  'a malformed message gets an error that names the cause, and changes nothing',
  async (server) => {
    const { ann, bob } = await tableOfThree(server);
    const { seq } = ann;
    const nested = (depth) =>
      `{"type":"ping","a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    const messages = [
      ['', 'invalid', /not JSON/],
      ['{"type":', 'invalid', /not JSON/],
      ['[]', 'invalid', /object/],
      ['{"type":"chat","text":"\\u0000"}', 'invalid', /not JSON/],
      ['{"type":"chat","text":"\\ud800"}', 'invalid', /not JSON/],
      ['{"type":"ping","type":"ping"}', 'invalid', /duplicate/],
      ['{}', 'invalid', /"type"/],
      ['{"type":"dance"}', 'invalid', /"dance"/],
      ['{"type":"hello","protocol":1}', 'invalid', /already/],
      ['{"type":"act","verb":"roll"}', 'invalid', /"n"/],
      ['{"type":"act","n":1e99,"verb":"roll"}', 'invalid', /"n"/],
      ['{"type":"act","n":1}', 'invalid', /"verb"/],
      ['{"type":"act","n":1,"verb":"roll","items":{}}', 'invalid', /"items"/],
      ['{"type":"point","x":"1","y":1}', 'invalid', /"x"/],
      ['{"type":"grab","items":[null]}', 'not_found', /./],
      [
        '{"type":"member","id":1,"change":"promote"}',
        'invalid',
        /"change" must be one of: player,/,
      ],
      [nested(65), 'limit', /64 deep/],
      [Buffer.from('{"type":"ping"}'), 'invalid', /text frames/],
    ];
    for (const [text, code, reason] of messages) {
      ann.socket.send(text);
      assertRefused(await ann.next('error'), code, reason);
    }
    ann.socket.send(nested(64));
    await ann.next('pong');
    await bob.catchUp();
    assert.equal(bob.seq, seq);
  },
);

scenario('a message past the size limit is refused, and the socket lives on', async (server) => {
  const { ann } = await tableOfThree(server);
  const ofSize = (size) => '{"type":"ping","ref":99}'.padEnd(size);
  ann.socket.send(ofSize(262_145));
  assertRefused(await ann.next('error'), 'limit', /262144 bytes/);
  const fits = ofSize(262_144);
  ann.socket.send(fits.slice(0, 10), { fin: false });
  ann.socket.ping();
  ann.socket.send(fits.slice(10));
  await ann.next('done', ({ ref }) => ref === 99);
});

/** Pings in every form that a client may give them, with their `ref`s counting on from `ref`. */
function framesOfEveryKind(ref) {
  const [MORE, TEXT, PING] = [0, 1, 9];
  const ping = (note = '') => JSON.stringify({ type: 'ping', ref: ref++, note });
  const frame = (text, opcode = TEXT, fin = true) =>
    Sender.frame(Buffer.from(text), { opcode, fin, mask: true, readOnly: true });
  const inPieces = (text) => [
    frame(text.slice(0, 9), TEXT, false),
    frame('still here', PING),
    frame(text.slice(9), MORE),
  ];
  const frames = [
    frame(ping()),
    frame(ping('é')),
    frame(ping()),
    frame(ping('long'.repeat(40))),
    ...inPieces(ping()),
    frame('', PING),
    frame(ping()),
  ];
  return { bytes: Buffer.concat(frames.flat()), next: ref };
}

scenario(
  'frames of every kind are read in order, wherever the stream is cut',
  limited(UNHURRIED),
  async (server) => {
    const link = await (await guest(server, 'Ann')).lobby();
    let ref = 0;
    for (let cut = 1; cut < framesOfEveryKind(ref).bytes.length; cut++) {
      const { bytes, next } = framesOfEveryKind(ref);
      link.socket._socket.write(bytes.subarray(0, cut));
      await sleep(1);
      link.socket._socket.write(bytes.subarray(cut));
      for (; ref < next; ref++) assert.equal((await link.next('done|error')).ref, ref);
    }
  },
);

scenario('a new message in the middle of another closes the socket', async (server) => {
  const link = await (await guest(server, 'Ann')).lobby();
  link.socket.send('{"type":', { fin: false });
  link.socket.ping();
  await once(link.socket, 'pong');
  const whole = { opcode: 1, fin: true, mask: true, readOnly: true };
  const frame = Sender.frame(Buffer.from('{"type":"ping"}'), whole);
  link.socket._socket.write(Buffer.concat(frame));
  assert.equal(await link.closed, 1002);
});

scenario('text that is not UTF-8 closes the socket, and no other', async (server) => {
  const { ann, bob } = await tableOfThree(server);
  ann.socket.send(Buffer.from([0x22, 0xc3, 0x28, 0x22]), { binary: false });
  assert.equal(await ann.closed, 1007);
  await bob.act('roll', { items: [bob.die.key] });
});

scenario(
  'messages past the rate are refused, and a flood is sent away',
  limited({ 'messages-per-second': 1, 'message-burst': 10 }),
  async (server) => {
    const { ann, bob } = await tableOfThree(server, { game: 'empty-table' });
    const add = () => ann.attempt('add', { design: 'chip/red', x: 0, y: 0 });
    const answers = await Promise.all(Array.from({ length: 30 }, add));
    assertRefused(answers.at(-1), 'too_fast', /1 a second/);
    assert.equal(ann.items().length, answers.filter((answer) => answer.type === 'ack').length);

    for (let i = 0; i < 1500; i++) ann.send({ type: 'ping' });
    assert.equal((await ann.next('bye')).code, 'too_fast');
    await bob.act('add', { design: 'chip/red', x: 0, y: 0 });
  },
);

scenario(
  'a client that never reads is dropped, and the table plays on',
  limited({ ...UNHURRIED, 'queue-bytes': 500_000 }),
  async (server) => {
    const { ann, bob, eve } = await tableOfThree(server, { game: 'empty-table' });
    await bob.close();
    eve.socket.pause();
    await ann.act('add', { design: 'chip/red', x: 0, y: 0, count: 1000 });
    const items = Object.keys(ann.view);
    for (let turns = 0; ann.members.get(eve.me.id).present; turns++) {
      assert.ok(turns < 1000);
      await ann.act('turn', { items, by: 1 });
    }
    await eventually(async () => (await metric(server, 'toybox_sockets')) === 1);
    await eve.close();
  },
);

scenario('a socket needs a session, a known protocol and a real table', async (server) => {
  const ann = await guest(server, 'Ann');
  const id = await ann.newTable();
  assert.equal((await (await new Person(server).approach(id)).next('bye')).code, 'signed_out');
  for (const wrong of ['nosuchtable', `${id}x`, '%ff']) {
    assert.equal((await (await ann.approach(wrong)).next('bye')).code, 'not_found');
  }
  const future = await ann.connect('/ws/lobby');
  future.send({ type: 'hello', protocol: 2 });
  assert.equal((await future.next('bye')).code, 'protocol');
});

scenario('a message sent along with the handshake is not lost', async (server) => {
  const ping = Buffer.from('{"type":"ping"}');
  const handshake =
    'GET /ws/lobby HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
    'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n';
  const header = Buffer.from([0x81, 0x80 | ping.length, 0, 0, 0, 0]);
  const answer = await rawExchange(
    server,
    Buffer.concat([Buffer.from(handshake), header, ping]),
    /pong/,
  );
  assert.match(answer, /^HTTP\/1.1 101/);
});

scenario('bad HTTP requests get errors as JSON', async (server) => {
  const ann = await guest(server, 'Ann');
  const newTable = (body) => ann.request('POST', '/api/tables', body);
  assertRefused(await newTable('{"game":'), 'invalid', /not JSON/);
  assertRefused(await newTable({ game: 'go fish' }), 'not_found', /"go fish"/);
  assertRefused(await newTable({ game: 'poker', access: 'secret' }), 'invalid', /"access"/);
  assertRefused(await newTable({ game: 'poker', name: 'x'.repeat(65) }), 'invalid', /64/);
  assertRefused(await newTable({ game: 'poker', passphrase: 12345678 }), 'invalid', /passphrase/);
  assertRefused(await newTable({ game: 'x'.repeat(300_000) }), 'limit', /262144/);
  assertRefused(await ann.request('PUT', '/api/tables'), 'not_found');
  assertRefused(await ann.request('GET', '/ws/lobby'), 'invalid', /WebSocket/);
  assert.deepEqual((await ann.api('GET', '/api/tables')).mine, []);
});

scenario('files are served from their own folders only, under a strict policy', async (server) => {
  const page = await fetch(`${server.url}/t/anything`);
  assert.match(await page.text(), /<html/);
  assert.match(page.headers.get('content-security-policy'), /^default-src 'self'/);
  const headers = { 'if-none-match': page.headers.get('etag'), 'cache-control': 'max-age=0' };
  assert.equal((await fetch(server.url, { headers })).status, 304);

  for (const path of [
    '/../games/poker/game.json',
    '/standard/%2e%2e/games/poker/game.json',
    '/assets',
  ]) {
    const answer = await rawExchange(server, `GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`, /\r\n/);
    assert.match(answer, /^HTTP\/1.1 404/);
  }
});

scenario(
  'a table that changes too much must wait, even behind an undo, and no other does',
  limited({ 'change-bytes-per-second': 5000 }),
  async (server) => {
    const { ann } = await tableOfThree(server);
    await ann.act('turn', { items: [ann.die.key], by: 90 });
    const shuffle = () => ann.attempt('shuffle', { items: [ann.deck.key] });
    const answers = await Promise.all([
      ann.attempt('undo'),
      ...Array.from({ length: 50 }, shuffle),
    ]);
    assert.equal(answers[1].type, 'ack');
    assertRefused(answers.at(-1), 'too_fast', /5000 bytes a second/);

    const elsewhere = await ann.person.join(await ann.person.newTable());
    await elsewhere.act('shuffle', { items: [elsewhere.deck.key] });
  },
);

scenario(
  "one person's reads are limited over all their sockets",
  limited({ 'reads-per-second': 1 }),
  async (server) => {
    const { id, ann, bob } = await tableOfThree(server);
    const lobby = await ann.person.lobby();
    const reads = Array.from({ length: 20 }, () => [
      ann.ask('log'),
      ann.ask('saves'),
      lobby.ask('history'),
    ]);
    const answers = await Promise.all(reads.flat());
    for (const answer of answers.slice(-3)) assertRefused(answer, 'too_fast', /1 a second/);
    await ann.act('roll', { items: [ann.die.key] });
    await (await bob.person.join(id)).fetch('log');
  },
);
