import { frames } from './frames.js';
import { moves } from './moves.js';

const BENCHMARKS = { moves, frames };
const USAGE = `Usage: scripts/bench [${Object.keys(BENCHMARKS).join('|')}] [--quick] [--json]`;

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== '--quick' && arg !== '--json');
if (names.some((name) => !Object.hasOwn(BENCHMARKS, name))) {
  console.error(USAGE);
  process.exit(names.includes('--help') ? 0 : 2);
}

const figures = {};
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
  Object.assign(figures, await BENCHMARKS[name]({ quick: args.includes('--quick') }));
}

const rounded = Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]);
if (args.includes('--json')) console.log(JSON.stringify(Object.fromEntries(rounded)));
else for (const [name, value] of rounded) console.log(`${name.padEnd(34)}${value}`);
