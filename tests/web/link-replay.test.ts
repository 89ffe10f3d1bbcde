import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signal } from '@preact/signals';
import type { Refusal, Update } from '../../web/src/protocol';
import { Link } from '../../web/src/table/link/link';
import { Replay } from '../../web/src/table/link/replay';
import { ViewLink } from '../../web/src/table/link/view-link';
import type { TableChange } from '../../web/src/views/view';

/** A view's link to a table at action 10, with the test as its server. */
function linkAtTen() {
  const sent: Record<string, unknown>[] = [];
  const answers: ((refusal: Refusal | null) => void)[] = [];
  const changes: TableChange[] = [];
  const carrier = {
    send: (message: Record<string, unknown>) => sent.push(message) > 0,
    request(message: Record<string, unknown>) {
      sent.push(message);
      return new Promise<Refusal | null>((settle) => answers.push(settle));
    },
    reconnect() {},
  };
  const live = new Link(carrier, signal([]), () => {});
  const replay = new Replay(carrier, live.latest, () => {});
  const link = new ViewLink(live, replay, () => {});
  live.receive({ type: 'view', seq: 10, seat: 0, first: true, last: true, set: { a: 10 } });
  link.listen((change) => changes.push(change));

  async function answer(seq: number, first: boolean, more: Partial<Update> = {}) {
    const moment = { seq, by: 1, time: 0, set: { a: seq }, ...more };
    replay.takeChunk({ type: 'replay', first, last: true, ...moment });
    answers.shift()?.(null);
    await new Promise(setImmediate);
  }
  return { live, replay, link, sent, changes, answer };
}

test('dragging the slider asks for one moment at a time, and skips those passed over', async () => {
  const { replay, link, sent, answer } = linkAtTen();
  for (const seq of [9, 8, 7, -1]) replay.goTo(seq);
  await answer(9, true);
  await answer(0, false);
  assert.deepEqual(
    sent.map(({ seq }) => seq),
    [9, 0],
  );
  assert.equal(link.items.get('a'), 0);
});

test('a replay takes no action, and the live game goes on behind it', async () => {
  const { live, replay, link, sent, changes, answer } = linkAtTen();
  replay.goTo(3);
  await answer(3, true);
  live.receive({ type: 'update', seq: 11, by: 1, time: 0, set: { a: 11 } });
  assert.equal((await link.act({ verb: 'flip' }))?.code, 'forbidden');
  assert.equal(link.items.get('a'), 3);

  replay.end();
  assert.equal(link.items.get('a'), 11);
  assert.deepEqual(changes, [{ kind: 'reset' }, { kind: 'reset' }]);
  assert.deepEqual(sent, [{ type: 'replay', seq: 3 }, { type: 'replay' }]);
});

test('only a step forward is animated', async () => {
  const { replay, changes, answer } = linkAtTen();
  const events = [{ kind: 'roll' }];
  for (const seq of [3, 4, 3]) {
    replay.goTo(seq);
    await answer(seq, changes.length === 0, { events });
  }
  const animated = changes.map(
    (change) => change.kind === 'update' && change.update.events?.length,
  );
  assert.deepEqual(animated, [false, 1, 0]);
});

test('a step that was on its way when a replay ended is no part of the next', async () => {
  const { replay, link, answer } = linkAtTen();
  replay.goTo(3);
  await answer(3, true);
  replay.goTo(4);
  replay.end();
  replay.goTo(7);
  await answer(4, false);
  assert.equal(link.replaying.value, false);
  await answer(7, true);
  assert.equal(link.items.get('a'), 7);
});
