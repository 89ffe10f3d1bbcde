/** Drives what runs a game: commands, seats, the turn marker and the timeline. */
import { expect } from './fixtures.js';
import { chatInput, say } from './shell.js';

/** Runs a slash command, and waits until it has left the field. */
export async function run(page, line) {
  await say(page, line);
  await expect(chatInput(page)).toHaveValue('');
}

export function seat(page, name) {
  return page.getByRole('list', { name: 'Seats' }).getByRole('button', { name });
}

export function notices(page) {
  return page.getByRole('status', { name: 'Notices' });
}

/** Presses each key in turn. */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The `table` item as a visitor was last sent it. */
export function settingsSentTo({ frames }) {
  const sent = frames.map((frame) => JSON.parse(frame).set?.table);
  return sent.findLast(Boolean);
}

/** Returns the function that gives all that a screen reader has since been told. */
export async function listenIn(page) {
  const said = await page
    .getByRole('region', { name: 'Announcements' })
    .evaluateHandle((region) => {
      const texts = [];
      new MutationObserver(() => texts.push(region.textContent)).observe(region, {
        childList: true,
      });
      return texts;
    });
  return () => said.evaluate((texts) => texts.join(' '));
}
