// The desk's tools beside the editor, and what axe finds there.
import { readFileSync } from 'node:fs';
import { quartered } from '../support/pictures.js';
import { ROOT } from '../support/server.js';
import { check } from './axe.js';
import { DESKTOP, expect, PHONE, test } from './fixtures.js';
import { button, choose } from './shell.js';
import { bench, editor, files, openFile, saved, startFrom, type } from './workshop.js';

async function playtest(page, games) {
  await page.getByLabel('Bot', { exact: true }).selectOption('random');
  await page.getByRole('spinbutton', { name: 'Games' }).fill(String(games));
  await button(page, 'Run the playtest').click();
  await expect(bench(page, 'Report')).toContainText(`${games} games between bots`);
}

const DEVICES = {
  'light desktop': { ...DESKTOP, colorScheme: 'light', reducedMotion: 'reduce' },
  'dark phone': { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' },
};

for (const [device, screen] of Object.entries(DEVICES)) {
  test(`on a ${device}, the lab compares two versions of a draft and replays a game`, async ({
    visitor,
  }) => {
    const page = await startFrom(visitor, 'Dice or card game', screen);
    await check(page, 'the desk');
    await button(page, 'Lab').click();
    await playtest(page, 20);
    await button(page, 'Close Lab').click();
    await type(page, 'end', '-- a second version\n');
    await saved(page);
    await button(page, 'Lab').click();
    await page.getByLabel('Compare with').selectOption({ index: 1 });
    await playtest(page, 30);
    await expect(bench(page, 'Report')).toContainText('An earlier version');
    await expect(bench(page, 'Report')).not.toContainText('Wins by bot');
    await check(page, 'the lab');
    await bench(page, 'Report').getByRole('heading').first();
    await button(bench(page, 'Report'), 'Replay').last().click();
    await button(bench(page, 'Timeline'), 'Step forward').click();
    await page.goBack();
    await page.getByRole('link', { name: 'All my drafts' }).click();
    await expect(page.getByRole('link', { name: /My game/ })).toBeVisible();
    await check(page, 'the workshop’s front page');
  });
}

test('files are renamed and deleted, JSON is completed, and a failing test leads to its line', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, 'Dice or card game');
  await openFile(page, 'rules.md');
  await choose(page, 'This file', 'Rename…');
  await page.getByLabel('Path').fill('notes/old.md');
  await button(page, 'Rename').click();
  await expect(page.getByRole('heading', { name: 'notes/old.md' })).toBeVisible();
  await expect(button(files(page), 'rules.md')).toHaveCount(0);
  await choose(page, 'This file', 'Delete…');
  await button(page, 'Delete').click();
  await expect(button(files(page), 'notes')).toHaveCount(0);

  await openFile(page, 'tests');
  await openFile(page, 'guessing.test');
  await type(page, 'end', '\nexpect: nothing of the kind\n');
  await button(page, 'Tests').click();
  await expect(bench(page, 'Tests')).toContainText('0 passed, 1 failed');
  await bench(page, 'Tests')
    .getByRole('button', { name: /guessing.test:\d+/ })
    .click();
  await expect(page.locator('.cm-activeLine')).toContainText('nothing of the kind');
  await check(page, 'a failing test');

  await button(page, 'Try it').click();
  await button(page, 'Play another seat myself').click();
  await page.getByLabel('Seat', { exact: true }).selectOption('Seat 2');
  await expect(page.getByLabel('Seat', { exact: true })).toHaveValue('1');
  await expect(page.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveText([
    /Ann/,
    /Ann.*you/,
  ]);

  await openFile(page, 'game.json');
  await type(page, 'all', '{ ');
  await page.keyboard.type('"sea');
  await page.getByRole('option', { name: 'seats' }).click();
  await expect(editor(page)).toContainText('{ "seats"');
});

test('a set-up’s keys and standard pieces are completed, inside a container too', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, 'Free table');
  await openFile(page, 'setup.json');
  await type(page, 'all', '{ "format": 1, "pieces": [{ "design": "deck/52", "holds": [{ ');
  await page.keyboard.type('"des');
  await page.getByRole('option', { name: 'design' }).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type(': "chip/re');
  await page.getByRole('option', { name: /^chip\/red/ }).click();
  await expect(editor(page)).toContainText('"holds": [{ "design": "chip/red"');
});

test('a tactics draft gains bots’ profiles and settings, and is playtested', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, /Tactics game/);
  await openFile(page, 'Units and maps');
  await button(page, 'Add bots’ profiles').click();
  await expect(page.getByRole('heading', { name: 'AI profiles' })).toBeVisible();
  await saved(page);
  await page.getByRole('button', { name: /more: Attack/ }).click();
  await page.getByRole('button', { name: /^Attack/ }).click();
  await page.getByLabel('Add to Attack').fill('ExposureFeature');
  await page.keyboard.press('Enter');
  await page.getByLabel(/^Exposure/).fill('40');
  await button(page, 'Text').click();
  await expect(editor(page)).toContainText('"ExposureFeature": 40');
  await openFile(page, 'Units and maps');
  await button(page, 'Add game settings').click();
  await saved(page);
  await expect(page.getByText('No problems')).toBeVisible();
  await button(page, 'Lab').click();
  await playtest(page, 4);
  await button(bench(page, 'Report'), 'Replay').last().click();
  await button(bench(page, 'Timeline'), 'Step forward').click();
});

test('a picture from the library is added to a draft', async ({ visitor }) => {
  const page = await startFrom(visitor, 'Free table');
  await page.request.post('/api/pictures', { data: quartered(60, 40) });
  await choose(page, 'Add a file', 'Picture from my library…');
  await page.getByRole('img', { name: 'Number 1' }).click();
  await button(page, 'Add').click();
  await expect(page.getByRole('img', { name: 'picture.webp' })).toHaveJSProperty(
    'naturalWidth',
    60,
  );
});

test('a clash waits while the desk is left, and theirs can be taken', async ({ visitor }) => {
  const page = await startFrom(visitor, 'Dice or card game');
  const file = `/api/drafts/${page.url().split('/').pop()}/file?path=server.lua&base=0`;
  await page.request.post(file, { data: Buffer.from('-- theirs\n') });
  await type(page, 'end', '-- mine\n');
  await expect(button(page, 'Take theirs')).toBeVisible();
  await page.getByRole('link', { name: 'All my drafts' }).click();
  await page.getByRole('link', { name: /My game/ }).click();
  await expect(bench(page, 'From theirs to mine')).toContainText('-- mine');
  await button(page, 'Take theirs').click();
  await expect(editor(page)).toHaveText('-- theirs');
  await saved(page);
});

test('a version that the test table refuses stops being a problem once undone', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, 'Dice or card game');
  await button(page, 'Try it').click();
  await expect(bench(page, 'Try it')).toContainText('started the match');
  await openFile(page, 'game.json');
  const manifest = readFileSync(`${ROOT}/templates/script/game.json`, 'utf8');
  await type(page, 'all', manifest.replace('"min": 1,', '"min": 3,'));
  const refusal = page.locator('.trial-bar + [role=alert]');
  await expect(refusal).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(refusal).toHaveCount(0);
});
