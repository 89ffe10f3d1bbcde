import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changesBetween } from '../../web/src/looks/looks';
import type { Look, Placement } from '../../web/src/views/tabletop/items';
import { buildScene } from '../../web/src/views/tabletop/scene';
import { copiesIn, revised } from '../../web/src/views/tabletop/windows/editing/revising';
import { clearOf, moved, resized } from '../../web/src/views/tabletop/windows/frames';
import { openHolders, pilesIn } from '../../web/src/views/tabletop/windows/holders/contents';
import { matcher } from '../../web/src/views/tabletop/windows/search';

const ROOM = { w: 1000, h: 540 };
const FRAME = { x: 80, y: 8, w: 300, h: 300, sheet: 200 };
const PAWN: Look = {
  id: 'pawn',
  kind: 'token',
  name: 'a pawn',
  w: 40,
  h: 60,
  faces: [{ image: 'p' }],
};

test('a window cannot be moved or stretched out of the room, nor shrunk to nothing', () => {
  assert.deepEqual(moved(FRAME, { x: 5000, y: -5000 }, ROOM), { ...FRAME, x: 700, y: 0 });
  assert.deepEqual(resized(FRAME, { x: 5000, y: -5000 }, ROOM), { ...FRAME, w: 920, h: 130 });
});

test('a second window opens beneath the first, and a third steps aside', () => {
  const second = clearOf(FRAME, [FRAME], ROOM);
  assert.deepEqual(second, { ...FRAME, y: 316, h: 216 });
  assert.ok(clearOf(FRAME, [second, FRAME], ROOM).x > second.x);
});

test('a search takes its words in any order, whatever their case and accents', () => {
  assert.ok(matcher(' DRAGON eleve ')('Élève du dragon'));
  assert.ok(!matcher('red dragon')('Élève du dragon'));
});

test('an edit holds only what changed, and a value of 0 is a change', () => {
  assert.deepEqual(
    changesBetween(PAWN, { ...PAWN, scatter: 0, faces: [{ text: '', image: 'p' }] }),
    {},
  );
  const faces = [{ image: 'p', value: 0 }];
  assert.deepEqual(changesBetween({ ...PAWN, ink: '#112233' }, { ...PAWN, faces }), {
    faces,
    ink: null,
  });
});

test('a revision reaches a copy inside a bag, and drops a face that is no more', () => {
  const bag: Placement = {
    design: 'bag',
    holds: [{ design: 'pawn', face: 1, count: 3 }, { design: 'die' }],
  };
  assert.equal(copiesIn(bag, PAWN).length, 1);
  assert.deepEqual(JSON.parse(JSON.stringify(revised(bag, PAWN))), {
    design: 'bag',
    holds: [{ look: PAWN, count: 3 }, { design: 'die' }],
  });
  assert.deepEqual(copiesIn({ look: { ...PAWN, id: undefined } }, { ...PAWN, id: undefined }), []);
});

test('things that are alike make one pile in a bag, but not in a deck', () => {
  const holder = (kind: string) => ({ kind, w: 9, h: 9, x: 0, y: 0, angle: 0, z: 0, lookers: [1] });
  const held = ['bag', 'deck'].flatMap((key) =>
    ['ace', 'two', 'ace'].map((name, order) => {
      return [key + order, { kind: 'card', name, image: name, in: key, order }] as const;
    }),
  );
  const items = new Map<string, unknown>([
    ['bag', holder('container')],
    ['deck', holder('deck')],
    ...held,
  ]);
  const scene = buildScene(items);
  const piles = openHolders(scene, 1).map((open) =>
    pilesIn(scene, open).map(({ key, many }) => `${key}x${many}`),
  );
  assert.deepEqual(piles, [
    ['bag2x2', 'bag1x1'],
    ['deck2x1', 'deck1x1', 'deck0x1'],
  ]);
  assert.deepEqual(openHolders(scene, 2), []);
});
