// The server's CPU time for a move on a full table, beside one on a small table.
import { saturate } from './load.js';
import { toybox } from './subjects.js';

const SIZES = [200, 20_000];
const TABLES = 8;
const WARM_UP_MS = 500;

/** The mean, since a median would leave out the rounds in which snapshots fell due. */
function costPerMove(runs) {
  const total = (of) => runs.reduce((sum, run) => sum + of(run), 0);
  return total(({ cost, rate }) => cost * rate) / total(({ rate }) => rate);
}

export async function bigTable({ quick }) {
  const [rounds, milliseconds] = quick ? [2, 1000] : [7, 3000];
  console.error(`Moving pieces on tables of ${SIZES.join(' and ')}`);
  const subjects = [];
  const results = SIZES.map(() => []);
  try {
    for (const pieces of SIZES) subjects.push(await toybox({ tableCount: TABLES, pieces }));
    for (const subject of subjects) await saturate(subject, WARM_UP_MS);
    for (let round = 0; round < rounds; round++) {
      for (const [at, subject] of subjects.entries()) {
        results[at].push(await saturate(subject, milliseconds));
      }
    }
  } finally {
    for (const subject of subjects) await subject.stop();
  }
  const [small, big] = results.map(costPerMove);
  return {
    small_table_microseconds_per_move: small,
    big_table_microseconds_per_move: big,
    big_over_small_table: big / small,
  };
}
