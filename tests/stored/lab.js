// The part of a stored database that tries the playtest lab: a match that a person finished, and a
// version that only the lab keeps. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { duel, figureOf, playtest } from '../support/lab.js';
import { playing, settled } from '../support/packs.js';
import { zip } from '../support/zip.js';

function alone(bonus) {
  return { ...duel({ bonus }), 'game.json': '{"name": "Patience", "seats": {"min": 1, "max": 1}}' };
}

async function upload(person, path, files) {
  return settled(person, (await person.api('POST', path, zip(files))).game.id);
}

export async function record(ann) {
  const first = await upload(ann, '/api/packs/zip?name=patience', alone(0));
  await playtest(ann, { game: first.id, games: 1 });
  await upload(ann, `/api/packs/${first.pack.id}/zip`, alone(30));
  const link = await playing(ann, { game: first.id });
  await link.act('play', { move: 'play', args: ['Dragon'] });
  return { game: first.id, earlier: first.version };
}

export async function check(ann, { game, earlier }) {
  const report = await playtest(ann, { game, compare: earlier, source: 'people' });
  assert.deepEqual(
    report.sides.map((side) => side.of_people),
    [1, 0],
  );
  assert.equal(figureOf(report, 'use', 'card', 'Dragon').value, 1);
}
