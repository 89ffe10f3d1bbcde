// Every route and message against every role. The lists are read from the server's source.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { withSite } from '../support/importing.js';
import { counting, Repository } from '../support/packs.js';
import { ROOT } from '../support/server.js';
import { gatherCast, PICTURE, ROLES, Stage, seat, send } from './support/cast.js';
import { MESSAGES, VERBS } from './support/messages.js';
import { TIRELESS } from './support/play.js';
import { ROUTES, SUBJECTS } from './support/routes.js';
import { trial } from './support/trial.js';

/** So that no refusal is for being quick. */
const limits = {
  ...TIRELESS,
  'attempts-per-minute': 1e6,
  'sockets-per-person': 1000,
  'lab-runs': 100,
  'publishes-per-minute': 1000,
};

/** The first texts in each row of an array in C, with its header's macros filled in. */
function rowsOf(file, array, texts) {
  const read = (name) => readFileSync(join(ROOT, 'src/host', name), 'utf8');
  const macros = read('host.h') + read('../store/pictures.h');
  const fillIn = (_, name) => `"${macros.match(new RegExp(`#define ${name} "(.*)"`))[1]}`;
  const list = read(file).split(` ${array}[] = {`)[1].split('\n};')[0];
  return list
    .replace(/\b([A-Z_]+_PATH) "/g, fillIn)
    .split('{')
    .slice(1)
    .map((row) => [...row.matchAll(/"(.*?)"/g)].slice(0, texts).map((match) => match[1]))
    .map((found) => found.join(' '));
}

test('every route, message and common verb has a row', () => {
  for (const [rows, expected, file] of [
    [rowsOf('routes.c', 'routes', 2), ROUTES, 'routes.js'],
    [rowsOf('messages.c', 'rows', 1), MESSAGES, 'messages.js'],
    [rowsOf('tables/actions.c', 'core_verbs', 1), VERBS, 'messages.js'],
  ]) {
    const missing = rows.filter((row) => !(row in expected));
    const stale = Object.keys(expected).filter((row) => !rows.includes(row));
    const advice = `In tests/torture/support/${file}, add [${missing}] and remove [${stale}]`;
    assert.equal(missing.length + stale.length, 0, advice);
  }
});

const resolve = (detail, ...context) =>
  typeof detail === 'function' ? detail(...context) : detail;

/** Those to be refused go first, while there is still something to be refused. */
function inOrder(allowed) {
  return [...ROLES.filter((role) => !allowed.includes(role)), ...allowed];
}

async function pathFor(stage, pattern, details) {
  if (details.path) return resolve(details.path, stage);
  const subject = Object.keys(SUBJECTS).find((start) => pattern.startsWith(start));
  const ids = /[:#*]/.test(pattern) ? await SUBJECTS[subject](stage) : [];
  const path = pattern.replace(/[:#*]/g, () => ids.shift());
  return details.query ? `${path}?${await resolve(details.query, stage)}` : path;
}

async function* wrongAnswers(stage, route, [allowed, details = {}]) {
  const [method, pattern] = route.split(' ');
  for (const role of inOrder(allowed)) {
    const path = await pathFor(stage, pattern, details);
    const body = await resolve(details.body, stage, role);
    const { status, bytes } = await send(stage[role], method, path, body);
    const refusals = role === 'stranger' ? [401] : [403, 404];
    const expected = allowed.includes(role) ? [details.status ?? 200] : refusals;
    if (!expected.includes(status)) yield `${route}, ${role}: ${status} ${bytes.subarray(0, 150)}`;
    if (status === 200) stage.forget(details.spends);
  }
}

async function allowPushing(server, repository) {
  const remotes = join(server.data, 'remotes');
  writeFileSync(remotes, `${repository.url} ${repository.url}\n`);
  repository.git('config', 'http.receivepack', 'true');
  await server.stop();
  server.flags.push('--remotes', remotes);
  await server.start();
}

const OPEN_TO_ACCOUNTS = { limits, flags: ['--packs', 'accounts', '--fetch', 'any'] };

trial('every route answers each role as it should', OPEN_TO_ACCOUNTS, async (server, note) => {
  const repository = await Repository.serve();
  const wrong = [];
  try {
    repository.commit('main', counting(1));
    await allowPushing(server, repository);
    const stage = new Stage(await gatherCast(server), repository);
    await withSite({ '/picture.png': PICTURE }, async ({ url }) => {
      stage.pictureUrl = `${url}/picture.png`;
      stage.copyFor = (role) => `${url}/${role}.git`;
      for (const [route, row] of Object.entries(ROUTES)) {
        for await (const answer of wrongAnswers(stage, route, row)) wrong.push(answer);
      }
    });
  } finally {
    repository.close();
  }
  assert.equal(wrong.join('\n'), '');
  note(`${Object.keys(ROUTES).length} routes, ${ROLES.length} roles`);
});

const DOOR = { stranger: 'signed_out', banned: 'banned' };

function sendOver(link, type, fields) {
  return type === 'act' ? link.attempt(fields.verb, fields) : link.ask(type, fields);
}

/** Those who are turned away send it on the heels of their hello. The rest are left knocking. */
async function answerToOutsider(person, role, table, type, fields) {
  const link = await person.approach(table.id);
  if (DOOR[role]) {
    link.send({ type, ...fields, n: 1, ref: 1 });
    assert.equal((await link.next('bye')).code, DOOR[role]);
  } else {
    await link.next('waiting');
    await sendOver(link, type, fields);
  }
  await link.close();
  const heard = link.frames.map((frame) => JSON.parse(frame).type);
  const harmless = ['waiting', 'bye', 'error', ...(type === 'ping' ? ['pong', 'done'] : [])];
  return heard.filter((other) => !harmless.includes(other)).join(' ');
}

async function* wrongReplies(cast, type, [allowed, details = {}], more) {
  const table = await seat(cast, { game: details.game ?? 'poker' });
  for (const role of inOrder(allowed)) {
    const fields = { ...more, ...(await resolve(details.fields, table, role)) };
    const what = `${type} ${more?.verb ?? ''}, ${role}`;
    const link = table.links[role];
    if (!link) {
      const heard = await answerToOutsider(cast[role], role, table, type, fields);
      if (heard) yield `${what}: heard ${heard}`;
      continue;
    }
    const { code, message } = await sendOver(link, type, fields);
    const expected = allowed.includes(role) ? details.code : (details.refusal ?? 'forbidden');
    if (code !== expected) yield `${what}: ${code ?? 'done'} ${message ?? ''}`;
  }
  await Promise.all(Object.values(table.links).map((link) => link.close()));
}

trial(
  'every message is answered for each role as it should be',
  { limits },
  async (server, note) => {
    const cast = await gatherCast(server);
    const rows = [
      ...Object.entries(MESSAGES),
      ...Object.entries(VERBS).map(([verb, row]) => ['act', row, { verb }]),
    ];
    const wrong = [];
    for (const row of rows) {
      for await (const reply of wrongReplies(cast, ...row)) wrong.push(reply);
    }
    assert.equal(wrong.join('\n'), '');
    note(`${rows.length} messages and verbs, ${ROLES.length} roles`);
  },
);
