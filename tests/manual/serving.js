// Holds examples of settings, requests and output to the real program.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gameFolder, toybox } from '../support/commands.js';
import { guest, Person, registered } from '../support/person.js';
import { quartered, upload } from '../support/pictures.js';
import { eventually, sql } from '../support/scenario.js';
import { startServer } from '../support/server.js';
import { makeSite } from './shell.js';

async function withServer(use, flags = []) {
  const server = await startServer({ flags, postgres: null });
  try {
    await use(server);
  } finally {
    await server.dispose();
  }
}

/** `restore --check` reads every setting, and connects to nothing that they name. */
export function checkSettings({ place, code }) {
  const cwd = gameFolder(place.replace(/\W/g, '-'), { good: code, bad: `${code}guests = 7\n` });
  makeSite(cwd);
  toybox('backup', 'site.backup', { cwd });
  const readWith = (file) => toybox('restore', '--check', '--config', file, 'site.backup', { cwd });
  const { status, stderr } = readWith('good');
  assert.equal(status, 0, stderr);
  assert.match(readWith('bad').stderr, /guests/);
}

export function checkRemotes({ code }) {
  const file = join(gameFolder('remotes', { remotes: code }), 'remotes');
  return withServer((server) => assert.match(server.output, /ready/), ['--remotes', file]);
}

export function checkDeck({ code }) {
  return withServer(async (server) => {
    const ann = await guest(server, 'Ann');
    const { image } = await upload(ann, quartered(40, 40));
    const example = JSON.parse(code.replaceAll('/pictures/…', image));
    const sheet = { columns: ['name', 'faction', 'art'], rows: [['Ferry', 'red', 'ferry.png']] };
    const draft = example.sheet ? example : { sheet, template: example };
    assert.ok((await ann.api('POST', '/api/decks', draft)).deck);
  });
}

const withoutNumbers = (text) => text.replace(/\d+/g, '0');

export function checkRoll({ code }) {
  const [typed, shown] = code.split('\n');
  return withServer(async (server) => {
    const lobby = await (await guest(server, 'Ann')).lobby();
    await lobby.tell('chat', { text: typed });
    const { parts } = (await lobby.fetch('history')).lines.at(-1);
    const line = parts.map(({ text, roll, working }) => text ?? `[${roll}]=>[${working}]`).join('');
    assert.equal(withoutNumbers(line), withoutNumbers(shown));
  });
}

export function checkLog({ code }) {
  return withServer(async (server) => {
    await registered(server, 'ann');
    await new Person(server).request('POST', '/api/sign-in', { name: 'ann', password: 'mistaken' });
    await eventually(() => /sign_in_failed.*\n/.test(server.output));
    const log = withoutNumbers(server.output.replace(server.data, 'data')).split('\n');
    for (const line of withoutNumbers(code).trim().split('\n')) {
      assert.ok(log.includes(line), `${line}\n${server.output}`);
    }
  });
}

export function checkEntry({ code }) {
  const example = JSON.parse(code);
  return withServer(async (server) => {
    const ann = await guest(server, 'Ann');
    const link = await ann.join(await ann.newTable({ game: 'empty-table' }));
    for (const x of [0, 100]) await link.act('add', { design: 'chip/red', x, y: 0 });
    const { verb, ...fields } = example.action;
    await link.act(verb, { ...fields, items: [link.items(({ x }) => x === 0)[0].key] });
    const entry = sql(server, 'SELECT body FROM log ORDER BY id DESC LIMIT 1');
    const shapeOf = (json) => JSON.parse(withoutNumbers(json));
    assert.deepEqual(shapeOf(code), shapeOf(entry));
  });
}

export function checkSchemaAddress({ code }) {
  const { pathname } = new URL(JSON.parse(code).$schema);
  return withServer(async (server) => {
    const schema = await (await fetch(server.url + pathname)).json();
    assert.match(schema.$schema, /json-schema/);
  });
}

/** The example is of Liar's Dice, after a bid of three fours, with four dice in play. */
export function checkOffer({ code }) {
  return withServer(async (server) => {
    const [ann, bob] = [await guest(server, 'Ann'), await guest(server, 'Bob')];
    const table = await ann.newTable({ game: 'liars-dice', options: { dice: 2 } });
    const host = await ann.join(table);
    const links = [host, await bob.join(table, { invitation: host.table.invitations.play })];
    const whoseTurn = async () => {
      for (const link of links) await link.catchUp();
      return links.find(({ view }) => view.offers);
    };
    await host.act('start');
    await (await whoseTurn()).act('play', { move: 'bid', args: [3, 4] });
    const { moves } = (await whoseTurn()).view.offers;
    assert.deepEqual(
      moves.find(({ name }) => name === 'bid'),
      JSON.parse(code),
    );
  });
}
