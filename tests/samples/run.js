// Checks the product against each kind of sample that it can read.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cardCases } from './cards.js';
import { diceCases } from './dice.js';
import { mapCases, pictureCases, saveCases } from './imports.js';
import { firstWordCases } from './story.js';
import { loadingCases } from './tactics-loading.js';
import { playingCases } from './tactics-playing.js';
import { scriptCases } from './tactics-scripts.js';

/** Each gives `{name, problem}` for the cases in its file; `problem` is null for a pass. */
const KINDS = [
  { file: 'dice/expressions.tsv', cases: diceCases },
  { file: 'cards/EXPECTED.tsv', cases: cardCases },
  { file: 'tabletop-simulator/EXPECTED.tsv', cases: saveCases },
  { file: 'maps/EXPECTED.tsv', cases: mapCases },
  { file: 'pictures', cases: pictureCases },
  { file: 'story/first-words.tsv', cases: firstWordCases },
  { file: 'realm-tactics-maps.tsv', cases: loadingCases },
  { file: 'realm-tactics-maps.tsv', cases: playingCases },
  { file: 'realm-tactics-maps.tsv', cases: scriptCases },
];

const folder = process.argv[2];
const found = KINDS.filter((kind) => existsSync(join(folder, kind.file)));
if (found.length === 0) {
  console.error(`There are no samples in ${folder}: looked for ${KINDS.map((kind) => kind.file)}`);
}

const results = [];
for (const kind of found) results.push(...(await kind.cases(join(folder, kind.file))));
const failures = results.filter((result) => result.problem);
for (const { name, problem } of failures) console.error(`${name}: ${problem}`);
console.log(`${results.length - failures.length} passed, ${failures.length} failed`);
process.exitCode = failures.length > 0 || results.length === 0 ? 1 : 0;
