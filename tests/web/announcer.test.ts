import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Announcer } from '../../web/src/table/announcer';

test('the first move is said at once, and a flood after it as one short summary', ({ mock }) => {
  const timers: (() => void)[] = [];
  mock.method(globalThis, 'setTimeout', (run: () => void) => timers.push(run));
  const announcer = new Announcer();
  const heardNext = () => {
    timers.shift()?.();
    return announcer.spoken.value;
  };

  announcer.say('Bob drew a card');
  assert.deepEqual(heardNext(), { id: 1, text: 'Bob drew a card.' });

  for (let roll = 1; roll <= 6; roll++) announcer.say(`Bob rolled ${roll}`);
  for (let move = 0; move < 30; move++) announcer.say('Eve moved a chip');
  assert.equal(announcer.spoken.value.id, 1);
  assert.deepEqual(heardNext(), {
    id: 2,
    text: 'Bob rolled 5. Bob rolled 6. Eve moved a chip, 30 times. 4 more in the log.',
  });

  assert.equal(heardNext().id, 2);
  assert.deepEqual(timers, []);
});
