import * as d from './decks.js';
import { expect } from './fixtures.js';
import { button, tab } from './shell.js';
import * as t from './tabletop.js';
import { expectAccessible } from './windows.js';

const { test } = t;

function spells() {
  return Array.from({ length: 120 }, (_, index) => [
    '1',
    `Spell ${index + 1}`,
    String(index % 7),
    `Deal ${index} damage.`,
  ]);
}

function pictureOf(card) {
  return card.locator('img').getAttribute('src');
}

test('a spreadsheet is dealt, and a new cost reaches the other player’s hand', async ({
  ann,
  bob,
}) => {
  test.slow();
  const rows = spells();
  await tab(ann, 'Toymaker').click();
  await ann.getByRole('link', { name: 'Deck from a spreadsheet' }).first().click();
  await d.chooseFile(ann, d.textFile('Spells.csv', d.sheetOf(rows, ',')));
  await expect(d.deckStatus(ann)).toHaveText('120 cards · not saved yet');
  await expect(ann.getByLabel('Quantity column')).toHaveValue('Qty');
  await expect(
    ann.getByRole('button', { name: 'Spell 1', exact: true }).locator('img'),
  ).toBeVisible();

  await button(ann, 'Play').click();
  await expect(t.pieces(bob, '120 cards')).toBeAttached({ timeout: 60_000 });
  await t.deal(ann, t.loose(ann, 'deck'), 3);
  await expect(t.handCards(bob)).toHaveCount(3);
  const names = await t.handNames(bob);
  const [changing, staying] = [t.handCards(bob).nth(1), t.handCards(bob).nth(0)];
  const before = [await pictureOf(changing), await pictureOf(staying)];

  const row = rows.find(([, name]) => name === names[1]);
  const oldCost = row[2];
  row[2] = '99';
  const [removed] = rows.splice(
    rows.findIndex(([, name]) => name === names[2]),
    1,
  );
  await tab(ann, 'Toymaker').click();
  await d.pasteText(ann, d.sheetOf(rows, '\t'));
  const review = ann.getByRole('dialog', { name: 'Changes since version 1' });
  await expect(review.getByRole('list', { name: 'Changed' })).toHaveText(
    `${row[1]}Cost ${oldCost} → 99`,
  );
  await expect(review.getByRole('list', { name: 'Removed' })).toContainText(removed[1]);
  await expectAccessible(ann, 'dialog');
  expect(await pictureOf(changing)).toBe(before[0]);

  await button(review, 'Save version 2').click();
  await expect(d.deckStatus(ann)).toHaveText('119 cards · version 2');
  await button(ann, 'Versions').click();
  const comparison = ann.getByRole('region', { name: 'Comparison' });
  const faceOf = (when) => comparison.getByAltText(`${row[1]}, ${when}`).getAttribute('src');
  expect(await faceOf('before')).toBe(before[0]);
  await expect(changing.locator('img')).toHaveAttribute('src', await faceOf('after'));
  expect(await pictureOf(changing)).not.toBe(before[0]);
  expect(await pictureOf(staying)).toBe(before[1]);
  expect(await t.handNames(bob)).toEqual(names);
  await expectAccessible(ann, '.toymaker');
  await button(ann, 'Play on').click();
  await expect(t.loose(ann, 'deck')).toHaveText(/114 cards/);
});
