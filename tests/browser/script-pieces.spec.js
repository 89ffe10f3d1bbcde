// Scripted games that are played with the tabletop's pieces.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratchFolder } from '../support/server.js';
import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { result } from './script.js';
import { button } from './shell.js';
import { click, drag, expectAt, handCards, loose, pinned, pixelAt, topCards } from './tabletop.js';

const MIDDLE = { x: 0, y: 0 };

async function startAgainstBots(visitor, device, game, bots, options) {
  const person = await visitor(device);
  const { page } = person;
  await person.register('Ann');
  await person.hostTable({ game, options });
  for (let added = 0; added < bots; added++) {
    await button(page, 'Add a bot').click();
    await page.getByRole('menuitem').first().click();
  }
  await expect(button(page, 'Start')).toHaveAttribute('aria-disabled', 'false');
  await button(page, 'Start').click();
  return person;
}

/** A point of the morris board, such as `d2`. */
function point([column, row]) {
  return { x: 'abcdefg'.indexOf(column) * 72 - 216, y: (4 - Number(row)) * 72 };
}

test('a trick of Hearts is played by dragging, and an illegal card comes back', async ({
  visitor,
}) => {
  const { page, frames } = await startAgainstBots(visitor, DESKTOP, 'hearts', 3);
  await expect(handCards(page)).toHaveCount(13);
  const faces = new Set(frames.join().match(/cards\/(?!back)\w+\.svg/g));
  expect(faces.size).toBe(13);
  await expect(page.getByRole('switch', { name: 'Play face down' })).toHaveCount(0);
  await expect(button(page, 'Reset')).toHaveCount(0);

  await click(page, handCards(page).nth(0));
  await drag(page, handCards(page).nth(1), MIDDLE);
  await expect(button(page, 'Pass (2 of 3)')).toBeDisabled();
  await drag(page, handCards(page).nth(2), MIDDLE);

  // Whatever the deal, some card cannot go on the first trick.
  const barred = page.locator('.hand-card.barred').last();
  await drag(page, barred, MIDDLE);
  await expect(
    page.getByText(/must follow suit|two of clubs leads|No points may go/),
  ).toBeVisible();
  await expect(handCards(page)).toHaveCount(13);

  const legal = page.locator('.hand-card:not(.barred)').last();
  const name = await legal.getAttribute('aria-label');
  await drag(page, legal, MIDDLE);
  await expect(loose(page, 'card', name)).toHaveCount(1);
  await expect(handCards(page)).toHaveCount(12);
  await expect(page.getByText(/takes 2♣/).first()).toBeVisible();
});

test('morris is played on a phone by tapping, by dragging and with the keyboard', async ({
  visitor,
}) => {
  const { page } = await startAgainstBots(visitor, PHONE, 'morris', 1);
  const targets = page.locator('.place-target');
  await expect(targets).toHaveCount(24);
  const man = await pinned(loose(page, 'token', 'white').last());
  const { x, y } = await pixelAt(page, point('d2'));
  await page.touchscreen.tap(x, y);
  await expectAt(man, point('d2'));

  await expect(targets).toHaveCount(22);
  await targets.first().press('Enter');
  await expect(targets).toHaveCount(20);

  await drag(page, man, point('d1'));
  await expect(page.getByText('Place all your men first.')).toBeVisible();
  await expectAt(man, point('d2'));
  const next = await pinned(
    loose(page, 'token', 'white').and(page.locator('[data-y="328"]')).last(),
  );
  const free = point(await targets.last().getAttribute('data-place'));
  await drag(page, next, free);
  await expectAt(next, free);
});

test.describe('with quick bots', () => {
  test.use({ serve: { flags: ['--limit', 'bot-pause-ms=20'] } });

  test('a match of Hearts is played to its result, and dealt again', async ({ visitor }) => {
    const options = { limit: 1, passing: false };
    const screen = { ...DESKTOP, reducedMotion: 'reduce' };
    const { page } = await startAgainstBots(visitor, screen, 'hearts', 3, options);
    for (let held = 13; held > 0; held--) {
      await expect(handCards(page)).toHaveCount(held);
      await expect(page.getByText('Drag a card to the middle.')).toBeVisible();
      await page.locator('.hand-card:not(.barred)').last().press('Enter');
    }
    const placings = result(page).getByRole('list', { name: 'Placings' });
    await expect(placings.getByRole('listitem')).toHaveCount(4);
    // Nobody had points before this hand.
    await expect(page.getByText(/^0 \+\d+$/).first()).toBeVisible();
    await check(page, 'the result');
    await button(page, 'Rematch').click();
    await expect(handCards(page)).toHaveCount(13);
    // The bots may have begun the first trick.
    expect(await loose(page, 'card').count()).toBeLessThan(4);
  });
});

test('two people play morris until one is walled in', async ({ visitor }) => {
  const ann = await (await visitor({ ...DESKTOP, reducedMotion: 'reduce' })).register('Ann');
  const bob = await (await visitor({ ...PHONE, reducedMotion: 'reduce' })).register('Bob');
  await ann.hostTable({ game: 'morris' });
  await bob.page.goto(await ann.invitationLink('play'));
  await button(ann.page, 'Start').click();
  const placings = 'a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g7 e5 g1'.split(' ');
  for (const [turn, place] of placings.entries()) {
    const { page } = turn % 2 ? bob : ann;
    await expect(page.locator('.place-target')).toHaveCount(24 - turn);
    await click(page, point(place));
  }
  await expect(result(bob.page)).toContainText('You win!');
  await expect(result(ann.page)).toContainText('Bob wins');
});

test.describe('a tabletop game with the script from the manual', () => {
  test.use({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    serve: async ({}, use) => {
      const games = scratchFolder();
      const manual = readFileSync(join(ROOT, 'docs/script-pieces.md'), 'utf8');
      cpSync(join(ROOT, 'games/cards'), join(games, 'cards'), { recursive: true });
      writeFileSync(join(games, 'cards/server.lua'), manual.match(/```lua\n(.*?)```/s)[1]);
      await use({ flags: ['--games', games] });
      rmSync(games, { recursive: true });
    },
  });

  test('gains a Deal button, and stays free', async ({ visitor }) => {
    const ann = await (await visitor()).register('Ann');
    const { page } = ann;
    await ann.hostTable({ game: 'cards' });
    await button(page, 'Deal').click();
    await expect(handCards(page)).toHaveCount(5);
    await drag(page, handCards(page).first(), { x: 0, y: 170 });
    await expect(handCards(page)).toHaveCount(4);
    await drag(page, topCards(page), { x: -200, y: 100 });
    await expect(loose(page, 'card', 'face-down').and(page.locator('[data-x="-200"]'))).toHaveCount(
      1,
    );
  });
});
