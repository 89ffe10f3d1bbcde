// The part of a stored database that tries publishing: one draft, with a different snapshot of each
// kind. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { add, counting, gameOf, playing, totalIn } from '../support/packs.js';
import { Draft } from '../support/workshop.js';

function approve(ann, { id, version }) {
  return ann.api('POST', `/api/publications/${id}/accept`, { version });
}

export async function record(ann, bob) {
  const draft = await Draft.of(ann, counting(1));
  await draft.post('submit');
  await approve(ann, (await draft.published()).submitted);
  await draft.writeAll(counting(2));
  await draft.post('share', { people: [bob.me.name] });
  await draft.writeAll(counting(3));
  await draft.post('submit');
  return draft.published();
}

async function assertCountsBy(person, { game }, step) {
  const link = await playing(person, { game });
  await add(link);
  assert.equal(totalIn(link.view), `Total ${step} (by ${step})`);
}

export async function check(ann, bob, stranger, published) {
  await assertCountsBy(stranger, published.public, 1);
  await assertCountsBy(bob, published.shared, 2);
  assert.equal(await gameOf(stranger, published.shared.game), undefined);
  await approve(ann, published.submitted);
  await assertCountsBy(stranger, published.public, 3);
}
