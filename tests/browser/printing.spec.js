// The dialogs for paper and for Tabletop Simulator, from a deck's screen.
import { countEmbedded, paperOf, textOf } from '../support/paper.js';
import { downloaded } from './decks.js';
import { DESKTOP, expect, test } from './fixtures.js';
import { button, choose } from './shell.js';
import { expectAccessible } from './windows.js';

function draft(rows) {
  return { name: 'Plündern', sheet: { columns: ['qty', 'title', 'cost'], rows } };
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
  await page.goto(`/toymaker/deck/${deck.code}`);

  await choose(page, 'More', 'Print…');
  const dialog = page.getByRole('dialog');
  const summary = dialog.getByRole('status');
  await expect(summary).toHaveText('2 sheets with 10 pieces, two-sided');
  await expect(dialog.getByRole('radio', { name: 'Letter' })).toBeChecked();
  await expect(dialog.getByRole('img', { name: /front/ }).locator('image')).toHaveCount(9);
  await expectAccessible(page, 'dialog');

  await dialog.getByRole('radio', { name: 'A4' }).check();
  await dialog.getByRole('radiogroup', { name: 'Backs' }).getByLabel('None').check();
  await dialog.getByLabel('Cards').selectOption('Only those changed since version 1');
  await expect(summary).toHaveText('1 sheet with 3 pieces, one-sided');
  const pdf = await downloaded(page, () => button(dialog, 'Download PDF').click());
  expect(pdf.name).toBe('Plündern.pdf');
  expect([paperOf(pdf.buffer), countEmbedded(pdf.buffer)]).toEqual([[210, 297], 2]);
  expect(textOf(pdf.buffer)).toContain('Plündern · version 2, changes since 1');
  await expect(dialog).toBeHidden();

  await choose(page, 'More', 'Print…');
  await expect(dialog.getByRole('radio', { name: 'A4' })).toBeChecked();
  await button(dialog, 'Cancel').click();
  await choose(page, 'More', 'Export for Tabletop Simulator…');
  await expectAccessible(page, 'dialog');
  const zip = await downloaded(page, () => button(dialog, 'Download zip').click());
  expect(zip.buffer.includes('faces-1.jpg')).toBe(true);
});
