import { expect } from './fixtures.js';
import * as t from './tabletop.js';

const { test } = t;
const DECK = { x: -100, y: 0 };
const FREE = { x: 150, y: 0 };

function addDeck(page) {
  return t.add(page, 'Cards', 'Deck of cards', DECK);
}

async function holdCards(page, count) {
  const deck = await addDeck(page);
  await t.deal(page, deck, count);
  await expect(t.handCards(page)).toHaveCount(count);
  return deck;
}

test('a deck moves by its rim, gives its top card, and centres what is dropped on it', async ({
  ann,
}) => {
  const deck = await addDeck(ann);
  await t.drag(ann, t.topCards(ann), FREE);
  await expect(deck).toContainText('51 cards');
  await t.toolbarButton(ann, 'Flip').click();
  await expect(t.loose(ann, 'card')).not.toContainText('face-down');

  await t.drag(ann, t.loose(ann, 'card'), { x: DECK.x + 30, y: 40 });
  await expect(deck).toContainText('52 cards');
  await expect(t.topCards(ann)).toContainText('face-down');
  await t.drag(ann, deck, { x: DECK.x - 58, y: 80 });
  await t.expectAt(t.topCards(ann), { x: DECK.x, y: 80 });
});

test('a deck is drawn from, turned, shuffled, dealt and recalled', async ({ ann, bob }) => {
  const deck = await addDeck(ann);
  await t.hover(ann, t.topCards(ann));
  for (const left of [51, 50]) {
    await ann.keyboard.press('d');
    await expect(deck).toContainText(`${left} cards`);
  }
  await t.doubleClick(ann, t.topCards(ann));
  await expect(t.otherHand(bob, 'Ann')).toHaveAccessibleName('Ann, 3 cards');

  await t.command(ann, deck, 'Flip');
  await expect(t.topCards(bob)).not.toContainText('face-down');
  await t.command(ann, deck, 'Turn all to their backs');
  await expect(t.topCards(bob)).toContainText('face-down');

  const top = await t.pinned(t.topCards(ann));
  await t.click(ann, top);
  await t.toolbarButton(ann, 'Shuffle').click();
  await expect(top).toHaveCount(0);
  await t.toolbarButton(ann, 'Deal').click();
  await ann.getByRole('button', { name: 'Deal 5 each' }).click();
  await expect(t.handCards(bob)).toHaveCount(5);
  await t.toolbarButton(ann, 'Recall').click();
  await expect(t.otherHand(ann, 'Bob')).toHaveAccessibleName('Bob, 0 cards');
  await expect(deck).toContainText('52 cards');
});

test('a card is put on a deck without dragging, face down like the rest', async ({ ann }) => {
  const deck = await holdCards(ann, 2);
  await t.command(ann, t.handCards(ann).first(), 'Put on a deck…');
  await t.chooseFromMenu(ann, 'On a deck of cards, 50 cards, face down');
  await expect(deck).toContainText('51 cards');
  await t.click(ann, t.handCards(ann));
  await ann.keyboard.press('o');
  await ann.getByRole('menuitem').press('Enter');
  await expect(deck).toContainText('52 cards');
  await expect(t.topCards(ann)).toContainText('face-down');
});

test('cards are gathered into a deck', async ({ ann }) => {
  await t.add(ann, 'Cards', 'Ace of spades', DECK);
  await t.add(ann, 'Cards', 'Two of spades', FREE);
  await ann.keyboard.press('Control+a');
  await t.toolbarButton(ann, 'Gather').click();
  await expect(t.loose(ann, 'deck')).toContainText('2 cards');
});

test('a deck key reaches the deck under the pointer while a chip is selected', async ({ ann }) => {
  const deck = await addDeck(ann);
  await t.click(ann, await t.add(ann, 'Chips', 'Red chip', FREE));
  await t.hover(ann, deck);
  await ann.keyboard.press('d');
  await expect(t.handCards(ann)).toHaveCount(1);
});

test('a card dragged into my hand vanishes for the others', async ({ ann, bob }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', DECK);
  await expect(t.pieces(bob)).toHaveCount(1);
  await t.drag(ann, card, t.hand(ann));
  await expect(t.handCards(ann)).toHaveAccessibleName('the ace of spades');
  await expect(t.pieces(bob)).toHaveCount(0);
  await expect(t.otherHand(bob, 'Ann')).toHaveAccessibleName('Ann, 1 card');
});

test('dragging within my hand reorders it, and sends nothing for others to watch', async ({
  ann,
}) => {
  const sent = [];
  ann.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  await holdCards(ann, 3);
  await ann.reload();
  await expect(t.handCards(ann)).toHaveCount(3);
  const [first, second, third] = await t.handNames(ann);
  await t.drag(ann, t.handCards(ann).last(), t.handCards(ann).first());
  await expect.poll(() => t.handNames(ann)).toEqual([third, first, second]);
  expect(sent.join()).toContain('"take"');
  expect(sent.join()).not.toMatch(/"grab"|"dx"/);
});

test('the switch plays face down, and Shift does the opposite', async ({ ann, bob }) => {
  await holdCards(ann, 4);
  const names = await t.handNames(ann);
  const playTo = async (x) => {
    const count = await t.handCards(ann).count();
    await t.drag(ann, t.handCards(ann).first(), { x, y: 0 });
    await expect(t.handCards(ann)).toHaveCount(count - 1);
  };
  await playTo(50);
  await t.withShift(ann, () => playTo(100));
  await ann.getByRole('switch', { name: 'Play face down' }).click();
  await playTo(150);
  await t.withShift(ann, () => playTo(200));
  await expect(t.loose(bob, 'card')).toHaveText([names[0], /face-down/, /face-down/, names[3]]);
});

test('a hand is played by keyboard alone', async ({ ann }) => {
  await holdCards(ann, 3);
  const [first, second, third] = await t.handNames(ann);
  for (const key of ['Escape', 'h', '.']) await ann.keyboard.press(key);
  await expect.poll(() => t.handNames(ann)).toEqual([second, first, third]);
  for (const key of ['ArrowRight', 'Enter']) await ann.keyboard.press(key);
  await expect(t.loose(ann, 'card')).toHaveText([third]);
  await expect(t.handCards(ann).last()).toBeFocused();
  for (const key of ['Space', 'ArrowLeft', 'Space', 'Shift+P']) await ann.keyboard.press(key);
  await expect(t.loose(ann, 'card', 'face-down')).toHaveCount(2);
});

test('hovering enlarges a card, on the table and in my hand', async ({ ann }) => {
  const card = await t.add(ann, 'Cards', 'Ace of spades', DECK);
  await t.hover(ann, card);
  await expect(t.enlarged(ann)).toHaveAccessibleName(/ace of spades/);
  await ann.keyboard.press('t');
  await expect(t.enlarged(ann)).toBeHidden();
  await t.hover(ann, t.handCards(ann));
  await expect(t.enlarged(ann)).toBeVisible();
});
