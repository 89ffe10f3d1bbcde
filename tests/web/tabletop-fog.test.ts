import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  brushed,
  changedSquares,
  type FogMap,
  isCellCovered,
  isFoggy,
  NO_FOG,
  SIDE,
  squareId,
  withDraft,
} from '../../web/src/views/tabletop/fog';
import { FRINGE, SAMPLES, thicknesses } from '../../web/src/views/tabletop/fog-shading';
import { spriteAt, spritesIn } from '../../web/src/views/tabletop/hits';
import { buildScene } from '../../web/src/views/tabletop/scene';

function fogOf(...squares: object[]): FogMap {
  return buildScene(new Map(squares.map((square, at) => [`f${at}`, { kind: 'fog', ...square }])))
    .fog;
}

/** The cells from -3 to 2 each way. */
function drawn(fog: FogMap): string[] {
  const span = [-3, -2, -1, 0, 1, 2];
  return span.map((row) =>
    span.map((column) => (isCellCovered(fog, column, row) ? '#' : '.')).join(''),
  );
}

test("a square's rows run from the top, lowest bit leftmost, and without them it is all covered", () => {
  const rows = '0000000580000002'.padEnd(SIDE * 8, '0');
  const fog = fogOf({ x: 0, y: 0, rows }, { x: -320, y: -320 });
  assert.deepEqual(drawn(fog), ['###...', '###...', '###...', '...#.#', '....#.', '......']);
  assert.deepEqual(
    [isFoggy(fog, { x: 319, y: 19 }), isFoggy(fog, { x: 319, y: 20 })],
    [true, false],
  );
});

test('a brush reaches the cells along its way, across squares, and changes no fog in place', () => {
  const cells = brushed(NO_FOG, { x: -10, y: 0 }, { x: 10, y: 0 }, 10);
  const covered = withDraft(NO_FOG, { cover: true, cells });
  assert.deepEqual(drawn(covered), ['......', '......', '.####.', '.####.', '......', '......']);

  const before = fogOf({ x: 0, y: 0 });
  const after = withDraft(before, { cover: false, cells });
  assert.deepEqual([drawn(before)[3], drawn(after)[3]], ['...###', '.....#']);
  assert.deepEqual(changedSquares(before, after), [squareId(0, 0)]);
});

test('fog is solid all over a covered cell, and thins to nothing outside it', () => {
  const lone = brushed(NO_FOG, { x: 5, y: 105 }, { x: 5, y: 105 }, 1);
  const [own, left] = [thicknesses(lone, 0, 0), thicknesses(lone, -1, 0)];
  const at = (square: Float32Array, x: number, y: number) => square[y * SAMPLES + x] ?? Number.NaN;
  for (const x of [0, 1, 2]) for (const y of [20, 21, 22]) assert.equal(at(own, x, y), 1);
  assert.ok(at(own, 3, 21) > at(own, 5, 21) && at(own, 3, 21) < 1);
  assert.equal(at(own, 2 + 2 * FRINGE, 21), 0);
  assert.equal(at(left, SAMPLES - 1, 21), 1);
  assert.ok(Math.abs(at(left, SAMPLES - 2, 21) - at(own, 3, 21)) < 0.01);
});

test('the part of a piece that is under fog cannot be pointed at or boxed', () => {
  const piece = { kind: 'token', w: 100, h: 100, x: 0, y: 100, angle: 0, z: 1 };
  const scene = buildScene(new Map([['piece', piece]]));
  const reach = { boards: false, fog: fogOf({ x: 0, y: 0 }) };
  const boxed = (left: number) =>
    spritesIn(scene, { left, top: 0, right: 90, bottom: 200 }, reach).length;
  assert.deepEqual([boxed(1), boxed(-1)], [0, 1]);
  assert.equal(spriteAt(scene, { x: 1, y: 100 }, reach), undefined);
  assert.equal(spriteAt(scene, { x: -1, y: 100 }, reach)?.key, 'piece');
});
