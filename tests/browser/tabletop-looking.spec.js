import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const { test } = t;
const MIDDLE = { x: 0, y: 0 };
const ASIDE = { x: 90, y: 0 };

async function expectPanned(page, action) {
  const before = await t.camera(page);
  await action();
  await expect.poll(async () => (await t.camera(page)).x).toBeLessThan(before.x);
  expect((await t.camera(page)).zoom).toBe(before.zoom);
}

test('the table pans by right, middle and space drag, by trackpad and by key', async ({ ann }) => {
  await expectPanned(ann, () => t.drag(ann, MIDDLE, ASIDE, { button: 'right' }));
  await expectPanned(ann, () => t.drag(ann, MIDDLE, ASIDE, { button: 'middle' }));
  await ann.keyboard.down('Space');
  await expectPanned(ann, () => t.drag(ann, MIDDLE, ASIDE));
  await ann.keyboard.up('Space');
  await expectPanned(ann, () => ann.mouse.wheel(-30, 4));
  await expectPanned(ann, () => ann.keyboard.press('ArrowLeft'));
  await expect(ann.getByRole('menu')).toBeHidden();
});

test('the table slides under a piece that is held at its edge', async ({ ann }) => {
  const die = await t.add(ann, 'Dice', 'Red d6', { x: 0, y: 0 });
  const { x, y, width, height } = await t.canvas(ann).boundingBox();
  await t.carry(ann, die, { x: 100, y: 0 });
  await ann.mouse.move(x + width - 5, y + height * 0.7);
  await expect.poll(() => t.canvas(ann).getAttribute('data-x').then(Number)).toBeGreaterThan(100);
  await ann.mouse.move(x + width / 2, y + height / 2);
  await ann.mouse.up();
  await t.expectAt(die, await t.camera(ann));
});

test('the wheel zooms on the pointer, and the camera survives a reload', async ({ ann }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', ASIDE);
  const start = await t.camera(ann);
  const pixel = await t.pixelOf(ann, card);
  await t.hover(ann, card);
  await ann.mouse.wheel(0, -120);
  await expect.poll(async () => (await t.camera(ann)).zoom).toBeGreaterThan(start.zoom);
  expect(Math.abs((await t.pixelOf(ann, card)).x - pixel.x)).toBeLessThan(1);

  await ann.getByRole('button', { name: 'Zoom in' }).click();
  const zoomed = await t.camera(ann);
  await ann.reload();
  await expect(card).toHaveCount(1);
  expect(await t.camera(ann)).toEqual(zoomed);
  await ann.getByRole('button', { name: 'Fit all pieces' }).click();
  const { x, y } = await t.placeOf(card);
  expect(await t.camera(ann)).toEqual({ x, y, zoom: start.zoom });
});

test('an observer looks, points and pans, and can touch nothing', async ({ ann, sit }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', ASIDE);
  const olga = await sit('Olga', { watching: true });
  const seenByOlga = await t.pinned(card, olga);
  await t.hover(olga, seenByOlga);
  await expect(t.enlarged(olga)).toBeVisible();
  await expect(ann.locator('.other-pointer')).toHaveText('Olga');
  await olga.keyboard.press('f');
  await expectPanned(olga, () => t.drag(olga, seenByOlga, { x: 200, y: 0 }));
  await expect(t.hand(olga)).toBeHidden();
  await expect(olga.getByRole('navigation', { name: 'Drawers' })).toBeHidden();
  await expect(card).toHaveText('the ace of spades');
});

test.describe('on a phone', () => {
  async function setUp(ann, sit, drawer, name) {
    const added = await t.add(ann, drawer, name, MIDDLE);
    const phone = await sit('Pia', { phone: true });
    return { phone, piece: await t.pinned(added, phone), touch: await t.fingers(phone) };
  }

  async function swipe(touch, from, to) {
    await touch.down(from);
    await touch.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    await touch.move(to);
    await touch.up();
  }

  test('one finger drags a small piece again and again, and never pans', async ({ ann, sit }) => {
    const { phone, piece, touch } = await setUp(ann, sit, 'Chips', 'Red chip');
    const start = await t.camera(phone);
    const middle = await t.pixelAt(phone, MIDDLE);
    const stop = (turn) => ({ x: turn % 2 ? 60 : 0, y: turn * 5 });
    const pixel = ({ x, y }) => ({ x: middle.x + x * start.zoom, y: middle.y + y * start.zoom });
    for (let turn = 1; turn <= 20; turn++) {
      await swipe(touch, pixel(stop(turn - 1)), pixel(stop(turn)));
      await t.expectAt(piece, stop(turn));
    }
    expect(await t.camera(phone)).toEqual(start);
  });

  test('two fingers pan and zoom, and a cancelled touch moves nothing', async ({ ann, sit }) => {
    const { phone, piece, touch } = await setUp(ann, sit, 'Chips', 'Red chip');
    const start = await t.camera(phone);
    const { x, y } = await t.pixelOf(phone, piece);
    await touch.down({ x, y });
    await touch.move({ x: x + 60, y });
    await expect(t.pieces(ann)).toContainText('held by Pia');
    await touch.cancel();
    await expect(t.pieces(ann)).not.toContainText('held');

    await touch.down({ x, y }, { x: x + 50, y });
    await touch.move({ x: x + 20, y }, { x: x + 120, y });
    await touch.up();
    expect((await t.camera(phone)).zoom).toBeCloseTo(start.zoom * 2);
    expect((await t.pixelOf(phone, piece)).x).toBeCloseTo(x + 20);
    await t.expectAt(piece, MIDDLE);
  });

  test('a long press enlarges a card and opens its commands', async ({ ann, sit }) => {
    const { phone, piece, touch } = await setUp(ann, sit, 'Cards', 'Ace of spades');
    await touch.down(await t.pixelOf(phone, piece));
    await expect(t.enlarged(phone)).toBeVisible();
    await touch.up();
    await phone.getByRole('menuitem', { name: 'Take into hand' }).tap();
    await expect(t.handCards(phone)).toHaveCount(1);

    await swipe(touch, await t.pixelOf(phone, t.handCards(phone)), await t.pixelAt(phone, ASIDE));
    await t.expectAt(t.loose(ann, 'card'), ASIDE);
  });
});
