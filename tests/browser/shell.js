/** Drives the shell as a person does. */
import { test as base, expect } from './fixtures.js';

function inLobbyAs(name) {
  return async ({ visitor }, use) => {
    const { page } = await (await visitor()).register(name);
    await page.goto('/');
    await expect(page.getByRole('list', { name: 'Online' })).toContainText(name);
    await use(page);
  };
}

/** `ann` and `bob` are the pages of two accounts in the lobby; `stranger` has no session. */
export const test = base.extend({
  ann: inLobbyAs('Ann'),
  bob: inLobbyAs('Bob'),
  stranger: async ({ visitor }, use) => use((await visitor()).page),
});

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

export function heading(page, name) {
  return page.getByRole('heading', { name, level: 1 });
}

export function tab(page, name) {
  return page.getByRole('navigation', { name: 'Open tables' }).getByRole('link', { name });
}

export function chatLog(page) {
  return page.getByRole('log', { name: 'Chat' });
}

export function chatInput(page) {
  return page.getByRole('combobox', { name: 'Message' });
}

export function memberRow(page, nick) {
  return page.getByRole('list', { name: 'People' }).getByRole('listitem').filter({ hasText: nick });
}

/** Picks an entry from the menu that a button drops. */
export async function choose(page, opener, entry) {
  await button(page, opener).click();
  await page.getByRole('menuitem', { name: entry }).click();
}

export async function say(page, text) {
  await chatInput(page).fill(text);
  await chatInput(page).press('Enter');
}

export async function fillAccount(page, name, password) {
  await page.getByLabel('Account name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

/** Starts a table from the lobby, and returns its plain address. */
export async function startTable(page, name, { access = 'Public', unlisted, passphrase } = {}) {
  await button(page, 'New table').click();
  await page.getByLabel('Table name').fill(name);
  await page.getByRole('radio', { name: /^Cards / }).check();
  await page.getByRole('radio', { name: new RegExp(`^${access}`) }).check();
  if (unlisted) await page.getByLabel('Unlisted').check();
  if (passphrase) await page.getByLabel('Passphrase', { exact: true }).fill(passphrase);
  await button(page, 'Create table').click();
  await expect(heading(page, name)).toBeVisible();
  return page.url();
}

/** `purpose` is `play` or `watch`. */
export async function invitationLink(page, purpose) {
  await button(page, 'Invite').click();
  const link = await page.getByRole('textbox', { name: `Link to ${purpose}` }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

export async function arriveAsGuest(page, link, nick) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(nick);
  await page.keyboard.press('Enter');
}
