// Bad neighbours, at the standard limits. Each is dealt with while another table plays on.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { guest } from '../support/person.js';
import { megabytes, signal, workersOf } from '../support/processes.js';
import { assertRefused, eventually, metric } from '../support/scenario.js';
import { Bystander, median } from './support/bystander.js';
import { IS_FULL, sized, times, trial } from './support/trial.js';

const ROUNDS = sized(1, 5);
const MOVES = sized(5, 60);
const SLOWDOWN_MAX = 2;
const MEGABYTES_MAX = 200;

async function hosting(server, game) {
  const person = await guest(server, 'Neighbour');
  const id = await person.newTable({ game });
  return Object.assign(await person.join(id), { id, person });
}

async function watching(server, host) {
  const person = await guest(server, 'Observer');
  const link = await person.join(host.id, { invitation: host.table.invitations.watch });
  return Object.assign(link, { person });
}

/**
 * `prepare` returns a function that misbehaves once. That is repeated while the bystander moves, and
 * the bystander's delays are compared with those of the calm rounds in between.
 */
function neighbour(name, prepare, limits) {
  trial(name, { limits }, async (server, note) => {
    const bystander = await Bystander.at(server);
    const [calm, troubled] = [[], []];
    try {
      const misbehave = await prepare(server);
      for (let round = 0; round < ROUNDS; round++) {
        calm.push(...(await bystander.move(MOVES)));
        let isMoving = true;
        const moving = bystander.move(MOVES).finally(() => {
          isMoving = false;
        });
        const misbehaving = async () => {
          do await misbehave();
          while (isMoving);
        };
        troubled.push(...(await Promise.all([moving, misbehaving()]))[0]);
      }
    } finally {
      await bystander.leave();
    }
    const peak = megabytes(server.process.pid, 'VmHWM');
    assert.ok(peak < MEGABYTES_MAX, `The server took ${peak} MB`);
    if (!IS_FULL) return;
    const [usual, delay] = [calm, troubled].map(median);
    note(`median delay ${delay.toFixed(2)} ms against ${usual.toFixed(2)}; ${peak.toFixed()} MB`);
    assert.ok(delay <= SLOWDOWN_MAX * usual, 'The other table was slowed');
  });
}

neighbour('a script that never ends is stopped', async (server) => {
  const host = await hosting(server, 'tally');
  return async () => {
    assertRefused(await host.attempt('type', { text: 'spin' }), 'fault', /server\.lua:\d+/);
    await host.act('type', { text: 'add' });
  };
});

neighbour('a hung worker holds up only its own table', async (server) => {
  const host = await hosting(server, 'tally');
  return async () => {
    const [worker] = workersOf(server);
    signal(worker, 'SIGSTOP');
    const waiting = host.act('type', { text: 'add' });
    await sleep(300);
    signal(worker, 'SIGCONT');
    await waiting;
  };
});

neighbour(
  'a client that never reads is dropped',
  async (server) => {
    const host = await hosting(server, 'empty-table');
    await host.act('add', { design: 'chip/red', x: 0, y: 0, count: 1000 });
    const items = Object.keys(host.view);
    return async () => {
      const deaf = await watching(server, host);
      deaf.socket.pause();
      await host.catchUp();
      for (let turns = 0; host.members.get(deaf.me.id).present; turns++) {
        assert.ok(turns < 2000, 'It was never dropped');
        await host.act('turn', { items, by: 1 });
        host.frames.length = 0;
        if (IS_FULL) await sleep(50);
      }
      await deaf.close();
    };
  },
  // Filling the standard queue at the standard rate would take minutes.
  { 'queue-bytes': 500_000, 'change-bytes-per-second': 1e9, 'messages-per-second': 1e6 },
);

/** A handshake and then a ping, a byte at a time. */
async function dribble(server) {
  const { hostname, port } = new URL(server.url);
  const ping = '{"type":"ping"}';
  const text =
    'GET /ws/lobby HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
    'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n' +
    `\x81${String.fromCharCode(0x80 | ping.length)}\0\0\0\0${ping}`;
  const socket = connect(Number(port), hostname).setNoDelay().setEncoding('latin1');
  await once(socket, 'connect');
  for (const character of text) {
    socket.write(character, 'latin1');
    await sleep(sized(1, 5));
  }
  let answer = '';
  for await (const part of socket) {
    answer += part;
    if (answer.includes('"pong"')) return;
  }
  assert.fail(`It was cut off: ${answer}`);
}

neighbour('clients that dribble bytes are answered', (server) => {
  return () => Promise.all(times(sized(10, 50), () => dribble(server)));
});

neighbour('a client that floods is sent away', async (server) => {
  const host = await hosting(server, 'poker');
  return async () => {
    const flooder = await watching(server, host);
    for (let sent = 0; sent < 100_000 && flooder.socket.readyState === 1; sent += 500) {
      for (let x = 0; x < 500; x++) flooder.send({ type: 'point', x, y: 0 });
      await sleep(1);
    }
    await flooder.closed;
    await eventually(async () => (await metric(server, 'toybox_sockets')) === 2);
  };
});

neighbour('a crowd that reconnects at once all gets back in', async (server) => {
  const hosts = await Promise.all(times(sized(4, 50), () => hosting(server, 'poker')));
  const observers = hosts.flatMap((host) => times(7, () => ({ host })));
  for (const one of observers) one.link = await watching(server, one.host);
  const people = observers.map(({ link }) => link.person);
  return async () => {
    await Promise.all(observers.map(({ link }) => link.close()));
    const returning = observers.map(async (one, at) => {
      const { view } = one.link;
      one.link = await people[at].join(one.host.id);
      assert.deepEqual(one.link.view, view);
    });
    // Nobody may open more than ten sockets a second.
    await Promise.all([...returning, sleep(200)]);
  };
});
