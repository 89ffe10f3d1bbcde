// The load: at each table one client moves pieces, and a move counts when every client has it.
// A subject is `{pid, tables}`: a server's process (or a list of them) and its LoadedTables.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMicroseconds, median } from './measure.js';

export const PLAYERS = 4;
/** The kinds of message that the load looks at. */
export const MOVED = 'u';
export const REFUSED = 'e';

const IN_FLIGHT = 4;
const MOVES_A_SECOND = 20;
const PATIENCE_MS = 20_000;

export class LoadedTable {
  sent = 0;
  /** It sends moves as fast as they count, until it has sent this many. */
  goal = 0;
  inFlight = IN_FLIGHT;
  /** While this is a list, it gets each move's delay to each of the other players. */
  delays = null;
  #sentAt = [];

  /** `writeMove(n, key, x, y)` gives the frame for move `n`, which the first wire sends. */
  constructor(wires, keys, writeMove) {
    this.wires = wires;
    this.keys = keys;
    this.writeMove = writeMove;
    this.received = wires.map(() => 0);
    for (const [at, wire] of wires.entries()) wire.onMessages = (kinds) => this.#hear(at, kinds);
  }

  get done() {
    return Math.min(...this.received);
  }

  topUp() {
    let frames = '';
    for (const limit = Math.min(this.goal, this.done + this.inFlight); this.sent < limit; )
      frames += this.#nextMove();
    if (frames) this.wires[0].write(frames);
  }

  /** Sends a move now, whatever is in flight. */
  sendTimed() {
    const move = this.#nextMove();
    this.#sentAt[this.sent] = performance.now();
    this.wires[0].write(move);
  }

  hangUp() {
    for (const wire of this.wires) wire.socket.destroy();
  }

  /** Each move changes both of a piece's coordinates, since a peer would send no more than that. */
  #nextMove() {
    const n = ++this.sent;
    const key = this.keys[(n * 7919) % this.keys.length];
    return this.writeMove(n, key, 1 + ((n * 37) % 997), 1 + ((n * 91) % 701));
  }

  #hear(player, kinds) {
    if (kinds.includes(REFUSED)) throw new Error('The server refused a move');
    for (const kind of kinds) {
      if (kind !== MOVED) continue;
      const n = ++this.received[player];
      if (this.delays && player > 0) this.delays.push(performance.now() - this.#sentAt[n]);
    }
    this.topUp();
  }
}

export function movesMade(tables) {
  return tables.reduce((sum, table) => sum + table.done, 0);
}

async function drain(tables) {
  let progress = { moves: movesMade(tables), time: performance.now() };
  while (tables.some((table) => table.done < Math.max(table.sent, table.goal))) {
    await sleep(1);
    const moves = movesMade(tables);
    if (moves > progress.moves) progress = { moves, time: performance.now() };
    if (performance.now() - progress.time > PATIENCE_MS) throw new Error('Moves were lost');
  }
}

/** The server's CPU time a move in microseconds, and the moves a second, while `play` runs. */
async function measure({ tables, pid }, play) {
  const cpu = () => [pid].flat().reduce((sum, each) => sum + cpuMicroseconds(each), 0);
  const before = { moves: movesMade(tables), cpu: cpu(), time: performance.now() };
  await play();
  await drain(tables);
  const made = movesMade(tables) - before.moves;
  const rate = (made * 1000) / (performance.now() - before.time);
  return { cost: (cpu() - before.cpu) / made, rate };
}

function aimAt(tables, goal) {
  for (const table of tables) {
    table.goal = goal;
    table.topUp();
  }
}

/** Keeps every table busy for a while, and gives `{cost, rate}`. */
export function saturate(subject, milliseconds) {
  return measure(subject, async () => {
    aimAt(subject.tables, Number.POSITIVE_INFINITY);
    await sleep(milliseconds);
    aimAt(subject.tables, 0);
  });
}

/** Moves 20 times a second at each table, the tables in turn, and gives `{cost, rate, delay}`. */
export async function pace(subject, milliseconds) {
  const { tables } = subject;
  const delays = [];
  const perMillisecond = (tables.length * MOVES_A_SECOND) / 1000;
  for (const table of tables) table.delays = delays;
  const result = await measure(subject, async () => {
    const start = performance.now();
    for (let sent = 0; sent < milliseconds * perMillisecond; await sleep(1)) {
      const due = Math.min(performance.now() - start, milliseconds) * perMillisecond;
      while (sent < due) tables[sent++ % tables.length].sendTimed();
    }
  });
  for (const table of tables) table.delays = null;
  return { ...result, delay: median(delays) };
}

/** Plays as fast as can be, unmeasured, until each table has had this many moves. */
export async function playUpTo(tables, moves) {
  for (const table of tables) table.inFlight = Math.ceil(2000 / tables.length);
  aimAt(tables, moves);
  await drain(tables);
  for (const table of tables) table.inFlight = IN_FLIGHT;
}

/**
 * Has the subjects take turns at `run(subject, name)`, and gives for each name the median of each
 * figure that it returns.
 */
export async function interleave(subjects, rounds, run) {
  const results = Object.fromEntries(Object.keys(subjects).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, subject] of Object.entries(subjects))
      results[name].push(await run(subject, name));
  }
  return Object.fromEntries(Object.entries(results).map(([name, runs]) => [name, medians(runs)]));
}

function medians(runs) {
  const middle = (figure) => [figure, median(runs.map((run) => run[figure]))];
  return Object.fromEntries(Object.keys(runs[0]).map(middle));
}

/** Starts each of `{name: start}`, gives `use` the subjects by name, and stops them whatever happens. */
export async function withSubjects(starters, use) {
  const subjects = {};
  try {
    for (const [name, start] of Object.entries(starters)) subjects[name] = await start();
    return await use(subjects);
  } finally {
    for (const subject of Object.values(subjects)) await subject.stop();
  }
}

/** Makes `count` of something, a few dozen at once, so that one sync serves them all. */
export async function makeMany(count, make) {
  const AT_ONCE = 25;
  const made = [];
  while (made.length < count) {
    const length = Math.min(AT_ONCE, count - made.length);
    made.push(...(await Promise.all(Array.from({ length }, (_, at) => make(made.length + at)))));
  }
  return made;
}
