// The main limits at their standard values: the most that is allowed, and then one more.
import assert from 'node:assert/strict';
import { counting, settled } from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { blackPng, quartered } from '../support/pictures.js';
import { cpuMilliseconds, megabytes, workersOf } from '../support/processes.js';
import { assertRefused, sql } from '../support/scenario.js';
import { zip } from '../support/zip.js';
import { battleMap, ENGINES } from './support/games.js';
import { IS_FULL, times, trial } from './support/trial.js';

const MEGABYTE = 1024 * 1024;
const SLOW = { skip: !IS_FULL };

/** `run` gets a host's socket, with its `person` and its table's `id`. */
function limit(name, { table = { game: 'empty-table' }, memory = 100, ...options }, run) {
  trial(name, options, async (server, note) => {
    const person = await registered(server, 'Ann');
    const id = await person.newTable(table);
    const host = Object.assign(await person.join(id), { id, person, server });
    await run(host, note);
    await host.catchUp();
    const peak = megabytes(server.process.pid, 'VmHWM');
    assert.ok(peak < memory + PASSWORD_MEGABYTES, `The server took ${peak} MB`);
    if (IS_FULL) note(`peak ${peak.toFixed()} MB`);
  });
}

/** What hashing the host's password takes. */
const PASSWORD_MEGABYTES = 64;

/** `attempt` makes the thing of a size, and returns the answer from HTTP or from a socket. */
async function edge(most, attempt, reason, code = 'limit') {
  const accepted = await attempt(most);
  assert.equal((accepted.error ?? accepted).code, undefined, JSON.stringify(accepted.error));
  assertRefused(await attempt(most + 1), code, reason);
}

limit('20,000 pieces and 32 seats', {}, async (host) => {
  const add = (count) => host.attempt('add', { design: 'chip/red', x: 0, y: 0, count });
  for (let thousands = 0; thousands < 20; thousands++) await add(1000);
  assert.equal(host.items().length, 20_000);
  assertRefused(await add(1), 'limit', /20,?000/);

  const other = await host.person.join(await host.person.newTable({ game: 'empty-table' }));
  for (let seats = 1; seats < 32; seats++) await other.tell('add-seat');
  assertRefused(await other.ask('add-seat'), 'limit', /32/);
});

limit('500 observers', SLOW, async ({ id, server, table }) => {
  const invitation = table.invitations.watch;
  for (let count = 0; count < 500; count++) {
    await (await guest(server, 'Observer')).join(id, { invitation });
  }
  const late = await (await guest(server, 'Late')).approach(id, { invitation });
  assertRefused(await late.next('bye'), 'full', /500/);
});

limit('a message, its nesting, a chat line, dice and their nesting', {}, async (host) => {
  const send = (text) => {
    host.socket.send(text);
    return host.next('pong|error', (answer) => answer.ref === undefined);
  };
  const chat = (text) => host.ask('chat', { text });
  const nest = (depth, [open, close], inside) => open.repeat(depth) + inside + close.repeat(depth);
  await edge(262_144, (size) => send('{"type":"ping"}'.padEnd(size)), /262,?144/);
  await edge(64, (depth) => send(`{"type":"ping","a":${nest(depth - 1, '[]', '')}}`), /64/);
  await edge(4000, (size) => chat('é'.repeat(size)), /4,?000/);
  await edge(1000, (dice) => chat(`[${dice}d6]`), /1,?000/);
  await edge(32, (depth) => chat(`[${nest(depth, '()', 'd6')}]`), /32/);
});

limit('bursts of 500 messages, and 120 a second', {}, async ({ person, id }) => {
  const start = performance.now();
  const link = await person.join(id);
  const burst = (count) => Promise.all(times(count, () => link.ask('release')));
  const taken = (answers) => answers.filter(({ type }) => type === 'done').length;
  // The hello was the first.
  assert.equal(taken(await burst(499)), 499);
  let more = 0;
  for (let bursts = 0, answers = []; taken(answers) === answers.length; bursts++) {
    assert.ok(bursts < 20, 'None was refused');
    answers = await burst(500);
    more += taken(answers);
  }
  assert.ok(more <= (120 * (performance.now() - start)) / 1000 + 1);
});

limit('a picture of 50 MB, and of 100 megapixels', SLOW, async ({ person }) => {
  const upload = (bytes) => person.request('POST', '/api/pictures', bytes);
  await edge(50 * MEGABYTE, (size) => upload(Buffer.concat([quartered(64, 64)], size)), /50|52/);
  await edge(10_000, (height) => upload(blackPng(10_000, height)), /100/);
});

limit('a pack of 20,000 files, and of 300 MB', { ...SLOW, memory: 700 }, async ({ person }) => {
  const game = counting(1);
  const add = async (files) => {
    const answer = await person.request('POST', '/api/packs/zip', zip({ ...game, ...files }));
    if (answer.game) assert.ok((await settled(person, answer.game.id)).playable);
    return answer;
  };
  const texts = Object.values(game);
  const padding = (count) => times(count - texts.length, (at) => [`notes/${at}.txt`, `${at}`]);
  await edge(20_000, (count) => add(Object.fromEntries(padding(count))), /20,?000/);
  const bulk = (size) => ({ 'bulk.bin': Buffer.alloc(size - texts.join('').length) });
  await edge(300 * MEGABYTE, (size) => add(bulk(size)), /300/);
});

limit('a list of 10,000 cards', {}, async ({ person }) => {
  const list = (count) => `name,text\n${times(count, (at) => `Card ${at},Text\n`).join('')}`;
  const read = (count) => person.request('POST', '/api/sheets', Buffer.from(list(count)));
  await edge(10_000, read, /10,?000/);
});

const SCRIPT = { table: ENGINES.script.table };

limit("a script's 250 ms", { ...SCRIPT, ...SLOW }, async (host, note) => {
  const [worker] = workersOf(host.server);
  let longest = 0;
  for (let thousands = 1000; ; thousands = Math.round(thousands * 1.1)) {
    const before = cpuMilliseconds(worker);
    const answer = await host.attempt('type', { text: `count ${thousands}` });
    if (answer.type === 'error') {
      assertRefused(answer, 'fault', /250/);
      break;
    }
    longest = Math.max(longest, cpuMilliseconds(worker) - before);
    assert.ok(longest < 300, `An action took ${longest} ms`);
  }
  note(`the longest that was accepted took ${longest.toFixed()} ms`);
  assert.ok(longest > 150);
});

limit("a script's 64 MB", { ...SCRIPT, limits: { 'script-ms': 60_000 } }, async (host) => {
  await host.act('type', { text: 'hoard 60' });
  assertRefused(await host.attempt('type', { text: 'hoard 64' }), 'fault', /64|memory/);
  await host.act('type', { text: 'add' });
});

limit('a map of 200 by 200', { table: ENGINES.tactics.table }, async ({ person, id }) => {
  const upload = (...size) =>
    person.request('POST', `/api/tables/${id}/map`, Buffer.from(battleMap(...size)));
  await edge(200, (width) => upload(width, 200), /200/, 'invalid');
  assertRefused(await upload(200, 201), 'invalid', /200/);
});

limit('a library of 1 GB', {}, async ({ person, server }) => {
  const upload = (side) => person.request('POST', '/api/pictures', quartered(side, side));
  const used = async () => (await person.api('GET', '/api/quota')).pictures.used;
  await upload(8);
  const cost = await used();
  // The first picture is made out to be huge, which leaves room for just one more.
  const huge = `UPDATE pictures SET bytes = bytes + ${1024 * MEGABYTE - 2 * cost}`;
  sql(server, `PRAGMA busy_timeout = 20000; ${huge} WHERE name = (SELECT min(name) FROM pictures)`);
  await edge(9, upload, /1 GB|1024|1073741824/);
  assert.equal(await used(), 1024 * MEGABYTE);
});
