// Battles at a real table: seats, bots, fog, campaigns, maps as files, and sounds.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameFolder, scratch, toybox } from '../support/commands.js';
import { gameOf } from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { assertRefused, eventually, limited, scenario } from '../support/scenario.js';
import { ROOT } from '../support/server.js';

const WIDTH = 12;
const BOTH_PEOPLE = {
  ActiveTeams: ['TEAM_1', 'TEAM_2'],
  TeamConfig: [1, 2].map((team) => ({ TeamId: `TEAM_${team}`, TeamEntity: 'PLAYER' })),
};

function map(entities, more = {}) {
  const EntityConfig = [{ EntityStrings: entities }];
  return JSON.stringify({ Width: WIDTH, Height: 3, EntityConfig, ...more });
}

function level(name, more) {
  return { Name: name, MapFile: `${name}.json`, ...more };
}

const ARMIES = ['TEAM_1|Farm|0,1', 'TEAM_1|Soldier|1,1', 'TEAM_2|Farm|11,1', 'TEAM_2|Soldier|9,1'];
const PUSHOVER = [
  { EntityString: 'TEAM_1|Soldier|0,0' },
  { EntityString: 'TEAM_2|Archer|2,0', Health: 0.1 },
];

const pack = gameFolder('games/war', {
  'maps/duel.json': map(ARMIES, { TeamsConfig: BOTH_PEOPLE }),
  'maps/pushover.json': map([], { EntityConfig: PUSHOVER, TurnLimit: 3 }),
  'maps/broken.json': '{ "Width": ',
  'maps/campaign/first.json': map([], { EntityConfig: PUSHOVER }),
  'maps/campaign/second.json': map(ARMIES),
  'maps/campaign/campaign.json': JSON.stringify({
    Name: 'The long war',
    Levels: [
      level('first', { OnCompletionGlobalSet: { Begun: true } }),
      level('second', { UnlockRequirements: { Begun: true } }),
    ],
  }),
  'maps/burrow.json': map([...ARMIES, 'TEAM_1|Mole|6,1'], { FogOfWar: true }),
  'types/mole.json': JSON.stringify({
    Name: 'Mole',
    Layer: 5,
    Selectable: true,
    EntityAbility: { AbilityPoints: 1 },
    Movement: { Movement: 6 },
    Vision: { Range: 0 },
  }),
  'horn.ogg': 'OggS and the rest',
  'page.mp3': '<script>alert(1)</script>',
});
cpSync(join(ROOT, 'templates/tactics'), pack, { recursive: true });

const SERVER = {
  flags: ['--games', join(scratch, 'games'), ...limited({ 'bot-pause-ms': 30 }).flags],
};

async function sitDown(person, entry, options) {
  const id = await person.newTable({ game: 'war', entry, options });
  return Object.assign(await person.join(id), { id, person });
}

async function duel(server, options) {
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/duel.json', options);
  assert.equal(ann.view.battle.phase, 'seating');
  const links = [ann];
  for (const nick of ['Bob', 'Eve']) {
    const person = await guest(server, nick);
    links.push(Object.assign(await person.join(ann.id), { person }));
  }
  await ann.catchUp();
  return links;
}

function type(link, text) {
  return link.act('type', { text });
}

function until(link, check) {
  return eventually(() => link.view.battle && check(link.view.battle));
}

function unitAt(link, x, y) {
  const here = link.items(({ key, at }) => key.startsWith('e:') && at === y * WIDTH + x);
  return here.find((entity) => link.view[`t:${entity.type}`].layer === 5);
}

function offersOf(link, unit) {
  return link.view[unit.key.replace('e:', 'o:')];
}

function download(person, path) {
  return fetch(person.server.url + path, { headers: { cookie: person.cookie } });
}

scenario('a lone player starts at once, and the bot takes its turns', SERVER, async (server) => {
  const person = await guest(server, 'Ann');
  const ann = await sitDown(person, 'maps/border.json');
  await until(ann, ({ phase }) => phase === 'playing');
  assert.equal(ann.table.grace, 7 * 86_400);
  await ann.act('end-turn');
  await until(ann, ({ turn }) => turn === 2);
  assert.equal(ann.view.you.myTurn, true);
  assert.equal((await person.api('GET', '/api/tables')).mine[0].myTurn, true);

  const game = await gameOf(person, 'war');
  assert.equal(game.playable, true);
  assert.match(JSON.stringify(game.menu), /broken\.json","[^}]*"problem"|"problem"[^}]*broken/);
  const broken = { game: 'war', entry: 'maps/broken.json' };
  assertRefused(await person.request('POST', '/api/tables', broken), 'invalid', /broken\.json/);
});

scenario('bots can be watched to the end, even through fog', SERVER, async (server) => {
  const options = { sides: 'bots', fog: 'on' };
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/pushover.json', options);
  await until(ann, ({ phase }) => phase !== 'seating');
  assert.deepEqual([ann.view.you, ann.view.sight], [undefined, undefined]);
  assert.equal((await ann.next('result')).result.placings.length, 2);
});

scenario('one person plays every side, with the eyes of each in turn', SERVER, async (server) => {
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/duel.json', { fog: 'on' });
  await ann.act('play-all');
  assert.deepEqual([Boolean(unitAt(ann, 1, 1)), unitAt(ann, 9, 1)], [true, undefined]);
  await ann.act('end-turn');
  assert.deepEqual(ann.view.you, { team: 2, teams: [1, 2], myTurn: true, canUndo: false });
  assert.deepEqual([unitAt(ann, 1, 1), Boolean(unitAt(ann, 9, 1))], [undefined, true]);
});

scenario('under fog, no hidden unit reaches the other side', SERVER, async (server) => {
  const [ann, bob, eve] = await duel(server, { fog: 'on' });
  for (const link of [ann, bob, ann]) await link.act('end-turn');
  await type(bob, 'buy 11,1 Soldier');
  await type(bob, 'move 9,1 7,1');
  const hidden = [unitAt(bob, 11, 1), unitAt(bob, 7, 1)].map(({ key }) => key.slice(2));
  await bob.act('end-turn');
  for (const link of [ann, eve]) {
    await link.fetch('log');
    await link.tell('replay', { seq: link.seq - 1 });
    await link.catchUp();
    const frames = link.frames.join('\n');
    for (const key of hidden) assert.ok(!frames.includes(key), 'a hidden unit was sent');
    assert.doesNotMatch(frames, /"kind":"(purchase|move)","/);
    assert.equal(link.view.battle.teams[1].pool, undefined);
  }
  assert.equal(unitAt(eve, 1, 1), undefined);

  await type(ann, 'move 1,1 4,1');
  await ann.act('end-turn');
  await type(bob, 'move 7,1 6,1');
  await ann.catchUp();
  assert.equal(unitAt(ann, 6, 1).key.slice(2), hidden[1]);

  await bob.act('resign');
  const { result } = await eve.next('result');
  assert.deepEqual(
    result.placings.map(({ person }) => person.nick),
    ['Ann', 'Bob'],
  );
  assert.equal(unitAt(eve, 11, 1).key.slice(2), hidden[0]);
  await bob.act('rematch', { swap: true });
  assert.deepEqual([bob.view.you.team, bob.view.ground.battle], [1, 2]);
});

scenario('a move through fog is not undone, though it ends in sight', SERVER, async (server) => {
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/burrow.json', { sides: 'hot-seat' });
  await type(ann, 'wait 1,1');
  assert.equal(ann.view.you.canUndo, true);
  await type(ann, 'move 6,1 2,1');
  assert.equal(ann.view.you.canUndo, false);
});

scenario('an attack does what was forecast, give or take the dice', SERVER, async (server) => {
  const [ann, bob] = await duel(server);
  await type(ann, 'move 1,1 4,1');
  await ann.act('end-turn');
  await type(bob, 'move 9,1 7,1');
  await bob.act('end-turn');
  await ann.catchUp();
  const [strike] = offersOf(ann, unitAt(ann, 4, 1)).strikes;
  assert.deepEqual([strike.order.to, strike.hits[0].damage, strike.counter], [WIDTH + 6, 60, 24]);
  assertRefused(await bob.attempt('order', strike.order), 'illegal', /not your turn/);
  const { seq } = await ann.act('order', strike.order);
  const { events } = await bob.next('update', (update) => update.seq === seq);
  assert.deepEqual(
    events.map(({ kind }) => kind),
    ['move', 'attack', 'hit', 'counter', 'hit'],
  );
  assert.ok(Math.abs(unitAt(bob, 7, 1).health - 40) <= 4);
  assertRefused(await ann.attempt('undo'), 'needs_host');
  assertRefused(await ann.attempt('rematch'), 'illegal', /resign/);
});

scenario('a campaign’s progress follows its player to a new table', SERVER, async (server) => {
  const entry = 'maps/campaign/campaign.json';
  const opened = (link) => link.view.campaign.levels.map(({ open }) => open);
  const ann = await sitDown(await registered(server, 'ann'), entry);
  assertRefused(await ann.attempt('level', { level: 1 }), 'illegal', /locked/);
  await ann.act('level', { level: 0 });
  await until(ann, ({ phase }) => phase === 'playing');
  await ann.act('order', offersOf(ann, unitAt(ann, 0, 0)).strikes[0].order);
  assert.deepEqual([ann.view.battle.winners, opened(ann)], [[1], [true, true]]);
  await ann.act('level', { level: 1 });
  assert.deepEqual([ann.view.battle.phase, ann.view.campaign.playing], ['playing', 1]);

  await server.kill();
  await server.start();
  const again = await sitDown(ann.person, entry);
  assert.deepEqual([opened(again), again.view.ground], [[true, true], undefined]);
  assert.deepEqual(opened(await sitDown(await guest(server, 'Bob'), entry)), [true, false]);
  await again.act('reset-campaign');
  assert.deepEqual(opened(again), [true, false]);
});

scenario('play can go on after a victory, which stands', SERVER, async (server) => {
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/pushover.json', { fog: 'on' });
  await until(ann, ({ phase }) => phase === 'playing');
  assertRefused(await ann.attempt('play-on'), 'illegal', /fought to its end/);
  await ann.act('order', offersOf(ann, unitAt(ann, 0, 0)).strikes[0].order);
  assertRefused(await ann.attempt('end-turn'), 'illegal', /is over/);
  await ann.act('play-on');
  await ann.act('end-turn');
  await until(ann, ({ turn }) => turn === 2);
  await type(ann, 'move 1,0 3,0');
  assertRefused(await ann.attempt('resign'), 'illegal', /result already/);
  assert.deepEqual([ann.view.battle.phase, ann.view.battle.winners], ['playing', [1]]);
  await ann.act('play-on', { stop: true });
  assert.equal(ann.view.battle.phase, 'over');
  assert.equal(ann.frames.filter((frame) => JSON.parse(frame).type === 'result').length, 1);
  await ann.act('rematch');
  assert.deepEqual([ann.view.battle.winners, ann.view.ground.fog], [undefined, true]);
});

scenario('whoever loads a map is told what was left out of it', SERVER, async (server) => {
  const [ann, bob] = await duel(server, { fog: 'on' });
  await ann.person.api('POST', `/api/tables/${ann.id}/map`, map([...ARMIES, 'TEAM_1|Archr|2,2']));
  assert.match(JSON.stringify(await ann.fetch('log')), /Line 1: .*Archr.*Did you mean/);
  assert.doesNotMatch(JSON.stringify(await bob.fetch('log')), /Archr/);
});

scenario('a map cannot put a unit aboard an enemy', SERVER, async (server) => {
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/duel.json', { fog: 'on' });
  const EntityConfig = [
    { EntityString: 'TEAM_2|Soldier|9,1', Id: 900 },
    { EntityString: 'TEAM_1|Soldier|9,1', State: { Carrier: 900 } },
  ];
  const path = `/api/tables/${ann.id}/map`;
  const answer = await ann.person.request('POST', path, map([], { EntityConfig }));
  assertRefused(answer, 'invalid', /carried by another team/);
});

scenario('a battle goes out as a map, and comes back as it was', SERVER, async (server) => {
  const board = (link) => link.items(({ key }) => /^[eo]:/.test(key));
  const [ann, bob, eve] = await duel(server);
  await type(ann, 'move 1,1 3,1');
  const path = `/api/tables/${ann.id}/map`;
  const file = await download(eve.person, path);
  assert.match(file.headers.get('content-disposition'), /attachment/);
  const text = await file.text();
  assert.equal((await download(await guest(server, 'Dan'), path)).status, 403);
  assertRefused(await bob.person.request('POST', path, text), 'forbidden');
  assertRefused(await ann.person.request('POST', path, text), 'illegal', /resign/);

  const other = await sitDown(ann.person, 'maps/border.json', { sides: 'hot-seat' });
  const otherPath = `/api/tables/${other.id}/map`;
  assertRefused(await ann.person.request('POST', otherPath, '{"Width":'), 'invalid');
  await ann.person.api('POST', otherPath, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  await other.close();
  await server.kill();
  await server.start();
  const loaded = await ann.person.join(other.id);
  assert.deepEqual(
    board(loaded),
    board(ann).sort((a, b) => (a.key < b.key ? -1 : 1)),
  );
  assert.deepEqual(loaded.view.battle.teams[0].pool, ann.view.battle.teams[0].pool);
});

scenario('under fog only the host gets the map, and the table is told', SERVER, async (server) => {
  const [ann, bob] = await duel(server, { fog: 'on' });
  const path = `/api/tables/${ann.id}/map`;
  assertRefused(await bob.person.request('GET', path), 'forbidden', /only the host/);
  assert.equal((await ann.person.api('GET', path)).FogOfWar, true);
  await bob.next('chat', ({ line }) => /downloaded the battle/.test(line.parts[0].text));
});

scenario('a rated battle is lost by staying away, and hides its map', SERVER, async (server) => {
  const host = await registered(server, 'ann');
  const settings = { entry: 'maps/duel.json', options: { fog: 'on' }, rated: true };
  const id = await host.newTable({ game: 'war', ...settings });
  await host.api('PATCH', `/api/tables/${id}`, { grace: 1, absent: 'forfeit' });
  const ann = await host.join(id);
  const bob = await (await registered(server, 'bob')).join(id);
  await ann.act('end-turn');
  assertRefused(await host.request('GET', `/api/tables/${id}/map`), 'rated');
  await bob.close();
  const { result } = await ann.next('result');
  assert.deepEqual([result.rated, result.placings[0].rating], [true, 1516]);
  assert.deepEqual(ann.view.battle.winners, [1]);
});

scenario('a bot finishes its turn after everybody has left', SERVER, async (server) => {
  const ann = await sitDown(await guest(server, 'Ann'), 'maps/border.json');
  await until(ann, ({ phase }) => phase === 'playing');
  await ann.act('end-turn');
  await ann.close();
  await eventually(async () => (await ann.person.api('GET', '/api/tables')).mine[0].myTurn);
});

scenario('a pack’s sounds are served only as sounds', SERVER, async (server) => {
  const { person, table } = await sitDown(await guest(server, 'Ann'), 'maps/duel.json');
  const horn = await download(person, `${table.files}horn.ogg`);
  assert.deepEqual(
    [horn.headers.get('content-type'), await horn.text()],
    ['audio/ogg', 'OggS and the rest'],
  );
  assertRefused(await person.request('GET', `${table.files}page.mp3`), 'invalid', /sound/);
  assertRefused(await person.request('GET', `${table.files}absent.ogg`), 'not_found');
  assertRefused(await person.request('GET', `${table.files}env`), 'not_found');
});

test('a tree is one game, from whichever of its folders or files', () => {
  const tree = gameFolder('tree', { 'maps/meta': 'version | name | filename\n' });
  const filter = (path) => !path.endsWith('game.json');
  cpSync(join(ROOT, 'templates/tactics'), tree, { recursive: true, filter });
  for (const inside of ['', 'maps', 'tests/border.test']) {
    assert.equal(toybox('test', join(tree, inside)).stdout, '1 passed, 0 failed\n');
  }
  const given = join(tree, 'maps/border.json');
  const played = toybox('simulate', tree, '--map', given, '--games', '2', '--json');
  assert.equal(JSON.parse(played.stdout).finished, 2);
  const unlisted = ['--map', 'maps/campaign/first.json', '--games', '1', '--json'];
  assert.equal(JSON.parse(toybox('simulate', pack, ...unlisted).stdout).wins_by_seat.length, 2);
  const other = gameFolder('other', { env: 'PATH=/bin\n' });
  assert.match(toybox('check', other).stderr, /there is no game/);
});
