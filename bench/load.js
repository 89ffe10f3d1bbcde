// The load: at each table one client moves pieces, and a move counts when every client has it.
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMicroseconds } from './measure.js';
import { frame } from './wire.js';

const IN_FLIGHT = 4;
const DRAIN_WITHIN_MS = 20_000;

export class LoadedTable {
  sent = 0;
  running = false;

  /** `letter` begins the type of the message that carries a move to a client. */
  constructor(wires, keys, letter) {
    this.wires = wires;
    this.keys = keys;
    this.received = wires.map(() => 0);
    for (const [at, wire] of wires.entries()) {
      wire.onMessages = (letters) => {
        if (letters.includes('e')) throw new Error('The server refused a move');
        for (const each of letters) if (each === letter) this.received[at]++;
        this.topUp();
      };
    }
  }

  get done() {
    return Math.min(...this.received);
  }

  topUp() {
    let frames = '';
    for (const limit = this.done + IN_FLIGHT; this.running && this.sent < limit; ) {
      const n = ++this.sent;
      const key = this.keys[(n * 7919) % this.keys.length];
      const to = `"x":${(n * 37) % 1000},"y":${(n * 91) % 700}`;
      frames += frame(`{"type":"act","n":${n},"verb":"move","items":["${key}"],${to}}`);
    }
    if (frames) this.wires[0].write(frames);
  }
}

/** Keeps every table busy for a while, and returns what a move cost the process `pid`. */
export async function saturate({ tables, pid }, milliseconds) {
  const moves = () => tables.reduce((sum, table) => sum + table.done, 0);
  const before = { moves: moves(), cpu: cpuMicroseconds(pid), time: performance.now() };
  for (const table of tables) {
    table.running = true;
    table.topUp();
  }
  await sleep(milliseconds);
  for (const table of tables) table.running = false;
  while (tables.some((table) => table.done < table.sent)) {
    if (performance.now() - before.time > milliseconds + DRAIN_WITHIN_MS)
      throw new Error('Moves were lost');
    await sleep(1);
  }
  const made = moves() - before.moves;
  return {
    cost: (cpuMicroseconds(pid) - before.cpu) / made,
    rate: (made * 1000) / (performance.now() - before.time),
  };
}
