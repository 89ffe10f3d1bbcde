// Uploads that are broken, hostile or too much, and workers that fail.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { guest, Person, tableOfThree } from '../support/person.js';
import {
  assertColour,
  blackPng,
  convert,
  download,
  GREEN,
  pdf,
  pixelsOf,
  png,
  quartered,
  RED,
  storedFiles,
  svg,
  upload,
} from '../support/pictures.js';
import { procFile, workersOf } from '../support/processes.js';
import { assertRefused, eventually, limited, scenario } from '../support/scenario.js';

function offer(person, bytes, headers) {
  return person.request('POST', '/api/pictures', bytes, headers);
}

/** Sends the headers, and leaves the body to the test. Without `length`, the body is chunked. */
function beginUpload(person, length) {
  const sending = request(`${person.server.url}/api/pictures`, {
    method: 'POST',
    agent: false,
    headers: {
      cookie: person.cookie,
      expect: '100-continue',
      ...(length && { 'content-length': length }),
    },
  });
  sending.on('error', () => {}).flushHeaders();
  sending.accepted = new Promise((resolve) => sending.once('continue', resolve));
  sending.answer = new Promise((resolve) => sending.once('response', resolve)).then(
    async (response) => JSON.parse(Buffer.concat(await response.toArray())),
  );
  return sending;
}

/** Takes minutes to draw. */
const SLOW = svg(
  `<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="9"/></filter>
  ${'<rect width="900" height="900" filter="url(#f)"/>'.repeat(2000)}`,
  'width="1000" height="1000"',
);

/** Waits for a worker that has confined itself. In a container it has a filter from the start. */
async function confinedWorker(server) {
  const filters = (pid) => Number(procFile(`${pid}/status`).match(/Seccomp_filters:\s(\d+)/)?.[1]);
  const find = () => workersOf(server).find((pid) => filters(pid) > filters(server.process.pid));
  await eventually(find);
  return find();
}

scenario('what is no picture, or is cut short, is refused and leaves nothing', async (server) => {
  const ann = await guest(server, 'Ann');
  const detailed = png(200, 200, (x, y) => [(x * y) % 256, (x * 7) ^ y, (y * 13) ^ x]);
  const files = [
    ['PNG', detailed],
    ['PNG', convert(detailed, '.png[interlace]')],
    ['JPEG', convert(detailed, '.jpg')],
    ['JPEG', convert(detailed, '.jpg[interlace]')],
    ['WebP', convert(detailed, '.webp')],
    ['GIF', convert(detailed, '.gif')],
    ['HEIC', convert(detailed, '.heic')],
    ['SVG', svg('<rect width="9" height="9"/>'.repeat(20))],
    ['PDF', pdf('0 0 9 9 re f '.repeat(200))],
  ];
  for (const [name, bytes] of files) {
    const cut = bytes.subarray(0, bytes.length * 0.7);
    assertRefused(await offer(ann, cut), 'invalid', new RegExp(`${name} is damaged or cut short`));
  }
  for (const other of [convert(detailed, '.tif'), Buffer.from('<html>Not found</html>')]) {
    assertRefused(await offer(ann, other), 'invalid', /not a picture.*PNG, JPEG/);
  }
  assertRefused(await offer(ann, Buffer.alloc(0)), 'invalid', /empty/);
  assertRefused(await offer(new Person(server), detailed), 'signed_out');
  assertRefused(await offer(ann, detailed, { origin: 'http://other.invalid' }), 'forbidden');
  assert.deepEqual(storedFiles(server), []);
});

scenario('a few bytes that unpack to very many are refused', async (server) => {
  const ann = await guest(server, 'Ann');
  const tooMany = /20000 by 20000, and the limit is 100000000 pixels/;
  assertRefused(await offer(ann, blackPng(20_000, 20_000)), 'limit', tooMany);
  const jpeg = convert(quartered(64, 64), '.jpg[interlace,strip]');
  const sizeAt = jpeg.indexOf(Buffer.from([0xff, 0xc2])) + 5;
  for (const at of [sizeAt, sizeAt + 2]) jpeg.writeUInt16BE(20_000, at);
  assertRefused(await offer(ann, jpeg), 'limit', tooMany);

  const levels = Array.from({ length: 12 }, (_, at) => at + 1);
  const entities = levels.map((at) => `<!ENTITY e${at} "${`&e${at - 1};`.repeat(10)}">`).join('');
  const laughs = `<!DOCTYPE svg [<!ENTITY e0 "ha">${entities}]>${svg('<text>&e12;</text>')}`;
  assertRefused(await offer(ann, Buffer.from(laughs)), 'invalid');
  assertRefused(await offer(ann, gzipSync(svg(`<g id="${'x'.repeat(30e6)}"/>`))), 'invalid');
  assert.deepEqual(storedFiles(server), []);
});

scenario('an SVG brings in no file, and asks nothing of the network', async (server) => {
  const red = png(8, 8, () => RED);
  const [picture, style] = [join(server.data, 'red.png'), join(server.data, 'red.css')];
  writeFileSync(picture, red);
  writeFileSync(style, `rect { fill: rgb(${RED}) !important }`);
  let connections = 0;
  const bait = createServer((_, response) => response.end(red)).listen(0, '127.0.0.1');
  bait.on('connection', () => connections++);
  await once(bait, 'listening');
  try {
    const url = `http://127.0.0.1:${bait.address().port}/red`;
    const parts = [
      ...[`file://${style}`, url].map((from) => `<style>@import url("${from}");</style>`),
      `<rect width="60" height="40" fill="rgb(${GREEN})"/>`,
      ...[picture, `file://${picture}`, url].map(
        (from) => `<image width="60" height="40" href="${from}"/><use href="${from}#a"/>`,
      ),
      `<xi:include href="${url}"><xi:fallback/></xi:include>`,
    ];
    const file = Buffer.from(`<!DOCTYPE svg SYSTEM "${url}">${svg(parts.join(''))}`);
    const { thumbnail } = await upload(await guest(server, 'Ann'), file);
    assertColour(pixelsOf(await download(server, thumbnail)).at(0.5, 0.5), GREEN, 'the middle');
    assert.equal(connections, 0);
  } finally {
    bait.close();
  }
});

scenario(
  'a worker is confined, holds up no game, and costs one upload if it dies',
  async (server) => {
    const { ann } = await tableOfThree(server);
    const answer = offer(ann.person, SLOW);
    const worker = await confinedWorker(server);
    assert.match(procFile(`${worker}/limits`), /Max address space +2147483648/);
    assert.equal(procFile(`${worker}/environ`), '');
    for (const fd of readdirSync(`/proc/${worker}/fd`).map(Number)) {
      const expected = [/^socket:/, /^socket:/, /^\/dev\/null$/][fd] ?? /fonts/;
      assert.match(readlinkSync(`/proc/${worker}/fd/${fd}`), expected);
    }
    assert.doesNotMatch(procFile(`${server.process.pid}/maps`), /libvips/);

    await ann.act('draw', { items: [ann.deck.key] });
    await upload(ann.person, quartered(60, 40));
    process.kill(worker, 'SIGKILL');
    assertRefused(await answer, 'invalid', /reader stopped/);
    await upload(ann.person, quartered(40, 60));
  },
);

scenario('a slow picture is given up on', limited({ 'picture-seconds': 1 }), async (server) => {
  assertRefused(await offer(await guest(server, 'Ann'), SLOW), 'limit', /at most 1 seconds/);
  assert.deepEqual(workersOf(server), []);
});

scenario('workers end with the server, however it ends', async (server) => {
  const ann = await guest(server, 'Ann');
  for (const end of ['kill', 'stop']) {
    const answers = Promise.allSettled([1, 2, 3].map(() => offer(ann, SLOW)));
    await beginUpload(ann, 1000).accepted;
    const worker = await confinedWorker(server);
    await server[end]();
    await eventually(() => !/State:\s[RSD]/.test(procFile(`${worker}/status`)));
    await answers;
    await server.start();
  }
  assert.deepEqual(storedFiles(server), []);
});

scenario(
  'too many bytes are refused before they are sent, and the refusal is heard',
  limited({ 'picture-bytes': 1000 }),
  async (server) => {
    const ann = await guest(server, 'Ann');
    assertRefused(await beginUpload(ann, 1e12).answer, 'limit', /at most 1000 bytes/);
    assertRefused(await offer(ann, Buffer.alloc(20e6)), 'limit', /at most 1000 bytes/);
    assertRefused(await beginUpload(ann).end(Buffer.alloc(1001)).answer, 'limit', /1000 bytes/);
    assert.equal((await beginUpload(ann).end(quartered(60, 40)).answer).picture.width, 60);
  },
);

scenario(
  'only so many files are under way at once, and one that is abandoned gives up its place',
  limited({ transfers: 3, 'transfers-per-person': 2 }),
  async (server) => {
    const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
    const picture = quartered(60, 40);
    const begun = [ann, ann, bob].map((person) => beginUpload(person, picture.length));
    await Promise.all(begun.map((sending) => sending.accepted));
    assertRefused(await offer(ann, picture), 'too_fast', /2 files at once/);
    assertRefused(await offer(bob, picture), 'unavailable', /3 files at once/);
    begun[0].write(picture.subarray(0, 20), () => begun[0].destroy());
    await eventually(async () => (await offer(ann, picture)).picture);
    for (const sending of begun.slice(1)) assert.ok((await sending.end(picture).answer).picture);
  },
);

scenario(
  "a person's quota holds against uploads made together, and over a restart",
  limited({ 'library-bytes': 4 * 16_384 }),
  async (server) => {
    const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
    await upload(ann, quartered(60, 40));
    await upload(ann, quartered(60, 40));
    const answers = await Promise.all([2, 4, 6, 8].map((side) => offer(ann, quartered(side, 2))));
    const refusals = answers.filter((answer) => answer.error);
    assert.equal(refusals.length, 3);
    for (const refusal of refusals) assertRefused(refusal, 'limit', /65536 bytes/);
    assert.equal(storedFiles(server).length, 4);

    await server.stop();
    await server.start();
    assertRefused(await beginUpload(ann, 1000).answer, 'limit', /65536 bytes/);
    await upload(bob, quartered(60, 40));
  },
);

scenario('a picture that cannot be written is refused, and not counted', async (server) => {
  const ann = await guest(server, 'Ann');
  const picture = quartered(60, 40);
  const begun = beginUpload(ann, picture.length);
  await begun.accepted;
  rmSync(join(server.data, 'pictures/scratch'), { recursive: true });
  assertRefused(await begun.end(picture).answer, 'unavailable', /cannot write to its disk/);
  assertRefused(await offer(ann, picture), 'unavailable', /cannot write to its disk/);
  assert.match(server.output, /error pictures_unwritable/);
  assert.deepEqual((await ann.api('GET', '/api/pictures')).images, []);
});
