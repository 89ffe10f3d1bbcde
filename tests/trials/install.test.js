import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { tableOfThree } from '../support/person.js';
import { quartered, upload } from '../support/pictures.js';
import { ROOT, scratchFolder, startServer } from '../support/server.js';

test('once installed, the server has its client, pieces, games and worker, and needs no Node', async () => {
  const prefix = scratchFolder();
  execFileSync('cmake', ['--install', join(ROOT, 'build'), '--prefix', prefix]);
  const server = await startServer({ program: join(prefix, 'bin/toybox'), env: { PATH: '' } });
  try {
    const { ann } = await tableOfThree(server);
    await ann.act('draw', { items: [ann.deck.key] });
    const page = await (await fetch(server.url)).text();
    const picture = await upload(ann.person, quartered(60, 40));
    for (const path of [page.match(/src="(.+?)"/)[1], ann.hand[0].image, picture.image]) {
      assert.equal((await fetch(server.url + path)).status, 200);
    }
    rmSync(join(prefix, 'bin/toybox-media'));
    await assert.rejects(upload(ann.person, quartered(60, 40)), /cannot start toybox-media/);
  } finally {
    await server.dispose();
    rmSync(prefix, { recursive: true });
  }
});
