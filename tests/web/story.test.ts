import assert from 'node:assert/strict';
import { test } from 'node:test';
import { completions } from '../../web/src/views/story/completion';
import { layOut } from '../../web/src/views/story/map-layout';
import { textOf } from '../../web/src/views/story/paragraphs';
import { Teller } from '../../web/src/views/story/teller';

const PASSAGE = [
  [{ text: 'A ' }, { typo: 'ox' }, { text: 'cow', typed: true }, { pause: 900 }, { text: '.' }],
  [{ more: true }, { text: 'Moo.' }],
].map((spans, index) => ({ key: `1.${index}`, seq: 1, spans }));

function telling(mock, still) {
  let pending: { run(): void; ms: number } | undefined;
  mock.method(globalThis, 'setTimeout', (run, ms) => {
    pending = { run, ms };
  });
  mock.method(globalThis, 'clearTimeout', () => {
    pending = undefined;
  });
  const teller = new Teller(() => still);
  teller.take(PASSAGE, () => false);
  const page = () => teller.shown.value.map(textOf).join('|');
  const frames = () => {
    const seen = [];
    for (; pending; pending.run()) seen.push(`${page()}${pending.ms === 900 ? '…' : ''}`);
    return seen;
  };
  return { teller, page, frames };
}

test('a typo is typed and rubbed out, and "more" waits for a key', ({ mock }) => {
  const { teller, page, frames } = telling(mock, false);
  assert.deepEqual(frames(), ['A o', 'A ox', 'A o', 'A ', 'A c', 'A co', 'A cow', 'A cow…']);
  assert.deepEqual([page(), teller.waiting.value], ['A cow.', 'key']);
  teller.skip();
  assert.deepEqual([page(), teller.waiting.value], ['A cow.|Moo.', null]);
});

test('reduced motion keeps the pauses and drops the effects', ({ mock }) => {
  assert.deepEqual(telling(mock, true).frames(), ['A cow…']);
});

test('a key skips as far as the next "more", and typing ahead shows everything', ({ mock }) => {
  const { teller, page } = telling(mock, false);
  teller.skip();
  assert.deepEqual([page(), teller.waiting.value], ['A cow.', 'key']);
  teller.finish();
  assert.equal(page(), 'A cow.|Moo.');
});

test('a command begins with a verb and goes on with what can be seen', () => {
  const known = { verbs: ['take', 'talk', 'look'], words: ['tall', 'lamp'] };
  assert.deepEqual(completions('TA', known), ['take ', 'talk ']);
  assert.deepEqual(completions('take ta', known), ['take tall ']);
  assert.deepEqual(completions('n. lo', known), ['n. look ']);
  assert.deepEqual(completions('take ', known), []);
});

test('rooms lie as their exits say, never on each other, wherever I stand', () => {
  const exits = {
    a: { north: 'b', east: 'c', up: 'e' },
    b: { east: 'd' },
    c: { west: 'a', north: 'f', south: true },
    d: {},
    e: {},
    f: {},
  };
  const rooms = new Map(Object.entries(exits).map(([key, each]) => [key, { exits: each }]));
  const { cells, ways } = layOut(rooms, 'd');
  assert.deepEqual(cells.get('b'), { x: 0, y: -1 });
  assert.deepEqual(cells.get('c'), { x: 1, y: 0 });
  assert.deepEqual(cells.get('e'), { x: -1, y: -1 });
  assert.equal(new Set([...cells.values()].map(({ x, y }) => `${x},${y}`)).size, 6);
  assert.equal(ways.filter(({ kind }) => kind === 'unknown').length, 1);
  assert.deepEqual(layOut(rooms, 'e').cells, cells);
});
