import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  type Carry,
  dropAction,
  movingSprites,
  snapCell,
  snapped,
} from '../../web/src/views/tabletop/carry';
import { NO_FOG } from '../../web/src/views/tabletop/fog';
import { ORIGIN, type Point } from '../../web/src/views/tabletop/geometry';
import { followersOf } from '../../web/src/views/tabletop/glue';
import { cellAt, cellsBetween } from '../../web/src/views/tabletop/grid';
import { spriteAt, spritesIn } from '../../web/src/views/tabletop/hits';
import { lineLook, MOST_POINTS, simplified } from '../../web/src/views/tabletop/ink';
import {
  buildScene,
  keysOf,
  type Scene,
  type Sprite,
  updatedScene,
} from '../../web/src/views/tabletop/scene';

let lastZ = 0;

function laid(kind: string, x: number, y: number, rest = {}) {
  return {
    kind,
    name: kind,
    w: 40,
    h: 40,
    image: 'a.svg',
    faces: 1,
    x,
    y,
    angle: 0,
    z: ++lastZ,
    ...rest,
  };
}

function sceneOf(items: Record<string, unknown>): Scene {
  return buildScene(new Map(Object.entries(items)));
}

function carrying(scene: Scene, key: string, by: Point, rest: Partial<Carry> = {}): Carry {
  const lead = scene.byKey.get(key) as Sprite;
  const cargo = {
    kind: 'table',
    sprites: [lead],
    lead,
    followers: followersOf(scene, [lead]),
  } as const;
  return { cargo, from: ORIGIN, to: by, zone: { kind: 'table' }, down: false, ...rest };
}

function centreAt(scene: Scene, x: number, y: number) {
  const cell = cellAt(scene, { x, y });
  return cell && [cell.x + 0, cell.y + 0];
}

const CHESS = { w: 520, h: 520, grid: { shape: 'square', size: 60, x: 30, y: 30 } };
const PIECES = { boards: false, fog: NO_FOG };

test('layers come before z, and a pointer reaches boards or pieces but never both', () => {
  const scene = sceneOf({
    pawn: laid('token', 0, 0),
    frame: laid('totaller', 0, 0, { w: 300, h: 300 }),
    line: laid('ink', 0, 0, { w: 200, h: 200, points: [-100, 100, 100, -100], stroke: 4 }),
    board: laid('board', 0, 0, CHESS),
  });
  assert.deepEqual(keysOf(scene.sprites), ['board', 'line', 'frame', 'pawn']);
  const at = (x: number, y: number, boards = false) =>
    spriteAt(scene, { x, y }, { ...PIECES, boards })?.key;
  assert.deepEqual(
    [at(0, 0), at(60, -60), at(145, 0), at(0, -120)],
    ['pawn', 'line', 'frame', 'frame'],
  );
  assert.deepEqual([at(60, 60), at(60, 60, true), at(0, 0, true)], [undefined, 'board', 'board']);
});

test('a box takes what is locked, or lies beneath the pieces, only by going right round it', () => {
  const scene = sceneOf({
    frame: laid('totaller', 0, 0, { w: 300, h: 300 }),
    rock: laid('token', 0, 0, { locked: true }),
    pawn: laid('token', 50, 0),
  });
  const within = (left: number) =>
    keysOf(spritesIn(scene, { left, top: -30, right: 40, bottom: 30 }, PIECES));
  assert.deepEqual([within(0), within(-30)], [['pawn'], ['rock', 'pawn']]);
});

test('a scene that follows updates is the one that would be built afresh', () => {
  const card = { kind: 'card', name: 'a card', w: 100, h: 140, image: 'a.svg', faces: 2 };
  const forms = [
    () => laid('counter', 0, 0, { number: lastZ }),
    () => laid('deck', 9, 9, { count: 2 }),
    () => laid('totaller', 0, 0),
    () => ({ ...card, in: `k${lastZ % 3}`, order: ++lastZ }),
    () => ({ ...card, hand: 0, order: ++lastZ }),
    () => undefined,
  ];
  const items = new Map<string, unknown>();
  let scene = buildScene(items);
  let seed = 1;
  const below = (count: number) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % count;
  };
  for (let step = 0; step < 500; step++) {
    const keys = [...new Set([below(9), below(9)])].map((index) => `k${index}`);
    const previous = new Map([...items].filter(([key]) => keys.includes(key)));
    const set = keys
      .map((key) => [key, forms[below(forms.length)]?.()] as const)
      .filter(([, item]) => item);
    for (const key of keys) items.delete(key);
    for (const [key, item] of set) items.set(key, item);
    scene = updatedScene(scene, items, Object.fromEntries(set), previous);
    assert.deepEqual(scene, buildScene(items));
  }
});

test('a totaller adds what everybody sees whose centre is in it', () => {
  const scene = sceneOf({
    frame: laid('totaller', 0, 0, { w: 400, h: 100, angle: 90 }),
    counter: laid('counter', 0, 190, { number: -3 }),
    die: laid('die', 49, 0, { value: 20 }),
    shown: laid('standee', 0, 0, { value: 100, shown: true, private: true }),
    outside: laid('die', 51, 0, { value: 1000 }),
    down: laid('card', 0, 0, { value: 1000, down: true }),
    hidden: laid('die', 0, 0, { value: 1000, hidden: true }),
    fogged: laid('counter', 0, 0, { number: 1000, fogged: true }),
    secret: laid('standee', 0, 0, { value: 1000, private: true }),
    deck: laid('deck', 0, 0, { count: 1, hidden: true }),
    top: { kind: 'card', w: 9, h: 9, value: 1000, in: 'deck', order: 1 },
  });
  assert.equal(scene.totals.get('frame'), 117);
});

test("a drop snaps to its board's cells, even from the margin, and elsewhere to the table's", () => {
  const scene = sceneOf({
    table: { kind: 'table', snap: true, grid: { shape: 'square', size: 100 } },
    board: laid('board', 1000, 0, CHESS),
    map: laid('board', 0, 0, { w: 500, h: 500 }),
    pawn: laid('token', 0, 0),
  });
  assert.deepEqual(centreAt(scene, 1059, -1), [1030, -30]);
  assert.deepEqual(centreAt(scene, 1255, 255), [1210, 210]);
  assert.deepEqual(centreAt(scene, 149, -51), [100, -100]);
  const carry = carrying(scene, 'pawn', { x: 1040.4, y: 20 });
  const action = dropAction(snapped({ ...carry, cell: snapCell(scene, carry) }));
  assert.deepEqual(action, { verb: 'move', items: ['pawn'], x: 1030, y: 30 });
  assert.equal(snapCell(scene, carrying(scene, 'map', { x: 7, y: 7 })), undefined);
  assert.equal(snapCell({ ...scene, settings: { kind: 'table' } }, carry), undefined);
});

test("a turned board's cells turn with it", () => {
  const scene = sceneOf({ board: laid('board', 0, 0, { ...CHESS, angle: 45 }) });
  assert.deepEqual(centreAt(scene, 3, 35), [0, 42]);
});

test('hexes snap to the nearest centre, and both grids are measured in steps', () => {
  const on = (shape: string) => sceneOf({ table: { kind: 'table', grid: { shape, size: 100 } } });
  assert.deepEqual(
    [centreAt(on('hex'), 5, 52), centreAt(on('hex'), 40, 45)],
    [
      [0, 0],
      [50, 87],
    ],
  );
  assert.equal(cellsBetween(on('hex'), ORIGIN, { x: 150, y: 87 }), 2);
  assert.equal(cellsBetween(on('hex'), ORIGIN, { x: -150, y: 260 }), 3);
  assert.equal(cellsBetween(on('square'), ORIGIN, { x: 300, y: -200 }), 3);
  assert.equal(cellsBetween(sceneOf({}), ORIGIN, { x: 300, y: 0 }), undefined);
});

test('a glued piece brings its group along, unless it is pulled off', () => {
  const scene = sceneOf({
    ball: laid('glueball', 0, 0),
    one: laid('token', 50, 0, { glue: 'ball' }),
    two: laid('token', 0, 50, { glue: 'ball' }),
    free: laid('token', 0, 0),
  });
  assert.deepEqual(keysOf(movingSprites(carrying(scene, 'one', ORIGIN))), ['one', 'ball', 'two']);
  const pulled = carrying(scene, 'one', { x: 10, y: 0 }, { pulls: true });
  assert.deepEqual(keysOf(movingSprites(pulled)), ['one']);
  assert.deepEqual(dropAction(pulled), { verb: 'move', items: ['one'], x: 60, y: 0, detach: true });
});

test('a stroke keeps its corners, loses what is between them, and always fits in a look', () => {
  const corner = Array.from({ length: 201 }, (_, at) => ({
    x: Math.min(at, 100),
    y: Math.max(at - 100, 0),
  }));
  const { look, x, y } = lineLook(simplified(corner, 1), '#000000', 4);
  assert.deepEqual([x, y, look.w, look.points], [50, 50, 106, [-50, -50, 50, -50, 50, 50]]);
  const scribble = Array.from({ length: 2500 }, (_, at) => ({ x: at, y: (at * at) % 97 }));
  assert.ok(simplified(scribble, 1).length <= MOST_POINTS);
});
