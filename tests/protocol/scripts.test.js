// Scripts that misbehave at a real server, the tutorial, and how well Liar's Dice's bots play.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, scratch, toybox } from '../support/commands.js';
import { guest } from '../support/person.js';
import { assertRefused, limited, scenario } from '../support/scenario.js';
import { ROOT } from '../support/server.js';

const TOO_LONG = /ran past the limit of \d+ ms/;
const TOO_LARGE = /more than the limit of \d+ bytes of memory/;
const SPIN = 'function() while true do end end';

/** Each is a move's name, its code, and what its author is told. */
const MISDEEDS = [
  ['loop', 'while true do end', TOO_LONG],
  ['in_pcall', `while true do pcall(${SPIN}) end`, TOO_LONG],
  ['in_handler', `while true do xpcall(error, ${SPIN}) end`, TOO_LONG],
  ['in_coroutine', `while true do coroutine.resume(coroutine.create(${SPIN})) end`, TOO_LONG],
  ['in_close', `local _ <close> = setmetatable({}, { __close = ${SPIN} })`, TOO_LONG],
  ['pattern', '("a"):rep(99):find(("a*"):rep(30) .. "b")', TOO_LONG],
  ['in_gc', `setmetatable({}, { __gc = ${SPIN} })`, /__gc cannot be used/],
  ['doubling', 'local s = "x"; while true do pcall(function() s = s .. s end) end', TOO_LARGE],
  ['hoarding', 'local t = {}; for i = 1, 1e9 do t[i] = ("x"):rep(1e6) .. i end', TOO_LARGE],
  ['recursion', 'local function f() return f() + 1 end; f()', /stack overflow|limit of/],
  ['bytecode', 'load("\\27Lua")', /never as bytecode/],
  ['compiled', 'require("compiled")', /compiled bytecode/],
  ['file', 'io.open("game.json")', /no file, process, socket or clock/],
  ['process', 'os.execute("true")', /no file, process, socket or clock/],
  ['outside', 'require("../other/server")', /there is no file/],
];

gameFolder('games/unruly', {
  'game.json': '{ "free": true }',
  'compiled.lua': Buffer.from('\x1bLuaT\0'),
  'server.lua': [
    ...MISDEEDS.map(([name, code]) => `function Moves.${name}() State.public.n = -1; ${code} end`),
    'function Init() State.public.n = 0 end',
    'function Moves.add() State.public.n = State.public.n + 1 end',
  ].join('\n'),
});

const serving = {
  flags: [
    '--games',
    join(scratch, 'games'),
    ...limited({ 'script-ms': 100, 'script-bytes': 8e6 }).flags,
  ],
};

scenario(
  'a runaway script is stopped and undone, and other tables play on',
  serving,
  async (server) => {
    const person = await guest(server, 'Ann');
    const author = await person.join(await person.newTable({ game: 'unruly' }));
    const other = await person.join(await person.newTable({ game: 'unruly' }));
    await author.tell('console', { open: true });
    for (const [at, [move, , told]] of MISDEEDS.entries()) {
      const [answer] = await Promise.all([
        author.attempt('play', { move }),
        other.act('play', { move: 'add' }),
      ]);
      assertRefused(answer, 'fault');
      const isError = (line) => line.kind === 'error';
      const { lines } = await author.next('console', (message) => message.lines.some(isError));
      const { text } = lines.find(isError);
      assert.match(text, told, move);
      assert.match(text, new RegExp(`server.lua:${at + 1}:`), move);
      await author.act('play', { move: 'add' });
    }
    for (const link of [author, other]) {
      assert.ok(JSON.stringify(link.view.screen).includes(`N: ${MISDEEDS.length}`));
    }
  },
);

scenario('a save is no pack unless its table is a plain tabletop', async (server) => {
  const person = await guest(server, 'Ann');
  for (const game of ['morris', 'cloak-of-darkness']) {
    const table = await person.newTable({ game });
    const link = await person.join(table);
    await link.tell('save', { name: 'Early' });
    const [save] = (await link.fetch('saves')).saves;
    const answer = await person.request('GET', `/api/tables/${table}/saves/${save.id}/pack`);
    assertRefused(answer, 'invalid', /Only a tabletop's save/);
  }
});

/** Each block of code there begins with a comment that names its file. */
function tutorialFiles() {
  const tutorial = readFileSync(join(ROOT, 'docs/script-tutorial.md'), 'utf8');
  const files = {};
  for (const [, file, code] of tutorial.matchAll(/^```\w+\n(?:--|#) (\S+)\n(.*?)^```/gms)) {
    files[file] = (files[file] ?? '') + code;
  }
  return files;
}

function simulate(pack, games, bots) {
  const flags = ['--players', '2', '--games', `${games}`, '--bots', bots, '--seed', '1', '--json'];
  const report = JSON.parse(toybox('simulate', pack, ...flags).stdout);
  assert.equal(report.finished, games);
  return report;
}

test('the tutorial builds a game in under 60 lines that passes its test and that bots can play', () => {
  const files = tutorialFiles();
  const lines = (files['server.lua'] + files['run.lua']).trimEnd().split('\n');
  assert.ok(lines.length < 60, `${lines.length} lines`);
  const folder = gameFolder('twenty-one', files);
  assert.equal(toybox('check', folder).status, 0);
  assert.match(toybox('test', folder).stdout, /1 passed, 0 failed/);
  assert.ok(simulate(folder, 200, 'random,random').wins_by_seat.every((wins) => wins > 50));
  simulate(folder, 2, 'search,random');
});

test('check warns of a function that was meant to be called and will not be', () => {
  const warning = (name, code) => {
    const { stdout, stderr } = toybox('check', gameFolder(name, { 'server.lua': `\n${code}` }));
    return stdout + stderr;
  };
  assert.match(warning('small', 'function init() end'), /server.lua:2:1: warning: .*calls Init/);
  assert.match(warning('astray', 'function Draw() end'), /warning: .*belongs in run.lua/);
});

test('at Liar’s Dice, expert and search beat random', () => {
  const pack = join(ROOT, 'games/liars-dice');
  assert.ok(simulate(pack, 2000, 'expert,random').wins_by_bot.expert >= 0.85 * 2000);
  assert.ok(simulate(pack, 20, 'search,random').wins_by_bot.search >= 0.75 * 20);
});

test('search beats random at a long game of luck, by the game’s own judgement', () => {
  const pack = join(ROOT, 'games/dragons-nap');
  assert.ok(simulate(pack, 8, 'search,random').wins_by_bot.search >= 6);
});

for (const game of readdirSync(join(ROOT, 'games'))) {
  if (!['server.lua', 'env'].some((file) => existsSync(join(ROOT, 'games', game, file)))) continue;
  test(`${game} passes its own tests`, () => {
    const { stdout, stderr } = toybox('test', join(ROOT, 'games', game));
    assert.match(stdout, /^[1-9]\d* passed, 0 failed\n$/, stderr);
  });
}
