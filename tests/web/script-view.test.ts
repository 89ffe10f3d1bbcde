import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Fields } from '../../web/src/views/script/fields';
import { formFor } from '../../web/src/views/script/forms';
import type { ListWidget, NumberWidget, Offer, Widget } from '../../web/src/views/script/items';
import { isLegal } from '../../web/src/views/script/offers';
import { Pacer } from '../../web/src/views/script/pacing';
import { cuesOf, stage, stageAtOnce } from '../../web/src/views/script/staging';

const BID: Offer = {
  name: 'bid',
  label: 'Bid',
  args: [
    { name: 'quantity', kind: 'number' },
    { name: 'face', kind: 'choice' },
  ],
  legal: [
    [{ values: [3] }, { values: [5, 6] }],
    [{ min: 4, max: 10 }, { values: [4, 5, 6] }],
  ],
};

function list(values: string[], more: Partial<ListWidget> = {}): ListWidget {
  const items = values.map((value) => ({ value, label: value }));
  return { type: 'list', field: 'cards', items, ...more };
}

test('a move is legal only if one row holds all of its arguments', () => {
  const legal = (...args: unknown[]) => isLegal([BID], 'bid', args);
  assert.deepEqual([legal(3, 5), legal(4, 4), legal(10, 6)], [true, true, true]);
  for (const args of [[3, 4], [11, 6], [4.5, 6], ['4', 6], [4, null], [4], [4, 4, 4]]) {
    assert.equal(legal(...args), false, JSON.stringify(args));
  }
  assert.equal(isLegal([BID], 'challenge', []), false);
});

test('several choices may repeat only as often as they are offered', () => {
  const offer = { name: 'meld', label: '', legal: [[{ from: ['a', 'a', 'b'], min: 1, max: 2 }]] };
  const legal = (...cards: string[]) => isLegal([offer], 'meld', [cards]);
  assert.deepEqual(
    [legal('a', 'a'), legal('b', 'b'), legal(), legal('a', 'a', 'b')],
    [true, false, false, false],
  );
});

test('a ready-made form offers what its earlier fields leave legal', () => {
  const fields = new Fields();
  const faces = () => (formFor(BID, fields).controls[1] as ListWidget).items?.map((i) => i.value);
  assert.deepEqual(faces(), [5, 6]);
  fields.enter(formFor(BID, fields).controls[0] as NumberWidget, '7');
  assert.deepEqual(faces(), [4, 5, 6]);
});

test('a selection follows its items about, and loses those that go', () => {
  const fields = new Fields();
  const hand = list(['a', 'b', 'b', 'c'], { several: true });
  fields.toggle(hand, 2);
  fields.toggle(hand, 3);
  assert.deepEqual(fields.picked(hand), [false, false, true, true]);
  assert.deepEqual(fields.value(list(['c', 'd', 'b', 'b'], { several: true })), ['c', 'b']);
  assert.deepEqual(fields.value(list(['a', 'c'], { several: true })), ['c']);
});

test('a number moves with its bounds, and starts again when its value changes', () => {
  const fields = new Fields();
  const bet: NumberWidget = { type: 'number', field: 'bet', min: 1, max: 9, value: 2 };
  fields.enter(bet, '5');
  assert.equal(fields.value({ ...bet, min: 3 }), 5);
  assert.equal(fields.value({ ...bet, min: 7 }), 7);
  fields.follow([{ ...bet, value: 4 }]);
  assert.equal(fields.value(bet), 2);
  fields.enter(bet, '');
  assert.equal(fields.value(bet), null);
});

test('dice tumble once for each roll, wherever they are drawn, and not in a fresh view', () => {
  const dice = (rolled: number): Widget => ({ type: 'dice', dice: [{ face: 3 }], rolled });
  const fresh = stageAtOnce([dice(1)]);
  assert.deepEqual(cuesOf(fresh, 0), []);
  const moved = stage([{ type: 'panel', children: [dice(1)] }], fresh, 100);
  assert.deepEqual(cuesOf(moved, 100), []);
  assert.deepEqual(cuesOf(stage([dice(2)], moved, 200), 200), [
    { at: 200, sound: 'roll' },
    { at: 1100 },
  ]);
});

test('a reveal counts its marked dice off, and another action does not start it again', () => {
  const dice = [{ face: 4, marked: true }, { face: 2 }, { face: 1, marked: true }];
  const screen: Widget[] = [
    { type: 'dice', dice, reveal: true, tally: 2, delay: 1 },
    { type: 'heading', text: 'A lie', tone: 'bad', delay: 3 },
  ];
  const staged = stage(screen, [], 0);
  const heard = (cues: ReturnType<typeof cuesOf>) =>
    cues.filter(({ sound }) => sound).map(({ at, sound, count }) => `${at} ${count ?? sound}`);
  assert.deepEqual(heard(cuesOf(staged, 0)), ['1250 3', '1500 flip', '1750 4', '3000 bad']);
  assert.deepEqual(heard(cuesOf(stage(screen, staged, 1600), 1600)), ['1750 4', '3000 bad']);
});

test('what was last shown stands in for a delayed widget, however many overtake it', () => {
  const score = (text: string): Widget[] => [{ type: 'text', text, delay: 1 }];
  const second = stage(score('2'), stageAtOnce(score('1')), 0);
  const [third] = stage(score('3'), second, 500);
  assert.equal(third?.due, 1500);
  assert.deepEqual(third?.before?.widget, score('1')[0]);
});

test('others’ actions wait for a roll to be seen, but not mine, and never many', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const shown: string[] = [];
  const pacer = new Pacer((scene: string) => {
    shown.push(scene);
    return scene === 'roll' ? 900 : 0;
  });
  for (const scene of ['roll', 'bank', 'roll']) pacer.add(scene, false);
  assert.deepEqual(shown.splice(0), ['roll']);
  t.mock.timers.tick(1800);
  assert.deepEqual(shown.splice(0), ['bank']);
  t.mock.timers.tick(900);
  assert.deepEqual(shown.splice(0), ['roll']);
  pacer.add('roll', false);
  pacer.add('mine', true);
  assert.deepEqual(shown.splice(0), ['roll', 'mine']);
  for (let count = 0; count < 5; count++) pacer.add('roll', false);
  assert.equal(shown.length, 5);
  pacer.close();
});
