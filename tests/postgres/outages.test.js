// PostgreSQL goes away under play, and nothing is lost or doubled.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { guest } from '../support/person.js';
import { postgresScenarios } from '../support/postgres-scenario.js';
import { eventually, limited, sql, UNHURRIED } from '../support/scenario.js';

const scenario = postgresScenarios();

const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

function addChip(link, x) {
  return link.attempt('add', { design: 'chip/red', x, y: 0 });
}

async function chipsAfterCrash(server, person, table) {
  await server.kill();
  await server.start();
  const chips = (await person.join(table)).items();
  return chips.map((chip) => chip.x).sort((a, b) => a - b);
}

scenario(
  'play goes on through each kind of restart',
  limited(UNHURRIED),
  async (server, postgres) => {
    const ann = await guest(server, 'Ann');
    const table = await ann.newTable({ game: 'empty-table' });
    const link = await ann.join(table);
    const acknowledged = [];
    let tried = 0;
    let playing = true;
    const players = upTo(4).map(async () => {
      while (playing) {
        const x = ++tried;
        const answer = await addChip(link, x);
        if (answer.type === 'ack') acknowledged.push(x);
        else await eventually(async () => (await fetch(`${server.url}/healthz`)).ok);
      }
    });
    const playOn = (from = acknowledged.length) =>
      eventually(() => acknowledged.length > from + 20);

    await playOn();
    for (const end of [
      () => postgres.stop(),
      () => postgres.stop('immediate'),
      () => postgres.kill(),
    ]) {
      const failures = () => server.output.split('store_failing').length;
      const before = failures();
      await end();
      await eventually(() => failures() > before);
      await postgres.start();
      await playOn();
    }
    playing = false;
    await Promise.all(players);
    acknowledged.sort((a, b) => a - b);
    assert.deepEqual(await chipsAfterCrash(server, ann, table), acknowledged);
  },
);

/** Stands between a server and its database, and can break a connection at a chosen message. */
class Relay {
  /** How many more of the server's messages pass before the break. */
  #countdown = -1;
  #sockets = new Set();

  async start(database) {
    const url = new URL(database);
    const port = Number(url.port);
    this.listener = createServer((near) => this.#join(near, connect(port, '127.0.0.1')));
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    url.port = this.listener.address().port;
    return url.href;
  }

  #join(near, far) {
    for (const socket of [near, far]) {
      this.#sockets.add(socket.setNoDelay().on('error', () => {}));
    }
    far.on('data', (bytes) => near.write(bytes)).on('end', () => near.end());
    // A server that is killed with bytes unread resets its connection, and does not end it.
    near.on('end', () => far.end()).on('error', () => far.end());
    near.on('data', (bytes) => {
      if (this.#countdown-- !== 0) return void far.write(bytes);
      // PostgreSQL is not told: its side stays open, as when a cable is pulled.
      near.destroy();
      this.broken = { deliver: () => far.write(bytes) };
      if (this.deliversAtOnce) this.broken.deliver();
    });
  }

  breakAt(message, deliversAtOnce) {
    this.#countdown = message;
    this.deliversAtOnce = deliversAtOnce;
    this.broken = undefined;
  }

  stop() {
    this.listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }
}

scenario('a commit counts once, whether its answer is lost or it arrives late', async (server) => {
  const relay = new Relay();
  const direct = server.postgres;
  await server.stop();
  server.postgres = await relay.start(direct);
  try {
    await server.start();
    const ann = await guest(server, 'Ann');
    const table = await ann.newTable({ game: 'empty-table' });
    const link = await ann.join(table);
    // Making a folder takes several messages, and has no key that would refuse a second one.
    let rounds = 0;
    const playRound = async () => {
      rounds++;
      await ann.api('POST', '/api/drawers', { name: `${rounds}` });
      assert.equal((await addChip(link, rounds)).type, 'ack');
    };
    for (const deliversAtOnce of [true, false]) {
      for (let message = 0; message < 14; message++) {
        await playRound();
        relay.breakAt(message, deliversAtOnce);
        while (!relay.broken) await playRound();
        if (!deliversAtOnce) relay.broken.deliver();
      }
    }
    const names = sql({ postgres: direct }, 'SELECT name FROM drawers ORDER BY id');
    assert.deepEqual(names.split('\n').map(Number), upTo(rounds));
    assert.doesNotMatch(server.output, /store_failing/);
    assert.deepEqual(await chipsAfterCrash(server, ann, table), upTo(rounds));
    await server.stop();
  } finally {
    relay.stop();
  }
});
