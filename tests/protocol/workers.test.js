// Tables whose rules run in a worker: its cap, its retirement, its death, and the debug console.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gameFolder, scratch } from '../support/commands.js';
import { guest, tableOfThree } from '../support/person.js';
import { workersOf } from '../support/processes.js';
import { assertRefused, eventually, limited, metric, scenario } from '../support/scenario.js';

gameFolder('games/counter', {
  'game.json': '{ "free": true }',
  'server.lua': `function Init() State.public.count = 0; State.secret = "swordfish" end
function Debug() print("debugging", State.secret) end
function Moves.add() State.public.count = State.public.count + 1; print("added") end
function Moves.fail() State.public.count = -1; error("it is " .. State.secret) end`,
});

gameFolder('games/echo', {
  'game.json': '{ "free": true }',
  'server.lua': `function Init() State.public.count = 0 end
function Moves.add() State.public.count = State.public.count + 1; After(0, "echo") end
function Timers.echo() State.echoed = true end`,
});

gameFolder('games/wordy', {
  'game.json': '{ "free": true }',
  'server.lua': 'function Moves.add() State.public.count = (State.public.count or 0) + 1 end',
  'run.lua': `function Draw()
  for _ = 1, 200 do UI.text(("x"):rep(900) .. (State.public.count or 0)) end
end`,
});

function serving(limits = {}) {
  return { flags: ['--games', join(scratch, 'games'), ...limited(limits).flags] };
}

const type = (link, text) => link.attempt('type', { text });
const shows = (view, count) => JSON.stringify(view.screen).includes(`${count}`);

async function stateAt(link) {
  await link.tell('console', { open: true });
  const { state } = await link.next('console');
  await link.tell('console', { open: false });
  return state;
}

const countAt = async (link) => (await stateAt(link)).public.count;

scenario('more tables than workers all play on', serving({ workers: 2 }), async (server) => {
  const ann = await guest(server, 'Ann');
  const links = [];
  for (let i = 0; i < 5; i++) links.push(await ann.join(await ann.newTable({ game: 'counter' })));
  await Promise.all(
    links.map(async (link, at) => {
      for (let i = 0; i <= at; i++) assert.equal((await type(link, 'add')).type, 'ack');
    }),
  );
  assert.equal(await metric(server, 'toybox_rules_workers'), 2);
  assert.deepEqual(await Promise.all(links.map(countAt)), [1, 2, 3, 4, 5]);
});

scenario(
  'an undo of several entries is whole, though another table wants its worker',
  serving({ workers: 1 }),
  async (server) => {
    const person = await guest(server, 'Ann');
    const ann = await person.join(await person.newTable({ game: 'echo' }));
    const other = await person.join(await person.newTable({ game: 'counter' }));
    const { seq } = await type(ann, 'add');
    await ann.next('update', (update) => update.seq > seq);
    let isUndone = false;
    const jostle = async () => {
      while (!isUndone) await Promise.all([type(other, 'add'), type(other, 'add')]);
    };
    const jostling = Promise.all([jostle(), jostle()]);
    await ann.act('undo').finally(() => {
      isUndone = true;
    });
    await jostling;
    const state = await stateAt(ann);
    assert.deepEqual([state.public.count, state.echoed], [0, undefined]);
  },
);

scenario(
  'large screens count towards what a table may do in a second',
  serving({ 'change-bytes-per-second': 20000 }),
  async (server) => {
    const person = await guest(server, 'Ann');
    const ann = await person.join(await person.newTable({ game: 'wordy' }));
    const answers = await Promise.all(Array.from({ length: 10 }, () => type(ann, 'add')));
    assert.ok(answers.some((answer) => answer.code === 'too_fast'));
  },
);

scenario(
  'a worker that is retired or killed loses nothing, for a table or a replay',
  serving({ 'idle-seconds': 1 }),
  async (server) => {
    const person = await guest(server, 'Ann');
    const ann = await person.join(await person.newTable({ game: 'counter' }));
    const seqs = [];
    for (let i = 0; i < 9; i++) seqs.push((await type(ann, 'add')).seq);
    await ann.tell('replay', { seq: seqs[6] });
    await eventually(async () => (await metric(server, 'toybox_rules_workers')) === 0);
    await ann.tell('replay', { seq: seqs[5] });
    assert.ok(shows(ann.replayed, 6) && !shows(ann.replayed, 7));

    await type(ann, 'add');
    for (const pid of workersOf(server)) process.kill(pid, 'SIGKILL');
    await eventually(() => workersOf(server).length === 0);
    await ann.act('undo');
    assert.equal(await countAt(ann), 9);
  },
);

scenario('only the host has the console, and everybody is told', serving(), async (server) => {
  const { ann, bob, eve } = await tableOfThree(server, { game: 'counter' });
  await type(bob, 'add');
  assertRefused(await type(bob, 'fail'), 'fault', /server\.lua:4/);
  assertRefused(await bob.ask('console', { open: true }), 'forbidden');
  assertRefused(await bob.attempt('debug'), 'forbidden');

  await ann.tell('console', { open: true });
  const { lines, state } = await ann.next('console');
  assert.deepEqual(
    lines.map(({ kind, text }) => [kind, text.split('\n')[0]]),
    [
      ['print', 'added'],
      ['error', 'server.lua:4: it is swordfish'],
      ['print', 'debugging\tswordfish'],
    ],
  );
  assert.match(lines[1].text, /\n +server\.lua:4: in /);
  assert.deepEqual([state.public.count, state.secret], [1, 'swordfish']);
  await type(bob, 'add');
  assert.equal((await ann.next('console')).state.public.count, 2);

  await ann.tell('member', { id: bob.me.id, change: 'host' });
  await type(bob, 'add');
  await Promise.all([ann, bob, eve].map((link) => link.catchUp()));
  assert.equal(ann.frames.filter((frame) => frame.includes('"type":"console"')).length, 2);
  for (const link of [bob, eve]) {
    assert.match(link.frames.join(), /opened the debug console/);
    assert.doesNotMatch(link.frames.join(), /swordfish/);
  }
});
