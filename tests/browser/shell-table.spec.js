import { expect } from './fixtures.js';
import {
  arriveAsGuest,
  button,
  chatLog,
  choose,
  heading,
  invitationLink,
  say,
  startTable,
  tab,
  test,
} from './shell.js';
import { add, canvas, click, loose } from './tabletop.js';

const CLEAR_SPOT = { x: 220, y: 0 };

function addDie(page) {
  return add(page, 'Dice', 'Red d6', CLEAR_SPOT);
}

test('open tables follow the address, mark unread chat and survive a reload', async ({
  ann,
  bob,
}) => {
  const first = await startTable(ann, 'First');
  await tab(ann, 'Lobby').click();
  await startTable(ann, 'Second');
  await bob.goto(first);
  await expect(heading(bob, 'First')).toBeVisible();
  await say(bob, 'over here');
  await expect(tab(ann, 'First')).toHaveAccessibleName('First 1 unread');

  await ann.reload();
  await tab(ann, 'First').click();
  await expect(ann).toHaveURL(first);
  await expect(chatLog(ann)).toContainText('Bob: over here');
  await ann.goBack();
  await expect(heading(ann, 'Second')).toBeVisible();
  await button(ann, 'Close the tab Second').click();
  await expect(ann.getByRole('region', { name: 'My tables' })).toContainText('Second');
});

test('keys undo and redo, the log tells, and a save brings the table back', async ({ ann }) => {
  await startTable(ann, 'Poker');
  const die = await addDie(ann);
  await expect(ann.getByRole('log', { name: 'Log' })).toContainText(/Ann .*d6/);
  await click(ann, die);
  await expect(ann).toHaveTitle('Poker · Ann’s table · 1 selected · Toybox');
  await ann.keyboard.press('Control+z');
  await expect(loose(ann, 'die')).toHaveCount(0);
  await ann.keyboard.press('Control+y');
  await expect(loose(ann, 'die')).toHaveCount(1);

  await choose(ann, 'Table menu', 'Saves');
  await ann.getByLabel('Name of the save').fill('One die');
  await button(ann, 'Save').click();
  await expect(ann.getByRole('list', { name: 'Saves' })).toContainText('One die');
  await ann.keyboard.press('Escape');
  await button(ann, 'Undo').click();
  await expect(loose(ann, 'die')).toHaveCount(0);
  await choose(ann, 'Table menu', 'Saves');
  await button(ann, 'Load One die').click();
  await button(ann, 'Load').click();
  await expect(loose(ann, 'die')).toHaveCount(1);

  await choose(ann, 'Table menu', 'Saves');
  await button(ann, 'Delete One die').click();
  await button(ann, 'Delete').click();
  await expect(button(ann, 'Load One die')).toHaveCount(0);
  await expect(ann.getByRole('list', { name: 'Automatic saves' })).toContainText('Before loading');
});

test('a host who cannot undo is offered a rewind', async ({ ann, bob }) => {
  await startTable(ann, 'Poker');
  await bob.goto(await invitationLink(ann, 'play'));
  await addDie(bob);
  await button(ann, 'Undo').click();
  await button(ann, 'Rewind').click();
  await expect(loose(bob, 'die')).toHaveCount(0);
});

test('an action whose answer is lost brings a warning, and counts once', async ({ ann }) => {
  let cut = false;
  let line;
  await ann.routeWebSocket(/ws\/tables/, (socket) => {
    line = socket;
    socket.connectToServer().onMessage((frame) => cut || socket.send(frame));
  });
  await ann.reload();
  await startTable(ann, 'Poker');
  await addDie(ann);
  await addDie(ann);

  cut = true;
  await button(ann, 'Undo').click();
  await expect(ann.getByRole('alert')).toContainText(/Reconnecting|not confirmed/);
  cut = false;
  await line.close();
  await expect(ann.getByRole('alert')).toBeHidden();
  await expect(loose(ann, 'die')).toHaveCount(1);
});

test('a move made while the server is down arrives when it is back', async ({ ann, server }) => {
  await startTable(ann, 'Poker');
  await addDie(ann);
  await server.kill();
  await button(ann, 'Undo').click();
  await expect(ann.getByRole('alert')).toContainText('Reconnecting');
  await server.start();
  await expect(loose(ann, 'die')).toHaveCount(0);
  await expect(ann.getByRole('alert')).toBeHidden();
});

test('a table carries on by itself after the server is restarted', async ({ ann, server }) => {
  await startTable(ann, 'Poker');
  await addDie(ann);
  await server.stop();
  await expect(ann.getByRole('alert')).toContainText('Reconnecting');
  await server.start();
  await expect(ann.getByRole('alert')).toBeHidden();
  await button(ann, 'Undo').click();
  await expect(loose(ann, 'die')).toHaveCount(0);
});

test('on a phone the table keeps the screen, and chat waits behind a mark', async ({
  ann,
  stranger,
}) => {
  await stranger.setViewportSize({ width: 390, height: 844 });
  await startTable(ann, 'Poker');
  await arriveAsGuest(stranger, await invitationLink(ann, 'watch'), 'Gus');
  await expect(canvas(stranger)).toBeVisible();
  expect((await canvas(stranger).boundingBox()).height).toBeGreaterThan(844 / 2);

  await say(ann, 'welcome');
  await button(stranger, 'Chat 1 unread').click();
  await expect(chatLog(stranger)).toContainText('Ann: welcome');
  await expect(button(stranger, 'Chat')).toBeVisible();
});
