import { fileURLToPath } from 'node:url';
import { check } from './axe.js';
import { expect, PHONE, test } from './fixtures.js';
import { game, log, startWithFriend } from './script.js';
import { button, choose } from './shell.js';

test.use({ serve: { flags: ['--games', fileURLToPath(new URL('packs', import.meta.url))] } });

function debugConsole(page) {
  return page.getByRole('complementary', { name: 'Debug console' });
}

test('half-made choices, the focus and the caret survive another player’s move', async ({
  visitor,
}) => {
  const [ann, bob] = await startWithFriend(visitor, { game: 'sampler' }, PHONE);
  const note = ann.getByRole('textbox', { name: 'Note' });
  await ann.getByRole('spinbutton', { name: 'Cups' }).press('ArrowUp');
  await ann.getByRole('radio', { name: 'cocoa' }).check();
  await ann.getByRole('checkbox', { name: 'sugar' }).check();
  await note.fill('<b>hot');
  await note.press('Home');

  await button(bob, 'Knock').tap();
  await expect(game(ann)).toContainText('Knock 1');
  await expect(game(bob)).toContainText('Somebody is coming.');
  await expect(game(ann)).not.toContainText('Somebody is coming.');
  await expect(note).toBeFocused();
  await ann.keyboard.type('very ');
  await ann.keyboard.press('Enter');

  const order = '2 cocoa with sugar: very <b>hot';
  await expect(bob.getByRole('group', { name: 'Orders' })).toContainText(order);
  await expect(log(ann)).toContainText(`Ann orders ${order}`);
  await expect(note).toHaveValue('');
  await check(bob, 'every widget, on a phone');
});

test('a button is disabled until its choices are legal', async ({ visitor }) => {
  const [ann] = await startWithFriend(visitor, { game: 'sampler' });
  const order = button(ann, /^Order/);
  await ann.getByRole('textbox', { name: 'Note' }).fill('please');
  await expect(order).toBeDisabled();
  await ann.getByRole('radio', { name: 'tea' }).check();
  await expect(order).toBeEnabled();

  await ann.getByRole('spinbutton', { name: 'Cups' }).fill('10');
  await expect(button(ann, 'Order 10')).toBeDisabled();
  await button(ann, 'Less: Cups').click();
  await expect(button(ann, 'Order 9')).toBeEnabled();

  for (const name of ['milk', 'sugar', 'lemon']) await ann.getByRole('checkbox', { name }).check();
  await expect(order).toBeDisabled();
  await expect(ann.getByRole('timer')).toContainText(/Closing in\s*(10:00|9:\d\d)/);
});

test('the host is led to the console, which has the error, the output and the state', async ({
  visitor,
}) => {
  const [ann, bob] = await startWithFriend(visitor, { game: 'sampler' });
  await button(bob, 'Stumble').click();
  await expect(ann.getByRole('status', { name: 'Notices' })).toContainText('debug console (F2)');
  await bob.keyboard.press('F2');
  await button(ann, 'Open').click();
  await button(ann, 'Open the console').click();

  const output = debugConsole(ann).getByRole('log', { name: 'Output' });
  await expect(output).toContainText('the kitchen is open');
  await expect(output).toContainText(/server\.lua:\d+: attempt to index.*drop_tray/s);
  await expect(output).toContainText('debugged 1');
  await expect(log(bob)).toContainText(/Ann .*debug/);
  await expect(bob.getByRole('dialog').or(debugConsole(bob))).toHaveCount(0);

  const state = debugConsole(ann).getByRole('region', { name: 'State' });
  await expect(state).toContainText('"nutmeg"');
  await ann.getByRole('textbox', { name: 'Note' }).press('F2');
  await expect(output).toContainText('debugged 2');
  await expect(state).toContainText('debugged 2');
  await state.locator('summary', { hasText: 'recipe' }).click();
  await button(bob, 'Knock').click();
  await expect(state).toContainText('knocks 1');
  await expect(state.locator('summary', { hasText: 'recipe' })).toContainText('secret = "nutmeg"');
  await check(ann, 'the console');

  await button(ann, 'Close the console').click();
  await choose(ann, 'Table menu', 'Debug console');
  await expect(ann.getByRole('dialog')).toContainText('everybody is told');
});
