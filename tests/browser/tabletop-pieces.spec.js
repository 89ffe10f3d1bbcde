import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const { test } = t;
const LEFT = { x: -100, y: 0 };
const RIGHT = { x: 150, y: 0 };
const BELOW = { x: 0, y: 130 };

test('a drawer gives pieces by drag, by click and in quantity', async ({ ann }) => {
  await expect(ann.getByText('The table is empty')).toBeVisible();
  await t.expectAt(await t.add(ann, 'Dice', 'Blue d20', RIGHT), RIGHT);
  await expect(ann.getByText('The table is empty')).toBeHidden();

  const chip = await t.openDrawer(ann, 'Chips', 'Red chip');
  await ann.getByLabel('Quantity').fill('12');
  await chip.click();
  await expect(t.loose(ann, 'token')).toHaveCount(12);
});

test('a drag shows live to others, who cannot take the piece until it is dropped', async ({
  ann,
  bob,
}) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  const seenByBob = await t.pinned(card, bob);
  await t.carry(ann, card, RIGHT);
  await expect(seenByBob).toContainText('held by Ann');
  await expect(bob.locator('.other-pointer')).toHaveText('Ann');
  await expect.poll(() => t.isPainted(bob, RIGHT)).toBe(true);

  await t.drag(bob, seenByBob, BELOW);
  await ann.mouse.up();
  await t.expectAt(seenByBob, RIGHT);
  await expect(seenByBob).not.toContainText('held');
  await t.drag(bob, seenByBob, BELOW);
  await t.expectAt(card, BELOW);
});

test('Escape puts a dragged piece back, and closing the tab frees one', async ({ ann, bob }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  const seenByBob = await t.pinned(card, bob);
  await t.carry(ann, card, RIGHT);
  await expect(seenByBob).toContainText('held by Ann');
  await ann.keyboard.press('Escape');
  await ann.mouse.up();
  await expect(seenByBob).not.toContainText('held');
  await expect.poll(() => t.isPainted(ann, LEFT)).toBe(true);
  await t.expectAt(card, LEFT);

  await t.carry(bob, seenByBob, RIGHT);
  await expect(card).toContainText('held by Bob');
  await bob.close();
  await expect(card).not.toContainText('held');
});

test('a piece waits where it was dropped, and goes back if that is refused', async ({ ann }) => {
  const chip = await t.add(ann, 'Chips', 'Red chip', LEFT);
  const refusals = {};
  await ann.routeWebSocket(/tables/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const { type, n, ref } = JSON.parse(text);
      const refusal = { type: 'error', code: 'conflict', message: 'Too slow.', n, ref };
      if (type === 'act' || type === 'grab')
        refusals[type] = () => socket.send(JSON.stringify(refusal));
      else server.send(text);
    });
  });
  await ann.reload();
  const place = await t.placeOf(chip);
  const aside = { x: place.x + 150, y: place.y };

  for (const [type, gesture] of [
    ['grab', t.carry],
    ['act', t.drag],
  ]) {
    await gesture(ann, chip, aside);
    await expect.poll(() => t.isPainted(ann, aside)).toBe(true);
    await expect.poll(() => refusals[type]).toBeDefined();
    refusals[type]();
    await expect.poll(() => t.isPainted(ann, place)).toBe(true);
    await ann.mouse.up();
  }
});

test('a box and Shift select several, which move together', async ({ ann }) => {
  const ace = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  const two = await t.add(ann, 'Cards', 'Two of spades', RIGHT);
  await t.drag(ann, { x: -200, y: -120 }, { x: 220, y: 20 });
  await expect(t.selected(ann)).toHaveCount(2);
  await expect(ann).toHaveTitle(/2 selected/);

  await t.withShift(ann, () => t.click(ann, ace));
  await expect(t.selected(ann)).toHaveText([/two of spades/]);
  await t.withShift(ann, () => t.click(ann, { x: LEFT.x, y: 20 }));
  await t.drag(ann, two, { x: 150, y: 60 });
  await t.expectAt(ace, { x: -100, y: 60 });
});

test('selecting brings to the front, and clicks pass through transparent pixels', async ({
  ann,
}) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  await t.add(ann, 'Chips', 'Red chip', LEFT);
  await t.click(ann, { x: LEFT.x + 22, y: 22 });
  await expect(t.pieces(ann)).toHaveText([/chip/, /ace of spades, selected/]);
  await t.command(ann, card, 'Send to back');
  await expect(t.pieces(ann)).toHaveText([/ace of spades/, /chip/]);
});

const WAYS = {
  key: (page, _piece, { key }) => page.keyboard.press(key),
  async menu(page, _piece, { label }) {
    await t.toolbarButton(page, 'More').click();
    await t.chooseFromMenu(page, label);
  },
  'context menu': (page, piece, { label }) => t.command(page, piece, label),
};

const COMMANDS = [
  { label: 'Flip', key: 'f', gives: /face-down/ },
  { label: 'Flip backwards', key: 'Shift+F', gives: /ace of spades/ },
  { label: 'Turn right 90°', key: 'e', gives: /turned 90°/ },
  { label: 'Turn right 60°', key: 'Shift+E', gives: /turned 150°/ },
  { label: 'Turn left 90°', key: 'q', gives: /turned 60°/ },
  { label: 'Turn left 60°', key: 'Shift+Q', gives: /spades, selected/ },
];

for (const [way, run] of Object.entries(WAYS)) {
  test(`commands work by ${way}`, async ({ ann }) => {
    const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
    await t.click(ann, card);
    for (const command of COMMANDS) {
      await run(ann, card, command);
      await expect(card).toHaveText(command.gives);
    }
    await run(ann, card, { label: 'Turn freely…', key: 'a' });
    await ann.getByRole('slider').fill('-25');
    await ann.keyboard.press('Enter');
    await expect(card).toContainText('turned 335°');
    await run(ann, card, { label: 'Delete', key: 'Delete' });
    await expect(card).toHaveCount(0);
  });
}

test('the handle turns freely', async ({ ann }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  await t.click(ann, card);
  const handle = ann.getByTitle('Drag to turn freely');
  await t.withShift(ann, () => t.drag(ann, handle, { x: LEFT.x + 100, y: -100 }));
  await expect(card).toContainText('turned 45°');
});

test('a double click flips a card and rolls a die', async ({ ann }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  const die = await t.add(ann, 'Dice', 'Red d100', RIGHT);
  await t.doubleClick(ann, card);
  await expect(card).toContainText('face-down');
  await expect(async () => {
    await t.doubleClick(ann, die);
    await expect(die).not.toContainText('showing 100', { timeout: 1000 });
  }).toPass();
});

test('keys act on the piece under the pointer, but not from a field or a dialog', async ({
  ann,
}) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  await t.hover(ann, card);
  await ann.getByRole('combobox').press('f');
  await t.canvas(ann).press('?');
  await expect(ann.getByRole('dialog')).toContainText('Flip backwards');
  await ann.keyboard.press('f');
  await ann.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await t.hover(ann, card);
  await ann.keyboard.press('e');
  await expect(card).toHaveText('the ace of spades, turned 90°');
});

test('the keyboard steps through pieces and nudges them', async ({ ann }) => {
  await t.add(ann, 'Cards', 'Ace of spades', LEFT);
  const die = await t.add(ann, 'Dice', 'Red d6', BELOW);
  const { x, y } = await t.placeOf(die);
  for (const key of ['n', 'n', 'ArrowRight', 'ArrowRight', 'ArrowUp'])
    await ann.keyboard.press(key);
  await expect.poll(() => t.placeOf(die)).toMatchObject({ x: x + 20, y: y - 10 });
});
