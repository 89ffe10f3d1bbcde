/** What the journeys share. Each goes through the screen alone, as somebody new would. */
import { basename, join } from 'node:path';
import { DESKTOP, PASSWORD, PHONE, test } from './fixtures.js';
import { button } from './shell.js';

const SETTLING_MS = 250;

let steps = 0;

/** With STEP_PICTURES set to a folder, leaves pictures there: both sizes, in both themes. */
export async function look(page, name) {
  const folder = process.env.STEP_PICTURES;
  if (!folder) return;
  const step = `${basename(test.info().file, '.spec.js')}-${String(++steps).padStart(2, '0')}`;
  const viewport = page.viewportSize();
  const wasDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  for (const [size, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    await page.setViewportSize(screen.viewport);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await page.waitForTimeout(SETTLING_MS);
      const path = join(folder, `${step}-${name}-${size}-${colorScheme}.png`);
      await page.screenshot({ path, animations: 'disabled' });
    }
  }
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: wasDark ? 'dark' : 'light' });
  await page.waitForTimeout(SETTLING_MS);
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
