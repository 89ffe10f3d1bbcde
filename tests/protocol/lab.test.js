// The playtest lab on a server.
import assert from 'node:assert/strict';
import { getPriority } from 'node:os';
import { duel, figureOf, playtest, reportAt, singledOut, startRun } from '../support/lab.js';
import { Repository, settled } from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { workersOf } from '../support/processes.js';
import { accounts, begin, gather, move, myTurn } from '../support/race.js';
import { assertRefused, eventually, limited, scenario, sql } from '../support/scenario.js';
import { zip } from '../support/zip.js';

async function add(person, files) {
  const { game } = await person.api('POST', '/api/packs/zip?name=duel', zip(files));
  return settled(person, game.id);
}

function start(person, order) {
  return person.request('POST', '/api/lab/runs', order);
}

scenario(
  'a playtest compares a version with the one before, and replays a game',
  async (server) => {
    const [ann, bob] = [await registered(server, 'Ann'), await registered(server, 'Bob')];
    const first = await add(ann, duel());
    const order = { game: first.id, games: 150, seed: 5 };
    const before = await playtest(ann, order);
    await ann.api('POST', `/api/packs/${first.pack.id}/zip`, zip(duel({ bonus: 20 })));
    await settled(ann, first.id);
    await server.stop();
    await server.start();

    const report = await playtest(ann, { ...order, compare: first.version });
    assert.deepEqual(report.sides[1].lengths.median, before.sides[0].lengths.median);
    assert.deepEqual([singledOut(report), singledOut(report, 1)], [['edge card Dragon high'], []]);
    assertRefused(await bob.request('GET', `${report.path}/report.json`), 'not_found');

    const longest = report.sides[1].odd.find(({ kind }) => kind === 'longest');
    const which = { side: 1, game: longest.game };
    const { table, seq } = await ann.api('POST', `${report.path}/replay`, which);
    const link = await ann.join(table);
    assert.deepEqual([link.table.version, link.seq], [first.version, seq + longest.actions]);
    await link.tell('replay', { seq: seq + 1 });
    assert.match(link.frames.join(), /Bot \d has \d\./);
    assert.equal((await bob.api('GET', '/api/tables')).listed.length, 0);
  },
);

scenario(
  'a battle that a person finished is reported under its map, and no other',
  async (server) => {
    const people = await accounts(server, 'Ann', 'Bob');
    const order = { game: 'bread-and-banners', entry: 'maps/turnip-field.json' };
    const { links } = await gather(people, { ...order, options: { sides: 'friends' } });
    await links[0].act('resign');
    const report = await playtest(people[0], { ...order, source: 'people' });
    assert.equal(figureOf(report, 'seats', '', 'Seat 2').value, 1);
    assert.ok(figureOf(report, 'use', 'spent on unit', 'Archer').value > 0);
    const other = await playtest(people[0], {
      ...order,
      entry: 'maps/two-fords.json',
      source: 'people',
    });
    assert.equal(other.sides[0].games, 0);
  },
);

scenario('a game that hangs can be replayed up to its fault', async (server) => {
  const ann = await registered(server, 'Ann');
  const game = await add(ann, duel({ more: 'while points[player] > 12 do end' }));
  const { sides, path } = await playtest(ann, { game: game.id, games: 1 });
  assert.match(sides[0].odd[0].fault, /ran past the limit/);
  const { table, seq } = await ann.api('POST', `${path}/replay`, { game: 0 });
  assert.ok((await ann.join(table)).seq >= seq + 2);
});

scenario('a branch is fetched to be compared', { flags: ['--fetch', 'any'] }, async (server) => {
  const repository = await Repository.serve();
  try {
    repository.commit('main', duel());
    repository.commit('quick', duel({ bonus: 30 }));
    repository.commit('broken', { 'server.lua': 'function Init(' });
    const ann = await registered(server, 'Ann');
    const { game } = await ann.api('POST', '/api/packs/git', { url: repository.url });
    await settled(ann, game.id);
    const fetched = async (branch) => {
      let answer;
      await eventually(async () => {
        answer = await ann.request('POST', '/api/lab/branch', { game: game.id, branch });
        return answer.version || answer.error;
      });
      return answer;
    };
    assertRefused(await fetched('missing'), 'not_found', /no branch/);
    assertRefused(await fetched('broken'), 'conflict', /cannot be played/);
    const { version } = await fetched('quick');
    const { sides, charts } = await playtest(ann, { game: game.id, compare: version, games: 100 });
    assert.equal(sides[1].label, 'Branch quick');
    assert.ok(charts.find(({ kind }) => kind === 'length').rows[0].differs);
    assert.equal((await settled(ann, game.id)).pack.git.branch, '');
  } finally {
    repository.close();
  }
});

scenario("people's games count, across a restart and less what was undone", async (server) => {
  const [ann] = await accounts(server, 'Ann');
  const [bob, eve] = await accounts(server, 'Bob', 'Eve');
  const more = 'Lab.count("Secret count")';
  const game = await add(ann, duel({ bonus: 30, more }));
  let { id, links } = await begin([ann, bob], { game: game.id });
  const play = async (card) => {
    for (const link of links) await link.catchUp();
    await move(links.find(myTurn), 'play', card);
  };
  await play('Archer');
  await play('Monk');
  await links[0].act('rewind');
  assert.equal((await playtest(eve, { game: game.id, source: 'people' })).sides[0].games, 0);
  await links[1].tell('replay', { seq: links[1].seq - 1 });
  assert.doesNotMatch(links.flatMap(({ frames }) => frames).join(), /Secret count/);
  await server.stop();
  await server.start();
  links = [await ann.join(id), await bob.join(id)];
  await play('Dragon');
  for (const link of links) await link.act('rematch');
  await play('Dragon');
  await links[0].act('rewind');
  await play('Dragon');
  await links[0].catchUp();

  const report = await playtest(bob, { game: game.id, source: 'people' });
  const used = (card) => figureOf(report, 'use', 'card', card)?.value;
  assert.deepEqual(
    [report.sides[0].games, ...['Archer', 'Monk', 'Dragon'].map(used)],
    [2, 0.5, undefined, 1],
  );
  assert.equal(figureOf(report, 'length', '', 'Actions').value, 1.5);
  const which = { game: report.sides[0].odd[0].game };
  assert.equal((await bob.api('POST', `${report.path}/replay`, which)).table, id);

  const both = await playtest(eve, { game: game.id, source: 'both', games: 10 });
  assert.deepEqual([both.sides[0].games, figureOf(both, 'bots', '', 'People').games], [12, 2]);
  assertRefused(await eve.request('POST', `${both.path}/replay`, which), 'not_found');
  assert.equal(sql(server, "SELECT count(*) FROM lab_games WHERE report LIKE '%Ann%'"), '0');
});

scenario(
  'playtests give way to tables, wait their turn, and stop when cancelled',
  limited({ 'lab-runs': 3, 'lab-games': 5e6 }),
  async (server) => {
    const ann = await registered(server, 'Ann');
    const [bob, cat, dan] = await accounts(server, 'Bob', 'Cat', 'Dan');
    const game = await add(ann, duel());
    const order = { game: game.id, games: 5e6 };
    const path = await startRun(ann, order);
    await eventually(async () => (await ann.api('GET', path)).played > 0);
    const priorities = workersOf(server).map((pid) => getPriority(pid));
    assert.deepEqual([...new Set(priorities)], [19]);
    assert.equal(getPriority(server.process.pid), getPriority());
    await begin([dan, cat], { game: game.id });

    assertRefused(await start(ann, order), 'conflict', /under way/);
    await startRun(bob, order);
    const waiting = await startRun(cat, order);
    assertRefused(await start(dan, order), 'too_fast', /lab is full/);
    assert.equal((await cat.api('GET', waiting)).state, 'waiting');
    assert.match((await cat.api('POST', `${waiting}/cancel`, {})).problem, /before it began/);
    assertRefused(await bob.request('POST', `${path}/cancel`, {}), 'not_found');

    await ann.api('POST', `${path}/cancel`, {});
    const [{ games, wanted }] = (await reportAt(ann, path)).sides;
    assert.ok(games > 0 && games < wanted);
    await server.stop();
  },
);

scenario(
  'a playtest is held to its limits, and a wrong one is refused with the reason',
  limited({ 'lab-seconds': 1 }),
  async (server) => {
    const ann = await registered(server, 'Ann');
    const refusals = [
      [{ games: 100001 }, 'limit', /at most 100000/],
      [{ game: 'poker' }, 'invalid', /has no bots/],
      [{ game: 'nothing' }, 'not_found', /no game/],
      [{ bots: ['genius'] }, 'not_found', /no bot called "genius"/],
      [{ bots: [7] }, 'invalid', /must list/],
      [{ options: { speed: 1 } }, 'not_found', /no option/],
      [{ players: 3 }, 'invalid', /for 4 to 4 players/],
      [{ entry: 'Moon' }, 'not_found', /no map or mode/],
      [{ compare: 'abc' }, 'not_found', /no version/],
    ];
    for (const [wrong, code, reason] of refusals)
      assertRefused(await start(ann, { game: 'hearts', ...wrong }), code, reason);
    assertRefused(await start(await guest(server, 'Gus'), { game: 'hearts' }), 'forbidden');
    const { sides } = await playtest(ann, { game: 'hearts', games: 100000 });
    assert.ok(sides[0].games < sides[0].wanted);
  },
);
