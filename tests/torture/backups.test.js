// Backups made while all four engines are in play and pictures come and go.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { backUp, withRestored } from '../support/backups.js';
import { scratch } from '../support/commands.js';
import { guest, Person } from '../support/person.js';
import { download, quartered, upload } from '../support/pictures.js';
import { sql } from '../support/scenario.js';
import { PROGRAM } from '../support/server.js';
import { assertCount, GAMES } from './support/games.js';
import { checkAll, each, playersOf, TIRELESS, tablesOfEveryEngine } from './support/play.js';
import { sized, trial } from './support/trial.js';

const BACKUPS = sized(1, 3);
const PLAYERS_ENTRIES = 'SELECT table_id, seq, client, n, hex(body) FROM log WHERE n > 0';

function pictureFile(server, number) {
  return join(server.data, 'pictures', `${String(number).padStart(64, '0')}.webp`);
}

/** Uploads pictures, and makes and deletes files as a clearing out would. */
async function churnPictures(server, images, goesOn) {
  const person = await guest(server, 'Painter');
  while (goesOn()) {
    const passing = Array.from({ length: 50 }, (_, at) => pictureFile(server, at));
    for (const file of passing) writeFileSync(file, 'passing');
    images.push((await upload(person, quartered(8 + images.length, 8))).image);
    for (const file of passing) rmSync(file);
  }
}

/** The restored table has all that was acknowledged beforehand, shows it, and plays on. */
async function checkTable(other, { engine, id, players, host }, acknowledgedBefore) {
  const theirs = players.map(({ client, first }) => `(client = ${client} AND n >= ${first})`);
  const kept = Number(sql(other, `SELECT count(*) FROM log WHERE ${theirs.join(' OR ')}`));
  assert.ok(kept >= acknowledgedBefore, `${kept} of ${acknowledgedBefore}`);
  const link = await Object.assign(new Person(other), { cookie: host.person.cookie }).join(id);
  assertCount(engine, link, kept);
  const { verb, ...fields } = engine.action(link);
  await link.act(verb, fields);
  assertCount(engine, link, kept + 1);
}

async function compare(server, other, tables, { acknowledged, images }) {
  assert.equal(sql(other, 'PRAGMA integrity_check'), 'ok');
  const onlyInBackup = `${PLAYERS_ENTRIES} EXCEPT ${PLAYERS_ENTRIES.replace('log', 'live.log')}`;
  assert.equal(sql(other, `ATTACH '${server.database}' AS live; ${onlyInBackup}`), '');
  await each(tables, (table, at) => checkTable(other, table, acknowledged[at]));
  for (const image of images) {
    assert.deepEqual(await download(other, image), await download(server, image));
  }
}

trial(
  'backups made under play restore what had been acknowledged',
  { limits: TIRELESS, postgres: null },
  async (server, note) => {
    const tables = await tablesOfEveryEngine(server);
    await each(tables, (table) => table.playFor(3));
    const images = [(await upload(tables[0].host.person, quartered(4, 4))).image];
    let goesOn = true;
    const busy = Promise.all([
      each(tables, (table) => table.play(() => goesOn)),
      churnPictures(server, images, () => goesOn),
    ]);
    const backups = [];
    try {
      for (let i = 0; i < BACKUPS; i++) {
        const before = {
          acknowledged: tables.map((table) => table.acknowledged),
          images: [...images],
        };
        backups.push([
          await backUp(server, join(scratch, `${i}.backup`), '--games', GAMES),
          before,
        ]);
      }
    } finally {
      goesOn = false;
      await busy;
    }

    await checkAll(tables);
    assert.deepEqual(
      playersOf(tables).flatMap((player) => player.refusals),
      [],
    );
    for (const [file, before] of backups) {
      await withRestored(file, (other) => compare(server, other, tables, before));
    }
    note(tables.map((table) => `${table.engine.table.game}: ${table.acknowledged}`).join(', '));
  },
);

trial(
  'a backup and its restoring fit in far less memory than the site',
  { postgres: null },
  async (server) => {
    const megabytes = sized(100, 400);
    writeFileSync(pictureFile(server, 0), '');
    truncateSync(pictureFile(server, 0), megabytes * 1e6);
    const file = join(scratch, 'large.backup');
    const sparingly = (...args) =>
      promisify(execFile)('prlimit', [`--data=${32e6}`, PROGRAM, ...args]);
    await sparingly('backup', '--data', server.data, file);
    const { stderr } = await sparingly('restore', '--data', join(scratch, 'large'), file);
    assert.ok(Number(stderr.match(/([\d.]+) MB\.$/m)[1]) >= megabytes, stderr);
  },
);
