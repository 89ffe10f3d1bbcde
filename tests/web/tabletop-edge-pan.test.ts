import assert from 'node:assert/strict';
import { test } from 'node:test';
import { EdgePan } from '../../web/src/views/tabletop/input/edge-pan';

const CANVAS = { w: 800, h: 600 };
const LEFT_EDGE = { x: 0, y: 300 };

test('a drag pans once it has rested at an edge, and a stalled frame does not fling it', () => {
  const edges = new EdgePan();
  assert.equal(edges.step(LEFT_EDGE, CANVAS, 0), null);
  assert.deepEqual(edges.step(LEFT_EDGE, CANVAS, 5000), { x: 35, y: 0 });
  assert.deepEqual(edges.step({ x: 784, y: 600 }, CANVAS, 5020), { x: -7, y: -14 });
});

test('a drag that leaves the edge, inwards or off the table, has to rest there again', () => {
  for (const away of [{ x: 400, y: 300 }, null]) {
    const edges = new EdgePan();
    const steps = [LEFT_EDGE, away, LEFT_EDGE].map((at, i) => edges.step(at, CANVAS, i * 1000));
    assert.deepEqual(steps, [null, null, null]);
  }
});
