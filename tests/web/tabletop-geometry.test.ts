import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  framing,
  HOME,
  panned,
  parseCamera,
  toCanvas,
  toTable,
  visibleBox,
  zoomed,
} from '../../web/src/views/tabletop/camera';
import {
  bearing,
  boundsOf,
  boxAround,
  contains,
  distance,
  freeSpot,
  ORIGIN,
  overlap,
  shortestTurn,
  sizeOf,
  wholePoint,
} from '../../web/src/views/tabletop/geometry';

const CANVAS = { w: 800, h: 600 };
const CAMERA = { x: 100, y: -50, zoom: 2 };
const CARD = { w: 100, h: 140 };

test('pixels and table points convert both ways', () => {
  assert.deepEqual(toTable(CAMERA, CANVAS, { x: 420, y: 300 }), { x: 110, y: -50 });
  assert.deepEqual(toCanvas(CAMERA, CANVAS, { x: 110, y: -50 }), { x: 420, y: 300 });
});

test('zooming keeps the point under the pointer, even at its limits', () => {
  const pixel = { x: 37, y: 512 };
  for (const factor of [0.5, 1.3, 1000, 0.0001]) {
    const after = toTable(zoomed(CAMERA, CANVAS, factor, pixel), CANVAS, pixel);
    assert.ok(distance(after, toTable(CAMERA, CANVAS, pixel)) < 1e-6);
  }
});

test('neither the camera nor a piece can leave the table', () => {
  assert.equal(panned(CAMERA, { x: -1e9, y: 0 }).x, 100_000);
  assert.deepEqual(wholePoint({ x: 1.6, y: -1e9 }), { x: 2, y: -100_000 });
});

test('framing shows everything, and does not blow up a lone piece', () => {
  const spread = { left: -3000, top: 200, right: 1000, bottom: 900 };
  const visible = visibleBox(framing(spread, CANVAS), CANVAS);
  assert.ok(contains(visible, { x: -3000, y: 200 }) && contains(visible, { x: 1000, y: 900 }));
  assert.equal(framing(boxAround(ORIGIN, CARD), CANVAS).zoom, HOME.zoom);
});

test('a damaged camera is not restored', () => {
  assert.deepEqual(parseCamera(CAMERA), CAMERA);
  for (const stored of [null, 'text', {}, { ...CAMERA, zoom: '2' }]) {
    assert.equal(parseCamera(stored), null);
  }
});

test('angles run clockwise from straight up, and turns go the short way', () => {
  assert.equal(bearing(ORIGIN, { x: 0, y: -5 }), 0);
  assert.equal(bearing(ORIGIN, { x: 5, y: 0 }), 90);
  assert.deepEqual([270, -350, 60].map(shortestTurn), [-90, 10, 60]);
});

test('the bounds of a card on its side are wide', () => {
  const { w, h } = sizeOf(boundsOf({ ...ORIGIN, angle: 90 }, CARD));
  assert.deepEqual([w, h].map(Math.round), [140, 100]);
});

test('free spots form a row from the middle, and never overlap', () => {
  const area = boxAround(ORIGIN, CANVAS);
  const taken = [boxAround(ORIGIN, CARD)];
  for (let card = 0; card < 4; card++) {
    const spot = freeSpot(CARD, ORIGIN, area, taken);
    assert.equal(spot.y, 0);
    assert.ok(!taken.some((box) => overlap(box, boxAround(spot, CARD))));
    taken.push(boxAround(spot, CARD));
  }
});

test('on a full table the free spot is the middle', () => {
  const area = boxAround(ORIGIN, CANVAS);
  assert.deepEqual(freeSpot(CARD, ORIGIN, area, [area]), ORIGIN);
});
