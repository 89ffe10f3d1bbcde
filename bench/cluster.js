// What a move costs in a cluster: on its table's owner, through another node, and in the database.
import { Cluster } from '../tests/support/cluster.js';
import { guest } from '../tests/support/person.js';
import { sql, UNHURRIED } from '../tests/support/scenario.js';
import { interleave, LoadedTable, makeMany, movesMade, PLAYERS, pace, saturate } from './load.js';
import { cpuMicroseconds, residentMegabytes } from './measure.js';
import { setTable, sitDown, toybox } from './subjects.js';

const PIECES = 200;

/** Or else it would do so while it is being measured. */
async function letItReadItsGames(server) {
  await (await guest(server, 'Reader')).api('GET', '/api/games');
}

async function reseat(table, node) {
  const wires = await Promise.all(table.people.map((person) => sitDown(person, table.id, node)));
  table.hangUp();
  return new LoadedTable(wires, table.keys, table.writeMove);
}

/** Gives each of the subject's `parts` its own CPU time a move. */
async function costsOf(load, subject, milliseconds) {
  const { parts, tables } = subject;
  const before = { moves: movesMade(tables), cpu: Object.values(parts).map(cpuMicroseconds) };
  const { rate, delay = 0 } = await load({ tables, pid: [] }, milliseconds);
  const made = movesMade(tables) - before.moves;
  const costs = Object.entries(parts).map(([name, pid], at) => [
    name,
    (cpuMicroseconds(pid) - before.cpu[at]) / made,
  ]);
  return { rate, delay, ...Object.fromEntries(costs) };
}

function figuresOf(prefix, { alone, direct, through }) {
  return {
    [`${prefix}alone_microseconds_per_move`]: alone.owner,
    [`${prefix}owner_microseconds_per_move`]: direct.owner,
    [`${prefix}database_microseconds_per_move`]: direct.database,
    [`${prefix}through_owner_microseconds`]: through.owner,
    [`${prefix}through_other_node_microseconds`]: through.other,
    [`${prefix}through_nats_microseconds`]: through.nats,
    [`${prefix}owner_and_database_over_alone`]: (direct.owner + direct.database) / alone.owner,
    [`${prefix}through_over_direct`]:
      (through.owner + through.other + through.nats + through.database) /
      (direct.owner + direct.database),
  };
}

/** The tables are opened while one node is up, so that it owns them all. */
async function arrange(site, tableCount, loaded) {
  const [owner, other] = site.nodes;
  await site.run('stop', 'caddy', 'node2', 'node3');
  await makeMany(2 * tableCount, async () => loaded.push(await setTable(owner, PIECES)));
  await other.start();
  await Promise.all([owner, other].map(letItReadItsGames));
  const idle = residentMegabytes(other.pid);
  const reseated = await makeMany(tableCount, (at) => reseat(loaded[tableCount + at], other));
  loaded.splice(tableCount, tableCount, ...reseated);
  const parts = { owner: owner.pid, database: site.database.pid };
  return {
    direct: { tables: loaded.slice(0, tableCount), parts },
    through: { tables: reseated, parts: { ...parts, other: other.pid, nats: site.nats.pid } },
    socketKilobytes: ((residentMegabytes(other.pid) - idle) * 1024) / (tableCount * PLAYERS),
  };
}

export async function cluster({ quick }) {
  const [tableCount, rounds, milliseconds] = quick ? [20, 1, 500] : [100, 5, 2000];
  const site = await Cluster.start({ limits: UNHURRIED });
  const loaded = [];
  let alone;
  try {
    const { socketKilobytes, ...inCluster } = await arrange(site, tableCount, loaded);
    alone = await toybox({ tableCount, pieces: PIECES });
    await letItReadItsGames(alone.server);
    const subjects = { alone: { ...alone, parts: { owner: alone.pid } }, ...inCluster };
    const measure = (load) => interleave(subjects, rounds, (s) => costsOf(load, s, milliseconds));
    const paced = await measure(pace);
    const saturated = await measure(saturate);
    const logBytes = sql(site, "SELECT pg_total_relation_size('log') / count(*) FROM log");
    return {
      ...figuresOf('cluster_', saturated),
      cluster_moves_per_second: saturated.direct.rate,
      ...figuresOf('cluster_paced_', paced),
      cluster_paced_delay_ms: paced.direct.delay,
      cluster_paced_through_delay_ms: paced.through.delay,
      cluster_database_bytes_per_move: Number(logBytes),
      cluster_other_node_kilobytes_per_socket: socketKilobytes,
    };
  } finally {
    for (const table of loaded) table.hangUp();
    await alone?.stop();
    await site.dispose();
  }
}
