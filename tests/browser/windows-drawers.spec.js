// Drawers, the making and editing of pieces, and other people's pictures.
import { expect } from './fixtures.js';
import * as t from './tabletop.js';
import * as w from './windows.js';

const { test } = t;
const MIDDLE = { x: 150, y: 0 };

function tab(page, name) {
  return w.button(page.getByRole('navigation', { name: 'Drawers' }), name);
}

async function makeDrawer(page, name) {
  await tab(page, 'New drawer').click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await page.keyboard.press('Enter');
  return w.windowNamed(page, `${name} drawer`);
}

test('one drag gives 181 stones, from a window that keeps its place', async ({ ann }) => {
  await tab(ann, 'Cards').click();
  const drawer = w.windowNamed(ann, 'Cards drawer');
  const first = await drawer.boundingBox();
  await t.drag(ann, drawer.getByRole('heading'), { x: -200, y: -100 });
  await w.button(drawer, 'Resize').press('ArrowRight');
  const moved = await drawer.boundingBox();
  expect(moved.y).toBeGreaterThan(first.y + 100);
  expect(moved.width).toBe(first.width + 24);

  await drawer.getByRole('searchbox').fill('stone BLACK');
  await drawer.getByLabel('Quantity').fill('181');
  await tab(ann, 'All').click();
  await expect(tab(ann, 'Hanafuda')).toBeInViewport();
  await tab(ann, 'Dice').click();
  await expect(tab(ann, 'Hanafuda')).not.toBeInViewport();
  await w.expectAccessible(ann);
  await w.button(ann, 'Close Dice drawer').click();
  await t.drag(ann, w.button(drawer, 'Black stone'), MIDDLE);
  await expect(t.loose(ann, 'token', 'black stone')).toHaveCount(181);

  await ann.reload();
  await tab(ann, 'Cards').press('Enter');
  expect(await drawer.boundingBox()).toEqual(moved);
  await w.thumbs(drawer).first().press('End');
  await expect(w.thumbs(drawer).last()).toBeFocused();
  await ann.keyboard.press('Enter');
  await expect(t.loose(ann, 'card')).toHaveCount(1);
  await ann.keyboard.press('Escape');
  await expect(drawer).toBeHidden();
  await expect(tab(ann, 'Cards')).toBeFocused();
});

test('a drawer of my own is filled in three ways, and outlasts a reload', async ({ ann }) => {
  const die = await t.add(ann, 'Dice', 'Red d6', MIDDLE);
  const drawer = await makeDrawer(ann, 'Bits <b>');
  await t.drag(ann, die, drawer);
  await expect(w.button(drawer, 'Red d6')).toBeVisible();
  await t.expectAt(die, MIDDLE);
  await t.drag(ann, await t.openDrawer(ann, 'Chips', 'Blue chip'), drawer);

  await w.button(drawer, 'New piece from pictures').click();
  await ann.getByRole('button', { name: /^Token/ }).click();
  await w.giveFiles(ann, 'Upload', await w.picture(ann, 'fire-drake.png', 'tomato', 500, 250));
  await expect(ann.getByLabel('Name', { exact: true })).toHaveValue('fire drake');
  await ann.getByLabel('Put a copy on the table').uncheck();
  await w.button(ann, 'Save').click();

  await w.button(drawer, 'This drawer').click();
  await t.chooseFromMenu(ann, 'Rename…');
  await ann.getByRole('dialog').getByLabel('Name').fill('Kit');
  await ann.keyboard.press('Enter');
  await expect(tab(ann, 'Kit')).toBeVisible();
  await ann.reload();
  await tab(ann, 'Kit').click();
  const kit = w.windowNamed(ann, 'Kit drawer');
  await expect(w.thumbs(kit)).toHaveText([/Red d6/, 'Blue chip', 'Fire drake']);
  await w.button(kit, 'Fire drake').click();
  expect(await t.placeOf(t.loose(ann, 'token', 'fire drake'))).toMatchObject({ w: 50, h: 25 });

  await t.command(ann, w.button(kit, 'Blue chip'), 'Remove from the drawer…');
  await w.button(ann, 'Remove').click();
  await expect(w.thumbs(kit)).toHaveCount(2);
  await w.button(kit, 'This drawer').click();
  await t.chooseFromMenu(ann, 'Delete the drawer…');
  await w.button(ann.getByRole('dialog'), 'Delete').click();
  await expect(tab(ann, 'Kit')).toBeHidden();
});

test('an edit is announced, and a copy in a drawer can take it', async ({ ann, bob }) => {
  const pawn = await t.add(ann, 'Pawns', 'Red pawn', MIDDLE);
  await t.command(bob, await t.pinned(pawn, bob), 'Keep in a drawer…');
  await w.button(bob.getByRole('dialog'), 'Keep').click();
  const notices = bob.getByRole('status', { name: 'Notices' });
  await expect(notices).toContainText('Kept in My pieces');

  const dialog = ann.getByRole('dialog', { name: /^Edit/ });
  await t.command(ann, pawn, 'Edit…');
  await expect(notices).toContainText('Ann is editing a red pawn');
  await w.giveFiles(ann, /^Add pictures/, await w.picture(ann, 'crown.png', 'gold'));
  await expect(w.button(dialog, 'Face 2: Remove')).toBeVisible();
  await dialog.press('Escape');
  await expect(notices.getByText(/^Ann /)).toHaveText(/^Ann stopped editing/);

  await t.canvas(bob).focus();
  for (const name of ['the baron', 'the duke']) {
    await t.command(ann, t.loose(ann, 'token'), 'Edit…');
    await dialog.getByLabel('Name', { exact: true }).first().fill(name);
    await dialog.getByLabel('Width').fill('90');
    await dialog.getByLabel('Facings').fill('3');
    await w.button(dialog, 'Save').click();
    await expect(t.loose(bob, 'token', name)).toHaveAttribute('data-w', '90');
  }
  const prompt = w.windowNamed(bob, 'Revision');
  await expect(prompt).toContainText('Ann has a new version of the duke.');
  await expect(t.canvas(bob)).toBeFocused();
  await w.expectAccessible(bob);
  await expect(w.windowNamed(ann, 'Revision')).toBeHidden();
  await w.button(prompt, 'Update').click();
  await tab(bob, 'My pieces').click();
  await w.button(w.windowNamed(bob, 'My pieces drawer'), 'Duke').click();
  await expect(t.loose(ann, 'token', 'the duke')).toHaveCount(2);

  await t.canvas(bob).press('Control+a');
  await bob.keyboard.press('e');
  await expect(t.pieces(ann, 'turned 120°')).toHaveCount(2);
  await bob.keyboard.press('y');
  await w.button(ann, 'Keep a copy').click();
  await w.button(ann.getByRole('dialog'), 'Keep').click();
  await expect(tab(ann, 'My pieces')).toBeVisible();
  await expect(prompt).toBeHidden();
});

test("with 'ask', nobody else's picture is fetched until I agree", async ({ ann, bob }) => {
  await bob.getByRole('button', { name: /account/i }).click();
  await t.chooseFromMenu(bob, 'Preferences');
  await bob.getByLabel('Ask first').check();
  await w.button(bob, 'Save').click();

  async function addCard(page, colour, at) {
    const { buffer } = await w.picture(page, '', colour);
    const response = await page.request.post('/api/pictures', { data: buffer });
    const { image } = (await response.json()).picture;
    const look = { kind: 'card', name: colour, w: 100, h: 140, faces: [{ image }, { image }] };
    await w.stockDrawer(page, 'Mine', { Card: { look } });
    await t.add(page, 'Mine', 'Card', at);
    return image;
  }
  const fetched = new Set();
  bob.on('request', (request) => fetched.add(new URL(request.url()).pathname));
  const bobs = await addCard(bob, 'blue', { x: 0, y: 0 });
  await expect.poll(() => fetched.has(bobs)).toBe(true);
  const prompt = w.windowNamed(bob, "Other people's pictures");
  await expect(prompt).toBeHidden();

  const anns = await addCard(ann, 'red', { x: 200, y: 0 });
  await expect(prompt).toBeVisible();
  await t.command(bob, t.loose(bob, 'card', 'red'), 'Take into hand');
  await t.hover(bob, t.handCards(bob));
  await expect(t.enlarged(bob)).toBeVisible();
  await w.expectAccessible(bob);
  await bob.reload();
  await expect(t.handCards(bob)).toHaveCount(1);
  await expect(prompt).toBeVisible();
  expect(fetched.has(anns)).toBe(false);

  await w.button(prompt, 'Load pictures').click();
  await expect.poll(() => fetched.has(anns)).toBe(true);
  await bob.reload();
  await expect(t.handCards(bob).locator('img')).toHaveAttribute('src', anns);
  await expect(prompt).toBeHidden();
});
