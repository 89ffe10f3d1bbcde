// Playing without a pointer, a screen or sound.
import { expect } from './fixtures.js';
import { listenIn, press, run, seat } from './running.js';
import { button } from './shell.js';
import * as t from './tabletop.js';

const { test } = t;

test('a card game is played by keyboard alone, and the other player hears each move', async ({
  ann,
  bob,
}) => {
  const [annHeard, bobHeard] = [await listenIn(ann), await listenIn(bob)];

  await press(ann, '/');
  await expect(ann.getByRole('combobox')).toBeFocused();
  await ann.keyboard.type('add deck of cards\n');
  await expect(t.loose(ann, 'deck')).toHaveCount(1);
  await press(ann, 'Escape', 'n', 's', 'Shift+D');
  await expect(ann.getByLabel('Cards each')).toBeFocused();
  await press(ann, 'Control+a', '2', 'Enter');
  await expect.poll(bobHeard).toMatch(/Ann shuffled.*Ann dealt 2 cards/);

  await press(ann, 'Escape', 'Alt+n');
  await expect(seat(bob, 'Ann')).toHaveAccessibleName(/has the turn/);
  const [led, kept] = await t.handNames(ann);
  await press(ann, 'h', 'Enter', 'Alt+n');
  await expect.poll(bobHeard).toMatch(new RegExp(`Ann played ${led}.*It is your turn`));

  const [hidden] = await t.handNames(bob);
  await press(bob, 'h', 'Shift+Enter');
  await expect.poll(annHeard).toMatch(/Bob played .*face.down/);
  await press(bob, 'Alt+n');
  await expect(button(ann, 'End my turn')).toBeVisible();
  expect(await annHeard()).not.toContain(hidden);
  expect(await bobHeard()).not.toContain(kept);

  await press(ann, '?');
  await ann.getByRole('searchbox', { name: 'Find a key' }).fill('turn marker');
  await expect(ann.getByRole('dialog').getByRole('definition')).toHaveText(['Alt+N']);
});

test('moves and my turn make sounds, until they are muted', async ({ ann }) => {
  const started = await ann.evaluateHandle(() => {
    const notes = [];
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (when) {
        notes.push(when);
        start.call(this, when);
      };
    }
    return notes;
  });
  const log = ann.getByRole('log', { name: 'Log' });
  async function notesOf(act, told) {
    await act();
    await expect(log).toContainText(told);
    return started.evaluate((notes) => notes.splice(0).length);
  }
  const pressOn = (kind, key) => async () => {
    await t.click(ann, t.loose(ann, kind));
    await press(ann, key);
  };

  await t.canvas(ann).click();
  await run(ann, '/add deck of cards');
  expect(await notesOf(() => run(ann, '/add red d6'), 'added a red d6')).toBeGreaterThan(0);
  expect(await notesOf(pressOn('deck', 's'), 'shuffled')).toBeGreaterThan(0);
  expect(await notesOf(pressOn('deck', 'f'), /flipped|turned/)).toBeGreaterThan(0);
  expect(await notesOf(pressOn('die', 'r'), 'rolled')).toBeGreaterThan(0);
  expect(await notesOf(() => press(ann, 'Alt+n'), 'took the turn')).toBeGreaterThan(0);

  await button(ann, 'Mute sounds').click();
  await expect(button(ann, 'Unmute sounds')).toBeVisible();
  expect(await notesOf(() => run(ann, '/add blue d6'), 'added a blue d6')).toBe(0);
  await ann.reload();
  await expect(button(ann, 'Unmute sounds')).toBeVisible();
});
