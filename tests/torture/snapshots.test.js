// Damaged snapshots fall back on earlier ones and the log, in all four engines.
import assert from 'node:assert/strict';
import { sql } from '../support/scenario.js';
import { checkAll, each, TIRELESS, tablesOfEveryEngine } from './support/play.js';
import { trial } from './support/trial.js';

const LATEST = 'seq = (SELECT max(seq) FROM snapshots s WHERE s.table_id = snapshots.table_id)';

/** Each is what to set, and in which snapshots. Some leave good JSON that tells a lie. */
const DAMAGE = {
  'cut short': ['body = substr(body, 1, length(body) / 2)', LATEST],
  emptied: ["body = ''", LATEST],
  zeroed: ['body = zeroblob(length(body))', LATEST],
  'one digit changed': [`body = replace(body, '"seq":', '"seq":1')`, LATEST],
  'without its records': [`body = replace(body, '"records":', '"records":{},"lost":')`, LATEST],
  'without its senders': ["senders = '[]'", LATEST],
  'all cut short': ['body = substr(body, 1, 40)', 'true'],
};

function count(text, pattern) {
  return text.match(pattern)?.length ?? 0;
}

trial('no kind of damage to a snapshot changes a table', { limits: TIRELESS }, async (server) => {
  const tables = await tablesOfEveryEngine(server);
  const restart = async (meanwhile) => {
    await each(tables, (table) => table.playFor(5));
    await server.stop();
    meanwhile?.();
    await server.start();
    await each(tables, (table) => table.resume());
  };
  await restart();
  for (const [name, [change, which]] of Object.entries(DAMAGE)) {
    const from = server.output.length;
    await restart(() => sql(server, `UPDATE snapshots SET ${change} WHERE ${which}`));
    await checkAll(tables);
    const fallbacks = count(server.output.slice(from), /snapshot_passed_over/g);
    assert.ok(fallbacks >= tables.length, `A snapshot ${name} was believed`);
  }
});
