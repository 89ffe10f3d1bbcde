import { readFileSync } from 'node:fs';
import { ROOT } from '../support/server.js';
import { expect, test } from './fixtures.js';
import { playOut, result } from './script.js';
import { button } from './shell.js';
import { bench, editor, openFile, saved, startFrom, type } from './workshop.js';

function tutorialFile(name) {
  const tutorial = readFileSync(`${ROOT}/docs/script-tutorial.md`, 'utf8');
  const blocks = [...tutorial.matchAll(/```lua\n-- (\S+)\n(.*?)```/gs)];
  return blocks.flatMap(([, file, code]) => (file === name ? [code] : [])).join('\n');
}

async function command(page, line) {
  await page.getByRole('textbox', { name: 'Your command' }).fill(line);
  await page.keyboard.press('Enter');
}

test('the tutorial’s dice game is written, played against a bot and recorded', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, 'Dice or card game');
  await type(page, 'all', tutorialFile('server.lua'));
  await openFile(page, 'run.lua');
  await type(page, 'all', tutorialFile('run.lua'));
  await button(page, 'Try it').click();
  await playOut(page, ['Stand']);
  await expect(result(page)).toContainText(/1\. .*[12]\. /);

  await button(page, 'Record as a test').click();
  await button(page, 'Record').click();
  await expect(editor(page)).toContainText('expect:');
  await button(page, 'Tests').click();
  const recorded = bench(page, 'Tests').getByRole('button', { name: 'played-1.test' });
  await expect(recorded.getByRole('img')).toHaveAccessibleName('passed');
});

test('a room is added to a story in play, walked into, and found on the map', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, 'Text adventure');
  const story = page.getByRole('log', { name: 'Story' });
  await button(page, 'Try it').click();
  await command(page, 'talk to keeper');
  await command(page, '2');
  await expect(story).toContainText('iron key');

  await type(page, 'end', '\nroom "cave" { description = "It smells of seal.", west = "jetty"');
  await expect(page.getByRole('list', { name: 'Problems' })).toContainText(
    /story\.lua:\d+.*'}' expected/,
  );
  await expect(page.getByText('The last good version is still playable.')).toBeVisible();
  await type(page, 'end', ' }\nextend "jetty" { east = "cave" }\n');
  await expect(page.getByText('No problems')).toBeVisible();
  await expect(story).toContainText('version');
  await expect(editor(page)).toBeFocused();
  await expect(async () => {
    await command(page, 'east');
    await expect(story).toContainText('It smells of seal.', { timeout: 1000 });
  }).toPass();

  await button(page, 'Inspector').click();
  await page
    .getByRole('list', { name: 'Entities' })
    .getByRole('button', { name: 'iron_key' })
    .click();
  await expect(bench(page, 'Attributes of iron_key')).toContainText('location "player"');
  await button(page, 'Map of rooms').click();
  await page.locator('.outline-drawing').getByRole('button', { name: 'Cave' }).click();
  await expect(page.locator('.cm-activeLine')).toContainText('room "cave"');
  await button(page, 'Dialogues').click();
  await bench(page, 'start').getByRole('button', { name: 'Goodbye.' }).click();
  await expect(page.locator('.cm-activeLine')).toContainText('{ "Goodbye.", to = "end" }');
});

test('two windows never overwrite each other unasked, and the history has both', async ({
  visitor,
}) => {
  const first = await startFrom(visitor, 'Dice or card game');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await saved(second);

  await type(first, 'end', '-- from the first\n');
  await saved(first);
  await type(second, 'end', '-- from the second\n');
  await expect(second.getByText('Another window has changed this file.')).toBeVisible();
  await button(second, 'Keep mine').click();
  await saved(second);

  await button(second, 'History').click();
  await bench(second, 'History').getByText('server.lua').first().click();
  await expect(bench(second, 'The change to server.lua')).toContainText('--- from the first');
  await button(second, 'Go back to before this').click();
  await expect(editor(second)).toContainText('from the first');

  await type(second, 'end', 'Game.next');
  await second.keyboard.press('Control+Space');
  await expect(second.getByRole('option', { name: /next_turn/ })).toBeVisible();
});

test('a free table keeps its layout as the set-up, and gains a script', async ({ visitor }) => {
  const page = await startFrom(visitor, 'Free table');
  await button(page, 'Try it').click();
  await button(page, 'Set-up and script').click();
  await button(page, 'Keep the test table as the set-up').click();
  await expect(page.getByText('New tables will begin like this one.')).toBeVisible();
  await button(page, 'Add a script').click();
  await expect(editor(page)).toContainText('Moves.deal');
  await button(page, 'Start again').click();
  await bench(page, 'Try it').getByRole('button', { name: 'Deal' }).click();
  await expect(bench(page, 'Try it')).toContainText('deals five cards each');
});
