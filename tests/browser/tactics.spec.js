import { fileURLToPath } from 'node:url';
import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { log } from './script.js';
import { button, choose } from './shell.js';
import { fingers } from './tabletop.js';
import { boardOf, readTo, region, spoken } from './tactics.js';

const LANE = { game: 'ambush', entry: 'maps/lane.json' };
const LANE_WIDTH = 9;

async function player(visitor, name, screen = DESKTOP) {
  const visit = await (await visitor(screen)).register(name);
  await visit.page.addInitScript(() => {
    localStorage.setItem('toybox.tactics', '{"speed":"Very fast"}');
  });
  return visit;
}

/** The squares on which a browser has ever been told of something of a team's. */
function squaresKnown({ frames }, team) {
  const squares = new Set();
  for (const frame of frames) {
    JSON.parse(frame, (_, value) => {
      if (value?.team === team && value.at !== undefined) squares.add(value.at);
      if (value?.unit?.team === team) for (const step of value.path ?? []) squares.add(step);
      return value;
    });
  }
  return [...squares].sort((a, b) => a - b);
}

test('a campaign’s first battle is won by touch on a phone', async ({ visitor }) => {
  const ann = await player(visitor, 'Ann', { ...PHONE, reducedMotion: 'reduce' });
  const { page } = ann;
  await ann.hostTable({ game: 'packet-pirates', entry: 'campaign/campaign.json' });
  await expect(region(page, 'Campaign')).toContainText('0 of 6 won');
  await check(page, 'a campaign');
  await button(page, 'Begin').tap();
  await readTo(page, 'This green Bug is yours');

  const board = boardOf(page, 7);
  await board.tap(1, 2);
  await readTo(page, 'The lit squares');
  await board.tap(4, 2);
  await expect(region(page, 'Orders for Bug')).toContainText('Destroys Pop-up');
  await check(page, 'a forecast');
  await board.tap(4, 2);
  await readTo(page, 'Now choose End turn');
  await button(page, 'End turn').tap();
  await readTo(page, 'ready again');

  await button(page, /Next unit/).tap();
  await board.tap(5, 4);
  await region(page, 'Orders for Bug').getByRole('button').first().tap();
  await readTo(page, 'Well done');
  await expect(region(page, 'Result')).toContainText('Victory!');
  await expect(page.getByRole('row', { name: /^Lost/ }).getByRole('cell')).toHaveText(['0', '2']);
  await check(page, 'a result');
  await button(page, 'Campaign map').tap();
  await expect(region(page, 'Campaign')).toContainText('1 of 6 won');
});

test.describe('in a small game with no pictures', () => {
  test.use({ serve: { flags: ['--games', fileURLToPath(new URL('battles', import.meta.url))] } });

  test('two browsers fight in fog, by mouse and by keys, and neither is sent a hidden unit', async ({
    visitor,
  }) => {
    const [ann, bob] = [await player(visitor, 'Ann'), await player(visitor, 'Bob')];
    await ann.hostTable(LANE);
    await bob.page.goto(await ann.invitationLink('play'));
    const board = boardOf(ann.page, LANE_WIDTH);
    const type = async (...keys) => {
      for (const key of keys) await bob.page.keyboard.press(key);
    };

    await expect(button(ann.page, 'End turn')).toBeVisible();
    await board.click(0, 0);
    await board.click(3, 0);
    await expect(region(ann.page, 'Details')).toContainText('Lancer');
    await button(ann.page, 'End turn').click();

    await expect(button(bob.page, 'End turn')).toBeVisible();
    await type('n', 'ArrowLeft', 'ArrowLeft');
    await expect(spoken(bob.page)).toHaveText('Grass. 6, 0. Move here');
    await type('Enter');
    await expect(region(bob.page, 'Details')).toContainText('Lancer');
    await boardOf(bob.page, LANE_WIDTH).click(8, 3);
    await button(bob.page, /^Buy Lancer/).click();
    await expect(region(bob.page, 'Details')).toContainText('Lancer');
    await type('e');
    await expect(button(ann.page, 'End turn')).toBeVisible();
    const camp = 3 * LANE_WIDTH + 8;
    expect(squaresKnown(bob, 1)).toEqual([]);
    expect(squaresKnown(ann, 2).filter((square) => square !== camp)).toEqual([]);

    await board.click(3, 0);
    await board.click(5, 0);
    await expect(region(ann.page, 'Details')).toContainText('Lancer');
    await board.point(6, 0);
    await expect(region(ann.page, 'Orders')).toContainText('Deals 60 to LancerTakes 24 back');
    await board.click(6, 0);
    await expect(region(ann.page, 'Details').getByRole('meter')).toHaveJSProperty('value', 40);
    await button(ann.page, 'End turn').click();

    await expect(button(bob.page, 'End turn')).toBeVisible();
    expect(squaresKnown(bob, 1)).toEqual([4, 5]);
    await boardOf(bob.page, LANE_WIDTH).click(6, 0);
    await type('ArrowLeft', 'Enter');
    await expect(region(bob.page, 'Details').getByRole('meter')).toHaveJSProperty('value', 52);
    await boardOf(bob.page, LANE_WIDTH).click(8, 3);
    await type('ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter');
    await expect(region(bob.page, 'Details')).toContainText('Lancer');
    await type('e');

    // The second lancer has stopped just out of sight.
    await expect(button(ann.page, 'End turn')).toBeVisible();
    expect(squaresKnown(ann, 2).filter((square) => square !== camp)).toEqual([6]);
    await button(ann.page, 'End turn').click();
    await expect(button(bob.page, 'End turn')).toBeVisible();
    await boardOf(bob.page, LANE_WIDTH).click(6, 2);
    await type('ArrowLeft', 'ArrowDown', 'ArrowDown');
    await expect(spoken(bob.page)).toContainText('Destroys Lancer');
    await type('Enter');
    await expect(region(bob.page, 'Result')).toContainText('Victory!');
    await expect(region(ann.page, 'Result')).toContainText('Defeat');
    await expect(log(ann.page)).toContainText('Turn 2: Team 1');
  });

  test('a unit is carried, resupplied and hurried, captures, and plays on', async ({ visitor }) => {
    const ann = await player(visitor, 'Ann', PHONE);
    const { page } = ann;
    await page.goto('/');
    await button(page.getByRole('listitem', { name: 'Depot' }), 'Set up a table').tap();
    await page.getByText('Welcome to the depot').tap();
    await expect(page.getByText('Mind the wagons.')).toBeVisible();
    await page.getByLabel('Who plays').selectOption('hot-seat');
    await button(page, 'Create table').tap();
    await expect(button(page, 'End turn')).toBeVisible();
    const board = boardOf(page, 6);
    const details = region(page, 'Details');
    const press = (unit, name) => button(region(page, `Orders for ${unit}`), name).tap();
    for (const frame of ['255,0,0', '0,0,255', '255,0,0']) {
      const colour = async () => String(await board.colour(0, 2));
      await expect.poll(colour, { intervals: [50] }).toBe(frame);
    }

    await board.tap(0, 0);
    await board.tap(1, 0);
    await press('Porter', 'Move here');
    await press('Porter', 'Board');
    await board.tap(1, 0);
    await expect(details).toContainText('Porter');
    await board.tap(4, 0);
    await press('Wagon', 'Move here');
    await press('Wagon', 'Unload');
    await press('Wagon', 'Pick up');
    await press('Wagon', 'Unload');
    await press('Wagon', 'Resupply');
    await press('Wagon', 'Hurry');
    await press('Wagon', 'Hurry');
    await expect(details).toContainText('Hurry');

    await press('Wagon', 'Cancel');
    await board.tap(4, 0);
    await press('Porter', 'Capture (1 of 2)');
    await press('Porter', 'Capture (2 of 2)');
    await expect(region(page, 'Result')).toContainText('Team 1 wins');
    await button(page, 'Play on').tap();
    await board.tap(4, 0);
    await expect(region(page, 'Orders for Porter')).toBeVisible();
    await choose(page, 'Actions', 'Back to the result');
    await expect(region(page, 'Result')).toContainText('Team 1 wins');
  });

  test('fingers pan, pinch and hold, and a curtain falls when the phone is passed', async ({
    visitor,
  }) => {
    const ann = await player(visitor, 'Ann', PHONE);
    const { page } = ann;
    await ann.hostTable(LANE);
    await expect(button(page, 'Share this screen')).toBeVisible();
    await check(page, 'seating');
    await button(page, 'Share this screen').tap();
    await expect(button(page, 'End turn')).toBeVisible();
    const [board, touch] = [boardOf(page, LANE_WIDTH), await fingers(page)];

    const plain = await board.colour(2, 0);
    await touch.down(await board.pixel(0, 0));
    await expect(spoken(page)).toHaveText('Showing the attack range of Lancer');
    await touch.up();
    await expect.poll(() => board.colour(2, 0)).not.toEqual(plain);

    const [before, { x, y }] = [await board.box(), await board.pixel(4, 2)];
    await touch.down({ x, y });
    await touch.move({ x: x + 40, y });
    await touch.up();
    await expect.poll(async () => Math.round((await board.box()).x - before.x)).toBe(40);
    await touch.down({ x: x - 30, y }, { x: x + 30, y });
    await touch.move({ x: x - 60, y }, { x: x + 60, y });
    await touch.up();
    await expect.poll(async () => (await board.box()).width).toBe(before.width * 2);

    await choose(page, 'Actions', 'End turn');
    await expect(region(page, 'Hand-over')).toContainText('Pass to');
    await expect(page.getByRole('application')).toHaveCount(0);
    expect(ann.frames.join()).not.toContain('"logged"');
    await button(page, 'Show my side').tap();
    await board.tap(8, 0);
    await expect(region(page, 'Orders for Lancer')).toBeVisible();
    await button(page, 'Wait').tap();
    await expect(button(page, /Next unit/)).toHaveText(/1$/);
    await button(page, 'Undo move').tap();
    await expect(button(page, /Next unit/)).toHaveText(/2$/);
  });
});
