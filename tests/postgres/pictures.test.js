// Pictures live in the database, so a server with an empty disk has them all.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { clearOut, letDaysPass, look } from '../support/admin.js';
import { token } from '../support/library.js';
import { registered } from '../support/person.js';
import { download, quartered, storedFiles, upload } from '../support/pictures.js';
import { postgresScenarios } from '../support/postgres-scenario.js';
import { eventually, sql } from '../support/scenario.js';
import { Draft } from '../support/workshop.js';

const scenario = postgresScenarios();

function emptyCache(server) {
  for (const name of storedFiles(server)) rmSync(join(server.data, 'pictures', name));
}

scenario('an upload is found again by every way of reading it', async (server) => {
  const ann = await registered(server, 'Ann');
  const { image } = await upload(ann, quartered(60, 40));
  const bytes = await download(server, image);

  emptyCache(server);
  const copies = await Promise.all([1, 2, 3, 4].map(() => download(server, image)));
  for (const copy of copies) assert.deepEqual(copy, bytes);
  assert.equal(storedFiles(server).length, 1);

  emptyCache(server);
  const draft = await Draft.start(ann, { template: 'tabletop' });
  await draft.post('picture', { path: 'art/a.webp', picture: image });
  assert.deepEqual(await draft.read('art/a.webp', 1), bytes);

  const table = await ann.newTable({ game: 'empty-table' });
  const link = await ann.join(table);
  await link.act('add', { look: token('A', image).placement.look, x: 0, y: 0 });
  await link.tell('save', { name: 'With a picture' });
  const [save] = (await link.fetch('saves')).saves;
  emptyCache(server);
  const file = await fetch(`${server.url}/api/tables/${table}/saves/${save.id}`, {
    headers: { cookie: ann.cookie },
  });
  assert.ok(Buffer.from(await file.arrayBuffer()).includes(bytes));

  const unknown = await fetch(`${server.url}/pictures/${'0'.repeat(64)}.webp`);
  assert.equal(unknown.status, 404);
});

scenario('a picture that is only in the cache is stored when it comes again', async (server) => {
  const ann = await registered(server, 'Ann');
  await upload(ann, quartered(60, 40));
  sql(server, 'DELETE FROM picture_files');
  const { image } = await upload(ann, quartered(60, 40));
  const bytes = await download(server, image);
  emptyCache(server);
  assert.deepEqual(await download(server, image), bytes);
});

scenario('a picture waits for the database, and nothing else does', async (server, postgres) => {
  const ann = await registered(server, 'Ann');
  const { image, thumbnail } = await upload(ann, quartered(60, 40));
  const bytes = await download(server, image);
  emptyCache(server);
  const small = await download(server, thumbnail);

  await postgres.stop();
  const waiting = download(server, image);
  await eventually(() => server.output.includes('pictures_unreachable'));
  assert.deepEqual(await download(server, thumbnail), small);
  await postgres.start();
  assert.deepEqual(await waiting, bytes);
});

scenario('clearing out takes the bytes, unless an upload has just brought them', async (server) => {
  const ann = await registered(server, 'Ann');
  await upload(ann, quartered(60, 40));
  await upload(ann, quartered(30, 30));
  letDaysPass(server, 31);
  const looked = await look(ann);
  sql(server, 'CREATE TABLE listed AS SELECT * FROM unused_pictures');
  const { image, thumbnail } = await upload(ann, quartered(30, 30));
  // As if the upload had stored its bytes, and not yet been noted.
  sql(server, 'INSERT INTO unused_pictures SELECT * FROM listed ON CONFLICT DO NOTHING');
  await clearOut(ann, looked);
  const kept = sql(server, "SELECT '/pictures/' || name FROM picture_files").split('\n');
  assert.deepEqual(new Set(kept), new Set([image, thumbnail]));
});
