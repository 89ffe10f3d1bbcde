/** The lobby's games, as a person finds them. */
import { expect } from './fixtures.js';
import { button } from './shell.js';

export function gameTiles(page) {
  return page.getByRole('region', { name: 'Games' }).getByRole('listitem');
}

export function gameTile(page, name) {
  return page.getByRole('region', { name: 'Games' }).getByRole('listitem', { name, exact: true });
}

export function covers(within) {
  return within.locator('.game-cover img');
}

/** Waits until every cover that can be seen has been drawn. Returns how many they are. */
export async function coversInSight(page) {
  await expect(gameTiles(page).first()).toBeVisible();
  const areDrawn = () =>
    page
      .locator('.game-cover')
      .evaluateAll((frames) =>
        frames
          .filter((frame) => frame.getBoundingClientRect().top <= innerHeight)
          .map((frame) => frame.querySelector('img')?.naturalWidth > 0),
      );
  await expect.poll(areDrawn, { timeout: 60_000 }).not.toContain(false);
  return (await areDrawn()).length;
}

/** `press` is `click` or `tap`. */
export function playNow(page, name, press = 'click') {
  return button(gameTile(page, name), 'Play now')[press]();
}
