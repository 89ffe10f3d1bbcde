// Workers that are killed or hang, in the three engines that have them.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { signal, workersOf } from '../support/processes.js';
import { assertRefused, eventually } from '../support/scenario.js';
import { ENGINES } from './support/games.js';
import { checkAll, each, playersOf, Table, TIRELESS, tablesOfEveryEngine } from './support/play.js';
import { below, IS_FULL, sized, trial } from './support/trial.js';

const KILLS = sized(15, 300);
const limits = TIRELESS;

trial(`${KILLS} killed workers cost an action each at most`, { limits }, async (server, note) => {
  const tables = await tablesOfEveryEngine(server);
  let kills = 0;
  const kill = async () => {
    while (kills < KILLS) {
      await sleep(below(100));
      const workers = workersOf(server);
      if (workers.length === 0) continue;
      signal(workers[below(workers.length)], 'SIGKILL');
      kills++;
    }
  };
  await Promise.all([kill(), each(tables, (table) => table.play(() => kills < KILLS))]);
  await each(tables, (table) => table.playFor(6));
  await checkAll(tables);

  const refusals = playersOf(tables).flatMap((player) => player.refusals);
  for (const refusal of refusals) assertRefused(refusal, 'fault', /Nothing has changed/);
  assert.ok(refusals.length <= KILLS);
  await eventually(() => workersOf(server).length === 3);
  note(`${refusals.length} actions refused`);
});

trial('a worker that stays hung is replaced', { limits, skip: !IS_FULL }, async (server) => {
  const table = await Table.open(server, ENGINES.script);
  await table.playFor(5);
  const [hung] = workersOf(server);
  signal(hung, 'SIGSTOP');
  const { link } = table.host;
  link.send({ type: 'act', n: 100, verb: 'type', text: 'add' });
  for (let seconds = 0; workersOf(server).includes(hung); seconds++) {
    assert.ok(seconds < 90, 'It was never ended');
    await sleep(1000);
  }
  assertRefused(await link.next('error'), 'fault', /did not answer/);
  await table.playFor(5);
  assert.equal(table.acknowledged, 10);
  await checkAll([table]);
});
