// A disk that is full, fails to sync, is slow or is stuck. See support/faulty_disk.c.
import assert from 'node:assert/strict';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratch } from '../support/commands.js';
import { guest } from '../support/person.js';
import { download, quartered, storedFiles, upload } from '../support/pictures.js';
import { assertRefused, eventually } from '../support/scenario.js';
import { ROOT } from '../support/server.js';
import { checkAll, each, playersOf, TIRELESS, tablesOfEveryEngine } from './support/play.js';
import { below, sized, trial } from './support/trial.js';

const SWITCH = join(scratch, 'disk');
const ROUNDS = sized(1, 10);
const FAULTY = {
  limits: TIRELESS,
  env: { LD_PRELOAD: join(ROOT, 'build/libfaulty_disk.so'), FAULTY_DISK: SWITCH },
};

const wasMet = () => existsSync(`${SWITCH}.met`);
const health = async (server) => (await fetch(`${server.url}/healthz`)).status;

async function during(fault, run) {
  rmSync(`${SWITCH}.met`, { force: true });
  writeFileSync(SWITCH, fault);
  try {
    const result = await run();
    assert.ok(wasMet(), `The server never met the fault "${fault}"`);
    return result;
  } finally {
    rmSync(SWITCH);
  }
}

function heard(tables) {
  return tables.map((table) => [
    table.acknowledged,
    ...table.everybody.map(({ link }) => link.seq),
  ]);
}

function quieten(tables) {
  return each(tables, (table) => Promise.all(table.everybody.map(({ link }) => link.catchUp())));
}

/** From a quiet moment on, nothing can be synced, so nobody may hear of anything. */
async function actUnheard(tables, hasTakenEffect) {
  const before = heard(tables);
  const answers = playersOf(tables).map((player) => player.act());
  await eventually(hasTakenEffect);
  answers.push(...playersOf(tables).map((player) => player.act()));
  await sleep(300);
  assert.deepEqual(heard(tables), before);
  return answers;
}

async function playOn(server, tables) {
  await eventually(async () => (await health(server)) === 200);
  const before = tables.map((table) => table.acknowledged);
  await each(tables, (table) => table.playFor(5));
  assert.deepEqual(
    tables.map((table) => table.acknowledged - 5),
    before,
  );
}

async function crashAndCheck(server, tables) {
  await server.kill();
  await server.start();
  await each(tables, (table) => table.resume());
  await checkAll(tables);
}

function refusalCodes(tables) {
  return [
    ...new Set(playersOf(tables).flatMap(({ refusals }) => refusals.map(({ code }) => code))),
  ];
}

trial('while syncs fail nothing is acknowledged, and play resumes', FAULTY, async (server) => {
  const tables = await tablesOfEveryEngine(server);
  for (let round = 0; round < ROUNDS; round++) {
    const isFailing = async () => (await health(server)) === 503;
    await quieten(tables);
    await Promise.all(await during('sync-fails', () => actUnheard(tables, isFailing)));
    await playOn(server, tables);
  }
  assert.ok(refusalCodes(tables).every((code) => code === 'unavailable'));
  assert.match(server.output, /store_failing cause="disk I\/O error.*store_recovered/s);
  await crashAndCheck(server, tables);
});

trial('a stuck disk delays actions, and a kill then loses none', FAULTY, async (server) => {
  const tables = await tablesOfEveryEngine(server);
  for (let round = 0; round < ROUNDS; round++) {
    await quieten(tables);
    await Promise.all(await during('stuck', () => actUnheard(tables, wasMet)));
    await playOn(server, tables);
    await quieten(tables);
    await during('stuck', async () => {
      const answers = await actUnheard(tables, wasMet);
      assert.equal((await fetch(`${server.url}/metrics`)).status, 200);
      await server.kill();
      await Promise.all(answers);
    });
    await server.start();
    await each(tables, (table) => table.resume());
  }
  assert.deepEqual(refusalCodes(tables), []);
  await checkAll(tables);
});

trial('a slow disk refuses nothing', FAULTY, async (server) => {
  const tables = await tablesOfEveryEngine(server);
  await during('slow', () => each(tables, (table) => table.playFor(sized(9, 300))));
  assert.deepEqual(refusalCodes(tables), []);
  await crashAndCheck(server, tables);
});

async function fillInMidPlay(server, tables, whileFull) {
  let isPlaying = true;
  const playing = each(tables, (table) => table.play(() => isPlaying));
  await sleep(below(50));
  await during('full', async () => {
    await eventually(async () => (await health(server)) === 503).finally(() => {
      isPlaying = false;
    });
    await whileFull?.();
  });
  await playing;
}

trial('a disk that fills in mid-play loses nothing, and play resumes', FAULTY, async (server) => {
  const tables = await tablesOfEveryEngine(server);
  const resume = async () => {
    await server.start();
    await each(tables, (table) => table.resume());
  };
  for (let round = 0; round < ROUNDS; round++) {
    await fillInMidPlay(server, tables);
    await playOn(server, tables);
    await fillInMidPlay(server, tables, () => server.kill());
    await resume();
    await checkAll(tables);
    // A clean stop removes the write-ahead log, so that the next round's must grow.
    await server.stop();
    await resume();
  }
  assert.ok(refusalCodes(tables).every((code) => code === 'unavailable'));
  assert.match(server.output, /store_failing cause="database or disk is full/);
});

const FAULTY_PICTURES = { env: { ...FAULTY.env, FAULTY_FILES: '/pictures/' } };

for (const fault of ['full', 'sync-fails']) {
  trial(`a picture is refused whole: ${fault}`, FAULTY_PICTURES, async (server) => {
    const ann = await guest(server, 'Ann');
    const picture = quartered(64, 64);
    const answer = await during(fault, () => ann.request('POST', '/api/pictures', picture));
    assertRefused(answer, 'unavailable');
    assert.deepEqual(storedFiles(server), []);
    const { image } = await upload(ann, picture);
    assert.ok((await download(server, image)).length > 0);
  });
}
