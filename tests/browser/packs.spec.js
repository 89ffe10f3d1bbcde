import { counting, Repository } from '../support/packs.js';
import { zip } from '../support/zip.js';
import { check } from './axe.js';
import { expect, PHONE, test } from './fixtures.js';
import { gameTile } from './lobby.js';
import { button } from './shell.js';

test.use({ serve: { flags: ['--fetch', 'any'] } });

const MODES = {
  options: [{ key: 'goal', label: 'Goal', default: 5, min: 1, max: 99 }],
  menu: [
    { name: 'Classic', about: 'To five.' },
    { name: 'Long games', menu: [{ name: 'Marathon', options: { goal: 42 } }, { name: 'Stroll' }] },
  ],
};

test('a game is added from git, played on a branch, broken and moved on', async ({ visitor }) => {
  const repository = await Repository.serve();
  repository.commit('main', counting(1, MODES));
  repository.commit('tens', counting(10, MODES));
  const { page } = await (await visitor()).register('Ann');
  await page.goto('/');
  await button(page, 'Add a game').click();
  await page.getByLabel('From a git repository').fill(repository.url);
  await button(page, 'Add').click();
  await expect(page.getByText('Ready to play.')).toBeVisible();
  await page.getByLabel('My branch').selectOption('tens');
  await expect(gameTile(page, 'Counting')).toContainText('tens');
  await expect(page.getByText('Ready to play.')).toBeVisible();

  repository.commit('tens', { 'server.lua': 'function Init(\n' });
  await button(page, 'Check for updates').click();
  await expect(page.getByText('server.lua:2:1')).toBeVisible();
  await check(page, 'a broken game');
  await button(page, 'Close').click();

  await button(gameTile(page, 'Counting'), 'Set up a table').click();
  await button(page, 'Long games').click();
  await expect(page.getByRole('radio', { name: 'Marathon' })).toBeChecked();
  await check(page, "a game's menu");
  await button(page, 'Create table').click();
  await expect(page).toHaveTitle(/Marathon/);

  repository.commit('tens', counting(20, MODES));
  await page.request.post('/api/packs/1/update');
  await button(page, 'Move to it').click();
  await button(page, 'Move the table').click();
  await expect(page.getByText('This game has a newer version.')).toBeHidden();
  repository.close();
});

test('a zip is added, played and removed on a phone', async ({ visitor }) => {
  const { page } = await (await visitor(PHONE)).register('Ann');
  await page.goto('/');
  await button(page, 'Add a game').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a zip').click();
  const file = { name: 'counting.zip', mimeType: 'application/zip', buffer: zip(counting(1)) };
  await (await chooser).setFiles(file);
  await expect(page.getByText('Ready to play.')).toBeVisible();
  await button(page, 'Close').click();
  await button(gameTile(page, 'Counting'), 'Play now').click();
  await expect(page.getByText('Total 0 (by 1)')).toBeVisible();

  await page.goto('/');
  await button(gameTile(page, 'Counting'), 'Details').click();
  await button(page, 'Remove').click();
  await button(page.getByRole('dialog', { name: 'Remove Counting?' }), 'Remove').click();
  await expect(gameTile(page, 'Counting')).toBeHidden();
  await expect(page.getByRole('dialog')).toBeHidden();
});
