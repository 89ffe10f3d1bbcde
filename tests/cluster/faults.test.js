// Parts of a cluster fail while all four engines are in play through Caddy.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, Cluster } from '../support/cluster.js';
import { guest } from '../support/person.js';
import { eventually, metric, sql } from '../support/scenario.js';
import { GAMES } from '../torture/support/games.js';
import { checkAll, playersOf, TIRELESS, tablesOfEveryEngine } from '../torture/support/play.js';

/** The promise. It is mostly the lease and a browser's patience, whatever the machine's speed. */
const RESUMES_WITHIN_MS = 15_000;
const BROWSERS_PATIENCE_MS = 10_000;

let cluster;

before(async () => {
  cluster = await Cluster.start({ flags: ['--games', GAMES, '--fetch', 'off'], limits: TIRELESS });
});

after(() => cluster.dispose());

function isOpen({ socket }) {
  return socket.readyState === socket.OPEN;
}

async function takeTurn(player, isObserver) {
  if (!isOpen(player.link)) await player.reconnect();
  const { link } = player;
  const givingUp = setTimeout(() => link.close(), BROWSERS_PATIENCE_MS);
  try {
    if (isObserver) return await link.catchUp();
    await Promise.all([...player.unanswered.keys()].map((n) => player.act(n)));
    if (player.unanswered.size > 0) return undefined;
    const answers = await Promise.all([player.act(), player.act()]);
    return answers.find((answer) => answer?.type === 'ack');
  } finally {
    clearTimeout(givingUp);
  }
}

/** As a browser does: after a drop it connects again, and repeats what was not answered. */
async function persist(player, isObserver, play) {
  while (play.goesOn || player.unanswered.size > 0) {
    const began = Date.now();
    const answer = await takeTurn(player, isObserver).catch((error) => {
      if (error instanceof assert.AssertionError || error instanceof TypeError) throw error;
    });
    if (answer) player.lastSuccessBegan = began;
    await sleep(answer ? 20 : 200);
  }
}

async function untilAllHavePlayed(everybody, playing) {
  const since = Date.now();
  const haveAll = () => everybody.every((player) => player.lastSuccessBegan >= since);
  await Promise.race([eventually(haveAll), playing]);
  return Date.now() - since;
}

async function untilWhole() {
  await cluster.run('start');
  const reached = (node) => metric(node, 'toybox_nodes_reached').catch(() => 0);
  await eventually(async () => (await Promise.all(cluster.nodes.map(reached))).join() === '2,2,2');
}

/** `fault` gets a node that owns a table. Once play has resumed, `mend` gets it too. */
function underPlay(name, fault, mend = () => {}) {
  test(name, { timeout: 120_000 }, async (context) => {
    await untilWhole();
    const tables = await tablesOfEveryEngine(cluster.front);
    const everybody = tables.flatMap((table) => table.everybody);
    const players = playersOf(tables);
    const owner = await cluster.ownerOf(tables[0].id);
    const play = { goesOn: true };
    const playing = Promise.all(everybody.map((p) => persist(p, !players.includes(p), play)));
    try {
      await untilAllHavePlayed(everybody, playing);
      await fault(owner, tables);
      const took = await untilAllHavePlayed(everybody, playing);
      context.diagnostic(`play resumed after ${(took / 1000).toFixed(1)} s`);
      assert.ok(took < RESUMES_WITHIN_MS, `Play resumed only after ${took} ms`);
      await mend(owner, tables);
      await untilAllHavePlayed(everybody, playing);
    } finally {
      play.goesOn = false;
      await playing;
    }
    for (const player of everybody) if (!isOpen(player.link)) await player.reconnect();
    await checkAll(tables);
    const refusals = players.flatMap((player) => player.refusals);
    assert.deepEqual(
      refusals.filter(({ code }) => code !== 'unavailable'),
      [],
    );
    await Promise.all(everybody.map(({ link }) => link.close()));
  });
}

async function assertMoved(owner, [table]) {
  assert.ok(cluster.others(owner).includes(await cluster.ownerOf(table.id)));
}

async function wake(node) {
  const starts = node.output.split('Toybox is ready').length;
  node.signal('SIGCONT');
  await eventually(() => node.output.split('Toybox is ready').length > starts);
  assert.match(node.output, /lease_lost/);
}

underPlay('the owner of a table is killed', (owner) => owner.signal('SIGKILL'), assertMoved);

underPlay(
  'the owner is frozen past its lease, and woken',
  (owner) => owner.signal('SIGSTOP'),
  wake,
);

underPlay(
  'a draining node hands its tables over',
  async (owner) => {
    const epoch = await owner.epoch();
    await owner.stop();
    assert.equal(sql(cluster, `SELECT count(*) FROM nodes WHERE id = ${epoch}`), '0');
  },
  assertMoved,
);

underPlay('NATS is killed and started again', async () => {
  cluster.nats.signal('SIGKILL');
  await eventually(() => cluster.nodes.every((node) => node.output.includes('bus_lost')));
  await cluster.nats.start();
});

/** For longer than a lease: the nodes must not take one another's silence for death. */
underPlay('PostgreSQL crashes, and is away for longer than a lease', async () => {
  const members = () => sql(cluster, 'SELECT id FROM nodes ORDER BY id');
  const before = members();
  cluster.database.signal('SIGQUIT');
  await sleep(6500);
  await cluster.database.start();
  await eventually(() => sql(cluster, 'SELECT max(clock_ms() - renewed) FROM node_leases') < 2000);
  assert.equal(members(), before);
});

test('an owner that has been ousted writes nothing, even where nobody else has', async () => {
  await untilWhole();
  const ann = await guest(cluster.front, 'Ann');
  const id = await ann.newTable({ game: 'empty-table' });
  await ann.join(id);
  const owner = await cluster.ownerOf(id);
  const link = await at(owner, ann).join(id);
  const { seq } = await link.act('add', { design: 'chip/red', x: 0, y: 0 });
  const epoch = await owner.epoch();

  owner.signal('SIGSTOP');
  sql(cluster, `DELETE FROM nodes WHERE id = ${epoch}`);
  const stale = link.attempt('add', { design: 'chip/red', x: 50, y: 0 }).catch(() => 'dropped');
  link.send({ type: 'chat', text: 'From beyond' });
  await wake(owner);

  assert.equal(await stale, 'dropped');
  assert.ok((await owner.epoch()) > epoch);
  const ofTable = `table_id = (SELECT id FROM tables WHERE code = '${id}')`;
  assert.equal(sql(cluster, `SELECT max(seq) FROM log WHERE ${ofTable}`), String(seq));
  assert.equal(sql(cluster, "SELECT count(*) FROM chat WHERE body LIKE '%beyond%'"), '0');
});
