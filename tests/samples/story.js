// Measures how many of people's commands begin with a word that the story engine knows.
import { rmSync } from 'node:fs';
import { scratchFolder } from '../support/server.js';
import { play, writePack } from '../support/story.js';
import { readRows } from './table.js';

const WANTED_PERCENT = 91;
const UNKNOWN = 'Unknown first word.';
const BARE_STORY = `room "cell" {}
on("not_understood", function(_, _, why) return why == "verb" and "${UNKNOWN}" or nil end)`;

/** A word that is only taken as a slip for another is not known. */
function isKnown(pack, word) {
  const [, reply] = play(pack, [word]);
  return !reply.text.includes(UNKNOWN) && !reply.text.includes(`(reading “${word}” as`);
}

function sumOf(rows) {
  return rows.reduce((sum, row) => sum + Number(row.count), 0);
}

/** The table has only the commonest words; its last row says what share of all commands they are. */
function measure(pack, rows) {
  if (isKnown(pack, 'flurbish') || isKnown(pack, 'invnetory')) {
    return 'the measure is broken: it counts nonsense or slips as known';
  }
  const unknown = rows.filter((row) => !isKnown(pack, row.verb));
  const percent = Number(rows.at(-1)?.cumulative_percent) * (1 - sumOf(unknown) / sumOf(rows));
  const missing = unknown.map((row) => row.verb).join(', ') || 'none';
  const summary = `${percent.toFixed(2)}% of commands begin with a known word; unknown: ${missing}`;
  if (!(percent >= WANTED_PERCENT)) return summary;
  console.error(summary);
  return null;
}

export function firstWordCases(path) {
  const pack = writePack(scratchFolder(), { 'story.lua': BARE_STORY });
  try {
    return [{ name: 'first words', problem: measure(pack, readRows(path)) }];
  } catch (error) {
    return [{ name: 'first words', problem: error.message }];
  } finally {
    rmSync(pack, { recursive: true });
  }
}
