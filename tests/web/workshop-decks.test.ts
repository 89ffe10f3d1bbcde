import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Placement } from '../../web/src/views/tabletop/items';
import { cellsAsLua, isCellsFile, numberColumns } from '../../web/src/workshop/tabletop/cells';
import { decksIn, reviseSetUp, type SetUp } from '../../web/src/workshop/tabletop/set-up';

const SIZE = { w: 100, h: 140 };

function card(id: number, revision: number, count: number): Placement {
  return { look: { ...SIZE, id: `deck:abc:${id}`, kind: 'card', name: 'a', revision }, count };
}

function deck(revision: number, ...holds: Placement[]): Placement {
  return { look: { ...SIZE, id: 'deck:abc', kind: 'deck', name: 'Spells', revision }, holds };
}

function countsOf(...counts: number[]): Map<string, number> {
  return new Map(counts.map((count, at) => [`deck:abc:${at + 1}`, count]));
}

test('a set-up’s decks are found at any depth, at their oldest version', () => {
  const crate = { design: 'container/crate', holds: [card(1, 2, 1)] };
  assert.deepEqual(decksIn({ pieces: [deck(3), crate] }), [{ code: 'abc', version: 2 }]);
  for (const pieces of [undefined, 5, [null, 'x', { look: 1, holds: {} }]]) {
    assert.deepEqual(decksIn({ pieces } as SetUp), []);
  }
});

test('cards are revised where they lie, and come and go as in the spreadsheet', () => {
  const die = { design: 'die/d6-red' };
  const pile = { ...deck(1, card(1, 1, 2), card(2, 1, 1), card(3, 1, 1)), shuffle: true };
  const setUp = { pieces: [pile, card(2, 1, 2), card(3, 1, 1), die] };
  const latest = deck(2, card(1, 2, 5), card(2, 2, 1), card(4, 2, 1), card(5, 2, 2));
  // The fourth card was left out of the set-up on purpose.
  reviseSetUp(setUp, latest, countsOf(2, 3, 2, 1));
  const revised = { ...deck(2, card(5, 2, 2), card(1, 2, 5)), shuffle: true };
  assert.deepEqual(setUp.pieces, [revised, card(2, 2, 1), die]);
});

const SHEET = {
  code: 'abc',
  quantity: 'Qty',
  sheet: {
    columns: ['Qty', 'Cost', 'end', 'Victory points'],
    rows: [
      ['2', '+1.5', 'Say "hi"\\\n\u00012', '007'],
      ['1', '', 'é😀', '-3'],
      ['0', '', '', ''],
    ],
  },
  faces: [2, 1, 0].map((count, at) => ({ id: at + 1, name: 'a', count })),
};

test('cells are written as Lua, with text that stays text', () => {
  const file = cellsAsLua([SHEET]);
  assert.deepEqual(file.split('\n').slice(2), [
    'return {',
    String.raw`  ["deck:abc:1"] = { Qty = 2, Cost = 1.5, ["end"] = "Say \"hi\"\\\n\0012", ["Victory points"] = "007" },`,
    '  ["deck:abc:2"] = { Qty = 1, ["end"] = "é😀", ["Victory points"] = -3 },',
    '}',
    '',
  ]);
  assert.deepEqual([file, 'return {}', undefined].map(isCellsFile), [true, false, false]);
});

test('the column to score is guessed, and is never the quantity', () => {
  assert.deepEqual(numberColumns([SHEET]), ['Victory points', 'Cost']);
});
