// Mixed play for a long time: nothing piles up, and the threads do not race.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeDeck } from '../support/card-lists.js';
import { playtest } from '../support/lab.js';
import { keep, token } from '../support/library.js';
import { registered } from '../support/person.js';
import { download, quartered, upload } from '../support/pictures.js';
import { descriptors, megabytes, workersOf } from '../support/processes.js';
import { addBot } from '../support/race.js';
import { eventually, metric } from '../support/scenario.js';
import { PROGRAM } from '../support/server.js';
import { Draft } from '../support/workshop.js';
import { median } from './support/bystander.js';
import { CARD_LIST, send } from './support/cast.js';
import { checkAll, each, TIRELESS, tablesOfEveryEngine } from './support/play.js';
import { IS_FULL, trial } from './support/trial.js';

const limits = { ...TIRELESS, 'idle-seconds': 1, 'bot-pause-ms': 1, 'chat-lines-per-minute': 1e6 };

async function atPassingTable(person, game, play) {
  const id = await person.newTable({ game });
  await play(await person.join(id), id);
  await person.api('DELETE', `/api/tables/${id}`);
}

/** What people do besides playing. Each tidies up after itself. */
const ERRANDS = [
  (person) =>
    atPassingTable(person, 'poker', async (link, id) => {
      await link.act('deal', { items: [link.deck.key], count: 2 });
      await link.tell('chat', { text: 'I roll [2d6]' });
      await link.tell('save', { name: 'Dealt' });
      const save = (await link.fetch('saves')).saves[0].id;
      const { bytes } = await send(person, 'GET', `/api/tables/${id}/saves/${save}`);
      await person.api('POST', `/api/tables/${id}/saves`, bytes);
      await link.act('undo');
      await link.act('load', { save });
      await link.tell('replay', { seq: 2 });
    }),
  (person) =>
    atPassingTable(person, 'race', async (link) => {
      await addBot(link, 'careful');
      await link.act('start');
      await link.act('play', { move: 'finish', args: ['1 0'] });
      await link.next('result');
    }),
  async (person, round) => {
    const { image } = await upload(person, quartered(16 + round, 16));
    await download(person.server, image);
    await person.api('DELETE', `/api/items/${await keep(person, token('Token', image))}`);
  },
  async (person) => {
    await person.api('DELETE', `/api/decks/${(await makeDeck(person, CARD_LIST)).code}`);
  },
  async (person) => {
    const draft = await Draft.start(person, { template: 'script' });
    await draft.check();
    await person.api('DELETE', draft.path);
  },
  (person) => playtest(person, { game: 'race', games: 4 }),
];

/** Everybody goes, and the tables leave memory. */
async function rest(server, tables) {
  await each(tables, (table) => Promise.all(table.everybody.map(({ link }) => link.close())));
  await eventually(async () => (await metric(server, 'toybox_tables_live')) === 0);
  await eventually(() => workersOf(server).length === 0);
}

/** Plays rounds for that long, and two at least. `atRest` is called after each. */
async function mixedPlay(server, seconds, atRest) {
  const end = performance.now() + 1000 * seconds;
  const person = await registered(server, 'Ann');
  const tables = await tablesOfEveryEngine(server);
  let rounds = 0;
  for (; rounds < 2 || performance.now() < end; rounds++) {
    const playing = each(tables, (table) => table.playFor(IS_FULL ? 200 : 10));
    await Promise.all([playing, ...ERRANDS.map((errand) => errand(person, rounds))]);
    await rest(server, tables);
    await atRest?.();
    await each(tables, (table) => table.resume());
  }
  await checkAll(tables);
  return `${rounds} rounds, ${await metric(server, 'toybox_actions_total')} actions`;
}

/** Connections that were made to ask for figures come and go. */
async function fewestDescriptors(pid) {
  let fewest = Infinity;
  for (let looks = 0; looks < 10; looks++) {
    fewest = Math.min(fewest, descriptors(pid));
    await sleep(10);
  }
  return fewest;
}

trial('mixed play leaves descriptors and memory flat', { limits }, async (server, note) => {
  const { pid } = server.process;
  const memory = [];
  let first;
  const played = await mixedPlay(server, IS_FULL ? 600 : 0, async () => {
    first ??= await fewestDescriptors(pid);
    await eventually(() => descriptors(pid) <= first);
    memory.push(megabytes(pid, 'RssAnon'));
  });
  if (!IS_FULL) return;
  // Caches fill during the first quarter.
  const quarter = memory.length >> 2;
  const quarters = [0, 1, 2, 3].map((at) => median(memory.slice(at * quarter, (at + 1) * quarter)));
  note(`${played}; ${first} descriptors; MB by quarter: ${quarters.map((mb) => mb.toFixed(1))}`);
  assert.ok(quarters[3] <= 1.1 * quarters[1], 'Memory grew');
});

const SANITIZED = { limits, program: `${PROGRAM}_tsan`, skip: !IS_FULL };

trial('ThreadSanitizer finds no race in mixed play', SANITIZED, async (server, note) => {
  note(await mixedPlay(server, 60));
  assert.doesNotMatch(server.output, /ThreadSanitizer/);
});
