// The servers under load. Each is `{pid, tables, stop}`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { guest } from '../tests/support/person.js';
import { limited, UNHURRIED } from '../tests/support/scenario.js';
import { ROOT, startServer } from '../tests/support/server.js';
import { LoadedTable } from './load.js';
import { residentMegabytes } from './measure.js';
import { frame, upgrade } from './wire.js';

const PLAYERS = 4;

function hangUp(tables) {
  for (const socket of tables.flatMap((table) => table.sockets)) socket.destroy();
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

  const sockets = await Promise.all(
    people.map((person) => upgrade(`${server.url}/ws/tables/${id}`, person.cookie)),
  );
  for (const socket of sockets)
    socket.write(frame('{"type":"hello","protocol":1,"client":0}'), 'latin1');
  await Promise.all(sockets.map((socket) => once(socket, 'readable')));
  return new LoadedTable(sockets, Object.keys(host.view), 'u');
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
    const sockets = [];
    while (sockets.length < PLAYERS) {
      sockets.push(connect(port, '127.0.0.1'));
      await once(sockets.at(-1), 'connect');
    }
    tables.push(new LoadedTable(sockets, ['p100'], 'a'));
  }
  const stop = () => {
    hangUp(tables);
    relay.stdin.end();
  };
  return { pid: relay.pid, tables, stop };
}
