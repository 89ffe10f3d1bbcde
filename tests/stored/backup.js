// A site with one of each thing that a backup holds. `record` makes it, and `check` opens it once
// it is restored. `node tests/stored/backup.js` stores a backup of it in the present format.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { backUp } from '../support/backups.js';
import { counting, playing, totalIn, writeFiles } from '../support/packs.js';
import { PASSWORD, Person, registered } from '../support/person.js';
import { download, quartered, upload } from '../support/pictures.js';
import { scratchFolder, startServer } from '../support/server.js';
import * as packs from './packs.js';

export const OWN_GAME = { ...counting(7), 'notes/empty.txt': '', '.git/HEAD': 'not a game’s' };

async function digestOf(server, address) {
  return createHash('sha256')
    .update(await download(server, address))
    .digest('hex');
}

export async function record(server) {
  const ann = await registered(server, 'ann');
  const { image } = await upload(ann, quartered(8, 8));
  return { packs: await packs.record(ann), image, digest: await digestOf(server, image) };
}

/** The backup had a games folder with OWN_GAME as `own`. */
export async function check(server, expected) {
  const ann = new Person(server);
  await ann.api('POST', '/api/sign-in', { name: 'ann', password: PASSWORD });
  await packs.check(ann, expected.packs);
  assert.equal(await digestOf(server, expected.image), expected.digest);
  assert.equal(totalIn((await playing(ann, { game: 'own' })).view), 'Total 0 (by 7)');
  assert.equal(readFileSync(join(server.data, 'games/own/notes/empty.txt'), 'utf8'), '');
}

async function store() {
  const games = scratchFolder();
  writeFiles(join(games, 'own'), OWN_GAME);
  const server = await startServer({ flags: ['--games', games] });
  const expected = await record(server);
  const bytes = readFileSync(await backUp(server, join(server.data, 'backup'), '--games', games));
  const start = fileURLToPath(new URL(`backup-${bytes.readUInt32BE(60)}`, import.meta.url));
  writeFileSync(`${start}.gz`, gzipSync(bytes));
  writeFileSync(`${start}.json`, `${JSON.stringify(expected, null, 2)}\n`);
  await server.dispose();
  rmSync(games, { recursive: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await store();
