import * as d from './decks.js';
import { expect, test } from './fixtures.js';
import { button, choose } from './shell.js';
import { expectAccessible } from './windows.js';

test('cells are warned about, corrected in place, and stay text', async ({ visitor }) => {
  const { page } = await (await visitor()).register('Ann');
  const markup = '<img src=x onerror=alert(1)><b>';
  const rows = Array.from({ length: 3000 }, (_, index) => ['', `Card ${index}`, '2', 'Plain']);
  rows[0][3] = markup;
  rows[1][0] = 'lots';
  rows[2900][3] = 'Far too many words. '.repeat(200);
  await page.goto('/toymaker/new-deck');
  await d.chooseFile(page, d.textFile('Empty.csv', ' \n'));
  await expect(page.getByRole('alert')).toBeVisible();
  await d.pasteText(page, d.sheetOf(rows, '\t'));
  await expect(d.deckStatus(page)).toContainText('2,999 cards');
  await expect(d.cell(page, 2, 3)).toHaveText(markup);
  await expect(page.getByRole('row').nth(3)).toContainText(/row 3\b.*lots/i);
  expect(await page.getByRole('row').count()).toBeLessThan(40);

  await page.getByLabel('Only the 2 rows with warnings').check();
  await expect(page.getByRole('button', { name: 'Card 2900, text does not fit' })).toBeVisible();
  await expectAccessible(page, '.toymaker');
  await d.correctCell(page, 2902, 3, 'Brief');
  await d.correctCell(page, 3, 0, '4');
  await expect(d.deckStatus(page)).toContainText('3,003 cards');
  await expect(page.getByLabel('with warnings')).toHaveCount(0);

  await page.keyboard.press('Control+End');
  await expect(d.cell(page, 3001, 1)).toBeInViewport();
  await page.getByLabel('Quantity column').selectOption('Cost');
  await expect(d.deckStatus(page)).toContainText('6,000 cards');

  await choose(page, 'More', 'Discard and start again…');
  await button(page, 'Discard').click();
  await button(page, 'Try an example').click();
  await d.correctCell(page, 2, 1, '=1+1');
  const file = await d.downloaded(page, () => choose(page, 'More', 'Download the cells as CSV'));
  expect(file.buffer.toString()).toMatch(/'=1\+1[\s\S]*Kraken/);
  await expect(d.deckStatus(page)).toHaveText('30 cards · version 1');
});
