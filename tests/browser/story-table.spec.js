// A story among the table's own tools: turns, observers, Undo, the timeline and the console.
import { DESKTOP, expect, test } from './fixtures.js';

const STILL = { viewport: { ...DESKTOP.viewport, height: 1600 }, reducedMotion: 'reduce' };

const transcript = (page) => page.getByRole('log', { name: 'Story' });
const field = (page) => page.getByRole('textbox', { name: 'Your command' });
const panel = (page) => page.getByRole('complementary', { name: 'About you' });
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function type(page, line, reply) {
  await field(page).fill(line);
  await field(page).press('Enter');
  await expect(transcript(page)).toContainText(reply);
}

async function begin(visitor) {
  const ann = await (await visitor(STILL)).register('Ann');
  await ann.hostTable({ game: 'cloak-of-darkness' });
  return ann;
}

async function invite(visitor, host, nick, kind) {
  const guest = await (await visitor(STILL)).becomeGuest(nick);
  await guest.page.goto(await host.invitationLink(kind));
  await expect(panel(guest.page)).toBeVisible();
  return guest;
}

test('Undo, the timeline and the console work on a story', async ({ visitor }) => {
  const { page } = await begin(visitor);
  await type(page, 'w', 'Rows of holes');
  await type(page, 'hang cloak on hook', 'score');
  await type(page, 'e. s. read message', 'You have won');
  await button(page, 'Undo').click();
  await expect(transcript(page)).toContainText('Undone. (Cloakroom)');
  await expect(panel(page)).toContainText('1 of 2');

  await field(page).press('F2');
  await expect(page.getByRole('region', { name: 'State' })).toContainText('cloak');
  await button(page, 'Close the console').click();

  await button(page, 'Timeline').click();
  const slider = page.getByRole('region', { name: 'Timeline' }).getByRole('slider');
  await slider.press('Home');
  await expect(transcript(page)).not.toContainText('Rows of holes');
  await expect(field(page)).toBeHidden();
  await expect(async () => {
    await button(page, 'Step forward').click();
    await expect(transcript(page)).toContainText('Rows of holes', { timeout: 1000 });
  }).toPass();
  await button(page, 'Continue from here').click();
  await button(page, 'Continue').click();
  await expect(panel(page)).toContainText('0 of 2');
  await type(page, 'i', 'wearing a black velvet cloak');
});

test('two players take turns, and an observer reads along with the first', async ({ visitor }) => {
  const ann = await begin(visitor);
  await type(ann.page, 'x carpet', 'lose a shoe');
  const bob = await invite(visitor, ann, 'Bob', 'play');
  const cat = await invite(visitor, ann, 'Cat', 'watch');
  await expect(field(cat.page)).toBeHidden();
  await expect(transcript(cat.page)).toContainText('lose a shoe');
  await expect(transcript(bob.page)).toContainText('Ann is here');
  await expect(transcript(bob.page)).not.toContainText('lose a shoe');

  await type(ann.page, 'jump', 'You jump');
  await type(ann.page, 'sing', 'Waiting for Bob');
  await type(ann.page, 'i', 'wearing');
  await type(bob.page, 'x chandeliers', 'Ann sings');
  await expect(transcript(cat.page)).toContainText('You sing');

  await type(bob.page, 'w', 'Rows of holes');
  await type(bob.page, 'x hook', 'keen to be of use');
  await type(ann.page, 'dance', 'You dance');
  await button(bob.page, 'Undo').click();
  await expect(bob.page.getByText('That has been built on since.').first()).toBeVisible();
  for (const { frames } of [ann, cat]) expect(frames.join()).not.toMatch(/keen to be|lit all/);
});
