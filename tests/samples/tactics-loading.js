// Runs `toybox check` over a Realm Tactics tree, and compares what it says of each map with a table.
import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { PROGRAM } from '../support/server.js';
import { readRows } from './table.js';

/** For each kind of defect that a row's notes can describe, what a message about it must say. */
const DEFECTS = [
  { notes: /missing type (\w+)/, says: (type) => `There is no type "${type}"` },
  { notes: /types that the mode lacks/, says: () => 'There is no type' },
  { notes: /victory triggers are disabled/, says: () => 'No enabled trigger gives a team victory' },
  { notes: /nobody can win/, says: () => 'Nobody can win' },
  { notes: /off the map/, says: () => 'is off the' },
];

function messagesAbout(problems, path) {
  return problems.filter(({ file }) => file.endsWith(`/${path}`)).map(({ message }) => message);
}

function problemWith({ path, status, notes = '' }, report) {
  const errors = messagesAbout(report.errors, path);
  if (status.startsWith('should')) return errors[0] ?? null;

  const messages = [...errors, ...messagesAbout(report.warnings, path)];
  const wanted = DEFECTS.filter((defect) => defect.notes.test(notes)).map((defect) =>
    defect.says(notes.match(defect.notes)[1]),
  );
  if (messages.length === 0) return 'nothing is reported';
  const unsaid = wanted.find((words) => !messages.some((message) => message.includes(words)));
  return unsaid ? `no message says: ${unsaid}` : null;
}

export function loadingCases(table) {
  const tree = join(dirname(table), 'realm-tactics');
  const run = spawnSync(PROGRAM, ['check', '--json', tree], { encoding: 'utf8' });
  if (!run.stdout) return [{ name: tree, problem: run.stderr || 'toybox check gave no report' }];
  const report = JSON.parse(run.stdout);
  const rows = readRows(table);
  const elsewhere = report.errors.find(({ file }) => !rows.some(({ path }) => file.endsWith(path)));
  return [
    { name: 'rule files', problem: elsewhere ? `${elsewhere.file}: ${elsewhere.message}` : null },
    ...rows.map((row) => ({ name: `${row.path} loads`, problem: problemWith(row, report) })),
  ];
}
