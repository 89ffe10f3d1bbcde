// SIGTERM: what is under way is finished, and nothing new is begun.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { add, counting, playing, settled, totalIn } from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { download, quartered, storedFiles } from '../support/pictures.js';
import { signal, workersOf } from '../support/processes.js';
import { eventually, metric, scenario } from '../support/scenario.js';
import { zip } from '../support/zip.js';

async function beginStopping(server) {
  server.process.kill('SIGTERM');
  await eventually(() => server.output.includes('info stopping signal=TERM'));
}

async function startAgain(server) {
  assert.deepEqual(await server.exited, [0, null]);
  await server.start();
}

scenario('actions in flight are acknowledged, and later ones are left alone', async (server) => {
  const ann = await registered(server, 'ann');
  const { game } = await ann.api('POST', '/api/packs/zip?name=mine', zip(counting(1)));
  await settled(ann, game.id);
  const link = await playing(ann, { game: game.id });
  const workers = workersOf(server);
  for (const worker of workers) signal(worker, 'SIGSTOP');
  const inFlight = [add(link), add(link), add(link)];
  await link.catchUp();

  await beginStopping(server);
  const late = assert.rejects(add(link), /No ack\|error came/);
  assert.equal((await fetch(`${server.url}/healthz`)).status, 503);
  for (const worker of workers) signal(worker, 'SIGCONT');
  await Promise.all([...inFlight, late]);
  assert.equal((await link.next('bye')).retry, true);

  await startAgain(server);
  assert.equal(totalIn((await ann.join(link.id)).view), 'Total 3 (by 1)');
});

/** Sends all but the last byte. */
async function beginUpload(server, bytes) {
  const { cookie } = await guest(server, 'Ann');
  const headers = { cookie, 'content-length': bytes.length };
  const sending = request(`${server.url}/api/pictures`, { method: 'POST', headers });
  sending.write(bytes.subarray(0, -1));
  await eventually(async () => (await metric(server, 'toybox_transfers')) === 1);
  return sending;
}

scenario('an upload under way is finished', async (server) => {
  const bytes = quartered(8, 8);
  const sending = await beginUpload(server, bytes);
  await beginStopping(server);
  const [response] = await once(sending.end(bytes.subarray(-1)), 'response');
  const answer = JSON.stringify(await json(response));
  assert.equal(response.statusCode, 200, answer);
  await startAgain(server);
  await download(server, answer.match(/\/pictures\/\w+\.webp/)[0]);
});

scenario('an upload that stalls is cut off, and leaves nothing', async (server) => {
  const cut = once(await beginUpload(server, quartered(8, 8)), 'error');
  await server.stop();
  await cut;
  assert.deepEqual(storedFiles(server), []);
});
