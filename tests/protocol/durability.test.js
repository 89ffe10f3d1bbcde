import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { guest, tableOfThree } from '../support/person.js';
import { eventually, limited, metric, scenario, sql, UNHURRIED } from '../support/scenario.js';
import { ROOT, scratchFolder } from '../support/server.js';

async function crash(server) {
  await server.kill();
  await server.start();
}

/** Sends `count` actions at once, each adding a chip whose x is the action's number. */
function addChips(link, count) {
  for (let sent = 0; sent < count; sent++) {
    link.n++;
    link.send({
      type: 'act',
      n: link.n,
      verb: 'add',
      design: 'chip/red',
      x: link.n,
      y: link.client,
    });
  }
}

function chipsOf(link) {
  return link
    .items((chip) => chip.y === link.client)
    .map((chip) => chip.x)
    .sort((a, b) => a - b);
}

function highestAck(link) {
  return Math.max(
    0,
    ...link.frames.map(JSON.parse).map((message) => (message.type === 'ack' ? message.n : 0)),
  );
}

scenario(
  'after kill -9 in mid-play every acknowledged action is there, once',
  limited(UNHURRIED),
  async (server) => {
    const { id, ann, bob } = await tableOfThree(server, { game: 'empty-table' });
    let links = [ann, bob];
    for (const killAfter of [1, 40, 7, 150, 90]) {
      const from = links[0].n;
      for (const link of links) addChips(link, 200);
      await links[0].next('ack', (ack) => ack.n === from + killAfter);
      await crash(server);

      const heard = Math.max(...links.map((link) => link.seq));
      const acked = links.map(highestAck);
      links = await Promise.all(
        [ann, bob].map(({ person, client }) => person.join(id, { client })),
      );
      assert.ok(links[0].seq >= heard);
      for (const [at, link] of links.entries()) {
        assert.ok(link.welcome.acked >= acked[at]);
        await link.act('add', {
          n: link.welcome.acked || undefined,
          design: 'chip/red',
          x: 1,
          y: link.client,
        });
        assert.deepEqual(
          chipsOf(link),
          Array.from({ length: link.n }, (_, i) => i + 1),
        );
      }
    }
  },
);

scenario(
  'nobody hears of an action until the database has taken it',
  { postgres: null },
  async (server) => {
    const { id, ann, bob, eve } = await tableOfThree(server);
    const blocker = spawn('sqlite3', [server.database]);
    blocker.stdin.write('.timeout 5000\nBEGIN IMMEDIATE;\nSELECT 1;\n');
    await once(blocker.stdout, 'data');

    const before = [ann.seq, bob.seq];
    const rolled = ann.act('roll', { items: [ann.die.key] });
    await eventually(async () => (await fetch(`${server.url}/healthz`)).status === 503);
    eve.send({ type: 'view' });
    await sleep(200);
    assert.deepEqual([ann.seq, bob.seq, eve.seq], [...before, before[1]]);

    blocker.stdin.end();
    const { seq } = await rolled;
    await crash(server);
    assert.equal((await bob.person.join(id)).seq, seq);
    assert.match(server.output, /store_failing cause="database is locked/);
  },
);

scenario('hands, the order of the deck and undo all outlast a crash', async (server) => {
  const { id, ann, bob } = await tableOfThree(server);
  await ann.act('deal', { items: [ann.deck.key], count: 2 });
  await bob.act('draw', { items: [bob.deck.key] });
  const drawn = bob.hand.at(-1).name;
  await ann.act('rewind');
  await bob.catchUp();
  const before = structuredClone(bob.view);
  await bob.act('move', { items: [bob.die.key], x: 5, y: 5 });
  await crash(server);

  const back = await bob.person.join(id);
  await back.act('undo');
  assert.deepEqual(back.view, before);
  await back.act('draw', { items: [back.deck.key] });
  assert.equal(back.hand.at(-1).name, drawn);
});

scenario(
  'a deletion can be undone from behind snapshots, after the table has left memory',
  limited({ ...UNHURRIED, 'idle-seconds': 1 }),
  async (server) => {
    const ann = await guest(server, 'Ann');
    const id = await ann.newTable();
    const link = await ann.join(id);
    const start = structuredClone(link.view);
    await link.act('delete', { items: [link.deck.key] });
    const steps = Array.from({ length: 1000 }, (_, x) => x);
    const items = link.items((item) => item.kind === 'die').map((die) => die.key);
    await Promise.all(steps.map((x) => link.act('move', { items, x, y: 0 })));
    await link.close();
    await eventually(async () => (await metric(server, 'toybox_tables_live')) === 0);

    const back = await ann.join(id, { client: link.client });
    assert.equal(back.welcome.acked, 1001);
    assert.ok(Number(sql(server, 'SELECT count(*) FROM snapshots')) >= 2);
    await Promise.all([...steps, 'the deletion'].map(() => back.act('undo')));
    assert.deepEqual(back.view, start);
  },
);

scenario('a damaged snapshot falls back on the log', async (server) => {
  const { id, ann } = await tableOfThree(server);
  await ann.act('deal', { items: [ann.deck.key], count: 2 });
  await server.stop();
  assert.equal((await ann.next('bye')).retry, true);
  assert.equal(sql(server, 'UPDATE snapshots SET body = substr(body, 1, 500) RETURNING 1'), '1');
  await server.start();
  const back = await ann.person.join(id, { client: ann.client });
  assert.deepEqual([back.view, back.welcome.acked], [ann.view, 1]);
});

scenario("a table outlives its game's folder", async (server) => {
  const games = scratchFolder();
  cpSync(join(ROOT, 'games/dice'), join(games, 'mine'), { recursive: true });
  server.flags = ['--games', games];
  await crash(server);
  const ann = await guest(server, 'Ann');
  const neverOpened = await ann.newTable({ game: 'mine' });

  rmSync(join(games, 'mine'), { recursive: true });
  await crash(server);
  assert.deepEqual((await ann.api('GET', '/api/games')).games, []);
  assert.ok((await ann.join(neverOpened)).die);
  rmSync(games, { recursive: true });
});
