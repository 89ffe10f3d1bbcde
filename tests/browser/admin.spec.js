// The administrator's pages, a reset link, and a person's own data, each with axe.
import { readFileSync } from 'node:fs';
import { letDaysPass, unzip } from '../support/admin.js';
import { guest } from '../support/person.js';
import { quartered, storedFiles, upload } from '../support/pictures.js';
import { check } from './axe.js';
import { expect, PASSWORD, PHONE, test } from './fixtures.js';
import { button, choose, fillAccount } from './shell.js';

const MARKUP = '<b>Gus</b>';

function rows(page, list) {
  return page.getByRole('list', { name: list, exact: true }).getByRole('listitem');
}

function inDialog(page, name) {
  return page.getByRole('dialog').getByRole('button', { name, exact: true });
}

test('an administrator adds, appoints, limits, bans and lets back somebody', async ({
  visitor,
}) => {
  const { page } = await (await visitor()).register('Ann');
  const { page: phone } = await visitor({ ...PHONE, colorScheme: 'dark' });
  await page.goto('/');
  await choose(page, /^Account/, 'Administration');
  await button(page, 'New account').click();
  await page.getByLabel('Account name').fill('Bob');
  await button(page, 'Create account').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await check(page, 'a reset link');
  await inDialog(page, 'Close').click();

  await phone.goto(link);
  await phone.getByLabel('New password').fill(PASSWORD);
  await check(phone, 'choosing a password');
  await button(phone, 'Save and sign in').click();
  await button(phone, 'Let’s play').click();
  await expect(phone).toHaveURL('/');

  await page.getByLabel('Search accounts').fill('bo');
  await expect(rows(page, 'Accounts')).toHaveCount(1);
  await choose(page, 'Manage Bob', 'Role');
  await page.getByRole('radio', { name: /Moderator/ }).check();
  await button(page, 'Save').click();
  await choose(page, 'Manage Bob', 'Quota');
  await page.getByLabel('Megabytes of pictures').fill('lots');
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('number of megabytes');
  await page.getByLabel('Megabytes of pictures').fill(' 2.5 MB');
  await button(page, 'Save').click();
  await expect(rows(page, 'Accounts')).toContainText(/Moderator.*of 2.5 MB/);

  await choose(page, 'Manage Bob', 'Ban');
  await page.getByLabel('Reason').fill(`Posted ${MARKUP}`);
  await inDialog(page, 'Ban').click();
  await expect(phone.getByRole('alert')).toHaveText(`This account is banned: Posted ${MARKUP}`);
  await expect(rows(page, 'Accounts')).toContainText(`Banned: Posted ${MARKUP}`);
  await check(page, 'the accounts');
  await choose(page, 'Manage Bob', 'Lift the ban');
  await expect(rows(page, 'Accounts')).not.toContainText('Banned');
  await fillAccount(phone, 'Bob', PASSWORD);
  await expect(button(phone, /^Account/)).toBeVisible();

  await phone.goto('/admin');
  await expect(phone.getByText('This page is for the site’s administrators.')).toBeVisible();
  await phone.goto(link);
  await expect(phone.getByRole('alert')).toContainText('has been used');
});

test('an administrator closes a table and clears out, on a phone', async ({ server, visitor }) => {
  const { page } = await (await visitor(PHONE)).register('Ann');
  const gus = await guest(server, MARKUP);
  await gus.newTable({ name: 'Rowdy' });
  await gus.newTable({ name: 'Forgotten' });
  await upload(gus, quartered(600, 600));
  letDaysPass(server, 10);

  await page.goto('/admin/tables');
  await expect(rows(page, 'Tables').first()).toContainText(`Hosted by ${MARKUP}`);
  await check(page, 'the tables');
  await button(page, 'Close Rowdy').click();
  await button(page, 'Close table').click();
  await expect(rows(page, 'Tables')).toHaveCount(1);

  await page.getByRole('link', { name: 'Clearing out' }).click();
  await page.getByLabel('Days unused').fill('7');
  await button(page, 'Look').click();
  const counts = (name) => page.getByRole('region', { name }).locator('b');
  await expect(counts('What would go')).toHaveText(['2', '1', '1', '1']);
  await check(page, 'what would be cleared out');
  await button(page, /^Clear out \d/).click();
  await inDialog(page, 'Clear out').click();
  await expect(page.getByRole('heading', { name: 'Cleared out' })).toBeVisible();
  await expect(counts('What has gone')).toHaveText(['2', '1', '1', '1']);
  expect(storedFiles(server)).toEqual([]);
});

test('a person downloads their data and deletes their account', async ({ visitor }) => {
  await (await visitor()).register('Ann');
  const { page } = await (await visitor()).register('Bob');
  await page.goto('/');
  await choose(page, /^Account/, 'Your data');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  expect(file.suggestedFilename()).toBe('Toybox data of Bob.zip');
  expect(JSON.parse(unzip(readFileSync(await file.path()))['profile.json']).me.name).toBe('Bob');
  await check(page, 'my data');

  await button(page, 'Delete my account…').click();
  await page.getByLabel('Your password').fill('a wrong guess');
  await inDialog(page, 'Delete my account').click();
  await expect(page.getByRole('alert')).toContainText('not your password');
  await check(page, 'deleting my account');
  await page.getByLabel('Your password').fill(PASSWORD);
  await inDialog(page, 'Delete my account').click();
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await fillAccount(page, 'Bob', PASSWORD);
  await expect(page.getByRole('alert')).toContainText('do not match');
});
