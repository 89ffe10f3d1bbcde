import { readFileSync } from 'node:fs';
import { duel } from '../support/lab.js';
import { zip } from '../support/zip.js';
import { check } from './axe.js';
import { expect, test } from './fixtures.js';
import { button } from './shell.js';

test('a playtest from the lobby finds a strong card, and leads to a replay', async ({
  visitor,
}) => {
  const ann = await (await visitor()).register('Ann');
  const { page } = ann;
  await ann.api('POST', '/api/packs/zip?name=duel', zip(duel({ bonus: 20 })));
  await page.goto('/');
  const tile = page.getByRole('listitem', { name: 'Duel <b>' });
  await button(tile, 'Details').click();
  await page.getByRole('link', { name: 'Playtest lab' }).click();
  await page.getByLabel('Bot', { exact: true }).selectOption('random');

  await page.getByRole('spinbutton', { name: 'Games' }).fill('100000');
  await button(page, 'Run the playtest').click();
  await expect(page.getByRole('progressbar', { name: 'Playing' })).toBeVisible();
  await button(page, 'Cancel').click();
  const report = page.getByRole('region', { name: 'Report' });
  await expect(report).toContainText('stopped short of 100000');

  await page.getByRole('spinbutton', { name: 'Games' }).fill('200');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Run the playtest').click();
  await expect(report).toContainText('200 games between bots;');
  await expect(report).toContainText('Dragon goes with winning');
  await expect(report).toContainText('<i>Page');
  await check(page, "the lab's report");
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'CSV').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/"edge","card","Dragon",.*high/);

  await button(report, 'Replay').first().click();
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await button(timeline, 'Step forward').click();
  await expect(timeline).toContainText(/Bot \d has \d+\./);
  await page.goBack();
  await expect(page.getByLabel('Seed')).toHaveValue('1');
  await expect(report).toContainText('Dragon goes with winning');
});
