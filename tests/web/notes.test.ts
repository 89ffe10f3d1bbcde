import assert from 'node:assert/strict';
import { test } from 'node:test';
import { merge } from '../../web/src/views/tabletop/running/merge';

/** Each letter is a line. */
function merged(original: string, mine: string, theirs: string): string {
  const lines = (letters: string) => [...letters].join('\n');
  return merge(lines(original), lines(mine), lines(theirs)).replaceAll('\n', '');
}

test('changes to different lines are both made', () => {
  assert.equal(merged('abc', 'Xbc', 'abY'), 'XbY');
  assert.equal(merged('abc', 'abX', 'bc'), 'bX');
  assert.equal(merged('ab', 'abX', 'abY'), 'abYX');
});

test('where both changed a line, both versions are kept', () => {
  assert.equal(merged('abc', 'aXc', 'aYc'), 'aYXc');
  assert.equal(merged('', 'X', 'Y'), 'YX');
  assert.equal(merged('abcde', 'XbcdZ', 'abYde'), 'abYdeXZ');
});

test('no line that either typed is ever lost', () => {
  const edits = (letter: string) =>
    [0, 1, 2, 3].flatMap((from) =>
      [0, 1, 2].map((cut) => 'abc'.slice(0, from) + letter + 'abc'.slice(from + cut)),
    );
  for (const mine of edits('X')) {
    for (const theirs of edits('Y')) {
      assert.match(merged('abc', mine, theirs), /^[abc]*(X[abc]*Y|Y[abc]*X)[abc]*$/);
    }
  }
});
