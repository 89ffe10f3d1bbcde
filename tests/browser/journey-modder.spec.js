// A unit is changed on a git branch, broken, mended and played.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Repository } from '../support/packs.js';
import { ROOT } from '../support/server.js';
import { check } from './axe.js';
import { DESKTOP, expect, test } from './fixtures.js';
import { look } from './journey.js';
import { gameTile } from './lobby.js';
import { button } from './shell.js';
import { boardOf, region } from './tactics.js';

test.use({ serve: { flags: ['--fetch', 'any'] } });

const GAME = join(ROOT, 'templates/tactics');
const SOLDIER = 'types/soldier.json';
const QUICKER = '"Movement": { "Movement": 5 }';
const MAP_WIDTH = 9;
const START = [1, 2];
const FOUR_AWAY = [4, 1];
const PATIENTLY = { timeout: 60_000 };

async function servedGame() {
  const repository = await Repository.serve();
  cpSync(GAME, repository.folder, { recursive: true });
  repository.commit('main', { 'game.json': '{ "engine": "tactics", "name": "Border" }' });
  return repository;
}

function withMovement(text) {
  return { [SOLDIER]: readFileSync(join(GAME, SOLDIER), 'utf8').replace(/"Movement": .*/, text) };
}

/** `FILE:LINE:COLUMN` of what follows `text`. */
function placeAfter(files, text) {
  const lines = files[SOLDIER].split('\n');
  const line = lines.findIndex((each) => each.includes(text));
  return `${SOLDIER}:${line + 1}:${lines[line].indexOf(text) + text.length + 1}`;
}

/** Chooses the first team's soldier. Returns the board. */
async function chooseSoldier(page, movement) {
  const board = boardOf(page, MAP_WIDTH);
  await board.click(...START);
  await expect(region(page, 'Details')).toContainText(`Move ${movement}`);
  return board;
}

test('a modder breaks a unit on a branch, is told where, and plays the fix', async ({
  visitor,
}) => {
  const repository = await servedGame();
  const { page } = await (await visitor({ ...DESKTOP, reducedMotion: 'reduce' })).register('Ann');
  const details = page.getByRole('dialog', { name: 'Border' });
  await page.goto('/');
  await button(page, 'Add a game').click();
  await page.getByLabel('From a git repository').fill(repository.url);
  await look(page, 'adding');
  await button(page, 'Add').click();
  await expect(details).toContainText('Ready to play.', PATIENTLY);

  const broken = withMovement(QUICKER);
  repository.commit('quick-march', broken);
  await button(details, 'Check for updates').click();
  await details.getByLabel('My branch').selectOption('quick-march');
  await expect(details.getByRole('listitem').first()).toHaveText(
    `${placeAfter(broken, QUICKER)}This is not JSON: a comma is missing here.`,
    PATIENTLY,
  );
  await expect(details).toContainText('It cannot be played until its errors are mended.');
  await check(page, 'a branch with a mistake');
  await look(page, 'mistake');

  const mended = repository.commit('quick-march', withMovement(`${QUICKER},`));
  await button(details, 'Check for updates').click();
  await expect(details).toContainText(
    `Ready to play. New tables get commit ${mended.slice(0, 7)}.`,
    PATIENTLY,
  );
  await button(details, 'Play now').click();
  const board = await chooseSoldier(page, 5);
  await look(page, 'mended');
  await board.click(...FOUR_AWAY);
  await board.point(...START);
  await expect(region(page, 'Details')).not.toContainText('Soldier');
  await board.point(...FOUR_AWAY);
  await expect(region(page, 'Details')).toContainText('Soldier');

  const { page: bob } = await (await visitor()).register('Bob');
  await bob.goto('/');
  await button(gameTile(bob, 'Border'), 'Play now').click();
  await chooseSoldier(bob, 3);
  repository.close();
});
