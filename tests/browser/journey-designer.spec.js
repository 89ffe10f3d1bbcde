// From a messy spreadsheet to a playtest report, as docs/designing.md tells it.
import { textOf } from '../support/paper.js';
import { check } from './axe.js';
import * as d from './decks.js';
import { DESKTOP, expect, test } from './fixtures.js';
import { look } from './journey.js';
import { button, choose, tab } from './shell.js';
import * as t from './tabletop.js';
import { bench, editor, openFile, saved } from './workshop.js';

const MESSY = `\uFEFFHarbour - prototype 3;;;;;
;;;;;
Qty;Name ;Weight;Points;Text;Notes
6;Herring;1;1;A modest catch.;
6; Cod ;4;2;"Salted; dried; sold.";check
;;;;;
4;Crème de crab;2;3;"Says ""ouch"".
Then pinches.";
two;Old boot;3;0;Worth nothing.;
2;Kraken;9;20;Surely too strong.;nerf?
18;;;;;
`.replaceAll('\n', '\r\n');

const POINTS = { Herring: 1, Cod: 4, 'Crème de crab': 3, 'Old boot': 0, Kraken: 20 };
const [QTY_COLUMN, POINTS_COLUMN] = [0, 3];
const PLAYED = { x: 200, y: 0 };
/** Drawing cards and playtesting have the lowest priority. */
const PATIENTLY = { timeout: 90_000 };

async function tidySpreadsheet(page) {
  await tab(page, 'Toymaker').click();
  await page.getByRole('link', { name: 'Deck from a spreadsheet' }).first().click();
  await d.chooseFile(page, d.textFile('Harbour.csv', MESSY));
  await expect(d.deckStatus(page)).toHaveText('18 cards · not saved yet');
  await expect(page.getByText('Row 8: the quantity “two” is not a whole number')).toBeVisible();
  await expect(page.getByText('Row 10: this adds up the rows above it')).toBeVisible();
  await look(page, 'messy-sheet');

  await d.correctCell(page, 8, QTY_COLUMN, '2');
  await expect(page.getByText(/Row 10: .* the rows above add up to 20/)).toBeVisible();
  await expect(page.getByText('Row 10:')).toHaveCount(1);
  await d.correctCell(page, 10, QTY_COLUMN, '20');
  await expect(d.deckStatus(page)).toHaveText('20 cards · not saved yet');
  await look(page, 'tidy-sheet');
}

async function changePoints(page, row, points, version) {
  await tab(page, 'Toymaker').click();
  await d.correctCell(page, row, POINTS_COLUMN, String(points));
  await button(page, 'Save').click();
  await expect(d.deckStatus(page)).toHaveText(`20 cards · version ${version}`, PATIENTLY);
}

async function playAndRevise(page) {
  await button(page, 'Play').click();
  await expect(t.pieces(page, '20 cards')).toBeAttached(PATIENTLY);
  await t.deal(page, t.loose(page, 'deck'), 7);
  const cod = t.hand(page).getByRole('button', { name: 'Cod' }).locator('img');
  const before = await cod.getAttribute('src');
  await changePoints(page, 5, POINTS.Cod, 2);
  await button(page, 'Play on').click();
  await expect(cod).not.toHaveAttribute('src', before);
  await look(page, 'revised-in-play');
}

async function print(page) {
  await tab(page, 'Toymaker').click();
  await choose(page, 'More', 'Print…');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('20 pieces');
  await look(page, 'printing');
  const pdf = await d.downloaded(page, () => button(page, 'Download PDF').click());
  expect(textOf(pdf.buffer)).toContain('Harbour · version 2');
}

async function addScoring(page) {
  await choose(page, 'More', 'Make a game of it');
  await button(page, 'Add a scoring script').click();
  await expect(page.getByLabel('A card scores its')).toHaveValue('Points');
  await check(page, 'adding a scoring script');
  await look(page, 'adding-scoring');
  await button(page, 'Add').click();
  await expect(editor(page)).toContainText('local SCORED = "Points"');
  await saved(page);
  await expect(page.getByText('No problems')).toBeVisible();

  await button(page, 'Try it').click();
  await expect(page.getByText('Drag a card to Played.')).toBeVisible();
  const [name] = await t.handNames(page);
  await t.drag(page, t.handCards(page).first(), PLAYED);
  await expect(bench(page, 'Try it')).toContainText(`Ann plays ${name} for ${POINTS[name]}.`);
  await look(page, 'scoring');
}

async function playtest(page) {
  await page.getByLabel('Bot', { exact: true }).selectOption('random');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('100');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Run the playtest').click();
}

test('a designer goes from a messy spreadsheet to a playtest report', async ({ visitor }) => {
  test.slow();
  const { page } = await (await visitor({ ...DESKTOP, reducedMotion: 'reduce' })).register('Ann');
  await page.goto('/');
  await tidySpreadsheet(page);
  await playAndRevise(page);
  await print(page);
  await addScoring(page);

  const report = bench(page, 'Report');
  await button(page, 'Lab').click();
  await playtest(page);
  await expect(report).toContainText('Kraken goes with winning', PATIENTLY);
  await expect(report).toContainText('100 finished');
  await expect(report).toContainText('Every game takes 8.');
  await look(page, 'report');

  await changePoints(page, 9, 0, 3);
  await tab(page, 'Workshop').click();
  await button(page, 'Bring in version 3').click();
  await expect(page.getByText('The game has version 3 of “Harbour”.')).toBeVisible();
  await openFile(page, 'cards.lua');
  await expect(editor(page)).toContainText('Name = "Kraken", Weight = 9, Points = 0');
  await expect(page.getByText('No problems')).toBeVisible();
  await page.getByLabel('Compare with').selectOption({ index: 1 });
  await playtest(page);
  await expect(report).toContainText('An earlier version', PATIENTLY);
  await expect(report).toContainText('Kraken differs');
  await look(page, 'comparison');
});
