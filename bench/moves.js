// The server's CPU time for a move at saturation, beside a relay that does nothing but copy it.
import { saturate } from './load.js';
import { median, residentMegabytes } from './measure.js';
import { floor, toybox } from './subjects.js';

const SHAPE = { tableCount: 100, pieces: 200 };
const WARM_UP_MS = 500;

export async function moves({ quick }) {
  const [rounds, milliseconds] = quick ? [3, 1000] : [7, 3000];
  console.error('Setting 100 tables of 4 players and 200 pieces');
  const subjects = [await toybox(SHAPE), await floor(SHAPE)];
  const results = subjects.map(() => []);
  try {
    for (const subject of subjects) await saturate(subject, WARM_UP_MS);
    for (let round = 1; round <= rounds; round++) {
      console.error(`Round ${round} of ${rounds}`);
      for (const [at, subject] of subjects.entries())
        results[at].push(await saturate(subject, milliseconds));
    }
    const [ours, floors] = results.map((runs) => median(runs.map((run) => run.cost)));
    return {
      toybox_microseconds_per_move: ours,
      floor_microseconds_per_move: floors,
      toybox_over_floor: ours / floors,
      toybox_moves_per_second: median(results[0].map((run) => run.rate)),
      toybox_idle_megabytes: subjects[0].idleMegabytes,
      toybox_loaded_megabytes: residentMegabytes(subjects[0].pid),
    };
  } finally {
    for (const subject of subjects) await subject.stop();
  }
}
