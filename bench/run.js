import { bigDeck } from './big-deck.js';
import { bigTable } from './big-table.js';
import { cards } from './cards.js';
import { cluster } from './cluster.js';
import { frames } from './frames.js';
import { crowd, growth, opening } from './growth.js';
import { moves } from './moves.js';
import { script } from './script.js';
import { story } from './story.js';
import { strength, tactics } from './tactics.js';

const BENCHMARKS = {
  moves: [moves, opening, growth, crowd],
  frames: [frames, bigTable, bigDeck],
  cards: [cards],
  script: [script],
  story: [story],
  tactics: [tactics],
  cluster: [cluster],
  strength: [strength],
};
/** These install servers or take many minutes, so they run only when named. */
const LONG = ['cluster', 'strength'];
const USAGE = `Usage: scripts/bench [${Object.keys(BENCHMARKS).join('|')}] [--quick] [--json]`;

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== '--quick' && arg !== '--json');
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(USAGE);
  process.exit(names.includes('--help') ? 0 : 2);
}

const usual = Object.keys(BENCHMARKS).filter((name) => !LONG.includes(name));
const figures = {};
for (const name of names.length > 0 ? names : usual) {
  for (const part of BENCHMARKS[name]) {
    Object.assign(figures, await part({ quick: args.includes('--quick') }));
  }
}

const rounded = Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]);
if (args.includes('--json')) console.log(JSON.stringify(Object.fromEntries(rounded)));
else for (const [name, value] of rounded) console.log(`${name.padEnd(48)}${value}`);
