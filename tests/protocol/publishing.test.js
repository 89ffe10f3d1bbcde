// Sharing a draft with named people, and submitting it to the moderators.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import * as packs from '../support/packs.js';
import { guest, registered } from '../support/person.js';
import { assertRefused, eventually, limited, scenario, sql } from '../support/scenario.js';
import { PROGRAM, scratchFolder } from '../support/server.js';
import { Draft } from '../support/workshop.js';

const { add, counting, gameOf, playing, settled, totalIn } = packs;
const NO_GAMES = ['--games', scratchFolder()];

after(() => packs.removeFolder(NO_GAMES[1]));

/** Ada is the administrator, and Ann has a draft. */
function withPeople(name, limits, run) {
  const flags = [...NO_GAMES, ...limited({ 'reads-per-second': 1000, ...limits }).flags];
  scenario(name, { flags }, async (server) => {
    const ada = await registered(server, 'Ada');
    const names = ['Ann', 'Bob', 'Eve'];
    const [ann, bob, eve] = await Promise.all(names.map((each) => registered(server, each)));
    await run({ server, ada, ann, bob, eve, draft: await Draft.of(ann) });
  });
}

async function firstTotal(person, game) {
  const link = await playing(person, { game });
  await add(link);
  return totalIn(link.view);
}

async function assertHidden(person, { id, game }) {
  assert.equal(await gameOf(person, game), undefined);
  for (const request of [
    ['POST', '/api/tables', { game }],
    ['POST', '/api/drafts', { game }],
    ['GET', `/api/lab?game=${game}`],
    ['POST', '/api/lab/runs', { game, games: 1 }],
    ['GET', `/api/publications/${id}`],
    ['GET', `/api/publications/${id}/file?path=server.lua`],
    ['PATCH', `/api/publications/${id}`, { people: ['Eve'] }],
    ['DELETE', `/api/publications/${id}`],
  ]) {
    assertRefused(await person.request(...request), 'not_found');
  }
}

function answer(person, { id, version }, verb, reason) {
  return person.request('POST', `/api/publications/${id}/${verb}`, { version, reason });
}

async function box(person) {
  return (await person.api('GET', '/api/parcels')).submitted;
}

withPeople('a shared game is a snapshot, for the named people alone', {}, async (all) => {
  const { server, ada, ann, bob, eve, draft } = all;
  const lobby = await bob.lobby();
  await draft.post('share', { people: ['bob'] });
  assert.match((await lobby.next('parcels')).text, /Ann .*“Counting”/);
  await lobby.next('games');
  const { shared } = await draft.published();
  assert.deepEqual((await gameOf(bob, shared.game)).published, {
    id: shared.id,
    kind: 'shared',
    by: 'Ann',
    mine: false,
  });
  for (const stranger of [eve, ada]) await assertHidden(stranger, shared);
  assertRefused(await bob.request('GET', draft.at('files')), 'not_found');
  assertRefused(await bob.request('POST', draft.at('share'), { people: ['Eve'] }), 'not_found');
  assertRefused(await bob.request('POST', draft.at('submit')), 'not_found');
  assertRefused(await bob.request('GET', draft.at('zip')), 'not_found');

  await draft.writeAll(counting(10));
  await draft.check();
  await server.stop();
  await server.start();
  assert.equal(await firstTotal(bob, shared.game), 'Total 1 (by 1)');
  assert.deepEqual((await eve.api('GET', '/api/tables')).listed, []);
  const copy = await Draft.start(bob, { game: shared.game });
  assert.equal(await copy.text('server.lua'), counting(1)['server.lua']);
  await assertHidden(eve, shared);

  await draft.post('share', { people: ['Bob'] });
  assert.equal(await firstTotal(bob, shared.game), 'Total 10 (by 10)');
  await ann.api('DELETE', draft.path);
  assert.equal(await firstTotal(ann, shared.game), 'Total 10 (by 10)');
  await bob.api('DELETE', `/api/publications/${shared.id}`);
  await assertHidden(bob, shared);
});

withPeople('tables go on when a game is updated, unshared or withdrawn', {}, async (all) => {
  const { server, ann, bob, eve, draft } = all;
  await draft.post('share', { people: ['Bob', 'Eve'] });
  const { shared } = await draft.published();
  const [bobs, eves] = await Promise.all(
    [bob, eve].map((who) => playing(who, { game: shared.game })),
  );
  await ann.api('PATCH', `/api/publications/${shared.id}`, { people: ['Bob'] });
  await assertHidden(eve, shared);

  await draft.writeAll(counting(10));
  await draft.post('share', { people: ['Bob'] });
  await gameOf(bob, shared.game);
  await bobs.act('upgrade');
  await add(bobs);
  assert.equal(totalIn(bobs.view), 'Total 10 (by 10)');
  assert.equal((await eves.attempt('upgrade')).type, 'error');

  await draft.writeAll(counting(100));
  await draft.post('share', { people: ['Bob'] });
  const unplayed = (await draft.published()).shared.version;
  await ann.api('DELETE', `/api/publications/${shared.id}`);
  await ann.api('DELETE', draft.path);
  await assertHidden(bob, shared);
  await eventually(() => !sql(server, `SELECT 1 FROM pack_files WHERE version = '${unplayed}'`));
  await server.stop();
  await server.start();
  const again = await eve.join(eves.id);
  await add(again);
  assert.equal(totalIn(again.view), 'Total 1 (by 1)');
});

withPeople('a refusal to publish changes nothing', {}, async ({ ann, bob, draft }) => {
  const share = (people) => ann.request('POST', draft.at('share'), { people });
  assertRefused(await share(['Bob', 'Nobody']), 'not_found', /"Nobody"/);
  assertRefused(await share(['Ann']), 'invalid', /your own/);
  for (const people of [[], 'Bob', [3], undefined]) assertRefused(await share(people), 'invalid');
  assert.deepEqual(await draft.published(), {});
  assert.deepEqual((await bob.api('GET', '/api/games')).games, []);

  await draft.check();
  await draft.write('server.lua', 'function Init(\n');
  assertRefused(await share(['Bob']), 'conflict', /server.lua:2/);
  assertRefused(await ann.request('POST', draft.at('submit')), 'conflict', /server.lua:2/);
  assert.deepEqual(await draft.published(), {});
});

withPeople('moderators read, play and answer each version', {}, async (all) => {
  const { server, ada, ann, bob, eve, draft } = all;
  await ada.api('POST', '/api/moderators', { name: 'Bob' });
  await draft.post('submit');
  const [first] = await box(bob);
  assert.equal(await box(eve), undefined);
  await assertHidden(eve, first);
  assert.equal(await gameOf(bob, first.game), undefined);
  assert.equal(await firstTotal(bob, first.game), 'Total 1 (by 1)');
  const file = await fetch(`${server.url}/api/publications/${first.id}/file?path=run.lua`, {
    headers: { cookie: bob.cookie, connection: 'close' },
  });
  assert.equal(await file.text(), counting(1)['run.lua']);
  for (const person of [ann, eve])
    assertRefused(await answer(person, first, 'accept'), 'not_found');

  await answer(bob, first, 'decline', 'Too <b>short</b>');
  assert.equal((await draft.published()).submitted.reason, 'Too <b>short</b>');
  assert.deepEqual(await box(bob), []);
  await assertHidden(bob, first);
  assertRefused(await answer(ada, first, 'accept'), 'not_found', /no longer waiting/);

  await draft.writeAll(counting(2));
  await draft.post('submit');
  assertRefused(await answer(bob, first, 'accept'), 'conflict', /newer version/);
  await answer(bob, (await box(bob))[0], 'accept');
  const { public: approved, ...others } = await draft.published();
  assert.deepEqual(others, {});
  assert.equal(await firstTotal(await guest(server, 'Gus'), approved.game), 'Total 2 (by 2)');

  await draft.writeAll({ ...counting(3), 'notes.md': 'Three.' });
  await draft.post('submit');
  await server.stop();
  await server.start();
  assert.equal(await firstTotal(eve, approved.game), 'Total 2 (by 2)');
  const [update] = await box(bob);
  const { files } = await bob.api('GET', `/api/publications/${update.id}`);
  assert.deepEqual(
    files.map(({ path, change = 'same' }) => `${path} ${change}`),
    ['game.json same', 'notes.md added', 'run.lua changed', 'server.lua changed'],
  );
  await ada.api('DELETE', `/api/moderators/${bob.me.id}`);
  await assertHidden(bob, update);
  await answer(ada, update, 'accept');
  const link = await playing(eve, { game: approved.game });

  assertRefused(await answer(eve, approved, 'take-down'), 'not_found');
  assertRefused(await eve.request('DELETE', `/api/publications/${approved.id}`), 'not_found');
  await answer(ada, approved, 'take-down', 'Not yours');
  assert.equal((await draft.published()).public.reason, 'Not yours');
  await assertHidden(eve, approved);
  await add(link);
  assert.equal(totalIn(link.view), 'Total 3 (by 3)');
});

const TIGHT = {
  published: 3,
  'published-per-person': 2,
  'published-bytes': 8000,
  'shared-with': 2,
  'parcels-per-inbox': 1,
  'publishes-per-minute': 7,
};

withPeople('publishing is bounded', TIGHT, async ({ ann, bob, draft }) => {
  const attempt = (each, route, people = ['Eve']) =>
    each.person.request('POST', each.at(route), { people });
  const second = await Draft.of(ann);
  assertRefused(await attempt(draft, 'share', ['Ada', 'Bob', 'Eve']), 'limit', /2 people/);
  await draft.post('submit');
  assertRefused(await attempt(second, 'submit'), 'limit', /can wait/);
  await second.write('notes.md', 'x'.repeat(2000));
  assertRefused(await attempt(second, 'share'), 'limit', /2000 bytes/);
  await draft.post('share', { people: ['Eve'] });
  assertRefused(await attempt(second, 'share'), 'limit', /at most 2 games/);
  await draft.post('submit');

  const bobs = await Draft.of(bob);
  await bobs.post('submit');
  assertRefused(await attempt(bobs, 'share'), 'limit', /server has no room/);
  await eventually(async () => (await attempt(draft, 'submit')).error?.code === 'too_fast');
});

withPeople('its zip passes `check` and can be added as the same version', {}, async (all) => {
  const { server, ada, draft } = all;
  await draft.write('notes/née "x".md', 'One\r\nTwo\r\n');
  const zip = await draft.download('zip');
  const path = join(server.data, 'draft.zip');
  writeFileSync(path, zip);
  execFileSync(PROGRAM, ['check', path]);
  const { game } = await ada.api('POST', '/api/packs/zip?name=again', zip);
  assert.equal((await settled(ada, game.id)).version, (await draft.check()).version);
});
