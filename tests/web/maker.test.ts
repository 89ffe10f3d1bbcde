import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { Queue } from '../../web/src/looks/queue';
import { cellsOf, pagesIn, UNCUT, withEdgeAt } from '../../web/src/toymaker/maker/cutting/cuts';
import { guessCuts, isBlank } from '../../web/src/toymaker/maker/cutting/scanning';
import {
  backAmong,
  type Draft,
  newDraft,
  swapped,
  whatIsMissing,
  withBatch,
  withPicture,
} from '../../web/src/toymaker/maker/draft';
import { flood, type Pixels } from '../../web/src/toymaker/maker/drawing/flood';
import { fitText, LINE_HEIGHT } from '../../web/src/toymaker/maker/lettering/fitting';
import { draftOf, lookOf, placementsOf } from '../../web/src/toymaker/maker/placements';
import { newBoardSize, sizeInWords, sizeWarning } from '../../web/src/toymaker/maker/sizing/sizes';
import { allowedTurn, stepsFor, turnToNext } from '../../web/src/views/tabletop/facings';
import type { Look } from '../../web/src/views/tabletop/items';
import type { Sprite } from '../../web/src/views/tabletop/scene';

function side(title: string, w = 750, h = 1050) {
  return { key: title, title, image: title, pixels: { w, h } };
}

function having(draft: Draft, ...sides: ReturnType<typeof side>[]): Draft {
  return sides.reduce((now, one) => withPicture(now, one, 'next'), draft);
}

/** A dot is white, and anything else is black. */
function drawn(...rows: string[]): Pixels {
  const bands = [...rows.join('')].flatMap((mark) => [
    ...Array(3).fill(mark === '.' ? 255 : 0),
    255,
  ]);
  return { data: Uint8ClampedArray.from(bands), width: rows[0]?.length ?? 0, height: rows.length };
}

test('the back gives a batch its size, and a swap gives it the new back’s', () => {
  const draft = having(newDraft('card'), side('wide', 1400, 700), side('tall'));
  assert.deepEqual([draft.look.w, draft.look.h], [140, 70]);
  assert.match(whatIsMissing(draft, false) ?? '', /Confirm/);
  const [card] = placementsOf(swapped(draft, 0));
  const { name, w, h, faces } = card?.look ?? {};
  assert.deepEqual([name, w, h], ['wide', 100, 140]);
  assert.deepEqual(
    faces?.map(({ image }) => image),
    ['tall', 'wide'],
  );
});

test('a back alone cannot be saved, and only one file can be named as the back', () => {
  const draft = withBatch(having(newDraft('card'), side('back')), { confirmed: true });
  assert.match(whatIsMissing(draft, true) ?? '', /placeholder/);
  assert.equal(backAmong(['backpack.png', 'Card_Back.PNG']), 1);
  assert.equal(backAmong(['back1.png', 'back2.png']), undefined);
});

test('a standee’s public name says nothing of its face', () => {
  const [{ look } = assert.fail()] = placementsOf(
    having(newDraft('standee'), side('red'), side('spy')),
  );
  assert.deepEqual(
    [look.name, look.faces?.[0]?.name, look.faces?.[1]?.name],
    ['Standee', undefined, 'spy'],
  );
});

test('separate pieces keep their own shapes, and only a die with one picture is numbered', () => {
  const draft = having(newDraft('die'), side('a', 100, 100), side('b', 200, 100));
  const made = (from: Draft) =>
    placementsOf(from).map(({ look }) => [look.name, look.h, look.numbers]);
  assert.deepEqual(made(draft), [['a', 50, undefined]]);
  assert.deepEqual(made({ ...draft, separate: true }), [
    ['a', 50, 6],
    ['b', 25, 6],
  ]);
});

test('a look comes through a draft unchanged, and a mixed deck makes no draft', () => {
  for (const shape of ['square', 'hex'] as const) {
    const grid = { shape, size: 37, x: -11, y: 30 };
    const look: Look = {
      id: 'own/x',
      kind: 'board',
      name: 'a map',
      w: 901,
      h: 333,
      grid,
      faces: [{ image: 'm', value: 0 }],
    };
    const again = lookOf(draftOf(look) ?? assert.fail());
    assert.deepEqual(JSON.parse(JSON.stringify(again)), look);
  }
  const card = (back: string) => placementsOf(having(newDraft('card'), side(back), side('face')));
  const deck: Look = { kind: 'deck', name: 'a deck', w: 132, h: 172 };
  assert.equal(draftOf(deck, [...card('red'), ...card('red')])?.faces.length, 2);
  assert.equal(draftOf(deck, [...card('red'), ...card('blue')]), undefined);
});

test('sizes are measured, and judged by their kind', () => {
  const words = { squares: '2 × 2.8 squares', inches: '2.5 × 3.5 in', mm: '64 × 89 mm' };
  assert.deepEqual(sizeInWords({ w: 100, h: 140 }), words);
  assert.equal(sizeWarning('token', { w: 40, h: 50 }), undefined);
  assert.equal(sizeWarning('board', { w: 2500, h: 2500 }), undefined);
  assert.match(sizeWarning('token', { w: 2500, h: 9 }) ?? '', /large.*50 squares.*about one/);
  assert.match(sizeWarning('board', { w: 50, h: 50 }) ?? '', /small.*1 square long.*about fifty/);
  assert.deepEqual(newBoardSize({ w: 8000, h: 4000 }), { w: 4000, h: 2000 });
});

test('the grid of a sheet is found below its heading, with its blank cell', () => {
  const scan = drawn(
    '..............',
    '.###..........',
    '..............',
    ...Array(3).fill('.###.###.###..'),
    '..............',
    ...Array(3).fill('.###.###......'),
    '..............',
  );
  const sheet = { w: 140, h: 110 };
  const cuts = guessCuts(scan, sheet);
  assert.deepEqual(cuts, {
    columns: 3,
    rows: 2,
    left: 10,
    right: 20,
    top: 30,
    bottom: 10,
    gapX: 10,
    gapY: 10,
  });
  const cells = cellsOf(cuts, sheet);
  assert.deepEqual(cells[4], { left: 50, top: 70, right: 80, bottom: 100 });
  assert.deepEqual(
    cells.filter((cell) => isBlank(scan, sheet, cell)),
    [cells[5]],
  );
  assert.deepEqual(guessCuts(drawn('..', '..'), sheet), UNCUT);
});

test('an edge stops short of the other, and pages are read as people type them', () => {
  const sheet = { w: 100, h: 100 };
  const cuts = withEdgeAt({ ...UNCUT, columns: 2, left: 20 }, sheet, 'right', -500);
  assert.equal(cellsOf(cuts, sheet).length, 2);
  assert.deepEqual(cellsOf({ ...cuts, gapX: 5 }, sheet), []);
  assert.deepEqual(pagesIn(' 4, 1 – 2,2, ', 4), [4, 1, 2]);
  for (const text of ['', '0', '2-1', '1-5', 'all'])
    assert.equal(pagesIn(text, 4), undefined, text);
});

test('text shrinks until all of it fits, and only an endless word is broken', () => {
  const box = { w: 400, h: 560 };
  const measure = (text: string) => text.length / 2;
  for (const text of ['7', 'Draw two\n\ncards', 'and again '.repeat(40), '字'.repeat(400)]) {
    const { size, lines } = fitText(text, box, measure);
    assert.ok(size > 25 && lines.length * size * LINE_HEIGHT <= box.h, text);
    assert.ok(lines.every((line) => measure(line) * size <= box.w));
    assert.equal(lines.join('').replaceAll(' ', ''), text.replace(/\s/g, ''));
  }
  assert.deepEqual(fitText('Magnificent owl', box, measure).lines, ['Magnificent', 'owl']);
});

test('a fill stops at a line, and does not wrap round the edge', () => {
  const pixels = drawn('.#.', '.#.', '#..');
  flood(pixels, { x: 2, y: 0 }, '#000000');
  assert.deepEqual(pixels, drawn('.##', '.##', '###'));
});

test('a queue keeps its order and its good pictures, and tries a crowded one again', async () => {
  const queue = new Queue<string>();
  const delivered: string[] = [];
  let running = 0;
  const job = (name: string, turns: number) => ({
    name,
    deliver: (result: string) => void delivered.push(result),
    async run() {
      if (running === 2) throw new Error('Busy.', { cause: 'too_fast' });
      running++;
      for (let turn = 0; turn < turns; turn++) await setImmediate();
      running--;
      if (name === 'bad') throw new Error('Damaged.');
      return name;
    },
  });
  queue.add([job('slow', 9), job('quick', 1), job('third', 1), job('bad', 1), job('last', 1)]);
  while (queue.waiting.value.length > 0) await setImmediate();
  assert.deepEqual(delivered, ['slow', 'quick', 'third', 'last']);
  assert.deepEqual(
    queue.failures.value.map(({ message }) => message),
    ['bad: Damaged.'],
  );
});

test('a piece with facings turns from one to the next, and comes full circle', () => {
  let angle = 0;
  for (let step = 0; step < 7; step++) angle += turnToNext(angle, 7, 1);
  assert.equal(angle, 360);
  assert.deepEqual(
    [turnToNext(50, 6, 1), turnToNext(50, 6, -1), turnToNext(0, 2, -1)],
    [10, -50, -180],
  );
  const piece = (key: string, item: object) => ({ key, angle: 0, item }) as Sprite;
  const hex = piece('hex', { facings: 6, glue: 'ball' });
  assert.equal(allowedTurn(hex, 100), 120);
  const steps = stepsFor([piece('ball', { kind: 'glueball' }), hex, piece('free', {})], 1);
  assert.deepEqual(
    [...steps],
    [
      [60, ['hex', 'ball']],
      [90, ['free']],
    ],
  );
});
