// From a spreadsheet's bytes to a stored deck, through the real server.
import assert from 'node:assert/strict';
import { creatures, csv, makeDeck, reimport } from '../tests/support/card-lists.js';
import { guest } from '../tests/support/person.js';
import { startServer } from '../tests/support/server.js';
import { cpuSecondsWithChildren, median } from './measure.js';

const CARDS = 120;
const COST = 1;

/** Seconds by the clock, and on the processors for the server and its workers. */
async function timed(server, work) {
  const [start, cpuBefore] = [performance.now(), cpuSecondsWithChildren(server.process.pid)];
  const result = await work();
  const seconds = (performance.now() - start) / 1000;
  return { result, seconds, cpu: cpuSecondsWithChildren(server.process.pid) - cpuBefore };
}

/** Each round is another person's, so that no picture is on the disk already. */
async function round(server, count) {
  const person = await guest(server, 'Designer');
  const rows = creatures(count);
  const made = await timed(server, () => makeDeck(person, csv(rows)));
  assert.equal(new Set(made.result.faces.map((face) => face.image)).size, count);
  rows[count / 2][COST] = 99;
  const changed = await timed(server, () => reimport(person, made.result.code, csv(rows)));
  assert.equal(changed.result.changes.redrawn, 1);
  return { made, changed };
}

export async function cards({ quick }) {
  console.error(`Making decks of ${CARDS} and ${CARDS * 10} cards`);
  const server = await startServer();
  const [small, large] = [[], []];
  try {
    for (let turn = 0; turn < (quick ? 1 : 3); turn++) {
      small.push(await round(server, CARDS));
      large.push(await round(server, CARDS * 10));
      small.push(await round(server, CARDS));
    }
  } finally {
    await server.dispose();
  }
  const middle = (rounds, step, measure) => median(rounds.map((times) => times[step][measure]));
  return {
    cards_120_seconds: middle(small, 'made', 'seconds'),
    cards_120_cpu_seconds: middle(small, 'made', 'cpu'),
    one_changed_row_seconds: middle(small, 'changed', 'seconds'),
    one_changed_row_cpu_seconds: middle(small, 'changed', 'cpu'),
    cards_1200_seconds: middle(large, 'made', 'seconds'),
    one_changed_row_of_1200_seconds: middle(large, 'changed', 'seconds'),
    cards_1200_over_120: middle(large, 'made', 'seconds') / middle(small, 'made', 'seconds'),
    cards_1200_over_120_cpu: middle(large, 'made', 'cpu') / middle(small, 'made', 'cpu'),
  };
}
