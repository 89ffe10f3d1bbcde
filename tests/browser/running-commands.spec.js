import { expect } from './fixtures.js';
import { notices, press, run, settingsSentTo } from './running.js';
import { button, chatInput, chatLog, choose, say } from './shell.js';
import { camera, canvas, loose, test } from './tabletop.js';

test('slash commands complete, run, and explain mistakes', async ({ ann, host }) => {
  const options = ann.getByRole('listbox', { name: 'Completions' }).getByRole('option');

  await test.step('by keyboard', async () => {
    await canvas(ann).focus();
    await press(ann, '/');
    await expect(options.filter({ hasText: '/secret' })).toHaveCount(1);
    await press(ann, 'a', 'Tab');
    await ann.keyboard.type('3 red d2');
    await press(ann, 'ArrowDown');
    await expect(options.first()).toHaveAttribute('aria-selected', 'true');
    await press(ann, 'Enter');
    await expect(chatInput(ann)).toHaveValue('/add 3 Red d20');
    await press(ann, 'Enter');
    await expect(loose(ann, 'die', 'red d20')).toHaveCount(3);
    await press(ann, 'Escape');
    await expect(canvas(ann)).toBeFocused();
  });

  await test.step('mistakes stay in the field', async () => {
    for (const [line, reason] of [
      ['/add unicorn', 'No drawer has a piece called “unicorn”'],
      ['/add red d', /“red d” fits Red d/],
      ['/zoom 9000', 'from 5 to 500'],
      ['/grid round', 'square or hex'],
      ['/load nothing', 'no save called “nothing”'],
      ['/dance', 'no command /dance'],
    ]) {
      await say(ann, line);
      await expect(ann.getByRole('alert')).toContainText(reason);
      await expect(chatInput(ann)).toHaveValue(line);
    }
  });

  await test.step('the view and the cloth', async () => {
    await run(ann, '/zoom 200');
    await expect.poll(async () => (await camera(ann)).zoom).toBeCloseTo(2);
    for (const line of ['/table wood', '/grid 80', '/snap hex']) await run(ann, line);
    await expect
      .poll(() => settingsSentTo(host))
      .toMatchObject({ surface: 'wood', grid: { shape: 'hex', size: 80 }, snap: true });

    await choose(ann, 'Table menu', 'Surface and grid');
    await expect(ann.getByRole('radio', { name: 'Hex' })).toBeChecked();
    await ann.getByLabel('A colour of your own').fill('#204060');
    await ann.getByRole('radio', { name: 'None' }).check();
    await button(ann, 'Apply').click();
    await expect.poll(() => settingsSentTo(host).surface).toBe('#204060');
    expect(settingsSentTo(host).grid).toBeUndefined();
  });

  await test.step('saving, loading and undoing', async () => {
    await run(ann, '/save Three dice');
    await run(ann, '/add blue d6');
    await expect(loose(ann, 'die')).toHaveCount(4);
    await chatInput(ann).fill('/load th');
    await options.filter({ hasText: /^Three dice/ }).click();
    await press(ann, 'Enter');
    await expect(loose(ann, 'die')).toHaveCount(3);
    await run(ann, '/undo');
    await expect(loose(ann, 'die')).toHaveCount(4);
  });

  await run(ann, '/secret 1d20');
  await expect(chatLog(ann)).toContainText(/Ann, in secret: \[1d20]=>/);
  await run(ann, '/help');
  for (const name of ['/cleartable', '/nick']) await expect(chatLog(ann)).toContainText(name);
});

test('any player restores what was cleared or reset, and a save travels as a file', async ({
  ann,
  bob,
  host,
}) => {
  await run(ann, '/add 2 red d6');
  await expect(loose(bob, 'die')).toHaveCount(2);
  await run(ann, '/cleartable');
  await expect(loose(bob, 'die')).toHaveCount(0);
  await choose(bob, 'Table menu', 'Saves');
  const automatic = bob.getByRole('list', { name: 'Automatic saves' });
  await automatic.getByRole('button', { name: /^Restore/ }).click();
  await button(bob.getByRole('dialog', { name: /^Restore/ }), 'Restore').click();
  await expect(loose(ann, 'die')).toHaveCount(2);

  await button(ann, 'Reset to set-up').click();
  await expect(loose(bob, 'die')).toHaveCount(0);
  await button(notices(bob), 'Restore').click();
  await expect(loose(ann, 'die')).toHaveCount(2);

  await run(ann, '/save Two dice');
  await choose(ann, 'Table menu', 'Saves');
  const downloading = ann.waitForEvent('download');
  await button(ann, 'Download Two dice').click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('Two dice.toybox');

  await host.hostTable({ game: 'empty-table' });
  await choose(ann, 'Table menu', 'Saves');
  const chooser = ann.getByRole('dialog').locator('[type="file"]');
  await chooser.setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('hi') });
  await expect(ann.getByRole('alert')).toContainText('save');
  await chooser.setInputFiles(await download.path());
  await button(ann, 'Load Two dice').click();
  await button(ann, 'Load').click();
  await expect(loose(ann, 'die', 'red d6')).toHaveCount(2);
});

test('notes that two people write at once keep what both typed', async ({ ann, bob }) => {
  const notes = (page) => page.getByRole('textbox', { name: 'Notes' });
  for (const page of [ann, bob]) await button(page, 'Rules and notes').click();
  await notes(ann).fill('Ann owes 5');
  await notes(bob).fill('Bob has <b>12</b>');
  await button(ann, 'Save notes').click();
  await expect(bob.getByText('Somebody else has written too')).toBeVisible();
  await expect(notes(bob)).toHaveValue('Bob has <b>12</b>');
  await press(bob, 'Control+Enter');
  for (const page of [ann, bob]) {
    await expect(notes(page)).toHaveValue('Ann owes 5\nBob has <b>12</b>');
  }
});

test('a game’s rules are shown with their headings and lists', async ({ visitor }) => {
  const host = await (await visitor()).register('Ann');
  await host.hostTable({ game: 'chess' });
  await button(host.page, 'Rules and notes').click();
  const rules = host.page.getByRole('article', { name: 'Rules' });
  await expect(rules.getByRole('heading').first()).toHaveText('Chess');
  await expect(rules.getByRole('listitem').getByRole('strong').first()).toHaveText('king');
});
