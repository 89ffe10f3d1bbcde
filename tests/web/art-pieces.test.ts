/** Checks the dice, the armies and the boards. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { COLOURS, captures, contents, design, faceImage, read, tally } from './standard-set';

test('every colour has a chip and all seven dice', () => {
  for (const colour of COLOURS) {
    assert.equal(design(`chip/${colour}`).kind, 'token');
    const values = design(`die/d6-${colour}`).faces?.map((face) => face.value);
    assert.deepEqual(values, [1, 2, 3, 4, 5, 6]);
    for (const sides of [4, 8, 10, 12, 20, 100]) {
      const { numbers, faces } = design(`die/d${sides}-${colour}`);
      assert.deepEqual([numbers, faces?.length], [sides, 1]);
    }
  }
});

test('a d6 shows as many pips as its value', () => {
  for (const { image, value } of design('die/d6-red').faces ?? []) {
    const pips = new Set(read(image).match(/<circle[^>]*fill="#ffffff"/g));
    assert.equal(pips.size, value, image);
  }
});

test('dice with pictures name every face', () => {
  const sides = (id: string) => design(`die/${id}`).faces ?? [];
  assert.deepEqual(
    sides('fate').map(({ value }) => value),
    [-1, -1, 0, 0, 1, 1],
  );
  for (const [id, count] of Object.entries({ poker: 6, direction: 8, colour: 6, coin: 2 })) {
    assert.equal(new Set(sides(id).map(({ image }) => image)).size, count, id);
    assert.equal(new Set(sides(id).flatMap(({ name }) => name ?? [])).size, count, id);
  }
});

test('each chess box holds an army, and the bowls hold a stone for every point', () => {
  for (const side of ['white', 'black']) {
    const men = design(`box/chess-${side}`).holds?.map((id) => id.replace(`chess/${side}-`, ''));
    assert.deepEqual(tally(men ?? []), {
      king: 1,
      queen: 1,
      rook: 2,
      bishop: 2,
      knight: 2,
      pawn: 8,
    });
  }
  const stones = ['black', 'white'].flatMap((side) => design(`bowl/${side}`).holds);
  assert.deepEqual(tally(stones), { 'stone/black': 181, 'stone/white': 180 });
});

for (const colour of ['red', 'blue']) {
  const army = contents(`army/${colour}`);

  test(`the ${colour} army has its forty`, () => {
    const ranks = army.map(({ faces }) => faces?.[1]?.value ?? faces?.[1]?.name?.split(' ').at(-1));
    const officers = { 10: 1, 9: 1, 8: 2, 7: 3, 6: 4, 5: 4, 4: 4 };
    assert.deepEqual(tally(ranks), { ...officers, 3: 5, 2: 8, 1: 1, bomb: 6, flag: 1 });
  });

  test(`nothing public tells one ${colour} standee from another`, () => {
    for (const { id, faces, ...shared } of army) {
      assert.deepEqual(shared, { kind: 'standee', name: `a ${colour} soldier`, w: 50, h: 56 }, id);
      assert.deepEqual(faces?.[0], { image: `standee/${colour}.svg` }, id);
    }
  });
}

test('there are grids of each shape at several scales, which snap at that scale', () => {
  for (const [shape, lattice] of Object.entries({
    square: 'square',
    hex: 'hex',
    triangle: 'hex',
  })) {
    for (const size of [30, 50, 100, 150]) {
      const { grid } = design(`grid/${shape}-${size}`);
      assert.deepEqual([grid?.shape, grid?.size], [lattice, size]);
    }
  }
});

test('pieces snap to the middles of ruled squares, and to the crossings of a go board', () => {
  const offGrid = (id: string, shift: number) => {
    const { size = 0, x = 0, y = 0 } = design(id).grid ?? {};
    const svg = read(faceImage(id, 0));
    const columns = captures(svg, /M(-?\d+) -\d+[vV]\d/g).map((at) => Number(at) - x);
    const rows = captures(svg, /M-\d+ (-?\d+)[hH]\d/g).map((at) => Number(at) - y);
    assert.ok(columns.length >= 6 && rows.length >= 6, id);
    return [...columns, ...rows].filter((at) => (at + shift * size) % size !== 0);
  };
  for (const size of [30, 50, 100, 150]) assert.deepEqual(offGrid(`grid/square-${size}`, 0.5), []);
  for (const lines of [9, 13, 19]) assert.deepEqual(offGrid(`board/go-${lines}`, 0), []);
});

type Space = { x: number; y: number; safe: boolean };

/** In the order in which they are drawn. */
function parcheesiSpaces(sort: string): Space[] {
  const pattern = new RegExp(`d="M([^"]*)Z" class="${sort}( safe)?"`, 'g');
  return [...read(faceImage('board/parcheesi', 0)).matchAll(pattern)].map(
    ([, outline = '', safe]) => {
      const [x1 = 0, y1 = 0, , , x2 = 0, y2 = 0] = outline.split(/[ L]/).map(Number);
      return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, safe: safe !== undefined };
    },
  );
}

test('the parcheesi track is a loop of 68 spaces, 12 of them safe, with four home paths', () => {
  const track = parcheesiSpaces('track');
  assert.equal(new Set(track.map(({ x, y }) => `${x} ${y}`)).size, 68);
  for (const [place, { x, y }] of track.entries()) {
    const next = track[(place + 1) % track.length];
    assert.ok(next && Math.hypot(next.x - x, next.y - y) < 110, `a gap follows space ${place}`);
  }
  // The usual numbering starts just after the end of an arm.
  const numbered = [...track.slice(9), ...track.slice(0, 9)];
  const safe = numbered.flatMap((space, place) => (space.safe ? [place + 1] : []));
  assert.deepEqual(safe, [5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68]);
  assert.equal(parcheesiSpaces('home-path').length, 4 * 7);
});
