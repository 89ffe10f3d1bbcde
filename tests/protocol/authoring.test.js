// toybox new, test, play and simulate.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, scratch, toybox } from '../support/commands.js';

/** Take one or two; whoever takes the last wins. With a pile of seven the first player can force it. */
const NIM = {
  'game.json': JSON.stringify({
    name: 'Nim <b>',
    seats: { min: 2, max: 3 },
    options: [{ key: 'pile', label: 'Pile', default: 7, min: 1, max: 99 }],
  }),
  'server.lua': `
function Init()
  State.public.pile = Game.options.pile
  State.public.takes = {}
  Game.turn = 1
  After(60, "bell")
end

function Timers.bell()
  Say("The bell rings.")
end

Moves.take = {
  args = { Arg.number("count", 1, function() return math.min(2, State.public.pile) end) },
  play = function(player, count)
    State.public.pile = State.public.pile - count
    table.insert(State.public.takes, count)
    Say(player, "takes " .. count .. ".")
    if State.public.pile == 0 then return Game.win(player) end
    Game.next_turn()
  end,
}

function Bots.perfect()
  return "take", math.max(1, State.public.pile % 3)
end`,
};
const nim = gameFolder('nim', NIM);

function runTest(name, text, more = {}) {
  return toybox('test', gameFolder(name, { ...NIM, 'tests/one.test': text, ...more }));
}

function simulate(...args) {
  const run = toybox('simulate', '--json', ...args);
  const { seconds, ...figures } = JSON.parse(run.stdout);
  assert.ok(seconds > 0);
  return { ...run, figures };
}

test('each new game passes check and its own test, and a folder in use is left alone', () => {
  for (const engine of ['tabletop', 'script', 'story', 'tactics']) {
    const folder = join(scratch, `new-${engine}`);
    assert.equal(toybox('new', engine, folder).status, 0);
    const checked = toybox('check', folder);
    assert.deepEqual([checked.status, checked.stderr], [0, '']);
    assert.match(toybox('test', folder).stdout, /^[1-9]\d* passed, 0 failed\n$/);
    assert.match(toybox('new', engine, folder).stderr, /is not empty/);
  }
  assert.equal(toybox('new', 'chess', join(scratch, 'none')).status, 2);
});

test('a test can use every kind of step, however its file was saved', () => {
  const text = [
    '# All of it.',
    'seed: 1, 2',
    'Players: Zoë, Bob',
    'option: pile = 5',
    'include: parts/opening.steps',
    'Bob sees:   ZOË takes  2',
    'Bob does not see: takes 1',
    'Zoë> take 1',
    'refused:',
    'wait: 60',
    'sees: The bell rings',
    'Bob plays: perfect',
    'expect: public.pile < 3',
    'expect: #public.takes = 2',
    'expect: public.takes[1] = 2',
    'expect: public.takes contains 1',
    'expect: public.winner = null',
    'Zoë> {"verb":"type","text":"take 2"}',
    'expect: outcome = won',
  ].join('\r\n');
  const part = { 'tests/parts/opening.steps': '> take 2' };
  for (const [name, bytes] of Object.entries({
    plain: text,
    marked: `\ufeff${text}`,
    wide: Buffer.from(`\ufeff${text}`, 'utf16le'),
    latin: Buffer.from(text, 'latin1'),
  })) {
    const run = runTest(name, bytes, part);
    assert.equal(run.stdout, '1 passed, 0 failed\n', run.stderr);
  }
});

test('a test that fails says at which line, and what it found', () => {
  const failures = [
    ['> take 1\nsees: takes 2', /:2:1: error: Ann does not see "takes 2"\.\n {2}\| Ann takes 1/],
    ['> take 1\ndoes not see: takes 1', /:2:1: error: Ann does see/],
    ['> take 3', /:1:1: error: That was refused/],
    ['> take 1\nrefused:', /:2:1: error: That should have been refused/],
    ['Bob> take 1\nrefused: too heavy', /:2:1: error: It was refused, but with/],
    ['expect: public.pile >= 8', /Expected public.pile >= 8, but it is 7\./],
    ['expect: pubic.pile = null', /The state has no "pubic"/],
    ['expect: public.pile', /PATH = VALUE/],
    ['Zed> take 1', /no player called Zed/],
    ['> take 1\nseed: 4', /:2:1: error: How the game begins/],
    ['saw: it', /"saw:" is not a step/],
    ['seed: 1', /does nothing and expects nothing/],
    ['include: one.test', /never itself/],
    ['format: 2\n> take 1', /newer release/],
    ['players: 4\n> take 1', /seats at most 3/],
    ['save: gone.json\n> take 1', /:1:1: error: There is no file gone.json/],
  ];
  const files = failures.map(([text], at) => [`${at}/one.test`, text]);
  const run = toybox('test', gameFolder('failing', { ...NIM, ...Object.fromEntries(files) }));
  assert.deepEqual([run.status, run.stdout], [1, `0 passed, ${failures.length} failed\n`]);
  const reports = run.stderr.split(/^(?=\/)/m);
  for (const [at, [, message]] of failures.entries()) {
    assert.match(
      reports.find((report) => report.includes(`/${at}/one.test`)),
      message,
    );
  }
  const one = toybox('test', join(scratch, 'failing/2/one.test'));
  assert.equal(one.stdout, '0 passed, 1 failed\n');
});

test('play gives a line of JSON for each command, and records a test that passes', () => {
  const folder = gameFolder('recorded', NIM);
  const record = join(folder, 'played.test');
  const input = '\ufefftake 1\r\ntake 9\nflurb\ntake 2\ntake 2';
  const run = toybox('play', folder, '--json', '--bots', 'perfect', '--record', record, { input });
  const lines = run.stdout.trimEnd().split('\n').map(JSON.parse);
  assert.deepEqual(
    lines.map(({ understood, outcome }) => [understood, outcome]),
    [
      [true, null],
      [true, null],
      [false, null],
      [false, null],
      [true, null],
      [true, 'won'],
    ],
  );
  assert.match(lines[1].text, /Player takes 1\.\nBot 1 takes 1\./);
  assert.match(readFileSync(record, 'utf8'), /> take 9\nrefused:\n/);
  assert.equal(toybox('test', folder).stdout, '1 passed, 0 failed\n');
});

test('in a terminal, undo goes back past a bot’s move, and quit ends it', () => {
  const input = 'take 1\nundo\nquit\ntake 1\n';
  const run = toybox('play', gameFolder('undone', NIM), '--json', '--bots', 'perfect', { input });
  const lines = run.stdout.trimEnd().split('\n').map(JSON.parse);
  assert.match(lines[2].text, /undid “Player takes 1/);
  assert.equal(lines.length, 4);
});

test('a simulation changes seats, and gives the same figures for any number of workers', () => {
  const args = [nim, '--games', '60', '--seed', '3', '--bots', 'perfect,random'];
  const { figures } = simulate(...args, '--workers', '1');
  assert.deepEqual(simulate(...args, '--workers', '3').figures, figures);
  assert.deepEqual([figures.games, figures.finished, figures.faults], [60, 60, 0]);
  assert.ok(figures.wins_by_bot.perfect > 45 && figures.wins_by_seat[1] > 15);
  assert.equal(figures.wins_by_bot.perfect + figures.wins_by_bot.random, 60);

  const forced = simulate(nim, '--games', '4', '--bots', 'perfect', '--option', 'pile=6').figures;
  assert.deepEqual([forced.wins_by_seat, forced.actions], [[0, 4], 16]);
  assert.equal(simulate(nim, '--option', 'players=3').figures.wins_by_seat.length, 3);
  assert.equal(simulate(nim, '--turn-limit', '2').figures.finished, 0);
});

test('a game that hangs is one fault, and the rest of a simulation goes on', () => {
  const report = join(scratch, 'report.html');
  const rare = 'function Update()\n  while Game.turn == 1 and #State.public.takes == 6 do end\nend';
  const folder = gameFolder('hangs', { ...NIM, 'server.lua': `${rare}${NIM['server.lua']}` });
  const run = simulate(folder, '--games', '20', '--seed', '1', '--report', report);
  const { games, finished, faults } = run.figures;
  assert.deepEqual([run.status, games, finished + faults], [1, 20, 20]);
  assert.ok(faults > 0 && finished > 0);
  assert.match(run.stderr, /server\.lua:2: it ran past the limit of 250 ms/);
  assert.match(readFileSync(report, 'utf8'), /<h1>Nim &#60;b&#62;<\/h1>[\s\S]*Wins by seat/);
});

test('an unknown bot, option, map or number of players is refused, with what there is', () => {
  const refusals = [
    [['--bots', 'genius'], 1, /no "genius" among its bots: .*perfect/],
    [['--option', 'heap=3'], 1, /no "heap" among its options: pile/],
    [['--map', 'moon.json'], 1, /no map or mode "moon.json"/],
    [['--players', '5'], 1, /for 2 to 3 players/],
    [['--option', 'pile'], 2, /KEY=VALUE/],
    [['--games', '0'], 2, /--games/],
  ];
  for (const [flags, status, message] of refusals) {
    const run = toybox('simulate', nim, ...flags);
    assert.deepEqual([run.status, run.stdout], [status, '']);
    assert.match(run.stderr, message);
  }
});

test('a mistake in a manifest is reported on its key', () => {
  const manifest = '{\n  "seats": { "about": 1 },\n  "about": 7\n}';
  const { stderr } = toybox('check', gameFolder('misdescribed', { ...NIM, 'game.json': manifest }));
  assert.match(stderr, /game\.json:3:3: error: "about" must/);
});
