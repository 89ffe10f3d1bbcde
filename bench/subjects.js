// The servers under load. Each is `{pid, tables, stop}`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { guest } from '../tests/support/person.js';
import { limited, UNHURRIED } from '../tests/support/scenario.js';
import { ROOT, startServer } from '../tests/support/server.js';
import { LoadedTable } from './load.js';
import { residentMegabytes } from './measure.js';
import { frame, Wire } from './wire.js';

const PLAYERS = 4;

function hangUp(tables) {
  for (const wire of tables.flatMap((table) => table.wires)) wire.socket.destroy();
}

async function sitDown(person, table) {
  const wire = new Wire(new URL(person.server.url).port);
  await wire.upgrade(`/ws/tables/${table}`, person.cookie);
  wire.write(frame('{"type":"hello","protocol":1,"client":0}'));
  await wire.until('v');
  return wire;
}

/** Seats the players and lays out the pieces, by the ordinary protocol. */
async function setTable(server, pieces) {
  const people = await Promise.all(Array.from({ length: PLAYERS }, () => guest(server, 'Player')));
  const id = await people[0].newTable({ game: 'empty-table' });
  const host = await people[0].join(id);
  for (const person of people.slice(1)) {
    await (await person.join(id, { invitation: host.table.invitations.play })).close();
  }
  await host.act('add', { design: 'card/as', x: 0, y: 0, count: pieces });
  await host.close();

  const wires = await Promise.all(people.map((person) => sitDown(person, id)));
  return new LoadedTable(wires, Object.keys(host.view), 'u');
}

/** The server as shipped but for the rate limit, with its data beside the build: on a real disk. */
export async function toybox({ tableCount, pieces }) {
  const data = mkdtempSync(join(ROOT, 'build/bench-'));
  const server = await startServer({ ...limited(UNHURRIED), data });
  const { pid } = server.process;
  await fetch(`${server.url}/api/site`);
  const idleMegabytes = residentMegabytes(pid);
  const tables = [];
  while (tables.length < tableCount) tables.push(await setTable(server, pieces));
  const stop = () => {
    hangUp(tables);
    return server.dispose();
  };
  return { pid, tables, idleMegabytes, stop };
}

export async function floor({ tableCount }) {
  const relay = spawn(join(ROOT, 'build/bench_floor'));
  const port = Number(String(await once(relay.stdout, 'data')));
  const tables = [];
  while (tables.length < tableCount) {
    const wires = [];
    while (wires.length < PLAYERS) {
      wires.push(new Wire(port));
      await wires.at(-1).connected;
    }
    tables.push(new LoadedTable(wires, ['p100'], 'a'));
  }
  const stop = () => {
    hangUp(tables);
    relay.stdin.end();
  };
  return { pid: relay.pid, tables, stop };
}
