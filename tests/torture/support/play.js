// Tables in play, whose clients resume as the protocol says and remember all that they were told.
import assert from 'node:assert/strict';
import { guest } from '../../support/person.js';
import { sql, UNHURRIED } from '../../support/scenario.js';
import { assertCount, ENGINES } from './games.js';
import { times } from './trial.js';

/** Limits for trials whose players are quicker than people. */
export const TIRELESS = { ...UNHURRIED, 'reads-per-second': 1e6 };

const IN_FLIGHT = 3;

class Player {
  /** The `seq` that each acknowledged `n` was given, where the acknowledgement had one. */
  acks = new Map();
  /** By `n`: sent, and not answered. */
  unanswered = new Map();
  refusals = [];
  /** Actions that took effect though their acknowledgement never came, and those sent again. */
  unheard = 0;
  resent = 0;
  #n = 0;

  constructor(engine, table, person, link) {
    Object.assign(this, { engine, table, person, link, client: link.client });
    this.#n = link.n;
    this.first = link.n + 1;
  }

  /** Resolves with the answer, or with nothing if the socket closes first. */
  async act(n = ++this.#n) {
    const { verb, ...fields } = this.unanswered.get(n) ?? this.engine.action(this.link);
    this.unanswered.set(n, { verb, ...fields });
    const { link } = this;
    const answer = await link.attempt(verb, { ...fields, n }).catch((error) => {
      if (link.socket.readyState === link.socket.OPEN) throw error;
    });
    if (!answer) return undefined;
    this.unanswered.delete(n);
    if (answer.type === 'ack') this.acks.set(n, answer.seq);
    else this.refusals.push(answer);
    return answer;
  }

  /** Keeps a few actions in flight until `goesOn` says to stop, or the socket closes. */
  play(goesOn) {
    const lane = async () => {
      while (goesOn() && (await this.act()));
    };
    return Promise.all(times(IN_FLIGHT, lane));
  }

  async reconnect() {
    const { seq } = this.link;
    this.link = await this.person.join(this.table, { client: this.client });
    assert.ok(this.link.seq >= seq, `Entry ${seq} was heard of, and then lost`);
    for (const n of this.acks.keys()) assert.ok(n <= this.link.welcome.acked, `${n} was lost`);
  }

  /** Those that the welcome counts are sent too, as a careless client would: they must do nothing. */
  async resend() {
    const { acked } = this.link.welcome;
    const resending = [...this.unanswered.keys()].map(async (n) => {
      this[n <= acked ? 'unheard' : 'resent']++;
      const answer = await this.act(n);
      assert.equal(answer?.type, 'ack', JSON.stringify(answer));
      assert.equal(answer.seq === undefined, n <= acked);
    });
    await Promise.all(resending);
  }
}

export class Table {
  static async open(server, engine) {
    const person = await guest(server, 'Host');
    const id = await person.newTable(engine.table);
    const host = await person.join(id);
    await engine.prepare?.(host);
    const admit = async (nick, invitation) => {
      const other = await guest(server, nick);
      return new Player(engine, id, other, await other.join(id, { invitation }));
    };
    const { play, watch } = host.table.invitations;
    const players = [new Player(engine, id, person, host)];
    while (players.length < engine.players) players.push(await admit('Player', play));
    const everybody = [...players, await admit('Observer', watch)];
    await host.catchUp();
    return Object.assign(new Table(), { server, engine, id, players, everybody, watch });
  }

  get host() {
    return this.players[0];
  }

  get acknowledged() {
    return this.players.reduce((sum, { acks }) => sum + acks.size, 0);
  }

  play(goesOn) {
    return Promise.all(this.players.map((player) => player.play(goesOn)));
  }

  /** Plays that many actions, give or take those in flight. */
  playFor(count) {
    let left = count;
    return this.play(() => left-- > 0);
  }

  async resume() {
    await Promise.all(this.everybody.map((player) => player.reconnect()));
    await Promise.all(this.players.map((player) => player.resend()));
  }

  /** The game counts each acknowledged action once, and each client's updates add up to its view. */
  async check() {
    for (const { link, person } of this.everybody) {
      const fresh = await person.join(this.id);
      await link.catchUp();
      await fresh.catchUp();
      assert.deepEqual([link.seq, link.view], [fresh.seq, fresh.view]);
      await fresh.close();
    }
    assertCount(this.engine, this.host.link, this.acknowledged);
  }

  /** The log has exactly the acknowledged actions, each where its sender was told that it is. */
  checkLog() {
    for (const { client, first, acks } of this.players) {
      const query = `SELECT n, seq FROM log WHERE client = ${client} AND n >= ${first} ORDER BY n`;
      const rows = sql(this.server, query).split('\n').filter(Boolean);
      const logged = rows.map((row) => row.split('|').map(Number));
      const told = [...acks].sort(([a], [b]) => a - b);
      assert.deepEqual(
        logged,
        told.map(([n, seq], at) => [n, seq ?? logged[at]?.[1]]),
      );
    }
  }
}

export function tablesOfEveryEngine(server) {
  return Promise.all(Object.values(ENGINES).map((engine) => Table.open(server, engine)));
}

export function each(tables, run) {
  return Promise.all(tables.map(run));
}

export function playersOf(tables) {
  return tables.flatMap((table) => table.players);
}

/** The last word on any trial that plays. */
export async function checkAll(tables) {
  await each(tables, (table) => table.check());
  for (const table of tables) table.checkLog();
  const [{ server }] = tables;
  if (!server.postgres) assert.equal(sql(server, 'PRAGMA integrity_check'), 'ok');
  const gaps = `SELECT table_id FROM log GROUP BY table_id
    HAVING count(*) != max(seq) OR count(DISTINCT seq) != count(*)`;
  assert.equal(sql(server, gaps), '');
}
