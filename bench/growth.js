// What a move costs, and opening a table, when there is more of everything else.
import { interleave, makeMany, PLAYERS, playUpTo, saturate, withSubjects } from './load.js';
import { residentMegabytes } from './measure.js';
import { SHAPE } from './moves.js';
import { setTable, sitDown, toybox } from './subjects.js';

const TIMES = 10;
const IDLE_CONNECTIONS = 5000;
const CROWD = { tableCount: 2500, pieces: 200 };
const LONG_HISTORY = 100_000;

/** Each is somebody's only socket, at a table where nothing happens. */
async function withIdleConnections() {
  const subject = await toybox(SHAPE);
  const idle = await makeMany(IDLE_CONNECTIONS / PLAYERS, () => setTable(subject.server, 1));
  const stop = () => {
    for (const table of idle) table.hangUp();
    return subject.stop();
  };
  return { ...subject, stop };
}

/** One is measured at a time, beside a server of the usual shape. */
async function overUsual(start, beforeRound = () => {}) {
  const [ROUNDS, MILLISECONDS] = [7, 500];
  return withSubjects({ usual: () => toybox(SHAPE), grown: start }, async (subjects) => {
    for (const subject of Object.values(subjects)) await saturate(subject, MILLISECONDS);
    const runs = await interleave(subjects, ROUNDS, async (subject, name) => {
      if (name === 'usual') await beforeRound(subjects);
      return saturate(subject, MILLISECONDS);
    });
    return runs.grown.cost / runs.usual.cost;
  });
}

function keepHistoryAhead({ usual, grown }) {
  return playUpTo(grown.tables, TIMES * usual.tables[0].sent);
}

export async function growth({ quick }) {
  if (quick) return {};
  console.error('Moving with idle connections, and ten times the tables, pieces and history');
  const times = (key) => () => toybox({ ...SHAPE, [key]: TIMES * SHAPE[key] });
  return {
    idle_connections_over_usual: await overUsual(withIdleConnections),
    ten_times_tables_over_usual: await overUsual(times('tableCount')),
    ten_times_pieces_over_usual: await overUsual(times('pieces')),
    ten_times_history_over_usual: await overUsual(() => toybox(SHAPE), keepHistoryAhead),
  };
}

export function crowd({ quick }) {
  if (quick) return {};
  console.error(`Holding ${CROWD.tableCount} tables of 4 players`);
  return withSubjects({ crowded: () => toybox(CROWD) }, async ({ crowded }) => {
    const { cost } = await saturate(crowded, 3000);
    const open = crowded.tables
      .flatMap(({ wires }) => wires)
      .filter(({ socket }) => socket.readable);
    return {
      crowd_connections: open.length,
      crowd_tables_played_at: crowded.tables.filter((table) => table.done > 0).length,
      crowd_microseconds_per_move: cost,
      crowd_megabytes: residentMegabytes(crowded.pid),
    };
  });
}

/** From connecting to the view, at a table that is not in memory. */
async function timeOpening({ id, people }) {
  const start = performance.now();
  const wire = await sitDown(people[0], id);
  const milliseconds = performance.now() - start;
  wire.socket.destroy();
  return { milliseconds };
}

export function opening({ quick }) {
  console.error(`Opening a table with ${LONG_HISTORY} actions behind it, and a new one`);
  return withSubjects({ site: () => toybox({ ...SHAPE, tableCount: 3 }) }, async ({ site }) => {
    const [first, young, old] = site.tables;
    await playUpTo([old], LONG_HISTORY);
    // Every piece has been put somewhere at both.
    await playUpTo([young], SHAPE.pieces);
    for (const table of site.tables) table.hangUp();
    const afterEach = (end) =>
      interleave({ young, old }, quick ? 3 : 21, async (table) => {
        await end();
        await site.server.start();
        // The first table to open pays for reading the game, whichever it is.
        await timeOpening(first);
        return timeOpening(table);
      });
    // These come first, since a table that is put away in good order gets a snapshot.
    const crashed = await afterEach(() => site.server.kill());
    const stopped = await afterEach(() => site.server.stop());
    return {
      opening_new_table_ms: stopped.young.milliseconds,
      opening_old_table_ms: stopped.old.milliseconds,
      opening_old_over_new: stopped.old.milliseconds / stopped.young.milliseconds,
      opening_new_table_after_crash_ms: crashed.young.milliseconds,
      opening_old_table_after_crash_ms: crashed.old.milliseconds,
    };
  });
}
