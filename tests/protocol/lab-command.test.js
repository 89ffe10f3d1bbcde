// The playtest lab from `toybox simulate`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, scratch, toybox } from '../support/commands.js';
import { duel } from '../support/lab.js';
import { PROGRAM, ROOT } from '../support/server.js';

const fair = gameFolder('fair', duel());
const planted = gameFolder('planted', duel({ bonus: 4 }));

/** No text in these packs has a comma or a quotation mark. */
function readCsv(text) {
  const [head, ...lines] = text.slice(1).trimEnd().split('\r\n');
  const cellsOf = (line) => line.replaceAll('"', '').split(',');
  return lines.map((line) =>
    Object.fromEntries(cellsOf(line).map((cell, at) => [cellsOf(head)[at], cell])),
  );
}

function playtest(pack, ...flags) {
  const [html, csv] = [join(scratch, 'report.html'), join(scratch, 'report.csv')];
  const run = toybox('simulate', pack, '--seed', '1', '--report', html, '--csv', csv, ...flags);
  const rows = readCsv(readFileSync(csv, 'utf8'));
  const marked = rows.filter((row) => row.stands_out);
  return {
    ...run,
    page: readFileSync(html, 'utf8'),
    rows,
    singledOut: marked.map((row) => `${row.group} ${row.name} ${row.stands_out}`),
    row: (chart, name) => rows.find((row) => row.chart === chart && row.name === name),
  };
}

function unescaped(html) {
  return html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

test('an overpowered card is singled out, alone, however many play', () => {
  for (const players of ['2', '4']) {
    const { singledOut, page } = playtest(planted, '--games', '1500', '--players', players);
    assert.deepEqual(singledOut, ['card Dragon high']);
    assert.match(page, /Dragon<\/bdi><\/b> goes with winning/);
  }
});

test('nothing is singled out in a fair game, although winners do more of everything', () => {
  const { singledOut, page, row } = playtest(fair, '--games', '1500');
  assert.deepEqual(singledOut, []);
  assert.match(page, /Nothing stands out/);
  const rolls = row('counters', 'Rolls');
  assert.ok(rolls.winners > 1.2 * rolls.losers);
  assert.equal(rolls.value, row('use', 'play').value);
  assert.equal(rolls.value, row('length', 'Actions').value);
});

/** Bread and Banners, in which every unit is a copy of the Swordsman but for the Archer's `power`. */
function armies(name, power) {
  const folder = join(scratch, name);
  cpSync(join(ROOT, 'games/bread-and-banners'), folder, { recursive: true });
  const units = join(folder, 'entities/types/units');
  const swordsman = readFileSync(join(units, 'swordsman.json'));
  for (const file of readdirSync(units).filter((each) => each.endsWith('.json'))) {
    const { Name } = JSON.parse(readFileSync(join(units, file)));
    const unit = { ...JSON.parse(swordsman), Name };
    const blow = { BasePower: Name === 'Archer' ? power : 0.15, Selector: { AllowTags: ['Unit'] } };
    unit.Attack.DirectAttacks[0].Detail = blow;
    writeFileSync(join(units, file), JSON.stringify(unit));
  }
  return folder;
}

test('an overpowered unit is singled out, and none among equals', () => {
  const flags = ['--map', 'maps/turnip-field.json', '--games', '100', '--turn-limit', '700'];
  const strong = playtest(armies('strong', 1), ...flags);
  assert.deepEqual(strong.singledOut, ['damage by unit Archer high']);
  assert.match(strong.page, /Archer<\/bdi><\/b> is a bargain.*Map: Losses/s);
  assert.deepEqual(playtest(armies('equal', 0.15), ...flags).singledOut, []);
});

test('a unit made too strong comes first in the report when good bots buy it on both sides', () => {
  const folder = join(scratch, 'longbows');
  cpSync(join(ROOT, 'games/bread-and-banners'), folder, { recursive: true });
  const flags = ['--map', 'maps/turnip-field.json', '--bots', 'standard', '--games', '150'];
  assert.doesNotMatch(playtest(folder, ...flags).page, /Archer<\/bdi><\/b> is a bargain/);

  const path = join(folder, 'entities/types/units/archer.json');
  const archer = JSON.parse(readFileSync(path));
  archer.Attack.RangeAttacks[0].Detail.BasePower *= 2;
  archer.Purchase.Costs = archer.Purchase.Costs.map((cost) => Math.ceil(cost / 2));
  writeFileSync(path, JSON.stringify(archer));
  const { page } = playtest(folder, ...flags);
  assert.deepEqual(page.match(/\w+(?=<\/bdi><\/b> is a bargain)/g), ['Archer']);
  assert.equal(/(\w+)<\/bdi><\/b> goes with winning/.exec(page)[1], 'Archer');
});

test('a report is the same for any number of workers, and keeps names as text', () => {
  const one = playtest(planted, '--games', '200', '--workers', '1');
  const three = playtest(planted, '--games', '200', '--workers', '3');
  assert.equal(three.page, one.page);
  assert.deepEqual(three.rows, one.rows);
  assert.doesNotMatch(one.page, /<i>|<script|Duel <b>/);
  assert.ok(one.row('use', "'=Thief") && !one.row('use', '=Thief'));

  const squares = one.rows.filter((row) => row.chart === 'heatmap');
  assert.deepEqual([squares.length, squares.at(-1).name], [12, 'column 6 row 2']);
  const heat = squares.reduce((sum, { value }) => sum + Number(value), 0);
  assert.ok(Math.abs(heat - one.row('counters', 'Rolls').value) < 1e-6);
});

test('two versions side by side differ only where more than chance has changed', () => {
  const changed = playtest(fair, '--games', '600', '--compare', planted);
  const differing = changed.rows.filter((row) => row.differs && row.side === planted);
  const names = differing.map((row) => `${row.chart} ${row.name}`);
  assert.ok(names.includes('length Actions') && names.includes('edge Dragon'), names.join());
  assert.ok(!names.includes('seats Seat 1'));

  const reshuffled = gameFolder('reshuffled', duel({ more: 'math.random(6)' }));
  assert.match(playtest(fair, '--games', '600', '--compare', reshuffled).page, /No difference/);
  assert.equal(toybox('simulate', fair, '--compare', planted).status, 2);
});

test('the command that a report gives for a fault plays the same moves to the same fault', () => {
  const more = 'assert(points[player] < 28 or card ~= "Monk", "a monk is stuck")';
  const faulty = gameFolder("Ann's $game", duel({ more }));
  const { page, status } = playtest(faulty, '--games', '60', '--players', '3');
  assert.equal(status, 1);
  const [, command, moves] = /had a fault.*?<\/summary><pre>(.*?)<\/pre><pre>([^<]*)/s.exec(page);
  const again = spawnSync('/bin/sh', ['-c', unescaped(command)], {
    encoding: 'utf8',
    env: { PATH: dirname(PROGRAM) },
  });
  assert.deepEqual([again.status, again.stdout], [1, unescaped(moves)]);
  assert.match(again.stdout, /\(random\): play "Monk"\nFault: server\.lua:\d+: a monk is stuck/);
});

test('a fault in the screen does not cut short the replay of a game that had no screen', () => {
  const screen = 'function Draw() assert(not Game.result, "no screen for the end") end';
  const pack = gameFolder('screenless', { ...duel(), 'run.lua': screen });
  const replay = (game) => toybox('simulate', pack, '--seed', '1', '--replay', game);
  assert.match(replay('1').stdout, /Fault: .*no screen for the end/);
  assert.equal(replay('9').status, 0);
});

test('cards are counted as they are played from a hand, but not as they are passed', () => {
  const { rows, row } = playtest(join(ROOT, 'games/hearts'), '--games', '2');
  const cards = rows.filter(({ chart, group }) => chart === 'use' && group === 'card');
  assert.equal(cards.length, 52);
  for (const { value } of cards) assert.equal(value, row('counters', 'Hands').value);
});

test('a count that makes no sense is a fault on its line', () => {
  const mistakes = [
    ['Lab.mark("Rolled", 7, 1, 6, 4)', /#2 to 'mark' \(it must be from 1 to 6\)/],
    ['Lab.use(player, "card", card, -1)', /#4 to 'use'/],
    ['Lab.count("Rolls", 0.5)', /#2 to 'count'/],
  ];
  for (const [more, message] of mistakes) {
    const run = toybox('simulate', gameFolder('mistaken', duel({ more })), '--games', '1');
    assert.match(run.stderr, message);
  }
});
