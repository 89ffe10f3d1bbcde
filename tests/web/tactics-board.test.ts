import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  type Effect,
  IDLE,
  type Input,
  stepGesture,
} from '../../web/src/views/tactics/board/gesture';
import { expand, middleOf, ring, squareAt, stepped } from '../../web/src/views/tactics/board/grid';
import { frameAt, framesOf } from '../../web/src/views/tactics/board/sheets';

const GRID = { width: 5, height: 4 };

function finger(kind: 'press' | 'move' | 'release', x: number, id = 1): Input {
  return { kind, id, at: { x, y: 0 } };
}

function effectsOf(...inputs: Input[]): Effect[] {
  let gesture = IDLE;
  return inputs.flatMap((input) => {
    const [next, ...effects] = stepGesture(gesture, input);
    gesture = next;
    return effects;
  });
}

function kindsOf(...inputs: Input[]): string[] {
  return effectsOf(...inputs).map(({ kind }) => kind);
}

function drawn(squares: Set<number>): string[] {
  return [3, 2, 1, 0].map((y) =>
    [0, 1, 2, 3, 4].map((x) => (squares.has(y * 5 + x) ? '#' : '.')).join(''),
  );
}

test('a finger that trembles still taps, where it came down', () => {
  assert.deepEqual(effectsOf(finger('press', 10), finger('move', 16), finger('release', 16)), [
    { kind: 'tap', at: { x: 10, y: 0 } },
  ]);
});

test('a drag pans by all of its length, and is neither a tap nor a long press', () => {
  const inputs = [finger('press', 0), finger('move', 5), finger('move', 30)];
  assert.deepEqual(effectsOf(...inputs, { kind: 'linger' }, finger('release', 30)), [
    { kind: 'pan', by: { x: 30, y: 0 } },
  ]);
});

test('a long press does not also tap, and a cancelled press does nothing', () => {
  assert.deepEqual(kindsOf(finger('press', 0), { kind: 'linger' }, finger('release', 0)), ['hold']);
  assert.deepEqual(kindsOf(finger('press', 0), { kind: 'cancel' }, finger('release', 0)), []);
});

test('a pinch zooms about its middle, and the finger that is left goes on panning', () => {
  const pinch = [finger('press', 0), finger('press', 100, 2), finger('move', 200, 2)];
  assert.deepEqual(
    effectsOf(...pinch, finger('release', 0), finger('move', 203, 2), finger('release', 203, 2)),
    [
      { kind: 'pan', by: { x: 50, y: 0 } },
      { kind: 'zoom', at: { x: 100, y: 0 }, factor: 2 },
      { kind: 'pan', by: { x: 3, y: 0 } },
    ],
  );
});

test('the first square is at the bottom left, and the cursor stops at the edges', () => {
  assert.deepEqual(middleOf(GRID, 0), { x: 32, y: 224 });
  assert.equal(squareAt(GRID, { x: 319, y: 0 }), 19);
  assert.equal(squareAt(GRID, { x: 320, y: 0 }), null);
  assert.equal(stepped(GRID, 3, { x: 5, y: -1 }), 9);
});

test('a range leaves out what is too near, and does not wrap around the board', () => {
  assert.deepEqual(drawn(ring(GRID, 5, 2, 3)), ['##...', '.##..', '..##.', '.##..']);
  assert.deepEqual(drawn(expand([3, 3, 19, 1])), ['....#', '.....', '#....', '...##']);
});

test('a sheet is cut into frames only when two of them fit', () => {
  assert.deepEqual(framesOf({ frame: [64, 64] }, { w: 32, h: 32 }), [{ x: 0, y: 0, w: 32, h: 32 }]);
  const frames = framesOf({ frame: [32, 32], crop: [1, 2, 3, 4] }, { w: 70, h: 64 });
  assert.equal(frames.length, 4);
  assert.deepEqual(frames[2], { x: 1, y: 36, w: 29, h: 25 });
});

test('an SVG sheet is one row, at whatever size it arrives', () => {
  const sprite = { path: 'a.svg', frame: [16, 16] as [number, number] };
  assert.deepEqual(framesOf(sprite, { w: 256, h: 256 }), [{ x: 0, y: 0, w: 256, h: 256 }]);
  assert.deepEqual(framesOf(sprite, { w: 256, h: 85 })[2], { x: 170, y: 0, w: 85, h: 85 });
});

test('frames go round at their rate, and rest after their loops', () => {
  assert.equal(frameAt({ rate: 2 }, 4, 2600), 1);
  assert.equal(frameAt({ seconds: 1 }, 4, 500), 2);
  assert.equal(frameAt({ rate: 2, loops: 1 }, 4, 2600), 3);
  assert.equal(frameAt({}, 4, 2600), 0);
});
