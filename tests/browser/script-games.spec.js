import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { game, gatherWithBot, log, playOut, result, startWithFriend } from './script.js';
import { button, choose } from './shell.js';

test.use({ serve: { flags: ['--limit', 'bot-pause-ms=100'] } });

function cupOf(page, name) {
  return game(page).getByRole('group', { name, exact: true }).getByRole('img');
}

test('Liar’s Dice is played against a bot to the end, and then again', async ({ visitor }) => {
  const { page } = await gatherWithBot(visitor, 'liars-dice');
  await button(page, 'Less: Dice each').click();
  await expect(page.getByRole('spinbutton', { name: 'Dice each' })).toHaveValue('4');
  await check(page, 'the waiting room');
  await button(page, 'Start').click();
  await expect(cupOf(page, 'Ann')).toHaveAccessibleName(/^Your dice: \d, \d, \d, \d$/);
  await expect(game(page).getByRole('img', { name: '4 face down' })).toBeVisible();
  await expect(game(page).getByText('Your turn')).toBeVisible();
  await check(page, 'bidding');

  await playOut(page, ['Challenge', /^Bid/]);
  await expect(result(page)).toContainText(/You win!| wins/);
  await expect(game(page).getByRole('img', { name: 'face down' })).toHaveCount(0);
  await check(page, 'the result');

  await button(page, 'Rematch').click();
  await expect(result(page)).toBeHidden();
  await expect(game(page).getByRole('img', { name: '4 face down' })).toBeVisible();
  await choose(page, 'Table menu', 'Resign');
  await button(page, 'Resign').click();
  await expect(result(page)).toContainText(' wins');
});

test('nothing tells how a challenge came out until the dice have been counted', async ({
  visitor,
}) => {
  const pages = await startWithFriend(visitor, { game: 'liars-dice', rated: true }, DESKTOP);
  await expect(game(pages[0]).getByText(/^Your turn|^Waiting for/)).toBeVisible();
  const annOpens = await game(pages[0]).getByText('Your turn').isVisible();
  const [bidder, caller] = annOpens ? pages : pages.toReversed();
  await bidder.getByRole('spinbutton', { name: 'Quantity' }).fill('10');
  await bidder.getByRole('radio', { name: '6' }).check();
  await button(bidder, 'Bid 10 × 6').click();
  await expect(button(bidder, 'Challenge')).toBeDisabled();

  await bidder.clock.install();
  await bidder.clock.pauseAt(Date.now() + 60_000);
  await button(caller, 'Challenge').click();
  await expect(result(caller)).toContainText('You win!');
  await bidder.clock.runFor(2000);
  await expect(game(bidder)).toContainText('challenges your bid!');
  await expect(cupOf(bidder, annOpens ? 'Bob' : 'Ann')).toHaveAccessibleName(/5 face down/);
  expect(await bidder.locator('body').innerText()).not.toMatch(
    /A lie|wins|there (is|are)|1[45]\d\d/,
  );

  await bidder.clock.resume();
  await expect(game(bidder).getByRole('heading', { name: /^A lie/ })).toBeVisible();
  await expect(log(bidder)).toContainText(' wins');
  await button(bidder, 'Rematch').click();
  await expect(result(caller)).toContainText('wants a rematch');
  await expect(result(bidder)).toContainText('Waiting for');
});

test('Dragon’s Nap is played on a dark phone, without motion', async ({ visitor }) => {
  const screen = { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' };
  const { page } = await gatherWithBot(visitor, 'dragons-nap', screen);
  await page.getByRole('spinbutton', { name: 'Gold to win' }).fill('5');
  await button(page, 'Start').tap();
  const dragon = page.getByRole('img', { name: 'The dragon is fast asleep' });
  await expect.poll(() => dragon.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await check(page, 'the cave');
  await button(page, 'Roll six dice').tap();
  await expect(game(page)).toContainText('Ann’s roll');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await playOut(page, ['Roll six dice', /^Sneak out/]);
  await expect(result(page).getByRole('list', { name: 'Placings' })).toContainText(/Ann \d+/);
  await check(page, 'the scores');
});
