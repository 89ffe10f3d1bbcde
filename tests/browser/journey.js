/** What the journeys share. Each goes through the screen alone, as somebody new would. */
import { join } from 'node:path';
import { PASSWORD } from './fixtures.js';
import { button } from './shell.js';

let pictures = 0;

/** With STEP_PICTURES set to a folder, leaves a picture of the screen there. */
export async function look(page, name) {
  const folder = process.env.STEP_PICTURES;
  if (!folder) return;
  const path = join(folder, `${String(++pictures).padStart(2, '0')}-${name}.png`);
  await page.screenshot({ path, animations: 'disabled' });
}

/** Makes a new server's first account. `press` is `click` or `tap`. */
export async function arriveFirst(page, name, press) {
  await page.goto('/');
  await page.getByLabel('Account name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await look(page, 'front-door');
  await button(page, 'Create account')[press]();
  await page.getByLabel('Display name').waitFor();
  await look(page, 'introduction');
  await button(page, 'Let’s play')[press]();
}
