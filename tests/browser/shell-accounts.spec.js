import { expect, PASSWORD } from './fixtures.js';
import {
  arriveAsGuest,
  button,
  choose,
  fillAccount,
  heading,
  invitationLink,
  memberRow,
  startTable,
  test,
} from './shell.js';

test('the first visitor registers, picks a name and colour, and reaches the lobby', async ({
  stranger,
}) => {
  await stranger.goto('/');
  await expect(stranger.getByText('The first account is the administrator')).toBeVisible();
  await fillAccount(stranger, 'Ann', 'short');
  await expect(stranger.getByRole('alert')).toContainText('8');
  await fillAccount(stranger, 'Ann', PASSWORD);

  await stranger.getByLabel('Display name').fill('Annie');
  await stranger.getByRole('radio', { name: 'Teal' }).check();
  await button(stranger, 'Let’s play').click();
  const online = stranger.getByRole('list', { name: 'Online' });
  await expect(online).toContainText('~Annie');
  await expect(online).toContainText('@Ann');
});

test('preferences last, and a changed password is the one that signs in', async ({ ann }) => {
  await choose(ann, /^Account/, 'Preferences');
  await ann.getByRole('radio', { name: 'Dark' }).check();
  await button(ann, 'Save').click();
  await expect(ann.locator('html')).toHaveAttribute('data-theme', 'dark');
  await ann.reload();
  await expect(ann.locator('html')).toHaveAttribute('data-theme', 'dark');

  await choose(ann, /^Account/, 'Change password');
  await ann.getByLabel('Current password').fill(PASSWORD);
  await ann.getByLabel('New password').fill('a better secret');
  await button(ann, 'Change password').click();
  await expect(ann.getByText('Password changed')).toBeVisible();

  await choose(ann, /^Account/, 'Sign out');
  await fillAccount(ann, 'Ann', PASSWORD);
  await expect(ann.getByRole('alert')).toBeVisible();
  await fillAccount(ann, 'Ann', 'a better secret');
  await expect(button(ann, 'New table')).toBeVisible();
});

test('a guest follows a link, types a name, plays, and keeps the seat on registering', async ({
  ann,
  stranger,
}) => {
  const address = await startTable(ann, 'Poker');
  await arriveAsGuest(stranger, await invitationLink(ann, 'play'), 'Gus');
  await expect(stranger).toHaveTitle('Poker · Ann’s table · Toybox');
  await expect(stranger).toHaveURL(address);
  await expect(memberRow(ann, 'Gus')).toContainText(/@guest-.*player/);

  await choose(stranger, /^Account/, 'Sign out');
  await expect(stranger.getByRole('dialog')).toContainText('lose your seats');
  await button(stranger, 'Cancel').click();
  await choose(stranger, /^Account/, 'Register');
  await fillAccount(stranger, 'gustav', PASSWORD);
  await expect(memberRow(ann, 'Gus')).toContainText(/@gustav.*player/);
  await expect(button(stranger, 'Undo')).toBeVisible();
});

test('signing in from an invitation keeps the invitation', async ({ ann, bob, stranger }) => {
  await bob.close();
  await startTable(ann, 'Poker', { access: 'By invitation' });
  await stranger.goto(await invitationLink(ann, 'play'));
  await expect(stranger.getByText('Ann invites you to Poker')).toBeVisible();
  await button(stranger, 'Sign in instead').click();
  await fillAccount(stranger, 'Bob', PASSWORD);
  await expect(heading(stranger, 'Poker')).toBeVisible();
  await expect(memberRow(ann, 'Bob')).toContainText('player');
});

test.describe('without guests', () => {
  test.use({ serve: { flags: ['--guests', 'off'] } });

  test('an invitation leads through registering to a seat', async ({ ann, stranger }) => {
    await startTable(ann, 'Poker');
    await stranger.goto(await invitationLink(ann, 'play'));
    await expect(heading(stranger, 'Create your account')).toBeVisible();
    await fillAccount(stranger, 'Cat', PASSWORD);
    await stranger.getByLabel('Display name').press('Enter');
    await expect(memberRow(ann, 'Cat')).toContainText('player');
  });
});
