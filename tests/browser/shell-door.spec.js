import { expect } from './fixtures.js';
import {
  arriveAsGuest,
  button,
  choose,
  heading,
  memberRow,
  startTable,
  tab,
  test,
} from './shell.js';

test('a newcomer watches until seated, and can be kicked, banned and unbanned', async ({
  ann,
  bob,
}) => {
  await startTable(ann, 'Poker');
  await bob.getByRole('link', { name: 'Poker' }).click();
  await expect(bob.getByText('You are watching')).toBeVisible();
  await choose(ann, 'Options for Bob', 'Make player');
  await expect(bob.getByText('You are watching')).toBeHidden();

  await choose(ann, 'Options for Bob', 'Kick');
  await expect(heading(bob, 'You were removed')).toBeVisible();
  await bob.reload();
  await choose(ann, 'Options for Bob', 'Ban');
  await button(ann, 'Ban').click();
  await expect(heading(bob, 'You are banned')).toBeVisible();

  await choose(ann, 'Options for Bob', 'Unban');
  await expect(memberRow(ann, 'Bob')).toBeHidden();
  await bob.reload();
  await expect(heading(bob, 'Poker')).toBeVisible();
});

test('the host is asked about each person who knocks', async ({ ann, bob, stranger }) => {
  const address = await startTable(ann, 'Poker', { access: 'By invitation' });
  await bob.goto(address);
  await expect(bob.getByText('Waiting for the host')).toBeVisible();
  await button(ann, 'Turn away').click();
  await expect(heading(bob, 'Not this time')).toBeVisible();

  await arriveAsGuest(stranger, address, 'Gus');
  await expect(ann.getByRole('alert')).toContainText('~Gus is knocking');
  await button(ann, 'Let in').click();
  await expect(heading(stranger, 'Poker')).toBeVisible();
});

test('a passphrase finds an unlisted table, and opens a locked one', async ({
  ann,
  bob,
  stranger,
}) => {
  const address = await startTable(ann, 'Den', { unlisted: true, passphrase: 'swordfish' });
  await bob.getByLabel('Or join with a passphrase').fill('swordfish');
  await expect(bob.getByRole('link', { name: 'Den' })).toBeHidden();
  await button(bob, 'Join').click();
  await expect(heading(bob, 'Den')).toBeVisible();

  await arriveAsGuest(stranger, address, 'Gus');
  await expect(heading(stranger, 'This table is locked')).toBeVisible();
  await stranger.getByLabel('Passphrase').fill('swordfish');
  await button(stranger, 'Join').click();
  await expect(heading(stranger, 'Den')).toBeVisible();
});

test('a table is made private, handed over, left and closed', async ({ ann, bob }) => {
  const address = await startTable(ann, 'Poker');
  await bob.goto(address);
  await expect(memberRow(ann, 'Bob')).toBeVisible();
  await choose(ann, 'Table menu', 'Table settings');
  await ann.getByRole('radio', { name: /^Private/ }).check();
  await button(ann, 'Save').click();

  await choose(ann, 'Options for Bob', 'Make host');
  await button(ann, 'Make host').click();
  await expect(ann).toHaveTitle(/Bob’s table/);
  await choose(ann, 'Table menu', 'Leave table');
  await button(ann, 'Leave').click();
  await expect(tab(ann, 'Poker')).toBeHidden();
  await ann.goto(address);
  await expect(heading(ann, 'This table is private')).toBeVisible();

  await choose(bob, 'Table menu', 'Close table');
  await button(bob, 'Close table').click();
  await expect(heading(bob, 'This table has closed')).toBeVisible();
  await ann.goto(address.replace(/\w{8}$/, 'aaaaaaaa'));
  await expect(heading(ann, 'Table not found')).toBeVisible();
});
