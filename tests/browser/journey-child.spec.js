// A child with a phone plays one game of each kind that needs nobody else, by touch alone.
import { test as base, expect, PHONE } from './fixtures.js';
import { arriveFirst, look } from './journey.js';
import { playNow } from './lobby.js';
import { game, result } from './script.js';
import { button, tab } from './shell.js';
import { boardOf, readTo, region } from './tactics.js';

const test = base.extend({
  page: async ({ visitor, colorScheme }, use) => {
    const { page } = await visitor({ ...PHONE, colorScheme, reducedMotion: 'reduce' });
    await arriveFirst(page, 'Kit', 'tap');
    await use(page);
  },
});

test.use({ serve: { flags: ['--limit', 'bot-pause-ms=50'] } });

test('Liar’s Dice, against a bot', async ({ page }) => {
  await playNow(page, 'Liar’s Dice', 'tap');
  await expect(game(page).getByText('Your turn')).toBeVisible();
  await look(page, 'bidding');
  await button(page, 'Rules').tap();
  await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText('bid');
  await look(page, 'rules');
  await button(page, 'Close').tap();
  const challenge = game(page).getByRole('button', { name: 'Challenge', disabled: false });
  const bid = game(page).getByRole('button', { name: /^Bid/, disabled: false });
  if (!(await challenge.isVisible())) await bid.tap();
  await expect(challenge.or(result(page))).toBeVisible();
  if (await challenge.isVisible()) await challenge.tap();
  await expect(result(page)).toContainText(/You win!| wins/);
  await look(page, 'called');
  await button(page, 'Rematch').tap();
  await expect(game(page).getByRole('img', { name: '5 face down' })).toBeVisible();
});

test.describe('in the dark', () => {
  test.use({ colorScheme: 'dark' });

  async function attackWithBug(page, board, target) {
    await expect(async () => {
      await button(page, /Next unit/).tap();
      await expect(region(page, 'Orders for Bug')).toBeVisible({ timeout: 300 });
    }).toPass({ intervals: [0] });
    await board.tap(...target);
    await expect(region(page, 'Orders for Bug')).toContainText('Destroys Pop-up');
    await look(page, 'forecast');
    await board.tap(...target);
  }

  async function winFirstBattle(page) {
    const board = boardOf(page, 7);
    await readTo(page, 'This green Bug is yours');
    await look(page, 'first-battle');
    await board.tap(1, 2);
    await readTo(page, 'The lit squares');
    await board.tap(4, 2);
    await look(page, 'forecast');
    await board.tap(4, 2);
    await readTo(page, 'Now choose End turn');
    await button(page, 'End turn').tap();
    await readTo(page, 'ready again');
    await attackWithBug(page, board, [5, 4]);
    await readTo(page, 'Well done');
  }

  async function winSecondBattle(page) {
    const board = boardOf(page, 8);
    const endTurn = async (next) => {
      await button(page, 'End turn').tap();
      await expect(game(page)).toContainText(new RegExp(`Turn ${next}\\b.*your turn`));
    };
    await readTo(page, 'choose Capture');
    await board.tap(1, 0);
    await board.tap(1, 2);
    await button(page, 'Move here').tap();
    await expect(button(page, /^Capture/)).toBeVisible();
    await look(page, 'capturing');
    await button(page, /^Capture/).tap();
    await readTo(page, 'all one network');
    await endTurn(2);
    await readTo(page, 'buy a Bug');
    await board.tap(2, 2);
    await look(page, 'printer');
    await readTo(page, 'its own network');
    await button(page, 'Buy…').tap();
    await look(page, 'shop');
    await button(page, /^Buy Bug/).tap();
    for (const [turn, target] of [
      [4, 2],
      [6, 4],
      [6, 1],
    ].entries()) {
      await endTurn(3 + turn);
      await attackWithBug(page, board, target);
    }
    await readTo(page, 'Forty years');
  }

  test('a campaign’s first two battles', async ({ page }) => {
    test.slow();
    await playNow(page, 'Packet Pirates', 'tap');
    await winFirstBattle(page);
    await expect(region(page, 'Result')).toContainText('Victory!');
    await look(page, 'victory');

    await tab(page, 'Lobby').tap();
    await playNow(page, 'Packet Pirates', 'tap');
    await winSecondBattle(page);
    await expect(region(page, 'Result')).toContainText('Victory!');
    await button(page, 'Campaign map').tap();
    await expect(region(page, 'Campaign')).toContainText('2 of 6 won');
    await look(page, 'campaign');

    await page.setViewportSize({ width: 844, height: 390 });
    await page.setViewportSize(PHONE.viewport);
    await expect(page.locator('.tab [aria-current="page"]')).toBeInViewport({ ratio: 0.9 });
  });
});

test('the adventure’s prologue', async ({ page }) => {
  const story = page.getByRole('log', { name: 'Story' });
  const more = button(page, 'More');

  /** Does something, and waits for the story to answer. */
  async function read(doing) {
    const echoes = story.locator('.story-echo');
    const before = await echoes.count();
    await doing();
    await expect(echoes).toHaveCount(before + 1);
    await look(page, 'story');
  }
  const go = (way) => read(() => button(page, way).tap());
  const follow = (name) => tapWhenTold(story.getByRole('link', { name }).last());
  // A name is also a link to look at its owner.
  const talkTo = (name) => tapWhenTold(story.getByTitle(`talk to ${name}`).last());

  async function tapWhenTold(link) {
    await expect(link.or(more).first()).toBeVisible();
    while (await more.isVisible()) await more.tap();
    await read(() => link.tap());
  }

  await playNow(page, 'The Wastepaper Kingdom', 'tap');
  await expect(story).toContainText('I’m Neville');
  await look(page, 'opening');
  await follow(/page/);
  await go('north');
  await follow(/Elf/);
  await go('north');
  await follow('A word');
  await follow(/what needs doing/i);
  await follow(/Wizard/);
  await go('west');
  await talkTo('Pell');
  await follow(/which of you is better/);
  await follow(/handing a person/i);
  await go('up');
  await follow('damp page');
  await go('down');
  await go('east');
  await follow('litter bin');
  await follow('some litter');
  await talkTo('Bryony');
  await follow(/all three/i);
  await go('north');
  await talkTo('sword');
  await follow(/what would you like to do/i);
  await follow(/I promise/);
  await go('south');
  await go('east');
  await follow('brambles');
  await follow('a good blade');
  await go('east');
  await go('east');
  await expect(story.getByRole('heading').last()).toContainText(/Green/);
});
