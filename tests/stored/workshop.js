// The part of a stored database that tries the workshop: a draft that is broken, with its history,
// its last good version and a table. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { add, counting, playing, totalIn } from '../support/packs.js';
import { Draft } from '../support/workshop.js';

export async function record(ann) {
  const draft = await Draft.of(ann, counting(3));
  const link = await playing(ann, { game: draft.game });
  await add(link);
  const [good] = await draft.history();
  const broken = await draft.write('server.lua', 'function');
  return { id: draft.id, table: link.id, good: good.revision, broken };
}

export async function check(ann, { id, table, good, broken }) {
  const draft = new Draft(ann, id);
  assert.equal(await draft.text('server.lua'), 'function');
  const earlier = await draft.read('server.lua', good);
  assert.match(String(earlier), /total \+ 3/);
  const game = await draft.check();
  assert.deepEqual([game.playable, game.errors[0].file], [true, 'server.lua']);
  const link = await ann.join(table);
  await add(link);
  assert.equal(totalIn(link.view), 'Total 6 (by 3)');
  await draft.write('server.lua', earlier, broken);
  assert.deepEqual((await draft.check()).errors, []);
}
