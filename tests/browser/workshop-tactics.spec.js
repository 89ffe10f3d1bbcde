import { Repository } from '../support/packs.js';
import { check } from './axe.js';
import { expect, PHONE, test } from './fixtures.js';
import { button, choose } from './shell.js';
import { fingers } from './tabletop.js';
import { boardOf, region } from './tactics.js';
import { bench, files, openFile, saved, startFrom, type } from './workshop.js';

test.use({ serve: { flags: ['--fetch', 'any'] } });

const section = (within, name) => within.getByRole('group', { name, exact: true });
const field = (within, name) => within.getByLabel(name, { exact: true });
const square = (page) => page.getByRole('status', { name: 'Square' });

/** The middle of a square of the map that is being painted. */
async function pixel(page, width, x, y) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const board = await page.locator('.map-board .tactics-plinth').boundingBox();
  const tile = board.width / width;
  return { x: board.x + (x + 0.5) * tile, y: board.y + board.height - (y + 0.5) * tile };
}

async function drag(page, width, from, to = from) {
  const [start, end] = [await pixel(page, width, ...from), await pixel(page, width, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
}

async function copyGame(page, label) {
  await page.getByRole('link', { name: 'Workshop' }).click();
  await page.getByRole('button', { name: /Copy a game/ }).click();
  await page.getByLabel('Game', { exact: true }).selectOption({ label });
  await button(page, 'Copy').click();
  await saved(page);
}

test('a unit type and a map are added to a copied mode, and won with', async ({ visitor }) => {
  const { page } = await (await visitor()).register('Ann');
  await page.goto('/');
  await copyGame(page, 'Bread and Banners');

  await openFile(page, 'Units and maps');
  await button(page, 'New unit type').click();
  await field(page, 'Name').fill('Ogre');
  await field(page, 'Start as').selectOption('A copy of Swordsman');
  await button(page, 'Make it').click();
  await field(page, 'Base power').fill('9');
  await expect(page.locator('.sheet-row', { has: field(page, 'Layer') })).toContainText(
    'from unit.json',
  );
  await expect(page.getByText(/hits for 90 /)).toBeVisible();
  await check(page, 'a type’s form');

  await openFile(page, 'Who damages whom');
  await expect(page.getByRole('row', { name: /^Ogre/ }).getByRole('cell').first()).toHaveText('10');
  await check(page, 'the table of damage');

  await openFile(page, 'Units and maps');
  await button(page, 'New map').click();
  await field(page, 'Name').fill('Ogre Lane');
  await field(page, 'Width').fill('5');
  await field(page, 'Height').fill('3');
  await field(page, 'Each team starts with').selectOption('Peasant');
  await button(page, 'Make it').click();
  await button(region(page, 'Palette'), 'Road').click();
  await button(page, 'Rectangle').click();
  await drag(page, 5, [0, 1], [4, 1]);
  await expect(square(page)).toHaveText('4, 1: Team 2’s Peasant on Road');
  await button(region(page, 'Palette'), 'Ogre').click();
  await drag(page, 5, [2, 1]);
  await expect(square(page)).toContainText('2, 1: Team 1’s Ogre');
  await check(page, 'the map painter');
  await saved(page);

  await button(page, 'Try it').click();
  const table = bench(page, 'Try it');
  await expect(table.getByLabel('What to play')).toHaveValue('maps/ogre-lane.json');
  const board = boardOf(page, 5, table);
  await board.click(2, 1);
  await board.click(4, 1);
  await expect(region(page, 'Result')).toContainText('Victory!');
  await expect(table.getByText(/No seat is free/)).toHaveCount(0);
});

const META =
  'version |   name   |   filename   |   isFile |   path |   onUi |   uiPath |   action |   subMeta |   env |   notes';
const row = (name, file, path, action) =>
  `2       |   ${name}   |   ${file}   |   1   |   ${path}   |   1   |   /   |   ${action}   |   0   |   0   |`;
const MODE = 'config/hedges/version1';

/** Laid out as the Realm Tactics repository is, with the oddities that its files have. */
function realmTree() {
  const json = (value) => JSON.stringify(value, null, 4);
  const badger = {
    name: 'Badger',
    Tags: ['Unit'],
    DesignerNotes: { z: 1, a: 2 },
    Movement: { movement: 3 },
    Attack: {
      DirectAttacks: [{ Name: 'Bite', Detail: { BasePower: 0.4, SlightlyRandom: 'False' } }],
    },
  };
  const unit = { Layer: 5, Selectable: true, Attack: { CanBeAttacked: true } };
  const sides = ['TEAM_1|Badger|0,0', 'TEAM_2|Badger|3,2'];
  return {
    'game.json': json({ engine: 'tactics', name: 'Hedges' }),
    env: 'version | key | value\n1\t|\tENTITY_DEFAULTS_FILE\t|\tglobals/entityDefaults.json',
    'globals/entityDefaults.json': json({ EntityAbility: { AbilityPoints: 2 } }),
    [`${MODE}/env`]: [
      'version |   key |   value',
      `1       |   ENTITY_TYPE_CONFIG_FOLDER\t|   ${MODE}/entities/types`,
      `1\t|   ENTITY_TAG_CONFIG_FOLDER\t|   ${MODE}/entities/tags`,
    ].join('\n'),
    [`${MODE}/entities/tags/unit.json`]: json({ Name: 'Unit', Defaults: unit }),
    [`${MODE}/entities/types/meta`]: `${META}\n${row('Badger', 'badger.json', '/units', '-')}`,
    [`${MODE}/entities/types/units/badger.json`]: `\uFEFF${json(badger)
      .replace('"Movement"', '// Slow, on purpose.\n    "Movement"')
      .replaceAll('\n', '\r\n')}`,
    [`${MODE}/maps/meta`]: `${META}\n${row('Sett', 'sett.json', '/', 'loadMap')}`,
    [`${MODE}/maps/sett.json`]: json({
      Width: 4,
      Height: 3,
      EntityConfig: [{ EntityStrings: sides }],
    }),
  };
}

test('one number changed in a Realm Tactics mode is a diff of one line', async ({ visitor }) => {
  const repository = await Repository.serve();
  repository.commit('main', realmTree());
  const { page } = await (await visitor()).register('Ann');
  await page.goto('/');
  await button(page, 'Add a game').click();
  await page.getByLabel('From a git repository').fill(repository.url);
  await button(page, 'Add').click();
  await expect(page.getByText(/Ready to play/)).toBeVisible();
  await button(page, 'Close').click();
  await copyGame(page, 'Hedges');

  await openFile(page, 'Units and maps');
  await page
    .getByRole('list', { name: 'Units' })
    .getByRole('button', { name: /Badger/ })
    .click();
  await field(page, 'Layer').fill('4');
  await button(page, 'Inherit Layer').click();
  await expect(field(page, 'Layer')).toHaveValue('5');
  await field(section(page, 'Bite'), 'Base power').fill('0.55');

  await button(page, 'Publish').click();
  const changes = page.getByRole('region', { name: 'Changes', exact: true });
  await expect(changes).toContainText('1 file changed from Hedges: 1 line added, 1 removed.');
  await expect(changes.locator('.removed')).toContainText('"BasePower": 0.4,');
  await expect(changes.locator('.added')).toContainText('"BasePower": 0.55,');
  await repository.close();
});

test('a map is painted by keys, resized, generated and given a team and a goal', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, /Tactics game/);
  await button(region(page, 'Palette'), 'Soldier').click();
  await choose(page, 'Mirror', 'Mirror through the middle');
  await page.getByRole('application').focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await drag(page, 9, [0, 0]);
  await button(page, 'Move the view').click();
  await drag(page, 9, [7, 4]);
  await expect(square(page)).toHaveText('7, 4: Team 2’s Soldier on Grass');
  for (const key of ['Control+z', 'Control+z']) await page.keyboard.press(key);
  await expect(square(page)).toHaveText('7, 4: Grass');
  await page.keyboard.press('Control+y');
  await expect(square(page)).toContainText('Soldier');

  await button(page, 'Resize').click();
  await field(page, 'Width').fill('12');
  await field(page, 'Keep').selectOption('Bottom right');
  await button(page.getByRole('dialog'), 'Resize').click();
  await drag(page, 12, [10, 4]);
  await expect(square(page)).toHaveText('10, 4: Team 2’s Soldier on Grass');

  await button(page, 'Generate').click();
  await field(page, 'Seed').fill('5');
  await button(page.getByRole('dialog'), 'Generate').click();
  await expect(square(page)).not.toContainText('Soldier');

  await button(page, 'Teams').click();
  await button(page, 'Add a team').click();
  await field(section(page, 'Team 3'), 'Played by').selectOption('A bot');
  await expect(field(section(page, 'Team 1'), 'Name')).toHaveValue('Red');
  await check(page, 'a map’s teams');
  await button(page, 'Triggers').click();
  await choose(page, 'Add a way to win', 'Hold out until a turn');
  await field(page, 'Turn number').fill('7');
  await expect(section(page, 'When it is turn 7, Team 1 wins.')).toBeVisible();
  await choose(page, 'Add a way to win', 'Reach a square');
  await button(page, 'Choose Position on the map').click();
  const goal = await pixel(page, 12, 5, 2);
  await page.mouse.click(goal.x, goal.y);
  await expect(section(page, 'Something of Team 1 is at (5, 2)')).toBeVisible();
  await check(page, 'a map’s triggers');
  await saved(page);
  await expect(files(page).getByRole('img', { name: 'has errors' })).toHaveCount(0);
});

test('on a phone one finger paints, and two only move the map', async ({ visitor }) => {
  const page = await startFrom(visitor, /Tactics game/, PHONE);
  await button(region(page, 'Palette'), 'Forest').tap();
  const touch = await fingers(page);
  const [a, b, c] = await Promise.all([1, 3, 6].map((x) => pixel(page, 9, x, 0)));
  await touch.down(a, b);
  await touch.move(a, c);
  await touch.up();
  await expect(button(page, 'Undo')).toBeDisabled();
  const at = await pixel(page, 9, 2, 1);
  await page.touchscreen.tap(at.x, at.y);
  await expect(square(page)).toContainText('2, 1: Forest');
});

test('a map that is broken says so, and one that is only unfinished can be painted', async ({
  visitor,
}) => {
  const page = await startFrom(visitor, /Tactics game/);
  await button(page, 'Text').click();
  await type(page, 'all', '{"Width": 3,');
  await button(page, 'Map').click();
  await button(page, 'Mend it as text').click();
  await type(page, 'all', '{"Width": 3, "Height": 2}');
  await button(page, 'Map').click();
  await expect(page.getByText(/Nobody can win/)).toBeVisible();
  await button(region(page, 'Palette'), 'Soldier').click();
  await choose(page, 'Mirror', 'Mirror left and right');
  await drag(page, 3, [0, 0]);
  await expect(page.getByText('No problems')).toBeVisible();
});
