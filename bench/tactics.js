// How fast the tactics bots play, and how well.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../tests/support/server.js';
import { cpuSecondsWithChildren, median } from './measure.js';

/** Our modes, each with its map of 10 by 7. */
const SMALL_MAPS = {
  'bread-and-banners': 'maps/turnip-field.json',
  'packet-pirates': 'maps/short-circuit.json',
  'supply-lines': 'maps/morning-mist.json',
};

const ours = (id) => join(ROOT, 'games', id);

function run(program, ...args) {
  const options = { stdio: ['ignore', 'pipe', 'inherit'] };
  return JSON.parse(execFileSync(join(ROOT, 'build', program), args.map(String), options));
}

function turnFigures(bot, turns) {
  const map = join(ROOT, 'bench/tactics/grand-melee.json');
  const { direct, table } = run(
    'bench_tactics',
    'turns',
    ours('bread-and-banners'),
    map,
    bot,
    turns,
  );
  return {
    [`tactics_${bot}_turn_ms`]: median(direct),
    [`tactics_${bot}_longest_turn_ms`]: Math.max(...direct),
    [`tactics_${bot}_table_turn_ms`]: median(table),
    [`tactics_${bot}_longest_table_turn_ms`]: Math.max(...table),
  };
}

/** Games a second, by the clock and by the workers' time on a core. */
function rate(id, games, workers) {
  const before = cpuSecondsWithChildren(process.pid);
  const args = [ours(id), 'standard', 'standard', games, workers, SMALL_MAPS[id]];
  const [{ seconds }] = run('bench_tactics', 'match', ...args);
  return { clock: games / seconds, cpu: games / (cpuSecondsWithChildren(process.pid) - before) };
}

export function tactics({ quick }) {
  console.error('Playing turns on a large map, and whole games on small ones');
  const games = quick ? 160 : 1600;
  const figures = {
    ...turnFigures('standard', quick ? 10 : 20),
    ...turnFigures('expert', quick ? 10 : 20),
  };
  const speedUps = Object.keys(SMALL_MAPS).map((id) => {
    const one = rate(id, games, 1);
    const name = id.replaceAll('-', '_');
    figures[`tactics_${name}_games_per_second`] = one.clock;
    figures[`tactics_${name}_games_per_cpu_second`] = one.cpu;
    return rate(id, games, 2).clock / one.clock;
  });
  return { ...figures, tactics_two_cores_over_one: median(speedUps) };
}

function match(pack, bot, rival, games) {
  const rows = run('bench_tactics', 'match', pack, bot, rival, games, availableParallelism());
  for (const { map, won, lost, drawn } of rows)
    console.error(`${bot} against ${rival}: won ${won}, lost ${lost}, drew ${drawn} on ${map}`);
  return rows;
}

/** A pack's own trained bot, or else one trained now for each mode. `rows` has one for each map. */
function trainedMatch(pack, rows, games, quick) {
  if (existsSync(join(pack, 'bots/trained.json'))) return match(pack, 'trained', 'standard', games);
  const folder = mkdtempSync(join(tmpdir(), 'toybox-bench-'));
  const results = [...new Set(rows.map((row) => row.mode))].map((mode, index) => {
    const maps = rows.filter((row) => row.mode === mode).length;
    const flags = ['--mode', mode, '--out', join(folder, `${index}.json`), '--seed', 1, '--json'];
    const sizes = ['--generations', quick ? 2 : 20, '--test-games', games * maps];
    const result = run('toybox', 'train', pack, ...flags, ...sizes);
    console.error(
      `trained: won ${result.won}, lost ${result.lost}, drew ${result.drawn} in ${mode}`,
    );
    return result;
  });
  rmSync(folder, { recursive: true });
  return results;
}

function shares(name, rows) {
  const sum = (key) => rows.reduce((total, row) => total + row[key], 0);
  const decided = sum('won') + sum('lost');
  return {
    [`${name}_games`]: decided + sum('drawn'),
    [`${name}_percent_won`]: (100 * sum('won')) / decided,
    [`${name}_percent_decided`]: (100 * decided) / (decided + sum('drawn')),
  };
}

/** Over our modes, and any other pack whose folder is in TACTICS_PACK. */
export function strength({ quick }) {
  const packs = [...Object.keys(SMALL_MAPS).map(ours), process.env.TACTICS_PACK].filter(Boolean);
  const games = quick ? 2 : 40;
  const overAll = (bot, rival, count) => packs.map((pack) => match(pack, bot, rival, count));
  const random = overAll('standard', 'random', games);
  const trained = packs.map((pack, index) => trainedMatch(pack, random[index], games, quick));
  return {
    ...shares('standard_v_random', random.flat()),
    ...shares('easy_v_random', overAll('easy', 'random', games).flat()),
    ...shares('standard_v_easy', overAll('standard', 'easy', games).flat()),
    ...shares('trained_v_standard', trained.flat()),
    ...shares('expert_v_standard', overAll('expert', 'standard', quick ? 2 : 10).flat()),
  };
}
