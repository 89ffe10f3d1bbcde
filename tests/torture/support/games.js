// A game for each engine whose view shows how many actions have taken effect.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { gameFolder, scratch } from '../../support/commands.js';
import { quartered } from '../../support/pictures.js';
import { ROOT } from '../../support/server.js';

export const GAMES = join(scratch, 'games');

for (const game of ['empty-table', 'poker']) {
  cpSync(join(ROOT, 'games', game), join(GAMES, game), { recursive: true });
}
cpSync(join(ROOT, 'tests/packs/race'), join(GAMES, 'race'), { recursive: true });

gameFolder('games/tally', {
  'game.json': '{ "free": true }',
  'server.lua': `function Init() State.public.count = 0 end
function Moves.add()
  State.public.count = State.public.count + 1
  State.public.roll = math.random(1000000)
end
function Moves.spin() while true do end end
Moves.count = {
  args = { Arg.number("thousands", 1, 1000000000) },
  play = function(_, thousands) for _ = 1, thousands * 1000 do end end,
}
Moves.hoard = {
  args = { Arg.number("megabytes", 1, 1000) },
  play = function(_, megabytes)
    local hoard, block = {}, ("x"):rep(1024 * 1024)
    for i = 2, megabytes do hoard[i] = block .. i end
  end,
}`,
  'run.lua': `function Draw()
  UI.text("Count " .. State.public.count .. " roll " .. (State.public.roll or 0))
end`,
});

gameFolder('games/bell', {
  'story.lua': `story { title = "The Bell" }
room "tower" { description = "Bare." }
verb "toll" { "toll", run = function() story.score = story.score + 1 end }`,
});

export function battleMap(width, height) {
  const teams = ['TEAM_1', 'TEAM_2'];
  const TeamConfig = teams.map((TeamId) => ({ TeamId, TeamEntity: 'PLAYER' }));
  return JSON.stringify({
    Width: width,
    Height: height,
    TurnLimit: 0,
    EntityConfig: [{ EntityStrings: ['TEAM_1|Soldier|1,1', 'TEAM_2|Soldier|9,1'] }],
    TeamsConfig: { ActiveTeams: teams, TeamConfig },
  });
}

const truce = gameFolder('games/truce', {
  'maps/field.json': battleMap(12, 3),
  'picture.png': quartered(8, 8),
});
cpSync(join(ROOT, 'templates/tactics'), truce, { recursive: true });

const CHIPS = 4;

/** `action` makes a player's next one, and `count` reads from a view how many there have been. */
export const ENGINES = {
  tabletop: {
    table: { game: 'empty-table' },
    players: 2,
    prepare: (host) => host.act('add', { design: 'chip/red', x: 0, y: 0, count: CHIPS }),
    action: (link) => ({ verb: 'turn', items: link.items(isChip).map(({ key }) => key), by: 1 }),
    count: (link) => link.items(isChip)[0].angle ?? 0,
    wrapsAt: 360,
  },
  script: {
    table: { game: 'tally' },
    players: 2,
    action: () => ({ verb: 'type', text: 'add' }),
    count: (link) => Number(JSON.stringify(link.view).match(/Count (\d+)/)[1]),
  },
  story: {
    table: { game: 'bell' },
    players: 1,
    action: () => ({ verb: 'type', text: 'toll' }),
    count: (link) => link.view.status.score,
  },
  tactics: {
    table: { game: 'truce', entry: 'maps/field.json', options: { sides: 'hot-seat' } },
    players: 1,
    action: () => ({ verb: 'end-turn' }),
    count: ({ view: { battle, you } }) => 2 * (battle.turn - 1) + you.team - 1,
  },
};

function isChip(item) {
  return 'x' in item;
}

export function assertCount(engine, link, expected) {
  const { count, wrapsAt = Infinity, table } = engine;
  assert.equal(count(link), expected % wrapsAt, `Actions that took effect in ${table.game}`);
}
