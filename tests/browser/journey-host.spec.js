// A host with a new server has three friends playing cards from a link.
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { arriveFirst, look } from './journey.js';
import { playNow } from './lobby.js';
import { button, heading } from './shell.js';
import * as t from './tabletop.js';

const STILL = { reducedMotion: 'reduce' };
const DARK = { colorScheme: 'dark' };
const FRIENDS = { Bob: { ...DESKTOP, ...DARK }, Cat: PHONE, Dan: { ...PHONE, ...DARK } };

async function copyLink(page) {
  await button(page, 'Invite').click();
  await button(page, 'Copy the link to play').click();
  await expect(page.getByText('Copied')).toBeVisible();
  await look(page, 'invitation');
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

async function follow(page, link, nick) {
  await page.goto(link);
  await expect(page.getByText('Ann invites you to Cards')).toBeVisible();
  await page.getByLabel('Your name').fill(nick);
  await look(page, `${nick}-invited`);
  await button(page, 'Join the table').click();
  await expect(heading(page, 'Cards')).toBeVisible();
}

test('a host has three friends playing cards from a link', async ({ visitor }) => {
  test.slow();
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page: ann } = await visitor({ ...DESKTOP, ...STILL, permissions });
  const friends = [];

  const link = await test.step('Ann registers, puts out the cards and copies a link', async () => {
    await arriveFirst(ann, 'Ann', 'click');
    await playNow(ann, 'Cards');
    await t.canvas(ann).waitFor();
    await look(ann, 'table');
    return copyLink(ann);
  });

  await test.step('each friend opens it and gives a name', async () => {
    for (const [nick, screen] of Object.entries(FRIENDS)) {
      const { page } = await visitor({ ...screen, ...STILL });
      await follow(page, link, nick);
      friends.push(page);
    }
  });

  await test.step('Ann deals, with the buttons that the deck offers', async () => {
    await t.click(ann, await t.placeOf(t.loose(ann, 'deck', '54')));
    await look(ann, 'deck');
    await t.toolbarButton(ann, 'Deal').click();
    await look(ann, 'dealing');
    await button(ann, 'Deal 7 each').click();
    for (const page of [ann, ...friends]) {
      await expect(t.handCards(page)).toHaveCount(7);
      await look(page, 'dealt');
    }
    const hands = await Promise.all([ann, ...friends].map(t.handNames));
    expect(new Set(hands.flat()).size).toBe(28);
  });

  await test.step('Bob plays a card, and everybody sees which', async () => {
    const [bob] = friends;
    const [card] = await t.handNames(bob);
    await t.drag(bob, t.handCards(bob).first(), { x: 0, y: 150 });
    for (const page of [ann, ...friends]) await expect(t.loose(page, 'card', card)).toHaveCount(1);
    await look(friends.at(-1), 'played');
  });
});
