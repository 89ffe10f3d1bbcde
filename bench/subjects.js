// Toybox and the floor under load. Each is a subject, as load.js has it, with a `stop`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { guest } from '../tests/support/person.js';
import { limited, UNHURRIED } from '../tests/support/scenario.js';
import { ROOT, startServer } from '../tests/support/server.js';
import { LoadedTable, MOVED, makeMany, PLAYERS } from './load.js';
import { residentMegabytes } from './measure.js';
import { frame, Wire } from './wire.js';

const TYPE_AT = '{"type":"'.length;
const HELLO = frame('{"type":"hello","protocol":1,"client":0}');

/** The first letter of the type, which is the load's for `update` and `error`. */
function kindOf(bytes, start) {
  return String.fromCharCode(bytes[start + TYPE_AT]);
}

function writeMove(n, key, x, y) {
  return frame(`{"type":"act","n":${n},"verb":"move","items":["${key}"],"x":${x},"y":${y}}`);
}

/** A member's socket at a table, through `server`, once its view has begun. */
export async function sitDown(person, table, server = person.server) {
  const wire = new Wire(new URL(server.url).port, kindOf);
  await wire.upgrade(`/ws/tables/${table}`, person.cookie);
  wire.write(HELLO);
  await wire.until('v');
  return wire;
}

/**
 * Seats the players and lays out the pieces, by the ordinary protocol, and gives a LoadedTable with
 * its `id` and `people`. They then play through `through`, which may be another node.
 */
export async function setTable(server, pieces, through = server) {
  const people = await Promise.all(Array.from({ length: PLAYERS }, () => guest(server, 'Player')));
  const id = await people[0].newTable({ game: 'empty-table' });
  const host = await people[0].join(id);
  for (const person of people.slice(1)) {
    await (await person.join(id, { invitation: host.table.invitations.play })).close();
  }
  await host.act('add', { design: 'card/as', x: 0, y: 0, count: pieces });

  const wires = await Promise.all(people.map((person) => sitDown(person, id, through)));
  await host.close();
  return Object.assign(new LoadedTable(wires, Object.keys(host.view), writeMove), { id, people });
}

/** The server as shipped but for the limits on rates, with its data beside the build: on a real disk. */
export async function toybox({ tableCount, pieces }) {
  const data = mkdtempSync(join(ROOT, 'build/bench-'));
  const server = await startServer({ ...limited(UNHURRIED), data });
  const { pid } = server.process;
  const tables = [];
  const stop = () => {
    for (const table of tables) table.hangUp();
    return server.dispose();
  };
  try {
    await fetch(`${server.url}/api/site`);
    const idleMegabytes = residentMegabytes(pid);
    await makeMany(tableCount, async () => tables.push(await setTable(server, pieces)));
    return { pid, tables, server, idleMegabytes, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Runs a server that prints its port and ends when its standard input does. */
export async function startPeer(program, args = []) {
  const child = spawn(program, args, {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const ended = once(child, 'exit');
  const port = Number(String(await Promise.race([once(child.stdout, 'data'), ended])).trim());
  if (child.exitCode !== null || !port) throw new Error(`${program} ${args} did not start`);
  const tables = [];
  const stop = () => {
    for (const table of tables) table.hangUp();
    child.stdin.end();
    return ended;
  };
  return { pid: child.pid, port, tables, stop };
}

export async function floor({ tableCount }) {
  const relay = await startPeer(join(ROOT, 'build/bench_floor'));
  while (relay.tables.length < tableCount) {
    const wires = [];
    while (wires.length < PLAYERS) {
      wires.push(new Wire(relay.port, () => MOVED));
      await wires.at(-1).connected;
    }
    relay.tables.push(new LoadedTable(wires, ['p100'], writeMove));
  }
  return relay;
}
