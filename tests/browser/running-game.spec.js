import { expect } from './fixtures.js';
import { notices, press, run, seat } from './running.js';
import { button, choose, memberRow } from './shell.js';
import * as t from './tabletop.js';

const { test } = t;

async function dealEveryone(page, count) {
  await run(page, '/add deck of cards');
  await t.deal(page, t.loose(page, 'deck'), count);
  await expect(t.handCards(page)).toHaveCount(count);
}

test('a game master prepares a scene, previews as a player, and shows it', async ({ ann, bob }) => {
  await dealEveryone(ann, 2);
  await choose(ann, 'Options for Ann', 'Make game master');
  await expect(memberRow(bob, 'Ann')).toContainText('game master');
  await expect(seat(bob, 'Ann')).toHaveAccessibleName(/game master/);
  await expect(button(bob, 'Reset to set-up')).toBeHidden();
  const bobsCards = await t.handNames(bob);

  const whereabouts = ann.getByRole('region', { name: 'Scene', exact: true });
  await button(ann, 'Scenes').click();
  await ann.getByLabel('New scene').fill('Crypt');
  await press(ann, 'Enter');
  await expect(whereabouts).toContainText('Preparing Crypt; players see');
  await run(ann, '/add red d20');
  await expect(t.pieces(ann)).toHaveText([/red d20/]);

  await button(ann, 'Preview as a player').click();
  await expect(t.loose(ann, 'deck')).toHaveCount(1);
  await ann.reload();
  await expect(t.loose(ann, 'deck')).toHaveCount(1);
  for (const page of [ann, bob]) await expect(t.loose(page, 'die')).toHaveCount(0);
  await button(ann, 'Back to my seat').click();

  await button(ann, 'Show it').click();
  await expect(t.pieces(bob)).toHaveText([/red d20/]);
  expect(await t.handNames(bob)).toEqual(bobsCards);

  await button(ann, 'Scenes').click();
  await choose(ann, 'Options for Crypt', 'Rename');
  await ann.getByLabel('Name', { exact: true }).fill('Tomb');
  await press(ann, 'Enter');
  await expect(whereabouts).toContainText('With the players in Tomb');
  await button(ann, /^Show .* to everybody/).click();
  await choose(ann, 'Options for Tomb', 'Delete');
  await button(ann, 'Delete').click();
  await expect(ann.getByRole('list', { name: 'Scenes' }).getByRole('listitem')).toHaveCount(1);
  await expect(t.loose(bob, 'deck')).toHaveCount(1);
});

test('one person plays two seats, each with its own hand, through a reload', async ({ ann }) => {
  const mySeat = (name) => button(ann.getByRole('group', { name: 'My seats' }), name);
  await choose(ann, 'Table menu', 'Play one more seat');
  await expect(mySeat('Ann 2')).toHaveAttribute('aria-pressed', 'true');
  await dealEveryone(ann, 2);
  const second = await t.handNames(ann);

  await mySeat('Ann').click();
  await expect(seat(ann, 'Ann, you')).toBeVisible();
  const first = await t.handNames(ann);
  expect(new Set([...first, ...second]).size).toBe(4);

  await press(ann, 'Alt+p');
  await expect.poll(() => t.handNames(ann)).toEqual(second);
  await ann.reload();
  await expect.poll(() => t.handNames(ann)).toEqual(second);

  await choose(ann, 'Table menu', 'Give up the seat Ann 2');
  await expect.poll(() => t.handNames(ann)).toEqual(first);
  await expect(t.loose(ann, 'container')).toContainText('2 things');
});

test('the timeline goes both ways and changes nothing, until the host continues', async ({
  ann,
  bob,
}) => {
  const timeline = (page) => page.getByRole('region', { name: 'Timeline' });
  await run(ann, '/add red d6');
  await dealEveryone(ann, 1);
  await run(bob, '/add blue d6');
  await expect(t.loose(bob, 'die')).toHaveCount(2);
  const [cards, view] = [await t.handNames(bob), await t.camera(bob)];

  await button(bob, 'Timeline').click();
  await button(bob, 'Step back').click();
  await expect(timeline(bob)).toContainText(/Ann dealt/);
  await expect(t.loose(bob, 'die')).toHaveCount(1);
  expect(await t.handNames(bob)).toEqual(cards);
  expect(await t.camera(bob)).toEqual(view);
  await expect(button(bob, 'Continue from here')).toBeHidden();
  await run(bob, '/zoom in');
  await bob.getByRole('combobox').fill('/cleartable');
  await press(bob, 'Enter');
  await expect(bob.getByRole('alert')).toContainText('This is a replay');

  await run(ann, '/add white d6');
  await timeline(bob).getByRole('slider').press('Home');
  await expect(t.pieces(bob)).toHaveCount(0);
  await expect(t.handCards(bob)).toHaveCount(0);
  for (const speed of [1, 2, 4]) await button(bob, `Speed: ${speed}×`).click();
  await button(bob, 'Play').click();
  await expect(t.loose(bob, 'die')).toHaveCount(3);
  await expect(button(bob, 'Play')).toBeVisible();
  await button(timeline(bob), 'Back to live').click();

  await t.canvas(ann).focus();
  await press(ann, '[', '[', '[', '[', '[', ']');
  await expect(timeline(ann)).toContainText('Ann added a red d6');
  await button(ann, 'Continue from here').click();
  await button(ann, 'Continue').click();
  await expect(timeline(ann)).toBeHidden();
  await expect(t.pieces(bob)).toHaveText([/red d6/]);
  await button(notices(bob), 'Restore').click();
  await expect.poll(() => t.handNames(bob)).toEqual(cards);
});

test('a hand outlasts a reload and a sleep, and is crated only after the grace period', async ({
  ann,
  sit,
  host,
}) => {
  const bob = await sit('Bob', { phone: true });
  await dealEveryone(ann, 5);
  await expect(t.handCards(bob)).toHaveCount(5);
  const cards = await t.handNames(bob);
  const address = bob.url();

  await bob.reload();
  await expect.poll(() => t.handNames(bob)).toEqual(cards);
  await bob.goto('about:blank');
  await expect(memberRow(ann, 'Bob').getByRole('img', { name: 'away' })).toBeVisible();
  await bob.goto(address);
  await expect.poll(() => t.handNames(bob)).toEqual(cards);
  await expect(seat(ann, 'Bob')).toHaveAccessibleName('Bob, 5 cards');
  await expect(ann.getByRole('log', { name: 'Log' })).not.toContainText('crate');

  await choose(ann, 'Table menu', 'Table settings');
  await ann.getByLabel('Keep an absent player’s hand for').selectOption('5 minutes');
  await button(ann, 'Save').click();
  await expect.poll(() => host.frames.some((frame) => frame.includes('"grace":300'))).toBe(true);

  await host.api('PATCH', `/api/tables/${address.split('/').at(-1)}`, { grace: 1 });
  await bob.goto('about:blank');
  await expect(t.loose(ann, 'container', 'Bob')).toContainText('5 things');
  await bob.goto(address);
  await expect.poll(() => t.handNames(bob)).toEqual(cards);
});

test('a piece moved over a stalled link brings a warning, and then counts once', async ({
  ann,
  bob,
}) => {
  let stalled = false;
  let line;
  await ann.routeWebSocket(/ws\/tables/, (socket) => {
    const server = socket.connectToServer();
    line = socket;
    socket.onMessage((frame) => stalled || server.send(frame));
  });
  await ann.reload();
  await run(ann, '/add red d6');
  const die = await t.pinned(t.loose(ann, 'die'));
  const { x, y } = await t.placeOf(die);
  const goal = { x: x + 120, y };

  stalled = true;
  await t.drag(ann, die, goal);
  await expect(ann.getByRole('alert')).toContainText(/Reconnecting|not confirmed/);
  await t.expectAt(t.loose(bob, 'die'), { x, y });
  stalled = false;
  await line.close();
  for (const page of [ann, bob]) await t.expectAt(t.loose(page, 'die'), goal);
  await expect(ann.getByRole('alert')).toBeHidden();

  await button(ann, 'Undo').click();
  await t.expectAt(t.loose(bob, 'die'), { x, y });
});
