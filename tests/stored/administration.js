// The part of a stored database that tries administration: a ban, a quota, a reset link, a deleted
// account and a look at what is unused. `record` makes it, and `check` opens it in a later release.
import assert from 'node:assert/strict';
import { change, look, pathOf, resetToken } from '../support/admin.js';
import { PASSWORD, Person, registered } from '../support/person.js';
import { assertRefused, sql } from '../support/scenario.js';

export async function record(server, ann) {
  const people = ['Vic', 'Wes', 'Xan'].map((name) => registered(server, name));
  const [vic, wes, xan] = await Promise.all(people);
  await ann.api('POST', pathOf(vic, '/ban'), { reason: 'Spam' });
  await change(ann, wes, { quota: 5_000_000_000 });
  await ann.api('DELETE', pathOf(xan));
  return { token: await resetToken(ann, wes), clearing: await look(ann) };
}

export function prepare(server) {
  sql(server, 'UPDATE password_resets SET expires = 1e15');
}

export async function check(server, ann, { token, clearing }) {
  const comer = new Person(server);
  const signIn = (name) => comer.request('POST', '/api/sign-in', { name, password: PASSWORD });
  assertRefused(await signIn('Vic'), 'forbidden', /Spam/);
  assertRefused(await signIn('Xan'), 'signed_out');
  await comer.api('POST', '/api/reset', { token, password: PASSWORD });
  assert.equal((await comer.api('GET', '/api/quota')).pictures.limit, 5_000_000_000);
  assert.deepEqual((await ann.api('GET', '/api/admin/clearing')).clearing, clearing);
}
