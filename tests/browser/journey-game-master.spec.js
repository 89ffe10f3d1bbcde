// Two fogged maps, an evening with a deck and a bag of chips, and a restart in the middle of it.
import { BLUE, png, RED } from '../support/pictures.js';
import { expectColour, option, tool } from './canvas.js';
import { giveFiles } from './decks.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { look } from './journey.js';
import { playNow } from './lobby.js';
import { arriveAsGuest, button, choose, invitationLink } from './shell.js';
import * as t from './tabletop.js';

const FOG = [33, 37, 50];
/** A server that has just started is still checking its games. */
const PATIENTLY = { timeout: 60_000 };
const MAPS = { Village: BLUE, Crypt: RED };
/** This much of each map is uncovered, and the shared pieces lie there. */
const OPEN = [
  { x: -20, y: -200 },
  { x: 400, y: 130 },
];
const GATE = { x: 60, y: 70 };
const DECK = { x: 140, y: -80 };
const BAG = { x: 310, y: -80 };
/** This stays under the fog. */
const LAIR = { x: -110, y: 0 };

function whereabouts(page) {
  return page.getByRole('region', { name: 'Scene', exact: true });
}

async function withScenes(page, use) {
  await button(page, 'Scenes').click();
  await use();
  await button(page, 'Close Game master').click();
}

async function addMap(page, name) {
  await page.getByRole('navigation', { name: 'Drawers' }).getByText('Make').click();
  await button(page, /^Board/).click();
  const buffer = png(800, 480, () => MAPS[name]);
  await giveFiles(button(page, 'Upload'), { name: `${name}.png`, mimeType: 'image/png', buffer });
  await expect(page.getByLabel('Name', { exact: true }).last()).toHaveValue(name);
  await page.getByLabel('Cells across').fill('16');
  await look(page, 'map');
  await button(page, 'Save').click();
  await expect(t.pieces(page)).toHaveText([name]);
}

async function prepare(page, name) {
  await withScenes(page, async () => {
    await page.getByLabel('New scene').fill(name);
    await page.keyboard.press('Enter');
    await expect(whereabouts(page)).toContainText(`Preparing ${name}`);
    await look(page, 'scenes');
  });
  await addMap(page, name);
  await tool(page, 'Fog').click();
  await option(page, 'Cover all').click();
  await option(page, 'Uncover').click();
  await option(page, 'Patch').click();
  await t.drag(page, ...OPEN);
  await look(page, 'fog');
  await option(page, 'Done').click();
}

async function layOutSharedPieces(page) {
  await t.add(page, 'Cards', 'Deck of cards', DECK);
  await t.add(page, 'Bags', 'Blue bag', BAG);
  const chip = await t.openDrawer(page, 'Chips', 'Red chip');
  await page.getByLabel('Quantity').fill('6');
  await t.drag(page, chip, BAG);
  await button(page, 'Close Chips drawer').click();
  await expect(bag(page)).toContainText('6');
}

function bag(page) {
  return t.loose(page, 'container');
}

async function expectOnlyTheGateOf(page, name) {
  await expect(t.loose(page, 'board')).toContainText([name]);
  await expectColour(page, GATE, MAPS[name]);
  await expectColour(page, LAIR, FOG);
}

test('a game master runs an evening over two fogged maps, through a restart', async ({
  server,
  visitor,
}) => {
  test.slow();
  const host = await visitor({ ...DESKTOP, reducedMotion: 'reduce', colorScheme: 'dark' });
  const { page: ann } = await host.register('Ann');
  await ann.goto('/');
  await playNow(ann, 'Empty table');
  await expect(ann.getByText('The table is empty')).toBeVisible(PATIENTLY);
  await choose(ann, 'Table menu', 'Be the game master');
  await prepare(ann, 'Crypt');
  await t.add(ann, 'Pawns', 'Black pawn', LAIR);
  await prepare(ann, 'Village');
  await layOutSharedPieces(ann);
  await look(ann, 'prepared');

  const guest = await visitor({ ...PHONE, reducedMotion: 'reduce' });
  const bob = guest.page;
  await arriveAsGuest(bob, await invitationLink(ann, 'play'), 'Bob');
  await expect(bob.getByText('The game master has not put anything out yet.')).toBeVisible();
  await button(ann, 'Show it').click();
  await expectOnlyTheGateOf(bob, 'Village');
  await t.deal(ann, t.loose(ann, 'deck'), 2);
  await t.command(bob, bag(bob), 'Draw into my hand');
  await expect(t.handCards(bob)).toHaveCount(3);
  await look(bob, 'player');
  const held = await t.handNames(bob);

  await t.click(ann, t.loose(ann, 'deck'));
  await t.withShift(ann, () => t.click(ann, bag(ann)));
  await t.command(ann, bag(ann), 'Take to another scene…');
  await ann.getByLabel('Scene', { exact: true }).last().selectOption('Crypt');
  await button(ann, 'Take').click();
  await expect(whereabouts(ann)).toContainText('Preparing Crypt');
  expect(guest.frames.join()).not.toContain('Crypt');
  await button(ann, 'Show it').click();
  await expectOnlyTheGateOf(bob, 'Crypt');

  await server.kill();
  await server.start();
  for (const page of [ann, bob]) {
    await page.goto('/');
    await page
      .getByRole('link', { name: /Empty table/ })
      .last()
      .click();
    await expect(t.loose(page, 'deck')).toContainText('48 cards', PATIENTLY);
    await expect(bag(page)).toContainText('5');
  }
  await expect(whereabouts(ann)).toContainText('With the players in Crypt');
  await look(ann, 'resumed');
  await expectOnlyTheGateOf(bob, 'Crypt');
  expect(await t.handNames(bob)).toEqual(held);
  expect(guest.frames.join()).not.toContain('black pawn');

  await tool(ann, 'Fog').click();
  await option(ann, 'Uncover all').click();
  await button(ann.getByRole('dialog'), 'Uncover').click();
  await expect(t.pieces(bob, 'black pawn')).toHaveCount(1);
  await withScenes(ann, () => button(ann, 'Show Village to everybody').click());
  await expectOnlyTheGateOf(bob, 'Village');
});
