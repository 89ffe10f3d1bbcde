/** Helpers for the tabletop's windows and dialogs. */
import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const WINDOWS = '.window, .drawers, .hand, .asides, .picking, dialog';

export function windowNamed(page, name) {
  return page.getByRole('region', { name, exact: true });
}

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: true });
}

/** The thumbnails that a window has in the page, which are those in or near its sight. */
export function thumbs(window) {
  return window.getByRole('toolbar').getByRole('button');
}

/** A PNG of one colour, as `setFiles` takes it. */
export async function picture(page, name, colour, width = 100, height = 140) {
  const address = await page.evaluate(
    (wanted) => {
      const canvas = Object.assign(document.createElement('canvas'), wanted.size);
      const context = Object.assign(canvas.getContext('2d'), { fillStyle: wanted.colour });
      context.fillRect(0, 0, canvas.width, canvas.height);
      return canvas.toDataURL();
    },
    { colour, size: { width, height } },
  );
  return { name, mimeType: 'image/png', buffer: Buffer.from(address.split(',')[1], 'base64') };
}

/** Presses a button that asks for files, and chooses these. */
export async function giveFiles(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name }).click();
  await (await chooser).setFiles(files);
}

/** Gives somebody a drawer of placements by their names, and reloads so that their page has it. */
export async function stockDrawer(page, name, placements) {
  const post = async (route, data) => {
    const response = await page.request.post(`/api/${route}`, { data });
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  };
  const { drawer } = await post('drawers', { name });
  for (const [itemName, placement] of Object.entries(placements)) {
    const item = { name: itemName, kind: 'token', w: 100, h: 100, placement };
    await post('items', { drawer: drawer.id, ...item });
  }
  await page.reload();
  await t.camera(page);
}

/** Checks the open windows, prompts and dialogs, or else `within`, with axe in both themes. */
export async function expectAccessible(page, within = WINDOWS) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const axe = new AxeBuilder({ page }).setLegacyMode();
    axe.include(within);
    // A theme changes nothing but colours, so the other rules need to run only once.
    if (colorScheme === 'dark') axe.withRules('color-contrast');
    const { violations } = await axe.analyze();
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
}
