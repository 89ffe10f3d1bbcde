// Liar's Dice between random bots, here and in boardgame.io; and how well the other bots play it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PROGRAM, ROOT } from '../tests/support/server.js';
import { cpuSecondsWithChildren, median } from './measure.js';

const PACK = join(ROOT, 'games/liars-dice');

/** The time is that of the whole command and its worker, from start-up to exit. */
function simulate(games, bots, seed) {
  const flags = ['--games', games, '--bots', bots, '--seed', seed, '--workers', 1, '--json'];
  const before = cpuSecondsWithChildren(process.pid);
  const output = execFileSync(PROGRAM, ['simulate', PACK, ...flags.map(String)], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const report = JSON.parse(output);
  assert.equal(report.finished, games);
  return { ...report, seconds: cpuSecondsWithChildren(process.pid) - before };
}

function simulateInPeer(games) {
  const program = join(ROOT, 'bench/peer-liars-dice.js');
  const env = { ...process.env, NODE_ENV: 'production' };
  const report = JSON.parse(execFileSync(process.execPath, [program, String(games)], { env }));
  return { ...report, games };
}

export function speeds(quick) {
  const [here, there] = [[], []];
  for (let round = 0; round < (quick ? 1 : 5); round++) {
    here.push(simulate(40_000, 'random,random', round));
    there.push(simulateInPeer(8_000));
  }
  const middle = (rounds, per) => median(rounds.map((round) => round.actions / round[per]));
  const [length, peerLength] = [middle(here, 'games'), middle(there, 'games')];
  assert.ok(Math.abs(length / peerLength - 1) < 0.03, 'The two do not play the same game');
  return {
    script_actions_per_second: middle(here, 'seconds'),
    boardgame_io_actions_per_second: middle(there, 'seconds'),
    script_over_boardgame_io: middle(here, 'seconds') / middle(there, 'seconds'),
    script_actions_per_game: length,
    boardgame_io_actions_per_game: peerLength,
  };
}

function percentWon(bot, games) {
  return (100 * simulate(games, `${bot},random`, 1).wins_by_bot[bot]) / games;
}

export function script({ quick }) {
  console.error('Playing Liar’s Dice here and in boardgame.io');
  return {
    ...speeds(quick),
    expert_percent_won: percentWon('expert', 2000),
    search_percent_won: percentWon('search', quick ? 100 : 2000),
  };
}
