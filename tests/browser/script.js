/** Plays scripted games as a person does. */
import { expect } from './fixtures.js';
import { button, choose } from './shell.js';

export function game(page) {
  return page.getByRole('region', { name: 'Game' });
}

export function result(page) {
  return page.getByRole('region', { name: 'Result' });
}

export function log(page) {
  return page.getByRole('log', { name: 'Log' });
}

/** Ann opens a table, with one bot. Returns her visit. */
export async function gatherWithBot(visitor, name, screen) {
  const ann = await (await visitor(screen)).register('Ann');
  await ann.hostTable({ game: name });
  await expect(button(ann.page, 'Start')).toBeDisabled();
  await choose(ann.page, 'Add a bot', 'Expert');
  await expect(button(ann.page, 'Start')).toBeEnabled();
  return ann;
}

/** Ann opens a table, Bob joins it, and she starts. Returns their pages. */
export async function startWithFriend(visitor, settings, screen) {
  const ann = await (await visitor()).register('Ann');
  const bob = await (await visitor(screen)).register('Bob');
  await ann.hostTable(settings);
  await bob.page.goto(await ann.invitationLink('play'));
  await expect(ann.page.getByRole('region', { name: 'Seats' })).toContainText('Bob');
  await button(ann.page, 'Start').click();
  await expect(game(bob.page)).toBeVisible();
  return [ann.page, bob.page];
}

/** Until the match is over, presses the first of these buttons that is enabled. */
export async function playOut(page, names) {
  const choices = names.map((name) => game(page).getByRole('button', { name, disabled: false }));
  const anything = choices.reduce((some, choice) => some.or(choice), result(page));
  while (!(await result(page).isVisible())) {
    await expect(anything.first()).toBeVisible({ timeout: 60_000 });
    const shown = await Promise.all(choices.map((choice) => choice.isVisible()));
    // It may be gone by now, and then there is something else to press.
    await choices[shown.indexOf(true)]?.click({ timeout: 2000 }).catch(() => {});
  }
}
