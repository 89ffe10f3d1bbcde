/** Works at a draft's desk as a person does. */
import { expect } from './fixtures.js';
import { button } from './shell.js';

export const editor = (page) => page.getByRole('textbox', { name: /^The text of/ });
export const bench = (page, name) => page.getByRole('region', { name, exact: true });
export const files = (page) => page.getByRole('navigation', { name: 'Files' });

export async function saved(page) {
  await expect(page.locator('.desk-saving')).toHaveText('Saved');
}

/** Ann starts a draft from the template with this label. Returns her page. */
export async function startFrom(visitor, template, screen) {
  const { page } = await (await visitor(screen)).register('Ann');
  await page.goto('/');
  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByRole('button', { name: template }).click();
  await page.getByLabel('Name').fill('My game');
  await button(page, 'Start').click();
  await saved(page);
  return page;
}

/** Puts text in at the `end` of the open file, or in place of `all` of it. */
export async function type(page, where, text) {
  await editor(page).focus();
  await page.keyboard.press(where === 'all' ? 'Control+a' : 'Control+End');
  await page.keyboard.insertText(text);
}

export async function openFile(page, name) {
  await files(page).getByRole('button', { name }).click();
}
