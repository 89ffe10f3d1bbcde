// The server's CPU time for a move, beside its peers and a relay that does nothing but copy it.
import { interleave, pace, saturate, withSubjects } from './load.js';
import { residentMegabytes } from './measure.js';
import { boardgameIo, colyseus } from './peers.js';
import { floor, toybox } from './subjects.js';

export const SHAPE = { tableCount: 100, pieces: 200 };

/** The peers' compilers need this long to finish their work. */
const WARM_UP_MS = 1500;

async function saturated(subjects, rounds, milliseconds) {
  console.error(`Saturating each in turn, for ${rounds} rounds`);
  for (const subject of Object.values(subjects)) await saturate(subject, WARM_UP_MS);
  const runs = await interleave(subjects, rounds, (subject) => saturate(subject, milliseconds));
  return {
    toybox_microseconds_per_move: runs.toybox.cost,
    floor_microseconds_per_move: runs.floor.cost,
    colyseus_microseconds_per_move: runs.colyseus.cost,
    boardgameio_microseconds_per_move: runs.boardgameio.cost,
    colyseus_over_toybox: runs.colyseus.cost / runs.toybox.cost,
    boardgameio_over_toybox: runs.boardgameio.cost / runs.toybox.cost,
    toybox_over_floor: runs.toybox.cost / runs.floor.cost,
    toybox_moves_per_second: runs.toybox.rate,
  };
}

async function paced({ toybox, colyseus }, rounds, milliseconds) {
  console.error('Moving 20 times a second at each table');
  const runs = await interleave({ toybox, colyseus }, rounds, (each) => pace(each, milliseconds));
  return {
    paced_toybox_microseconds_per_move: runs.toybox.cost,
    paced_colyseus_microseconds_per_move: runs.colyseus.cost,
    paced_colyseus_over_toybox: runs.colyseus.cost / runs.toybox.cost,
    paced_toybox_median_delay_ms: runs.toybox.delay,
    paced_colyseus_median_delay_ms: runs.colyseus.delay,
  };
}

function memory({ toybox, colyseus }) {
  const [ours, theirs] = [toybox.pid, colyseus.pid].map(residentMegabytes);
  return {
    toybox_idle_megabytes: toybox.idleMegabytes,
    toybox_loaded_megabytes: ours,
    colyseus_loaded_megabytes: theirs,
    memory_colyseus_over_toybox: theirs / ours,
  };
}

export function moves({ quick }) {
  const [rounds, milliseconds] = quick ? [3, 1000] : [7, 3000];
  console.error('Setting 100 tables of 4 players and 200 pieces');
  const starters = {
    toybox: () => toybox(SHAPE),
    floor: () => floor(SHAPE),
    colyseus: () => colyseus(SHAPE),
    boardgameio: () => boardgameIo(SHAPE),
  };
  return withSubjects(starters, async (subjects) => ({
    ...(await saturated(subjects, rounds, milliseconds)),
    ...memory(subjects),
    ...(await paced(subjects, rounds, milliseconds)),
  }));
}
