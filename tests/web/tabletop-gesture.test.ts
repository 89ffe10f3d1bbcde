import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  type Effect,
  IDLE,
  type Input,
  type Press,
  stepGesture,
  type Target,
} from '../../web/src/views/tabletop/input/gesture';

const FELT: Target = { kind: 'felt' };
const PIECE: Target = { kind: 'piece', key: 'a' };
const HAND: Target = { kind: 'hand', key: 'b' };
const HANDLE: Target = { kind: 'handle' };
const TOOL: Target = { kind: 'tool' };
const LINGER: Input = { kind: 'linger' };
const CANCEL: Input = { kind: 'cancel' };

function press(target: Target, details: Partial<Press> = {}): Input {
  const plain = { touch: false, shift: false, pans: false, secondary: false };
  return { kind: 'press', press: { pointer: 1, at: { x: 0, y: 0 }, target, ...plain, ...details } };
}

function touch(target: Target, pointer = 1, x = 0): Input {
  return press(target, { touch: true, pointer, at: { x, y: 0 } });
}

function move(x: number, pointer = 1): Input {
  return { kind: 'move', pointer, at: { x, y: 0 } };
}

function release(pointer = 1): Input {
  return { kind: 'release', pointer, at: { x: 0, y: 0 } };
}

/** Plays a whole gesture, which must leave the machine idle. */
function effectsOf(...inputs: Input[]): Effect[] {
  let gesture = IDLE;
  const effects = inputs.flatMap((input) => {
    const [next, ...caused] = stepGesture(gesture, input);
    gesture = next;
    return caused;
  });
  assert.deepEqual(gesture, IDLE);
  return effects;
}

function story(...inputs: Input[]): string {
  return effectsOf(...inputs)
    .map(({ kind }) => kind)
    .join(' ');
}

test('a press that hardly moves is a click', () => {
  assert.equal(story(press(PIECE), move(3), release()), 'click');
  assert.equal(story(touch(PIECE), move(7), release()), 'click');
});

test('a drag does what suits its target', () => {
  assert.equal(story(press(PIECE), move(9), move(20), release()), 'lift carry carry drop');
  assert.equal(story(press(HAND), move(9), release()), 'lift carry drop');
  assert.equal(story(press(FELT), move(9), release()), 'startBox box endBox');
  assert.equal(story(press(HANDLE), move(9), release()), 'startTurn turn endTurn');
});

test('cancelling undoes a drag, and the release after it does nothing', () => {
  const cancelled = (target: Target) => story(press(target), move(9), CANCEL, move(20), release());
  assert.equal(cancelled(PIECE), 'lift carry putBack');
  assert.equal(cancelled(FELT), 'startBox box cancelBox');
  assert.equal(cancelled(HANDLE), 'startTurn turn cancelTurn');
  assert.equal(story(press(PIECE), CANCEL, release()), '');
  assert.equal(story(touch(PIECE), LINGER, CANCEL), 'inspect endInspect');
});

test('the right button opens the menu, or pans from the very first pixel', () => {
  const right = press(PIECE, { pans: true, secondary: true });
  assert.equal(story(right, release()), 'menu');
  assert.deepEqual(effectsOf(right, move(3), move(10), move(15), release()), [
    { kind: 'pan', by: { x: 10, y: 0 } },
    { kind: 'pan', by: { x: 5, y: 0 } },
  ]);
});

test('a press that would pan never clicks', () => {
  assert.equal(story(press(PIECE, { pans: true }), release()), '');
});

test('a long press inspects, and then neither drags nor clicks', () => {
  assert.equal(story(touch(PIECE), LINGER, move(40), release()), 'inspect endInspect');
});

test('lingering means nothing to a mouse, or to a finger that is dragging', () => {
  assert.equal(story(press(PIECE), LINGER, release()), 'click');
  assert.equal(story(touch(PIECE), move(40), LINGER, release()), 'lift carry drop');
});

test('two fingers pan by their middle and zoom by their spread', () => {
  assert.deepEqual(effectsOf(touch(FELT), touch(PIECE, 2, 100), move(200, 2), release(2)), [
    { kind: 'pan', by: { x: 50, y: 0 } },
    { kind: 'zoom', at: { x: 100, y: 0 }, factor: 2 },
  ]);
});

test('a second finger puts back what the first was dragging', () => {
  const inputs = [touch(PIECE), move(20), touch(FELT, 2, 100), release(2), move(50), release()];
  assert.equal(story(...inputs), 'lift carry putBack');
});

test('a stray finger does not disturb a card from the hand', () => {
  const stray = [touch(FELT, 2, 100), move(150, 2), release(2)];
  assert.equal(story(touch(HAND), move(20), ...stray, release()), 'lift carry drop');
});

test('a tool strokes from the press itself, and lingering opens nothing', () => {
  assert.equal(story(touch(TOOL), LINGER, move(1), release()), 'startStroke stroke endStroke');
  assert.equal(story(press(TOOL, { pans: true, secondary: true }), release()), 'menu');
});

test('a stroke is cancelled by Escape, or by a second finger', () => {
  assert.equal(story(press(TOOL), CANCEL, move(9), release()), 'startStroke cancelStroke');
  const pinch = [touch(TOOL), touch(TOOL, 2, 100), move(150, 2), release(2), release()];
  assert.equal(story(...pinch), 'startStroke cancelStroke pan zoom');
});

test('a locked piece is clicked like a piece, and dragged over like the table', () => {
  const locked: Target = { kind: 'felt', locked: 'a' };
  assert.equal(story(press(locked), release()), 'click');
  assert.equal(story(press(locked), move(9), release()), 'startBox box endBox');
});
