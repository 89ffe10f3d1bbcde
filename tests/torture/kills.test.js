// kill -9 at random moments, with all four engines in play.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkAll, each, playersOf, TIRELESS, tablesOfEveryEngine } from './support/play.js';
import { below, sized, trial } from './support/trial.js';

const KILLS = sized(12, 200);
const PLAY_MS_MAX = 150;

async function killInPlay(server, tables) {
  const playing = each(tables, (table) => table.play(() => true));
  await sleep(below(PLAY_MS_MAX));
  await server.kill();
  await playing;
}

/** While the tables are being read back and their workers started. */
async function killInRecovery(server, tables) {
  await server.start();
  const links = await each(tables, ({ host, id }) => host.person.approach(id));
  await sleep(below(30));
  await server.kill();
  await Promise.all(links.map((link) => link.closed));
}

trial(`${KILLS} kills lose and double nothing`, { limits: TIRELESS }, async (server, note) => {
  const tables = await tablesOfEveryEngine(server);
  await each(tables, (table) => table.playFor(3));
  let inRecovery = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    await killInPlay(server, tables);
    if (kill % 5 === 0) {
      await killInRecovery(server, tables);
      inRecovery++;
    }
    await server.start();
    await each(tables, (table) => table.resume());
    await each(tables, (table) => table.check());
  }
  await checkAll(tables);

  const players = playersOf(tables);
  const total = (key) => players.reduce((sum, player) => sum + player[key], 0);
  assert.deepEqual(
    players.flatMap((player) => player.refusals),
    [],
  );
  assert.doesNotMatch(server.output, /snapshot_passed_over|table_broken/);
  note(tables.map((table) => `${table.engine.table.game}: ${table.acknowledged}`).join(', '));
  note(`${total('unheard')} on disk but not yet acknowledged, ${total('resent')} sent again`);
  note(`${inRecovery} more kills during recovery`);
});
