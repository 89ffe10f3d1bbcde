// Runs `toybox test` over a Realm Tactics tree, and holds it to every script that a table lists.
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { PROGRAM } from '../support/server.js';
import { readRows } from './table.js';

/** Only the original AI's choices may be passed over, and a script that checks nothing. */
function problemWith({ path, notes = '' }, lines) {
  const line = lines.find((one) => one.includes(`/${path}: `) && /\d+ checks? passed/.test(one));
  if (!line) return lines.find((one) => one.includes(path)) ?? 'the script did not run';
  const verdict = line.slice(line.indexOf(path) + `${path}: `.length);
  const maySkip = path.includes('/ai/') || notes.includes('checks nothing');
  return verdict.startsWith('passed') || (maySkip && verdict.startsWith('skipped'))
    ? null
    : verdict;
}

export function scriptCases(table) {
  const tree = join(dirname(table), 'realm-tactics');
  const { status, stdout, stderr } = spawnSync(PROGRAM, ['test', tree], { encoding: 'utf8' });
  const lines = `${stdout}\n${stderr}`.split('\n');
  const scripts = readRows(table).filter((row) => row.status.includes('test script'));
  return [
    { name: 'toybox test', problem: status === 0 ? null : stdout.trim() || stderr.trim() },
    ...scripts.map((row) => ({ name: `script ${row.path}`, problem: problemWith(row, lines) })),
  ];
}
