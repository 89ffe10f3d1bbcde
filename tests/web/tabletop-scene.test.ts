import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type Cargo, dropAction, type Zone } from '../../web/src/views/tabletop/carry';
import { NO_FOG } from '../../web/src/views/tabletop/fog';
import { ORIGIN, type Point } from '../../web/src/views/tabletop/geometry';
import { isCovered, spriteAt, spritesIn } from '../../web/src/views/tabletop/hits';
import { Others } from '../../web/src/views/tabletop/others';
import { puttings } from '../../web/src/views/tabletop/putting';
import { buildScene, keysOf, type Sprite } from '../../web/src/views/tabletop/scene';

const CARD = { kind: 'card', name: 'a card', w: 100, h: 140, image: 'card.svg', faces: 2 };

const scene = buildScene(
  new Map(
    Object.entries({
      over: { ...CARD, x: 340, y: 0, angle: 90, z: 9 },
      top: { ...CARD, in: 'deck', order: 5 },
      second: { ...CARD, in: 'deck', order: 4 },
      under: { ...CARD, x: 300, y: 0, angle: 0, z: 2 },
      deck: { kind: 'deck', name: 'a deck', w: 132, h: 172, count: 9, ...ORIGIN, angle: 0, z: 1 },
      right: { ...CARD, hand: 0, order: 2 },
      left: { ...CARD, hand: 0, order: 1 },
      h0: { kind: 'hand', seat: 0, count: 2 },
    }),
  ),
);

const PIECES = { boards: false, fog: NO_FOG };
const HAND: Cargo = { kind: 'hand', cards: scene.hand };

function keyAt(x: number, y: number, opaque = (_: unknown, _local: Point) => true) {
  return spriteAt(scene, { x, y }, PIECES, opaque)?.key;
}

function fromTable(...keys: string[]): Cargo {
  const sprites = scene.sprites.filter(({ key }) => keys.includes(key));
  return { kind: 'table', sprites, lead: sprites.at(-1) as Sprite };
}

function dropOf(cargo: Cargo, zone: Zone, down = false) {
  return dropAction({ cargo, zone, down, from: { x: 10, y: 10 }, to: { x: 30.4, y: 60 } });
}

test('the scene runs from back to front, with cards on their deck', () => {
  assert.deepEqual(keysOf(scene.sprites), ['deck', 'second', 'top', 'under', 'over']);
  assert.deepEqual(keysOf(scene.hand), ['left', 'right']);
});

test('a deck is hit by its rim or its count, and its top card by the middle', () => {
  const hits = [keyAt(0, 0), keyAt(58, 0), keyAt(0, 98), keyAt(70, 0)];
  assert.deepEqual(hits, ['top', 'deck', 'deck', undefined]);
});

test('a hit follows the turn of a piece, and passes through what is transparent', () => {
  assert.deepEqual([keyAt(300, 0), keyAt(300, 60)], ['over', 'under']);
  assert.equal(
    keyAt(300, 0, (_, local) => Math.hypot(local.x, local.y) < 20),
    'under',
  );
});

test('a box takes a deck whole, without its cards', () => {
  const box = { left: -10, top: -10, right: 260, bottom: 10 };
  assert.deepEqual(keysOf(spritesIn(scene, box, PIECES)), ['deck', 'under']);
});

test('only what lies under something needs raising', () => {
  const covered = ['deck', 'under', 'over'].map((key) => isCovered(scene, new Set([key])));
  assert.deepEqual(covered, [false, true, false]);
});

test('a drop on the table moves by whole units, from the hindmost piece', () => {
  const action = dropOf(fromTable('over', 'under'), { kind: 'table' });
  assert.deepEqual(action, { verb: 'move', items: ['under', 'over'], x: 320, y: 50 });
});

test('the switch turns down only cards from the hand', () => {
  assert.equal(dropOf(HAND, { kind: 'table' }, true)?.down, true);
  assert.equal(dropOf(HAND, { kind: 'table' })?.down, undefined);
  assert.equal(dropOf(fromTable('over'), { kind: 'table' }, true)?.down, undefined);
});

test('what goes on a face-down deck goes face down', () => {
  assert.equal(dropOf(HAND, { kind: 'deck', key: 'deck', down: true })?.down, true);
  assert.equal(dropOf(HAND, { kind: 'deck', key: 'deck', down: false })?.down, undefined);
});

test('a drop off the table, or of a top card on its own deck, asks for nothing', () => {
  assert.equal(dropOf(HAND, { kind: 'nowhere' }), null);
  assert.equal(dropOf(fromTable('top'), { kind: 'deck', key: 'deck', down: true }), null);
});

test('a command offers a hand both ways up, the usual one first, and no card its own deck', () => {
  const facings = (key: string, playsDown: boolean) =>
    puttings(scene, [key], playsDown).map(({ action }) => action.down);
  assert.deepEqual(facings('left', true), [true, false]);
  assert.deepEqual(facings('left', false), [false, true]);
  assert.deepEqual(facings('over', true), [false]);
  assert.deepEqual(facings('top', false), []);
});

test("another's drag ends with its drop, though the hold lasts a little longer", () => {
  const others = new Others();
  others.hold({ from: 1, by: 7, items: ['under'] }, scene);
  others.point(1, 7, { x: 0, y: 0, dx: 20, dy: 5 });
  assert.deepEqual(others.draggedTo('under', { x: 300, y: 0 }), { x: 320, y: 5 });
  assert.equal(others.draggedTo('under', { x: 320, y: 5 }), undefined);
});
