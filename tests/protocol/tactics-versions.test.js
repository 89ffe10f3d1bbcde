// A live battle, as its pack changes under it.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, writeFiles } from '../support/packs.js';
import { registered } from '../support/person.js';
import { assertRefused, scenario } from '../support/scenario.js';
import { scratchFolder } from '../support/server.js';

const WIDTH = 6;
const ARMIES = ['TEAM_1|Scout|0,0', 'TEAM_1|Cart|0,1', 'TEAM_2|Scout|5,0', 'Hut|3,1', 'Moss|2,0'];
const HASTE = { Type: 'ACTIVE', Effects: [{ Type: 'CHANGE_SPEED', AbsoluteValue: 1 }] };
const HELP = {
  Conditions: [],
  Actions: [{ Type: 'INSERT_ENTITY', EntityType: 'Scout', TeamId: 'TEAM_2', Position: { X: 4 } }],
};
const RACE = {
  Conditions: [{ Type: 'TURN_NUMBER', TurnNumber: 2 }],
  Actions: [{ Type: 'TEAM_VICTORY', TeamId: 'TEAM_1' }],
};

function unit(Name, more) {
  const basics = { Layer: 5, Selectable: true, EntityAbility: { AbilityPoints: 3 } };
  return JSON.stringify({ Name, ...basics, Movement: { Movement: 3 }, ...more });
}

function map(more) {
  const EntityConfig = [{ EntityStrings: ARMIES }];
  return JSON.stringify({ Width: WIDTH, Height: 2, EntityConfig, Triggers: [HELP, RACE], ...more });
}

const FILES = {
  env: 'version | key | value\n1 | ENTITY_TYPE_CONFIG_FOLDER | types\n',
  'game.json': '{ "engine": "tactics" }',
  'maps/field.json': map(),
  'types/cart.json': unit('Cart', {
    Layer: 4,
    Transport: { CarryingAllowedSelector: { AllowEntities: ['Scout'] } },
  }),
  'types/hut.json': '{ "Name": "Hut", "Layer": 3 }',
  'types/moss.json': '{ "Name": "Moss", "Layer": 1 }',
  'types/scout.json': unit('Scout', {
    Supply: { Fuel: 9 },
    Transport: { CanBeCarried: true },
    Modifications: [HASTE],
  }),
};

/** `run` gets a hot-seat table, and `change`, which gives its pack new files and removes null ones. */
function withBattle(name, run) {
  const games = scratchFolder();
  writeFiles(join(games, 'war'), FILES);
  scenario(name, { flags: ['--games', games] }, async (server) => {
    const ann = await registered(server, 'Ann');
    const id = await ann.newTable({ game: 'war', options: { sides: 'hot-seat' } });
    const link = Object.assign(await ann.join(id), { id, person: ann });
    const change = async (files) => {
      const offered = link.next('table', ({ table }) => table.newer);
      for (const [path, text] of Object.entries(files)) {
        if (text) writeFiles(join(games, 'war'), { [path]: text });
        else rmSync(join(games, 'war', path));
      }
      await offered;
      const answer = await link.attempt('upgrade');
      await link.tell('view');
      return answer;
    };
    try {
      await run(link, change, server);
    } finally {
      removeFolder(games);
    }
  });
}

async function type(link, ...lines) {
  for (const text of lines) await link.act('type', { text });
}

function entities(link) {
  return link.items(({ key }) => key.startsWith('e:'));
}

function board(link) {
  const describe = ({ type, at }) =>
    `${link.view[`t:${type}`].name} ${at % WIDTH},${Math.floor(at / WIDTH)}`;
  return entities(link).map(describe).sort();
}

withBattle(
  'a battle goes on as types are added, renamed and changed',
  async (link, change, server) => {
    await type(link, 'move 0,0 3,0', 'use 3,0');
    await change({
      'types/archer.json': unit('Archer'),
      'types/scout.json': unit('Ranger', { Supply: { Fuel: 2 } }),
      'types/hut.json': '{ "Name": "Hut", "Layer": 3, "Capture": { "PointsToCapture": 2 } }',
    });
    const expected = ['Cart 0,1', 'Hut 3,1', 'Ranger 3,0', 'Ranger 4,0', 'Ranger 5,0'];
    assert.deepEqual(board(link), expected);
    const { fuel, points, effects } = entities(link).find(({ at }) => at === 3);
    assert.deepEqual([fuel, points, effects], [0, 1, undefined]);

    await type(link, 'end');
    await server.kill();
    await server.start();
    assert.deepEqual(board(await link.person.join(link.id)), expected);
  },
);

withBattle(
  'what is of a type that has gone leaves the battle, with its cargo',
  async (link, change) => {
    await type(link, 'move 0,0 0,1', 'board 0,1');
    await change({ 'types/cart.json': null, 'types/moss.json': null });
    assert.deepEqual(board(link), ['Scout 4,0', 'Scout 5,0']);
    assert.deepEqual(link.view.ground.piles[link.view.ground.squares[2]], []);
    assert.match(JSON.stringify(await link.fetch('log')), /no longer has: Cart, Moss/);
  },
);

withBattle(
  'triggers keep whether they have fired, wherever they are moved',
  async (link, change) => {
    await type(link, 'move 0,0 1,0');
    await change({ 'maps/field.json': map({ Triggers: [RACE, HELP] }) });
    await type(link, 'end', 'end');
    assert.deepEqual(board(link), ['Cart 0,1', 'Scout 1,0', 'Scout 4,0', 'Scout 5,0']);
    assert.deepEqual(link.view.battle.winners, [1]);
  },
);

withBattle(
  'a map is laid out anew until the first order, and then must fit',
  async (link, change) => {
    const EntityConfig = [{ EntityStrings: ['TEAM_1|Cart|2,2'] }];
    await change({ 'maps/field.json': map({ Height: 3, EntityConfig }) });
    assert.deepEqual(board(link), ['Cart 2,2', 'Scout 4,0']);
    await type(link, 'move 2,2 2,1');
    assertRefused(await change({ 'maps/field.json': map() }), 'conflict', /no longer the size/);
    assert.deepEqual(board(link), ['Cart 2,1', 'Scout 4,0']);
  },
);
