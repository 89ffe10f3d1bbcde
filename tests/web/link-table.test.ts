import assert from 'node:assert/strict';
import { type TestContext, test } from 'node:test';
import { signal } from '@preact/signals';
import type { Items, TableMessage } from '../../web/src/protocol';
import { Link } from '../../web/src/table/link/link';
import type { TableChange } from '../../web/src/views/view';

/** A link that has joined a table holding the item `a`, with the test as its server. */
function joinedLink(context: TestContext) {
  const sent: Record<string, unknown>[] = [];
  const told: string[] = [];
  const changes: TableChange[] = [];
  const carrier = {
    send: (message: Record<string, unknown>) => sent.push(message) > 0,
    request: async (message: Record<string, unknown>) => {
      sent.push(message);
      return null;
    },
    reconnect() {},
  };
  const link = new Link(carrier, signal([]), (message) => told.push(message));
  const welcome = (acked: number) =>
    link.receive({ type: 'welcome', acked, held: [] } as unknown as TableMessage);
  const view = (seq: number, set: Items, first = true, last = true, seat = 0) =>
    link.receive({ type: 'view', seq, seat, first, last, set });
  const update = (seq: number, set: Items, drop: string[] = []) =>
    link.receive({ type: 'update', seq, by: 1, time: 0, set, drop });

  welcome(0);
  view(10, { a: 1 });
  link.listen((change) => changes.push(change));
  context.after(() => link.close());
  return { link, sent, told, changes, welcome, view, update };
}

test('an update drops, then sets, and reports what was there before', (context) => {
  const { link, changes, update } = joinedLink(context);
  update(11, { a: 2, b: 3 }, ['a']);
  assert.deepEqual(Object.fromEntries(link.items), { a: 2, b: 3 });
  assert.deepEqual(changes[0]?.kind === 'update' && [...changes[0].previous], [['a', 1]]);
});

test('a view in chunks replaces the old one only when it is complete', (context) => {
  const { link, changes, view } = joinedLink(context);
  view(20, { b: 1 }, true, false);
  assert.deepEqual([...link.items.keys()], ['a']);
  view(20, { c: 1 }, false, true);
  assert.deepEqual([...link.items.keys()], ['b', 'c']);
  assert.deepEqual(changes, [{ kind: 'reset' }]);
});

test('a gap asks for the view once, and applies nothing until it comes', (context) => {
  const { link, sent, view, update } = joinedLink(context);
  update(12, { a: 2 });
  update(13, { a: 3 });
  assert.deepEqual(sent, [{ type: 'view' }]);
  assert.equal(link.items.get('a'), 1);
  view(13, { a: 3 });
  update(14, { a: 4 });
  assert.equal(link.items.get('a'), 4);
});

test('after a drop only the actions that did not take effect are sent again', async (context) => {
  const { link, sent, welcome, view } = joinedLink(context);
  const shownWhenSettled = link.act({ verb: 'flip' }).then(() => link.items.get('a'));
  void link.act({ verb: 'roll' });
  link.dropped();
  sent.length = 0;

  welcome(1);
  void link.act({ verb: 'draw' });
  await new Promise(setImmediate);
  view(11, { a: 'flipped' });
  assert.deepEqual(sent, [
    { type: 'act', n: 2, verb: 'roll' },
    { type: 'act', n: 3, verb: 'draw' },
  ]);
  assert.equal(await shownWhenSettled, 'flipped');
});

test('an action is not sent again for another seat than its own', async (context) => {
  const { link, sent, welcome, view } = joinedLink(context);
  const answer = link.act({ verb: 'draw' });
  link.dropped();
  sent.length = 0;

  welcome(0);
  view(10, {}, true, true, 3);
  assert.match((await answer)?.message ?? '', /seat changed/);
  assert.deepEqual(sent, []);
  assert.equal(link.seat.value, 3);
});

test('a change of seat waits for unanswered actions, and lets no new one by', async (context) => {
  const { link, sent } = joinedLink(context);
  void link.act({ verb: 'draw' });
  const changed = link.changeSeat({ type: 'sit', seat: 1 });
  assert.match((await link.act({ verb: 'flip' }))?.message ?? '', /changing seats/);
  assert.deepEqual(sent, [{ type: 'act', n: 1, verb: 'draw' }]);

  link.receive({ type: 'ack', n: 1 });
  await changed;
  assert.deepEqual(sent.slice(1), [{ type: 'sit', seat: 1 }]);
});

test('a refusal is told to the player unless the action is quiet', async (context) => {
  const { link, told } = joinedLink(context);
  const answers = [link.act({ verb: 'flip' }), link.act({ verb: 'roll' }, { quiet: true })];
  link.receive({ type: 'error', n: 1, code: 'illegal', message: 'No flipping.' });
  link.receive({ type: 'error', n: 2, code: 'conflict', message: 'No rolling.' });
  const codes = (await Promise.all(answers)).map((refusal) => refusal?.code);
  assert.deepEqual(codes, ['illegal', 'conflict']);
  assert.deepEqual(told, ['No flipping.']);
});

test('an action refused unread for its size is not sent again', async (context) => {
  const { link, sent, welcome } = joinedLink(context);
  const answer = link.act({ verb: 'move' });
  link.receive({ type: 'error', code: 'limit', message: 'Too large.' });
  welcome(0);
  assert.equal((await answer)?.code, 'limit');
  assert.equal(sent.length, 1);
});

test('holds and pointers end with the connection', (context) => {
  const { link, changes } = joinedLink(context);
  link.receive({ type: 'held', from: 7, by: 2, items: ['a'] });
  link.receive({ type: 'pointer', from: 7, by: 2, x: 1, y: 1 });
  link.dropped();
  assert.equal(link.holds.size, 0);
  assert.deepEqual(changes.slice(2), [
    { kind: 'held', from: 7, by: 2, items: [] },
    { kind: 'pointer', from: 7, by: 2 },
  ]);
});

test('pointer moves are thinned out, and the last goes ahead of an action', (context) => {
  const { link, sent } = joinedLink(context);
  for (let x = 1; x <= 50; x++) link.point({ x, y: 0 });
  void link.act({ verb: 'move' });
  assert.deepEqual(
    sent.map((message) => message.x ?? message.verb),
    [1, 50, 'move'],
  );
});
