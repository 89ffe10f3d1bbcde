// Making items in Toymaker, from every source of pictures to the library and the table.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { BLUE, GREEN, pdf, png, RED, YELLOW } from '../support/pictures.js';
import { expect, PHONE } from './fixtures.js';
import * as t from './tabletop.js';
import * as w from './windows.js';

const { test } = t;
const WHITE = [255, 255, 255];

function file(name, buffer) {
  return { name, mimeType: 'application/octet-stream', buffer };
}

function plain(name, colour, width = 75, height = 105) {
  const bytes = png(width, height, () => colour);
  return file(name, bytes);
}

async function begin(page, kind) {
  await page.goto('/toymaker/make');
  await page.getByRole('button', { name: kind }).click();
}

function faces(page) {
  return page.getByRole('list', { name: 'Faces' }).getByRole('listitem');
}

async function savedItems(person, count) {
  const listed = async () => (await person.api('GET', '/api/drawers')).items;
  await expect.poll(listed).toHaveLength(count);
  return (await listed()).sort((a, b) => a.id - b.id);
}

/** Checks a stored picture at a point, given in shares of its sides. Null is see-through. */
async function expectColour(page, image, [x, y], colour) {
  const found = await page.evaluate(
    async (at) => {
      const bitmap = await createImageBitmap(await (await fetch(at.image)).blob());
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(
        bitmap,
        -Math.floor(at.x * bitmap.width),
        -Math.floor(at.y * bitmap.height),
      );
      return [...context.getImageData(0, 0, 1, 1).data];
    },
    { image, x, y },
  );
  const wanted = colour ? [...colour, 255] : [0, 0, 0, 0];
  const miss = Math.max(...wanted.map((band, index) => Math.abs(band - found[index])));
  expect(miss, `${found} is not ${wanted}`).toBeLessThan(20);
}

/** Drops or pastes files on the page. */
function offer(page, how, files) {
  const listed = files.map(({ name, buffer }) => ({ name, bytes: [...buffer] }));
  return page.evaluate(
    ([type, all]) => {
      const data = new DataTransfer();
      for (const { name, bytes } of all) data.items.add(new File([Uint8Array.from(bytes)], name));
      const init = { dataTransfer: data, clipboardData: data, bubbles: true };
      document.body.dispatchEvent(new (type === 'drop' ? DragEvent : ClipboardEvent)(type, init));
    },
    [how, listed],
  );
}

test.describe('with one transfer at a time', () => {
  test.use({ serve: { flags: ['--limit', 'transfers-per-person=1'] } });

  test('a batch of cards becomes a deck on the table that I came from', async ({ ann, host }) => {
    await ann
      .getByRole('navigation', { name: 'Drawers' })
      .getByRole('button', { name: /^Make/ })
      .click();
    await ann.getByRole('button', { name: /^Card/ }).click();
    await w.giveFiles(ann, 'Upload', plain('dragon.png', RED, 120, 140));
    await w.button(ann, 'Swap: this is the face').click();
    await offer(ann, 'paste', [plain('image.png', BLUE)]);
    await w.button(ann, 'Confirm the back').click();
    await w.button(ann, 'Save and next with this back').click();

    await expect(ann.getByRole('note', { name: 'Placeholder face' })).toBeVisible();
    await w.button(ann, 'Save and next with this back').click();
    await expect(ann.getByRole('alert')).toContainText('the placeholder is not saved');
    const broken = file('notes.png', Buffer.from('not a picture'));
    await offer(ann, 'drop', [plain('elf.png', GREEN), broken, plain('wise_owl.png', YELLOW)]);
    await expect(faces(ann)).toHaveCount(2);
    await expect(ann.getByRole('alert')).toHaveText(/^notes\.png: \w/);
    await w.expectAccessible(ann, '.toymaker');
    await w.button(ann, 'Card 2: Move up').click();
    await ann.getByLabel('Card 2: Copies').fill('3');

    await ann.reload();
    await expect(ann.getByLabel('Card 1: Name')).toHaveValue('wise owl');
    await w.button(ann, 'Save and next, same size, new back').click();
    await expect(ann.getByRole('img', { name: 'No back yet' })).toBeVisible();
    await w.giveFiles(ann, 'Upload', [plain('troll.png', RED), plain('back.png', GREEN, 90, 90)]);
    await w.button(ann, 'Confirm the back').click();
    await ann.getByLabel('Name of the deck').fill('Beasts');
    await ann.getByLabel('Tags').fill('wild, act one');
    await w.button(ann, 'Save all as a deck').click();

    await expect(t.canvas(ann)).toBeVisible();
    await expect(t.loose(ann, 'deck', 'Beasts')).toContainText('6 cards');
    await expect(t.loose(ann, 'card')).toHaveCount(3);
    const [dragon, , , deck] = await savedItems(host, 4);
    expect(dragon).toMatchObject({ name: 'Dragon', kind: 'card', w: 100, h: 140 });
    expect(deck.tags.toSorted()).toEqual(['act one', 'wild']);
    const cards = deck.placement.holds.map(({ look }) => look);
    expect(cards.map(({ name }) => name)).toEqual(['troll', 'elf', 'wise owl', 'dragon']);
    expect(cards[0]).toMatchObject({ w: 100, h: 140 });
    await expectColour(ann, cards[3].faces[0].image, [0.5, 0.5], BLUE);
    await expectColour(ann, cards[3].faces[1].image, [0.5, 0.5], RED);

    await begin(ann, /^Card/);
    const back = ann.getByRole('img', { name: 'The back' }).locator('img');
    await expectColour(ann, await back.getAttribute('src'), [0.5, 0.5], GREEN);
  });
});

test('the pages of a PDF are cut into cards, without blank or unwanted cells', async ({
  visitor,
}) => {
  const ann = await (await visitor()).register('Ann');
  const { page } = ann;
  const card = (colour, index) => {
    const [x, y] = [30 + 110 * (index % 3), index < 3 ? 125 : 15];
    return `${colour.map((band) => band / 255).join(' ')} rg ${x} ${y} 80 100 re f`;
  };
  const pages = [[RED, GREEN, BLUE, YELLOW, RED], [BLUE]].map((one) => one.map(card).join('\n'));
  await begin(page, /^Card/);
  await w.giveFiles(page, 'Upload', file('set.pdf', pdf(...pages)));
  const dialog = page.getByRole('dialog', { name: 'Crop and cut' });
  await expect(dialog.getByLabel('Columns')).toHaveValue('3');
  await expect(dialog.getByLabel('Rows')).toHaveValue('2');
  await expect(w.button(dialog, 'Cell 6')).toHaveAttribute('aria-pressed', 'false');
  await w.button(dialog, 'Cell 2').click();
  await w.expectAccessible(page, 'dialog');
  await dialog.getByLabel('Pages to cut').fill('1-3');
  await dialog.getByRole('button', { name: /^Cut/ }).click();
  await expect(dialog.getByRole('alert')).toContainText('from 1 to 2');
  await dialog.getByLabel('Pages to cut').fill('1-2');
  await w.button(dialog, 'Cut 2 pages').click();

  await expect(faces(page)).toHaveCount(5);
  await w.button(page, 'Choose the back').click();
  await t.chooseFromMenu(page, 'The standard back');
  await w.button(page, 'Confirm the back').click();
  await w.button(page, 'Save all as a deck').click();
  const [deck] = await savedItems(ann, 1);
  const cards = deck.placement.holds.map(({ look }) => look).reverse();
  expect(cards[0].w / cards[0].h).toBeCloseTo(0.8, 1);
  for (const [index, colour] of [RED, BLUE, YELLOW, RED, BLUE].entries()) {
    await expectColour(page, cards[index].faces[1].image, [0.03, 0.97], colour);
  }

  await page.goto(`/toymaker/edit/${deck.id}`);
  await w.button(page, 'Card 1: Remove').click();
  await w.button(page, 'Save').click();
  await expect(page).toHaveURL(/toymaker$/);
  const [edited] = await savedItems(ann, 1);
  expect(edited.placement).toEqual({ ...deck.placement, holds: deck.placement.holds.slice(0, 4) });
});

test('a tile is typed and drawn on a phone, warned about, edited and turned', async ({
  visitor,
}) => {
  const ann = await (await visitor({ ...PHONE, reducedMotion: 'reduce' })).register('Ann');
  const { page } = ann;
  await page.goto('/toymaker/make');
  await expect(page.getByRole('button', { name: /^Token/ })).toBeVisible();
  await w.expectAccessible(page, '.toymaker');
  await page.getByRole('button', { name: /^Token/ }).tap();
  const dialog = page.getByRole('dialog');
  await w.button(page, 'Type text').tap();
  await dialog.getByLabel('Text').fill('Forest <b>');
  await dialog.getByLabel('Paper').fill('#1eb43c');
  await dialog.getByLabel('Shape').selectOption('Hexagon');
  await w.expectAccessible(page, 'dialog');
  await w.button(dialog, 'Use this picture').tap();
  await expect(faces(page)).toHaveCount(1);

  await w.button(page, 'Draw').tap();
  const board = dialog.locator('canvas');
  const box = await board.boundingBox();
  await page.mouse.move(box.x + 1, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 9, box.y + box.height / 2, { steps: 3 });
  await page.mouse.up();
  await page.reload();
  await w.button(dialog, 'Fill').tap();
  await w.button(dialog, 'Red').tap();
  for (const y of [40, box.height - 40]) await board.tap({ position: { x: box.width / 2, y } });
  await w.button(dialog, 'Undo').tap();
  await w.button(dialog, 'Eraser').tap();
  await board.press('Space');
  await board.press('Space');
  await w.expectAccessible(page, 'dialog');
  await w.button(dialog, 'Use this picture').tap();
  await expect(faces(page)).toHaveCount(2);

  const warning = page.getByText('very large for a token');
  const stage = page.getByRole('slider', { name: 'Size against the grid' });
  await stage.press('+');
  await expect(page.getByLabel('Width')).toHaveValue('53');
  await stage.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const y = (await stage.boundingBox()).y + 100;
  const fingers = await t.fingers(page);
  await fingers.down({ x: 95, y }, { x: 295, y });
  await fingers.move({ x: 145, y }, { x: 245, y });
  await fingers.up();
  await expect(page.getByLabel('Width')).toHaveValue('104');
  await expect(warning).toBeHidden();
  await page.getByLabel('Width').fill('400');
  await expect(warning).toBeInViewport();
  await expect(page.getByText('254 × 254 mm')).toBeVisible();
  await w.button(page, 'Save').tap();
  const [tile] = await savedItems(ann, 1);
  const { look } = tile.placement;
  expect(look).toMatchObject({ name: 'Forest <b>', w: 400, h: 400 });
  const [typed, drawn] = look.faces.map(({ image }) => image);
  await expectColour(page, typed, [0.5, 0.1], GREEN);
  await expectColour(page, typed, [0.1, 0.1], null);
  await expectColour(page, drawn, [0.5, 0.25], [215, 48, 42]);
  await expectColour(page, drawn, [0.25, 0.5], [28, 26, 31]);
  await expectColour(page, drawn, [0.5, 0.5], WHITE);
  await expectColour(page, drawn, [0.5, 0.75], WHITE);

  await ann.hostTable({ game: 'empty-table' });
  await t.camera(page);
  await page.goto(`/toymaker/edit/${tile.id}`);
  await page.getByLabel('Facings').fill('6');
  await w.button(page, 'Save').tap();
  await expect(t.canvas(page)).toBeVisible();
  expect((await savedItems(ann, 1))[0].placement.look).toEqual({ ...look, facings: 6 });
  await expect(t.loose(page, 'token')).toHaveCount(1);
  await t.canvas(page).press('Control+a');
  await page.keyboard.press('e');
  await expect(t.loose(page, 'token')).toHaveAttribute('data-angle', '60');
});

/** Has a web site with one picture on this machine, from which the server may fetch. */
const withSite = test.extend({
  serve: { flags: ['--fetch', 'any'] },
  site: async ({ server: _ }, use) => {
    const picture = png(1500, 600, () => BLUE);
    const site = createServer(({ url }, response) => {
      if (url === '/dark%20cave.png') response.end(picture);
      else response.writeHead(404).end();
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
    await use(`http://127.0.0.1:${site.address().port}`);
    site.close();
  },
});

withSite('a map is fetched, cropped and tiled, and keeps its grid', async ({ visitor, site }) => {
  const ann = await (await visitor()).register('Ann');
  const { page } = ann;
  await begin(page, /^Board/);
  await w.button(page, 'From a URL').click();
  const address = page.getByLabel('URL', { exact: true });
  await address.fill(`${site}/missing.png`);
  await address.press('Enter');
  await expect(page.getByRole('alert')).toContainText('404');
  await address.fill(`${site}/dark%20cave.png`);
  await address.press('Enter');
  await expect(page.getByLabel('Width')).toHaveValue('1500');
  await w.button(page, 'Face 1: Change the picture').click();
  await t.chooseFromMenu(page, 'Crop or cut');
  await page.locator('[data-edges="right"]').hover();
  const sheet = await page.locator('.cut-page').boundingBox();
  await page.mouse.down();
  await page.mouse.move(sheet.x + sheet.width * 0.8, sheet.y + 9);
  await page.mouse.up();
  await expect(page.getByLabel('Right', { exact: true })).toHaveValue(/^(29|30)\d$/);
  await page.getByLabel('Right', { exact: true }).fill('300');
  await w.button(page, 'Cut out 1 picture').click();
  await expect(page.getByLabel('Height')).toHaveValue('750');

  const stage = page.getByRole('slider', { name: 'Size against the grid' });
  await stage.hover();
  await page.mouse.wheel(0, 100);
  await expect(page.getByLabel('Width')).not.toHaveValue('1500');
  await page.getByLabel('Cells across').fill('20');
  await stage.press('Shift+ArrowRight');
  await page.getByLabel('Pieces snap to this grid').check();
  await w.button(page, 'Save').click();
  const [{ placement }] = await savedItems(ann, 1);
  const grid = { shape: 'square', size: 50, x: -465, y: -225 };
  expect(placement.look).toMatchObject({ name: 'dark cave', w: 1000, h: 500, grid });
  expect(placement.look.faces[0].tiles.images).toHaveLength(8);
});
