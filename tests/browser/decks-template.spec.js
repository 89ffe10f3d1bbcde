import * as d from './decks.js';
import { DESKTOP, expect, test } from './fixtures.js';
import { button, choose, tab } from './shell.js';
import { fingers } from './tabletop.js';
import { expectAccessible, picture } from './windows.js';

const SHEET = `name,art,faction,text
Ferry,ships/Ferry.JPG,Sea,Pay :coin:
Cart,cart.png,Land,"A much longer text than the other card has, by some way"
`;

function field(page, label) {
  return page.getByRole('region', { name: 'Settings' }).getByLabel(label, { exact: true });
}

async function centreOf(element) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function dragBy(page, element, across, down) {
  const { x, y } = await centreOf(element);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 3 });
  await page.mouse.up();
}

test('a card is designed by mouse, touch and keyboard, and the design is kept', async ({
  visitor,
}) => {
  const ann = await (await visitor({ ...DESKTOP, hasTouch: true })).register('Ann');
  const { page } = ann;
  await page.goto('/toymaker/new-deck');
  await d.chooseFile(page, d.textFile('Fleet.csv', SHEET));
  await button(page, 'Design').click();

  // Art finds its cards by name.
  await expect(page.getByText('Still missing: ships/Ferry.JPG, cart.png.')).toBeVisible();
  const art = [await picture(page, 'ferry.png', '#00f'), await picture(page, 'Cart.png', '#0f0')];
  await d.giveFiles(button(page, 'Add art'), [...art, d.textFile('notes.png', 'No picture')]);
  await expect(page.getByRole('alert')).toContainText('notes.png');
  await expect(page.getByText('Still missing')).toHaveCount(0);
  expect(await d.colourAt(page, 0.5, 0.35)).toBe('blue');
  await button(page, 'Longest').click();
  expect(await d.colourAt(page, 0.5, 0.35)).toBe('green');
  await d.giveFiles(button(page, 'Add icons'), await picture(page, 'Coin.png', '#f00', 40, 40));
  await expect(button(page, 'Remove coin')).toBeVisible();

  // A new shape takes its colour from a column.
  await choose(page, 'Add a box', 'Shape');
  await field(page, 'Fill').selectOption('By faction');
  await page.getByText('Colours for faction').click();
  await field(page, 'Fill for Land').fill('#ff0000');
  expect(await d.colourAt(page, 0.5, 0.45)).toBe('red');
  await expectAccessible(page, '.toymaker');

  // It is 60 units wide, 20 from the left, and snaps to the card's edge when it comes near.
  const shape = d.stage(page).getByRole('button', { pressed: true });
  const unit = (await d.stage(page).boundingBox()).width / 100;
  await expect(field(page, 'Left')).toHaveValue('12.7');
  await dragBy(page, shape, -19.5 * unit, 0);
  await expect(field(page, 'Left')).toHaveValue('0');
  await dragBy(page, page.locator('[data-x="end"][data-y="none"]'), 39.5 * unit, 0);
  await expect(field(page, 'Width')).toHaveValue('63.5');
  expect(await d.colourAt(page, 0.97, 0.45)).toBe('red');
  await page.keyboard.press('Control+z');
  await expect(field(page, 'Width')).toHaveValue('38.1');

  const [touch, { x, y }] = [await fingers(page), await centreOf(shape)];
  await touch.down({ x, y });
  await touch.move({ x: x + 20 * unit, y });
  await touch.up();
  await expect(field(page, 'Left')).toHaveValue('12.7');
  for (const key of ['ArrowRight', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  await expect(field(page, 'Left')).toHaveValue('13.3');
  await expect(field(page, 'Width')).toHaveValue('37.5');
  await page.keyboard.press('Delete');
  expect(await d.colourAt(page, 0.5, 0.45)).toBe('green');
  await button(page, 'Undo').click();

  await field(page, 'Card size').selectOption('Square');
  await button(page, 'Back').click();
  await field(page, 'Background').selectOption('One colour');
  await field(page, 'Choose the background').fill('#0000ff');
  expect(await d.colourAt(page, 0.5, 0.01)).toBe('blue');

  await tab(page, 'Lobby').click();
  await tab(page, 'Toymaker').click();
  await expect(d.deckStatus(page)).toHaveAttribute('data-kept', 'true');
  await page.reload();
  await button(page, 'Save').click();
  await expect(d.deckStatus(page)).toHaveText('2 cards · version 1');
  const { deck } = await ann.api('GET', `/api/decks/${page.url().split('/').at(-1)}`);
  expect(deck.template).toMatchObject({ w: 100, h: 100, back: { background: '#0000ff' } });
  expect(Object.keys(deck.template.icons)).toEqual(['coin']);
  const fill = { column: 'faction', map: { Land: '#ff0000' } };
  expect(deck.template.boxes.at(-1)).toMatchObject({ kind: 'shape', x: 21, w: 59, fill });
});
