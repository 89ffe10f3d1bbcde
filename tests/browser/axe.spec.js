// Walks through the screens, dialogs and menus, and asks axe about each. The tests of the
// tabletop's windows do so for theirs.
import { check } from './axe.js';
import { DESKTOP, expect, PASSWORD, PHONE, test } from './fixtures.js';
import { press, run } from './running.js';
import { button, chatInput, choose, fillAccount, heading, say } from './shell.js';
import * as t from './tabletop.js';

const DEVICES = {
  'light desktop': { ...DESKTOP, colorScheme: 'light', reducedMotion: 'reduce' },
  'dark phone': { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' },
};

/** Checks whatever has just opened and taken the focus, and closes it. */
async function checkOpened(page, screen) {
  const opened = page
    .locator('dialog[open]:not(.menu), [data-window]:focus-within')
    .or(page.getByRole('menu'));
  await expect(opened.last()).toBeVisible();
  await check(page, screen);
  await press(page, 'Escape');
  await expect(opened).toHaveCount(0);
}

/** Checks a menu, and then what each of these entries opens. */
async function checkMenu(page, open, entries = []) {
  await open();
  await checkOpened(page, `the menu with ${entries}`);
  for (const name of entries) {
    await open();
    await page.getByRole('menuitem', { name }).click();
    await checkOpened(page, name);
  }
}

function clicking(page, name) {
  return () => button(page, name).click();
}

async function showPanel(page, name) {
  const tab = page.getByRole('button', { name: new RegExp(`^${name}`), expanded: false });
  if (await tab.isVisible()) await tab.click();
}

async function checkDoorAndLobby(page) {
  await page.goto('/');
  await expect(page.getByLabel('Account name')).toBeVisible();
  await check(page, 'the front door');
  await fillAccount(page, 'Ann', PASSWORD);
  await expect(page.getByLabel('Display name')).toBeVisible();
  await check(page, 'the introduction');
  await page.getByLabel('Display name').press('Enter');
  await button(page, 'New table').click();
  await checkOpened(page, 'a new table');
  await checkMenu(page, clicking(page, /^Account/), ['Preferences', 'Change password', 'Credits']);
}

async function checkChatAndPeople(page) {
  await showPanel(page, 'Chat');
  await run(page, 'Hello [2d6]');
  await run(page, '/save Start');
  await say(page, '/zoom far');
  await expect(page.getByText('Type /zoom')).toBeVisible();
  await check(page, 'the table, with a mistake in the chat');
  await chatInput(page).fill('/');
  await check(page, 'completions');
  await chatInput(page).fill('');
  await showPanel(page, 'People');
  await checkMenu(page, clicking(page, 'Options for Ann'));
}

async function checkPieces(page) {
  const menuOf = (piece) => () => t.click(page, piece, { button: 'right' });
  const deck = t.loose(page, 'deck', /deck of cards/).first();
  await t.deal(page, deck, 2);
  await expect(t.handCards(page)).toHaveCount(2);
  await checkMenu(page, menuOf(deck), ['Deal to everyone', 'Label']);
  await checkMenu(page, menuOf(t.handCards(page).first()));
  await t.openDrawer(page, 'Dice', 'Red d6');
  await check(page, 'a drawer');
  await button(page, 'Close Dice drawer').click();
  for (const tool of ['Fog', 'Pen']) {
    await button(page.getByRole('toolbar', { name: 'Layers and tools' }), tool).click();
    await check(page, tool);
  }
  await press(page, '1', '?');
  await checkOpened(page, 'the keys');
}

async function checkRunning(page) {
  await choose(page, /^Ann, you/, 'Make game master');
  await choose(page, /game master$/, 'Take the turn marker');
  await choose(page, 'Table menu', 'Reset to set-up');
  await button(page, 'Invite').click();
  await checkOpened(page, 'invitations');
  await checkMenu(page, clicking(page, 'Table menu'), [
    'Rules and notes',
    'Game master’s scenes',
    'Surface and grid',
    'Saves',
    'Table settings',
    'Close table',
  ]);
  await choose(page, 'Table menu', 'Play one more seat');
  await choose(page, 'Table menu', 'Timeline');
  await showPanel(page, 'Log');
  await check(page, 'a replay, with two seats');
}

for (const [device, options] of Object.entries(DEVICES)) {
  test(`axe finds nothing serious on a ${device}`, async ({ visitor }) => {
    test.slow();
    const [host, guest] = [await visitor(options), await visitor(options)];
    const { page } = host;
    await checkDoorAndLobby(page);
    const table = await host.hostTable({ game: 'poker', access: 'invite' });
    await checkPieces(page);
    await checkRunning(page);
    await button(page.getByRole('region', { name: 'Timeline' }), 'Back to live').click();

    await guest.page.goto(`/t/${table}`);
    await guest.page.getByLabel('Your name').fill('Gus');
    await check(guest.page, 'an invitation');
    await press(guest.page, 'Enter');
    await expect(heading(guest.page, 'Knock, knock')).toBeVisible();
    await check(guest.page, 'knocking');
    await checkChatAndPeople(page);

    await page.getByRole('link', { name: 'Lobby' }).click();
    await expect(page.getByRole('region', { name: 'My tables' })).toContainText('Poker');
    await check(page, 'the lobby');
  });
}
