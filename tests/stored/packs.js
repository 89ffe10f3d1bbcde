// The part of a stored database that tries packs: an added zip, and a table that has moved from one
// of its versions to the next. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { add, counting, playing, settled, totalIn } from '../support/packs.js';
import { zip } from '../support/zip.js';

/** `person` is the administrator. */
export async function record(person) {
  const { game } = await person.api('POST', '/api/packs/zip?name=stored', zip(counting(1)));
  await settled(person, game.id);
  const link = await playing(person, { game: game.id });
  await add(link);
  const before = link.seq;
  await person.api('POST', `/api/packs/${game.pack.id}/zip`, zip(counting(10)));
  await settled(person, game.id);
  await link.act('upgrade');
  await add(link);
  return { game: game.id, table: link.id, before };
}

export async function check(person, { game, table, before }) {
  assert.equal(totalIn((await playing(person, { game })).view), 'Total 0 (by 10)');
  const link = await person.join(table);
  assert.equal(totalIn(link.view), 'Total 11 (by 10)');
  await link.tell('replay', { seq: before });
  assert.equal(totalIn(link.replayed), 'Total 1 (by 1)');
  await link.act('load', { save: (await link.fetch('saves')).saves[0].id });
  await add(link);
  assert.equal(totalIn(link.view), 'Total 2 (by 1)');
}
