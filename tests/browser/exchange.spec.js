import * as d from './decks.js';
import { expect, test } from './fixtures.js';
import { button, choose, heading, tab } from './shell.js';
import * as t from './tabletop.js';
import { expectAccessible, picture } from './windows.js';

function object(Name, posX, more) {
  return { Name, Transform: { posX, posY: 1, posZ: 0, rotY: 180, scaleX: 1, scaleZ: 1 }, ...more };
}

/** Its pictures are said to be on the test's own server, which must never be asked for them. */
function simulatorSave(site) {
  const sheet = { FaceURL: `${site}/faces.png`, BackURL: `${site}/back.png` };
  const CustomDeck = { 1: { ...sheet, NumWidth: 2, NumHeight: 2 } };
  const DeckIDs = [100, 101, 102];
  const ContainedObjects = DeckIDs.map((CardID) => object('Card', 0, { CardID }));
  const ObjectStates = [
    object('DeckCustom', -4, { Nickname: 'Loot', DeckIDs, CustomDeck, ContainedObjects }),
    object('Die_6', 4),
    object('Custom_Assetbundle', 8, { Nickname: '<b>Fountain</b>' }),
  ];
  return d.textFile('heist.json', JSON.stringify({ SaveName: 'Heist', ObjectStates }));
}

async function expectHeist(page) {
  await expect(t.pieces(page, '3 cards')).toBeAttached();
  await expect(t.loose(page, 'die')).toHaveCount(1);
}

test('a save is imported, played, and exported to somebody else', async ({ visitor, server }) => {
  const { page: ann } = await (await visitor()).register('Ann');
  await ann.goto('/toymaker/import');
  await d.chooseFile(ann, d.textFile('cut.json', '{"ObjectStates": ['));
  await expect(ann.getByRole('alert')).toContainText('cut.json');
  await expectAccessible(ann, '.toymaker');

  await d.chooseFile(ann, simulatorSave(server.url));
  await expect(ann.getByText('names 2 pictures')).toBeVisible();
  const sent = ann.waitForRequest(/\/api\/imports/);
  await button(ann, 'Use placeholders').click();
  expect((await sent).url()).toContain('offline');
  await expect(ann.getByText('3 cards · 1 deck · 1 die')).toBeVisible();
  await expect(ann.getByRole('list', { name: 'no flat form' })).toContainText('<b>Fountain</b>');
  await expectAccessible(ann, '.toymaker');
  await button(ann, 'Play').click();
  await expectHeist(ann);

  await choose(ann, 'Table menu', 'Saves');
  await ann.getByLabel('Name of the save').fill('Opening');
  await ann.keyboard.press('Enter');
  const table = await d.downloaded(ann, () => button(ann, 'Export Opening as a zip pack').click());
  await ann.keyboard.press('Escape');
  await tab(ann, 'Toymaker').click();
  await ann.getByRole('link', { name: 'Library', exact: true }).click();
  await ann.getByRole('searchbox').fill('Loot');
  await ann.getByRole('option', { name: 'Loot' }).click({ button: 'right' });
  const exporting = ann.getByRole('menuitem', { name: 'Export as a zip pack' });
  const deck = await d.downloaded(ann, () => exporting.click());
  expect(deck.name).toBe('Loot.zip');

  const { page: bob } = await (await visitor()).register('Bob');
  await bob.goto('/toymaker/import');
  await d.chooseFile(bob, deck);
  await expect(bob.getByText('3 cards · 1 deck', { exact: true })).toBeVisible();
  await button(bob, 'Import another').click();
  await d.chooseFile(bob, table);
  await button(bob, 'Play').click();
  await expectHeist(bob);

  await tab(bob, 'Toymaker').click();
  await button(bob, 'Import another').click();
  await d.chooseFile(bob, d.textFile('Extras.csv', 'name,copies\nCrowbar,2\n'));
  await expect(heading(bob, 'Extras')).toBeVisible();
  await expect(d.deckStatus(bob)).toContainText('2 cards');
  await bob.goBack();
  await d.chooseFile(bob, await picture(bob, 'guard.png', 'red'));
  await expect(bob.getByText('from 1 file')).toBeVisible();
});
