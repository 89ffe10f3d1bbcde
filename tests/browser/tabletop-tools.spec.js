import { colourAt, expectColour, option, stagehand, stalePixels, tool } from './canvas.js';
import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const { test } = t;
const BLUE_INK = [38, 108, 244];

test('pens draw and type, the eraser rubs out, and counters add up', async ({
  server,
  host,
  ann,
  bob,
}) => {
  const { lay } = await stagehand(server, host);
  await t.doubleClick(ann, await lay('pen/blue', { x: -400, y: -150 }));
  await t.drag(ann, { x: -300, y: -150 }, { x: -100, y: -150 });
  await t.click(ann, { x: -300, y: -50 });
  await ann.keyboard.press('5');
  await t.click(ann, { x: -300, y: 50 });
  await ann.keyboard.type('<b>Flip</b> 4');
  await ann.keyboard.press('Enter');
  await expect(t.loose(bob, 'ink')).toHaveText(['a drawing', 'a drawing', /<b>Flip<\/b> 4/]);
  await expectColour(bob, { x: -200, y: -150 }, BLUE_INK);

  await option(ann, 'Eraser').click();
  await t.drag(ann, { x: -200, y: -200 }, { x: -200, y: -100 });
  await expect(t.loose(bob, 'ink')).toHaveCount(2);
  for (const key of ['4', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'Escape'])
    await ann.keyboard.press(key);
  await expect(t.loose(bob, 'ink')).toHaveCount(3);
  expect((await t.placeOf(t.loose(bob, 'ink').last())).h).toBeGreaterThan(40);

  await lay({ kind: 'totaller', name: 'a totaller', w: 300, h: 200 }, { x: 220, y: -60 });
  const counter = await lay('counter/red', { x: 180, y: -40 });
  const die = await lay('die/d6-red', { x: 200, y: 120 });
  const total = t.loose(bob, 'totaller');
  await t.click(ann, { x: 228, y: -40 }, { clickCount: 3 });
  await t.click(ann, { x: 132, y: -40 });
  await expect(total).toContainText('showing 2');
  await t.doubleClick(ann, counter);
  await ann.keyboard.type('-4x0.');
  await ann.keyboard.press('Enter');
  await expect(counter).toContainText('at -40');
  await t.drag(ann, die, { x: 320, y: -40 });
  await expect(total).toContainText('showing -34');
  await t.drag(ann, { x: 220, y: -140 }, { x: 140, y: -140 });
  await expect(total).toContainText('showing -40');

  const calculator = await lay('calculator', { x: -350, y: 130 });
  await t.doubleClick(ann, calculator);
  const keypad = ann.getByRole('region', { name: 'Calculator' });
  for (const name of '7×6=') await keypad.getByRole('button', { name, exact: true }).click();
  await expect(t.loose(bob, 'calculator')).toContainText('42');
  await keypad.getByLabel('Sum').fill('1/0');
  await keypad.getByLabel('Sum').press('Enter');
  await expect(keypad.getByRole('status')).toContainText(/zero/);
  for (const page of [ann, bob]) await expect.poll(() => stalePixels(page)).toBe(0);
});

test('boards stay put, drops snap, locks hold and glue binds', async ({
  server,
  host,
  ann,
  bob,
}) => {
  const { link, lay } = await stagehand(server, host);
  await link.act('table', { snap: true, surface: 'wood', grid: { shape: 'hex', size: 100 } });
  const pawn = await lay('pawn/red', { x: -170, y: 30 });
  const board = await lay('board/chess', { x: -200, y: 0 });
  await t.drag(ann, { x: -260, y: -60 }, { x: -100, y: 100 });
  await expect(t.selected(ann)).toHaveText([/pawn/]);
  await t.carry(ann, pawn, { x: -95, y: -75 });
  await expect(ann.locator('.snap-preview')).toBeVisible();
  await ann.mouse.up();
  await expect.poll(() => t.placeOf(pawn)).toMatchObject({ x: -110, y: -90 });
  await t.drag(ann, pawn, { x: 240, y: -70 });
  await expect.poll(() => t.placeOf(pawn)).toMatchObject({ x: 250, y: -87 });

  await t.holding(ann, 'Alt', () => t.drag(ann, board, { x: -230, y: 0 }));
  await t.expectAt(board, { x: -230, y: 0 });
  await tool(ann, 'Boards').click();
  await t.drag(ann, board, { x: -260, y: 0 });
  await t.expectAt(board, { x: -260, y: 0 });
  await ann.keyboard.press('1');

  await t.command(ann, pawn, 'Lock');
  await expect(pawn).toContainText('locked');
  await t.carry(ann, pawn, { x: 350, y: 0 });
  await expect(ann.locator('.selection-box')).toBeVisible();
  await ann.mouse.up();
  await t.command(ann, pawn, 'Label…');
  await ann.keyboard.type('Scout\n');
  await t.toolbarButton(ann, 'Unlock').click();
  await expect(await t.pinned(pawn, bob)).toHaveText('a red pawn, labelled Scout');

  await link.act('table', { snap: false });
  const ball = await lay('glueball', { x: 150, y: 100 });
  const die = await lay('die/d6-red', { x: 250, y: 100 });
  await t.command(ann, die, 'Attach to the nearest glueball');
  await t.holding(ann, 'Control', () => t.drag(ann, pawn, ball));
  await expect(t.pieces(ann, 'on a glueball')).toHaveCount(2);
  await t.carry(ann, die, { x: 250, y: -100 });
  await expect(t.pieces(bob, 'held by Ann')).toHaveCount(3);
  await expect.poll(() => t.isPainted(bob, { x: 150, y: -100 })).toBe(true);
  await ann.mouse.up();
  await t.expectAt(pawn, { x: 150, y: -100 });
  await ann.keyboard.press('e');
  await t.expectAt(die, { x: 150, y: 0 });
  await t.holding(ann, 'Control', () => t.drag(ann, die, { x: 300, y: 100 }));
  await expect(die).not.toContainText('on a glueball');
  await t.expectAt(ball, { x: 150, y: -100 });

  await t.drag(bob, { x: 0, y: 0 }, { x: 73, y: -41 }, { button: 'right' });
  for (const page of [ann, bob]) await expect.poll(() => stalePixels(page)).toBe(0);
});

test('a ruler and a view are shared, and no two commands share a key', async ({
  server,
  host,
  ann,
  bob,
}) => {
  const { link } = await stagehand(server, host);
  await link.act('table', { grid: { shape: 'square', size: 50 } });
  await link.act('master', { seat: 0, on: true });
  await tool(ann, 'Ruler').click();
  await t.drag(ann, { x: -110, y: 10 }, { x: 95, y: 60 });
  await expect(bob.locator('.ruler-reading')).toHaveText('Ann: 4 cells');
  await ann.keyboard.press('Escape');
  await expect(bob.locator('.ruler-reading')).toBeHidden();

  await t.drag(ann, { x: 0, y: 0 }, { x: 200, y: 100 }, { button: 'right' });
  await t.command(ann, { x: 0, y: 0 }, 'Bring everyone to my view');
  await expect.poll(async () => Math.round((await t.camera(bob)).x)).toBe(-200);

  await t.canvas(ann).press('?');
  await expect(ann.getByRole('dialog')).toContainText('Roll in secret');
  // Commands for different kinds of piece may share a key, but not with one that works anywhere.
  const sections = ann.getByRole('dialog').locator('section');
  const anywhere = /^(Getting around|Running the game)/;
  const general = await sections.filter({ hasText: anywhere }).locator('kbd').allTextContents();
  const others = await sections.filter({ hasNotText: anywhere }).locator('kbd').allTextContents();
  const keys = [...general, ...new Set(others)].filter((key) => key !== 'Long press');
  expect(general.length).toBeGreaterThan(20);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test('a finger previews a card, drags a tiny token, draws, and never pans', async ({
  server,
  host,
  sit,
}) => {
  const { lay } = await stagehand(server, host);
  const tiny = {
    kind: 'token',
    name: 'a speck',
    w: 10,
    h: 10,
    faces: [{ image: '/standard/stone/black.svg' }],
  };
  const laid = [await lay('card/as', { x: 0, y: -120 }), await lay(tiny, { x: 0, y: 0 })];
  const phone = await sit('Pia', { phone: true });
  const [card, token] = await Promise.all(laid.map((piece) => t.pinned(piece, phone)));
  const touch = await t.fingers(phone);
  const start = await t.camera(phone);
  const origin = await t.pixelAt(phone, { x: 0, y: 0 });
  const pixel = ({ x, y }) => ({ x: origin.x + x * start.zoom, y: origin.y + y * start.zoom });
  const swipe = async (from, to) => {
    await touch.down(from);
    await touch.move(to);
    await touch.up();
  };

  await touch.down(await t.pixelOf(phone, card));
  await expect(t.enlarged(phone)).toBeVisible();
  await touch.up();
  await expect(phone.locator('dialog[open]')).toHaveCount(1);
  await expect(phone.getByRole('menuitem').last()).toBeInViewport();
  const browsersOwn = await t.canvas(phone).evaluate((canvas) => ({
    menu: canvas.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
    selection: String(getSelection()),
  }));
  expect(browsersOwn).toEqual({ menu: false, selection: '' });
  await expect(card).toHaveText('the ace of spades, selected');
  await t.chooseFromMenu(phone, 'Turn right 60°');
  await expect(card).toContainText('turned 60°');

  // The finger lands beside the token each time, as fingers do.
  const stop = (turn) => ({ x: turn % 2 ? -60 : 0, y: turn * 4 });
  const beside = (turn) => pixel({ x: stop(turn).x + 12, y: stop(turn).y });
  for (let turn = 1; turn <= 20; turn++) {
    await swipe(beside(turn - 1), beside(turn));
    await t.expectAt(token, stop(turn));
  }

  await tool(phone, 'Pen').tap();
  await expect(option(phone, 'Done')).toBeVisible();
  await swipe(pixel({ x: -100, y: 0 }), pixel({ x: -100, y: 60 }));
  await expect(t.loose(host.page, 'ink')).toHaveCount(1);
  expect(await t.camera(phone)).toEqual(start);
});

test('a placeholder shimmers until its picture comes, and is still if it fails', async ({
  server,
  host,
  bob,
}) => {
  const { lay } = await stagehand(server, host);
  const held = [];
  await bob.route('**/slow.svg', (route) => held.push(route));
  const [slow, broken] = [
    { x: -100, y: 0 },
    { x: 100, y: 0 },
  ];
  const token = (image) => ({ kind: 'token', name: 'a stone', w: 100, h: 100, faces: [{ image }] });
  const missed = bob.waitForResponse('**/missing.svg');
  await lay(token('/standard/slow.svg'), slow);
  await lay(token('/standard/missing.svg'), broken);
  await missed;
  const aside = async ({ x, y }) => String(await colourAt(bob, { x: x + 30, y }));
  const seen = { slow: new Set(), broken: [] };
  await expect
    .poll(
      async () => {
        seen.broken.push(await aside(broken));
        return seen.slow.add(await aside(slow)).size;
      },
      { intervals: [50] },
    )
    .toBeGreaterThan(6);
  expect(new Set(seen.broken.slice(-3)).size).toBe(1);
  expect(await t.isPainted(bob, slow)).toBe(false);
  await held[0].continue({ url: `${server.url}/standard/stone/black.svg` });
  await expect.poll(() => t.isPainted(bob, slow)).toBe(true);
});
