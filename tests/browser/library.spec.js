// Toymaker's library: folders, tags, search, sending and moderation.
import { keep, newFolder, token } from '../support/library.js';
import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { button, choose, tab } from './shell.js';
import * as t from './tabletop.js';

async function standardImage(person) {
  const { drawers } = await person.api('GET', '/standard/drawers.json');
  return drawers.at(-1).items[0].image;
}

async function arrive(visitor, name, device) {
  return (await visitor({ ...device, reducedMotion: 'reduce' })).register(name);
}

const tiles = (page) => page.getByRole('listbox').getByRole('option');
const tile = (page, name) => tiles(page).filter({ hasText: name });
const place = (page, name) =>
  page.getByRole('navigation', { name: 'Places' }).getByRole('link', { name });
const notices = (page) => page.getByRole('status', { name: 'Notices' });

/** From the preview, which on a phone is a dialog. */
async function chooseMore(page, entry) {
  await button(page.getByRole('dialog'), 'More').tap();
  await page.getByRole('menuitem', { name: entry }).tap();
}

async function submit(page, verb, fields = {}) {
  const dialog = page.getByRole('dialog').last();
  for (const [label, value] of Object.entries(fields))
    await dialog.getByLabel(label, { exact: true }).fill(value);
  await button(dialog, verb).click();
  await expect(page.locator('dialog form')).toBeHidden();
}

test('items are filed, tagged, found, played and deleted', async ({ visitor }) => {
  const ann = await arrive(visitor, 'ann', DESKTOP);
  const { page } = ann;
  const image = await standardImage(ann);
  const crowd = await newFolder(ann, 'Crowd');
  await Promise.all(
    Array.from({ length: 120 }, (_, i) =>
      keep(ann, { ...token(`Extra ${i}`, image), drawer: crowd }),
    ),
  );
  for (const name of ['Orc <b>', 'Élf', 'Lich']) await keep(ann, token(name, image));
  await page.goto('/');
  await tab(page, 'Toymaker').click();

  await button(page, 'New folder').click();
  await submit(page, 'Make the folder', { Name: 'Monsters' });
  await tile(page, 'Lich').click();
  await choose(page, 'More', 'Name and tags…');
  await submit(page, 'Save', { Name: 'Lich king', Tags: 'undead, boss' });
  await check(page, 'library');
  await tile(page, 'Orc <b>').click({ modifiers: ['Control'] });
  await tile(page, 'Lich king').dragTo(place(page, 'Monsters'));
  await expect(tiles(page)).toHaveText([/Élf/]);
  await button(page, 'undead').click();
  await expect(tiles(page)).toHaveText([/Lich king/]);
  await button(page, 'undead').click();
  await page.getByRole('searchbox').fill('ELF token');
  await expect(tiles(page)).toHaveText([/Élf/]);
  await page.getByRole('searchbox').fill('monsters boss');
  await expect(tiles(page)).toHaveText([/Lich king/]);

  await place(page, 'Crowd').click();
  await choose(page, 'This folder', 'Move…');
  await page.getByLabel('Into').selectOption('Monsters');
  await submit(page, 'Move');
  await page.reload();
  await page.getByLabel('Order').selectOption('Name');
  await page.getByRole('listbox').press('End');
  await expect(tile(page, 'Extra 119')).toBeInViewport();
  expect(await tiles(page).count()).toBeLessThan(60);
  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('dialog')).toContainText('Delete 120 items?');
  await submit(page, 'Delete');
  await expect(page.getByRole('region', { name: 'Quota' })).toContainText('3 of 5,000');

  await page
    .getByRole('region', { name: 'Library' })
    .getByRole('link', { name: 'Monsters' })
    .click();
  await tile(page, 'Orc').click();
  await button(page, 'Play').click();
  await expect(t.loose(page, 'token', 'Orc')).toHaveCount(1);
  await t.add(page, 'Tokens', 'Élf', { x: 150, y: 0 });
  await tab(page, 'Toymaker').click();
  await tile(page, 'Lich king').click();
  await button(page, 'Put on the table').click();
  await expect(t.canvas(page)).toBeVisible();
  await expect(t.loose(page, 'token')).toHaveCount(3);
});

test('a folder goes to an inbox, and an item through the public box', async ({ visitor }) => {
  const ann = await arrive(visitor, 'ann', DESKTOP);
  const bob = await arrive(visitor, 'bob', { ...PHONE, colorScheme: 'dark' });
  const image = await standardImage(ann);
  const monsters = await newFolder(ann, 'Monsters');
  await keep(ann, { ...token('Orc', image), drawer: monsters });
  await keep(ann, { ...token('Lich', image), drawer: await newFolder(ann, 'Undead', monsters) });
  await bob.page.goto('/');
  await ann.page.goto(`/toymaker/library/${monsters}`);
  await expect.poll(() => bob.frames.length).toBeGreaterThan(0);

  await choose(ann.page, 'This folder', 'Send…');
  await ann.page.getByLabel('Their account name').fill('nobody');
  await ann.page.keyboard.press('Enter');
  await expect(ann.page.getByRole('alert')).toContainText('Nobody has the account name');
  await submit(ann.page, 'Send', { 'Their account name': 'Bob' });
  await expect(notices(bob.page)).toContainText('ann sent you “Monsters”.');
  await button(notices(bob.page), 'Show').tap();
  await button(bob.page, 'Look inside').tap();
  await expect(tiles(bob.page)).toHaveText([/Orc/, /Lich/]);
  await check(bob.page, 'a parcel');
  await button(bob.page, 'Close').tap();
  await button(bob.page, 'Accept…').tap();
  await submit(bob.page, 'Accept');
  await expect(notices(ann.page)).toContainText('bob accepted “Monsters”.');

  await button(bob.page, /^Folders and inbox/).tap();
  await place(bob.page, 'Undead').tap();
  await check(bob.page, 'library on a phone');
  await tile(bob.page, 'Lich').tap();
  await chooseMore(bob.page, 'Send…');
  await bob.page.getByRole('radio', { name: /^The public box/ }).check();
  await submit(bob.page, 'Send');
  await place(ann.page, /Public box 1 unread/).click();
  await check(ann.page, 'public box');
  await button(ann.page, 'Approve').click();
  await expect(notices(bob.page)).toContainText('A moderator approved “Lich”.');
  await ann.page.getByLabel('Another moderator’s account name').fill('bob');
  await ann.page.keyboard.press('Enter');
  await expect(button(ann.page, 'Remove bob')).toBeVisible();

  await bob.page.goto('/toymaker/public');
  await ann.hostTable({ game: 'empty-table' });
  await t.add(ann.page, 'Public', 'Lich', { x: 150, y: 0 });
  await tile(bob.page, 'Lich').tap();
  await chooseMore(bob.page, 'Take down…');
  await submit(bob.page, 'Take down');
  await expect(bob.page.getByText('Nothing is public yet.')).toBeVisible();
  await ann.page.reload();
  await expect(t.loose(ann.page, 'token', 'Lich')).toHaveCount(1);
});
