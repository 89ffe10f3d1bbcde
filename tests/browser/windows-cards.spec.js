// Bags, decks and hands: what their windows and commands show, and to whom.
import { expect } from './fixtures.js';
import * as t from './tabletop.js';
import * as w from './windows.js';

const { test } = t;
const TILES = ['apple', 'birch', 'cedar', 'damson'];

function tile(name) {
  const faces = [{ image: '/standard/cards/back.svg', text: name[0] }];
  return { look: { kind: 'token', name: `the ${name} tile`, w: 50, h: 50, faces } };
}

/** Everything that a page's sockets receive from now on, and after its next load. */
function recordFrames(page) {
  const frames = [];
  page.on('websocket', (socket) => socket.on('framereceived', (got) => frames.push(got.payload)));
  return frames;
}

test('a tile is drawn from a bag, and the rest stay unknown', async ({ ann, bob }) => {
  const frames = recordFrames(bob);
  await bob.reload();
  const knownToBob = () => TILES.filter((name) => frames.join().includes(name));
  await w.stockDrawer(ann, 'Tiles', { Bag: { design: 'bag/red', holds: TILES.map(tile) } });
  const bag = await t.add(ann, 'Tiles', 'Bag', { x: -150, y: 0 });

  await t.command(bob, await t.pinned(bag, bob), 'Take at random');
  const mark = bob.getByRole('button', { name: /^Question mark/ });
  await t.drag(bob, mark, { x: 100, y: -50 });
  await w.expectAccessible(bob);
  await w.button(bob, 'Cancel').click();
  await expect(mark).toBeHidden();
  expect(knownToBob()).toEqual([]);

  await bob.keyboard.press('j');
  await t.drag(bob, mark, { x: 100, y: -50 });
  await w.button(bob, 'Take it').click();
  const drawn = t.loose(ann, 'token');
  await t.expectAt(drawn, { x: 100, y: -50 });
  await expect(t.loose(bob, 'token')).toHaveCount(1);
  const name = (await drawn.textContent()).split(' ')[1];

  await t.command(ann, bag, 'Draw into my hand');
  await t.doubleClick(ann, bag);
  const inside = w.windowNamed(ann, 'a red bag');
  await expect(w.thumbs(inside)).toHaveCount(2);
  await t.drag(ann, t.handCards(ann), inside);
  await expect(w.thumbs(inside)).toHaveCount(3);
  await expect(t.loose(bob, 'container')).toContainText('3 things');
  expect(knownToBob()).toEqual([name]);

  await t.doubleClick(bob, t.loose(bob, 'container'));
  await expect(inside).toContainText('Also looking: Bob');
  await t.drag(ann, await t.openDrawer(ann, 'Bags', 'Blue bag'), inside);
  await inside.getByRole('button', { name: /blue bag/ }).click();
  const nested = w.windowNamed(ann, 'a blue bag');
  await t.drag(ann, inside.getByRole('button', { name: /tile$/ }).first(), nested);
  await expect(w.thumbs(nested)).toHaveCount(1);
  await w.expectAccessible(ann);
  await w.thumbs(nested).press('Enter');
  await expect(t.loose(bob, 'token')).toHaveCount(2);
  await w.button(inside, 'Dump out').click();
  await expect(t.loose(bob, 'token')).toHaveCount(4);
});

test('a deck is peeked at and searched, and a card is shown to one', async ({ ann, bob, sit }) => {
  const cy = await sit('Cy');
  const deck = await t.add(ann, 'Cards', 'Deck of cards', { x: -150, y: 0 });
  await t.command(ann, deck, 'Shuffle');
  await ann.keyboard.press('k');
  await w.button(ann, 'Peek at 3').click();
  const peeked = w.windowNamed(ann, 'Peeking at 3 cards').getByRole('listitem');
  await expect(peeked).toHaveCount(3);
  const top = await peeked.allTextContents();

  await ann.keyboard.press('Shift+S');
  const search = w.windowNamed(ann, 'a deck of cards');
  await expect(w.thumbs(search).first()).toHaveAccessibleName(top[0]);
  await w.expectAccessible(ann);
  await search.getByLabel('Filter').fill('queen');
  await expect(w.thumbs(search)).toHaveCount(4);
  await w.button(search, 'the queen of hearts').click();
  await w.button(search, 'the queen of clubs').press('Enter');
  await expect.poll(() => t.handNames(ann)).toEqual(['the queen of hearts', 'the queen of clubs']);
  await t.command(ann, w.button(search, 'the queen of spades'), 'Lay face down');
  await expect(t.loose(bob, 'card')).toHaveCount(1);
  await w.button(search, 'Close a deck of cards').click();
  await expect(search).toBeHidden();
  await expect(bob.getByRole('log', { name: 'Log' }).getByText(/shuffled/)).toHaveCount(2);

  await t.command(cy, t.loose(cy, 'card'), 'Peek');
  await expect(w.windowNamed(cy, 'Peeking at 1 card')).toContainText('the queen of spades');
  await t.command(ann, t.handCards(ann).first(), 'Show…');
  await ann.getByRole('dialog').getByLabel('Bob').check();
  await w.expectAccessible(ann);
  await w.button(ann, 'Show only them').click();
  await expect(w.windowNamed(bob, 'Ann shows 1 card')).toContainText('the queen of hearts');

  await t.canvas(cy).press('Escape');
  await cy.keyboard.press('j');
  await t.chooseFromMenu(cy, 'From Ann, 2 cards');
  await expect(t.handCards(cy)).toHaveAccessibleName(/queen/);
  await expect(w.windowNamed(cy, 'Ann shows 1 card')).toBeHidden();
  await t.command(cy, t.handCards(cy), 'Put under a deck…');
  await t.chooseFromMenu(cy, 'Under a deck of cards, 49 cards');
  await t.command(cy, t.loose(cy, 'deck'), 'Cut into two piles…');
  await w.button(cy, 'Cut off 10').click();
  await expect(t.loose(bob, 'deck')).toHaveText([/40 cards/, /10 cards/]);
});

test("somebody's crate opens only after a warning, and shows their cards", async ({ ann, bob }) => {
  await t.deal(ann, await t.add(ann, 'Cards', 'Deck of cards', { x: -150, y: 0 }), 2);
  await expect(t.handCards(bob)).toHaveCount(2);
  const held = await t.handNames(bob);
  await ann.getByRole('button', { name: /Bob/ }).last().click();
  await ann.getByRole('menuitem', { name: /observer/ }).click();

  await t.doubleClick(ann, t.loose(ann, 'container'));
  await expect(ann.getByRole('dialog')).toContainText('no longer go back to its owner');
  await w.button(ann, 'Open it').click();
  const crate = ann.getByRole('region', { name: /crate/ });
  for (const name of held) await expect(w.button(crate, name)).toBeVisible();
});

test('a card game is played by touch alone on a phone', async ({ ann, sit }) => {
  const pia = await sit('Pia', { phone: true });
  const finger = await t.fingers(pia);
  const tap = async (target) => {
    const { x, y } = await t.pixelOf(pia, target);
    await pia.touchscreen.tap(x, y);
  };
  const choose = (name) => pia.getByRole('menuitem', { name, exact: true }).tap();
  async function slide(from, to) {
    const [start, end] = [await t.pixelOf(pia, from), await t.pixelOf(pia, to)];
    // Sent together, so that a slow machine cannot make a long press of them.
    await Promise.all([finger.down(start), finger.move({ x: start.x, y: start.y - 30 })]);
    await finger.move(end);
    // The finger rests before it lifts. Otherwise Chromium sees a fling, and drops the next tap.
    await pia.waitForTimeout(120);
    await finger.up();
  }

  await w.button(pia, 'Drawers').tap();
  await w.expectAccessible(pia);
  await w.button(pia, 'Cards').tap();
  await w.expectAccessible(pia);
  const sheet = w.windowNamed(pia, 'Cards drawer');
  const { height } = await sheet.boundingBox();
  await slide(sheet.getByRole('heading'), { x: 0, y: 0 });
  await expect.poll(async () => (await sheet.boundingBox()).height).toBeGreaterThan(height + 50);
  await slide(w.button(pia, 'Deck of cards'), { x: 0, y: -130 });
  await w.button(pia, 'Close Cards drawer').tap();
  const deck = t.loose(pia, 'deck');
  await tap(deck);
  await t.toolbarButton(pia, 'Shuffle').tap();
  await t.toolbarButton(pia, 'Deal').tap();
  await w.button(pia, 'Deal 7 each').tap();
  await expect(t.handCards(pia)).toHaveCount(7);
  await expect(t.handCards(ann)).toHaveCount(7);

  const suits = ['spades', 'hearts', 'diamonds', 'clubs'];
  const ranks = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
  const order = suits.flatMap((suit) => ranks.map((rank) => `the ${rank} of ${suit}`));
  const dealt = await t.handNames(pia);
  const sorted = order.filter((name) => dealt.includes(name));
  await w.button(pia, 'Sort, show or draw').tap();
  await choose('Sort by suit');
  await expect.poll(() => t.handNames(pia)).toEqual(sorted);

  await slide(t.handCards(pia).first(), { x: -70, y: 70 });
  await expect(t.loose(ann, 'card', sorted[0])).toHaveCount(1);
  await tap(t.handCards(pia).first());
  await t.toolbarButton(pia, 'Play face down').tap();
  await expect(t.loose(ann, 'card')).toHaveCount(2);
  await expect(t.loose(ann, 'card', sorted[1])).toHaveCount(0);
  await finger.down(await t.pixelOf(pia, t.loose(pia, 'card').last()));
  await expect(pia.getByRole('menu')).toBeVisible();
  await finger.up();
  await choose('Flip');
  await expect(t.loose(ann, 'card', sorted[1])).toHaveCount(1);

  await tap(deck);
  await t.toolbarButton(pia, 'Draw').tap();
  await expect(t.otherHand(ann, 'Pia')).toHaveAccessibleName(/Pia, 6 cards/);
  await t.canvas(ann).press('Shift+H');
  await w.button(ann, 'Show everybody').click();
  await expect(w.windowNamed(pia, 'Ann shows 7 cards').getByRole('listitem')).toHaveCount(7);
  await w.expectAccessible(pia);
  expect(await pia.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
