// A card game whose balance a test can spoil, and the ways to the playtest lab's results.
import assert from 'node:assert/strict';
import { eventually } from './scenario.js';

/**
 * Each plays a card for a roll of the die, and plays again after a high roll, until one has 30. So
 * winners play more of every card, although the cards are alike but for the Dragon's `bonus`.
 */
export function duel({ bonus = 0, more = '' } = {}) {
  return {
    'game.json': JSON.stringify({ name: 'Duel <b>', seats: { min: 2, max: 4 } }),
    'server.lua': `
local CARDS = { "Archer", "Dragon", "Knight", "Monk", "<i>Page", "=Thief" }

function Init()
  State.public.points = { 0, 0, 0, 0 }
  Game.turn = math.random(Game.players)
end

Moves.play = {
  args = { Arg.choice("card", CARDS) },
  play = function(player, card)
    local points, roll = State.public.points, math.random(6)
    points[player] = points[player] + roll + (card == "Dragon" and ${bonus} or 0)
    Say(player, "has " .. points[player] .. ".")
    Lab.count("Rolls", 1, player)
    Lab.mark("Rolled", roll, player, 6, 4)
    ${more}
    if points[player] >= 30 then
      Game.win(player)
    elseif roll < 4 then
      Game.next_turn()
    end
  end,
}
`,
  };
}

export function rowsOf(report, kind, group = '') {
  return report.charts.find((chart) => chart.kind === kind && chart.group === group)?.rows ?? [];
}

export function figureOf(report, kind, group, name, side = 0) {
  return rowsOf(report, kind, group).find((row) => row.name === name)?.figures[side];
}

/** All that is marked as beyond chance on one side, as in `edge card Dragon high`. */
export function singledOut(report, side = 0) {
  return report.charts.flatMap(({ kind, group, rows }) =>
    rows
      .filter(({ figures }) => figures[side]?.stands_out)
      .map(({ name, figures }) => `${kind} ${group} ${name} ${figures[side].stands_out}`),
  );
}

export async function startRun(person, order) {
  return `/api/lab/runs/${(await person.api('POST', '/api/lab/runs', order)).run}`;
}

export async function reportAt(person, path) {
  await eventually(async () => (await person.api('GET', path)).state === 'done');
  assert.equal((await person.api('GET', path)).problem, undefined);
  return { ...(await person.api('GET', `${path}/report.json`)), path };
}

export async function playtest(person, order) {
  return reportAt(person, await startRun(person, order));
}
