// The whole product at once: three people, three browsers, one hand of poker.
import { expect, PASSWORD, PHONE, test } from './fixtures.js';
import { arriveAsGuest, button, chatLog, fillAccount, invitationLink, say } from './shell.js';
import {
  click,
  command,
  deal,
  doubleClick,
  drag,
  enlarged,
  expectAt,
  handCards,
  handNames,
  loose,
  otherHand,
  pieces,
  pinned,
  topCards,
} from './tabletop.js';

const POT = { x: 0, y: 110 };
const FLOP = [-170, -60, 50].map((x) => ({ x, y: -70 }));

/** Every card that a visitor's sockets were ever told the face of, by name and by picture. */
function cardsHeardOf({ frames }) {
  const heard = frames.join('\n');
  const names = heard.match(/the \w+ of (spades|hearts|diamonds|clubs)/g) ?? [];
  const pictures = heard.match(/cards\/(?!back)\w+\.svg/g) ?? [];
  return { names: new Set(names), pictures: new Set(pictures).size };
}

function expectHeardOnly(visitor, cards) {
  expect(cardsHeardOf(visitor)).toEqual({ names: new Set(cards), pictures: cards.length });
}

async function registerAtTheDoor(page, name) {
  await page.goto('/');
  await fillAccount(page, name, PASSWORD);
  await page.getByLabel('Display name').press('Enter');
  await expect(button(page, 'New table')).toBeVisible();
}

async function startPoker(page) {
  await button(page, 'New table').click();
  await page.getByRole('radio', { name: /^Poker/ }).check();
  await page.getByLabel('Table name').fill('Friday poker');
  await button(page, 'Create table').click();
}

async function turnUpFlop(page) {
  for (const [laid, place] of FLOP.entries()) {
    await drag(page, topCards(page), place);
    await expect(loose(page, 'card')).toHaveCount(laid + 1);
    await doubleClick(page, loose(page, 'card', 'face-down'));
    await expect(loose(page, 'card', 'face-down')).toHaveCount(0);
  }
}

async function namesOnTable(page) {
  const described = await loose(page, 'card').allTextContents();
  return described.map((text) => text.match(/the \w+ of \w+/i)[0].toLowerCase()).sort();
}

/** For the README. */
async function takePicture(page, path) {
  await click(page, loose(page, 'deck', 'deck of cards'));
  await expect(enlarged(page)).toHaveCount(0);
  await page.screenshot({ path });
}

test('an account holder, a guest and an observer play through a reload and a crash', async ({
  visitor,
  server,
}) => {
  test.slow();
  const [host, guest, observer] = [await visitor(), await visitor(), await visitor(PHONE)];
  const [ann, bob, eve] = [host.page, guest.page, observer.page];
  const deck = (page) => loose(page, 'deck', 'deck of cards');

  await test.step('they sit down', async () => {
    await registerAtTheDoor(ann, 'Ann');
    await startPoker(ann);
    await arriveAsGuest(bob, await invitationLink(ann, 'play'), 'Bob');
    await arriveAsGuest(eve, await invitationLink(ann, 'watch'), 'Eve');
    await expect(chatLog(ann)).toContainText('Bob sat down to play.');
    await expect(chatLog(ann)).toContainText('Eve came to watch.');
  });

  const [annsCards, bobsCards] = await test.step('Ann shuffles and deals', async () => {
    await command(ann, deck(ann), 'Shuffle');
    await deal(ann, deck(ann), 2);
    for (const page of [ann, bob]) await expect(handCards(page)).toHaveCount(2);
    await expect(otherHand(eve, 'Bob')).toHaveAccessibleName('Bob, 2 cards');
    return [await handNames(ann), await handNames(bob)];
  });

  await test.step('they bet with dice', async () => {
    const die = await pinned(loose(bob, 'die', 'red d6'));
    await drag(bob, die, POT);
    await expectAt(await pinned(die, eve), POT);
    await doubleClick(bob, die);
    await expect(ann.getByRole('log', { name: 'Log' })).toContainText(/Bob rolled a red d6: [1-6]/);
    await say(ann, 'I see that, and raise [1d6+1]');
    await expect(chatLog(bob)).toContainText(/raise \[1d6\+1]=>\[\([1-6]\)\+1=[2-7]]/);
  });

  await test.step('Bob reloads in mid-hand', async () => {
    await bob.reload();
    await expect.poll(() => handNames(bob)).toEqual(bobsCards);
    await expect(chatLog(bob)).toContainText('I see that');
  });

  await turnUpFlop(ann);
  const flop = await namesOnTable(ann);

  await test.step('the server is killed, and Bob bets while it is down', async () => {
    await server.kill();
    await expect(ann.getByRole('alert')).toContainText('Reconnecting');
    const die = await pinned(loose(bob, 'die', 'blue d6'));
    await click(bob, die);
    await bob.keyboard.press('r');
    await server.start();

    for (const page of [ann, bob, eve]) await expect(page.getByRole('alert')).toHaveCount(0);
    const log = ann.getByRole('log', { name: 'Log' });
    await expect(log.getByText(/rolled a blue d6/)).toHaveCount(1);
    expect([await handNames(ann), await handNames(bob)]).toEqual([annsCards, bobsCards]);
    expect(await namesOnTable(eve)).toEqual(flop);
  });

  if (process.env.SCREENSHOT) await takePicture(ann, process.env.SCREENSHOT);

  await test.step('Bob folds, and Ann shows her hand', async () => {
    for (const left of [1, 0]) {
      await command(bob, handCards(bob).first(), 'Play face down');
      await expect(handCards(bob)).toHaveCount(left);
    }
    await expect(loose(eve, 'card', 'face-down')).toHaveCount(2);
    expectHeardOnly(guest, [...flop, ...bobsCards]);
    expectHeardOnly(observer, flop);

    for (const left of [1, 0]) {
      await command(ann, handCards(ann).first(), 'Play face up');
      await expect(handCards(ann)).toHaveCount(left);
    }
    for (const page of [bob, eve]) await expect(pieces(page, annsCards[1])).toHaveCount(1);
  });

  expectHeardOnly(host, [...flop, ...annsCards]);
  expectHeardOnly(guest, [...flop, ...annsCards, ...bobsCards]);
  expectHeardOnly(observer, [...flop, ...annsCards]);
});
