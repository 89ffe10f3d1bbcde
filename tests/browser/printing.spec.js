// The dialogs for paper and for Tabletop Simulator, from the library.
import { readFileSync } from 'node:fs';
import { countEmbedded, paperOf, textOf } from '../support/paper.js';
import { check } from './axe.js';
import { DESKTOP, expect, test } from './fixtures.js';
import { button, choose, tab } from './shell.js';

function draft(rows) {
  return { name: 'Plündern', sheet: { columns: ['qty', 'title', 'cost'], rows } };
}

async function downloaded(page, verb) {
  const coming = page.waitForEvent('download');
  await button(page, verb).click();
  const download = await coming;
  await expect(page.getByRole('dialog')).toBeHidden();
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('a deck is printed, and then only what has changed', async ({ visitor }) => {
  const ann = await visitor({ ...DESKTOP, locale: 'en-US', reducedMotion: 'reduce' });
  const { page } = await ann.register('ann');
  const first = draft([
    ['6', 'Ferry', '1'],
    ['2', 'Fort', '2'],
    ['1', 'Mill', '3'],
  ]);
  const second = draft([
    ['6', 'Ferry', '1'],
    ['2', 'Fort', '5'],
    ['2', 'Mill', '3'],
  ]);
  const { deck } = await ann.api('POST', '/api/decks', first);
  await ann.api('POST', `/api/decks/${deck.code}/versions`, second);
  await page.goto('/');
  await tab(page, 'Toymaker').click();
  await page.getByRole('option').filter({ hasText: 'Plündern' }).click();

  await choose(page, 'More', 'Print…');
  const dialog = page.getByRole('dialog');
  const summary = dialog.getByRole('status');
  await expect(summary).toHaveText('2 sheets with 10 pieces, on both sides');
  await expect(dialog.getByRole('radio', { name: 'Letter' })).toBeChecked();
  await expect(dialog.getByRole('img', { name: /front/ }).locator('image')).toHaveCount(9);
  await check(page, 'printing');

  await dialog.getByRole('radio', { name: 'A4' }).check();
  await dialog.getByRole('radiogroup', { name: 'Backs' }).getByLabel('None').check();
  await dialog.getByLabel('Cards').selectOption('Only those changed since version 1');
  await expect(summary).toHaveText('1 sheet with 3 pieces, on one side');
  const pdf = await downloaded(page, 'Download PDF');
  expect(pdf.name).toBe('Plündern.pdf');
  expect([paperOf(pdf.bytes), countEmbedded(pdf.bytes)]).toEqual([[210, 297], 2]);
  expect(textOf(pdf.bytes)).toContain('Plündern · version 2, changes since 1');

  await choose(page, 'More', 'Print…');
  await expect(dialog.getByRole('radio', { name: 'A4' })).toBeChecked();
  await button(dialog, 'Cancel').click();
  await choose(page, 'More', 'Export for Tabletop Simulator…');
  await check(page, 'sheets');
  const zip = await downloaded(page, 'Download zip');
  expect(zip.bytes.includes('faces-1.jpg')).toBe(true);
});
