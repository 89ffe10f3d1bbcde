// The part of a stored database that tries a game with rules: ratings, a rated match half played,
// a bot and the lasting store. Its pack is kept only in the database. `record` makes it, and `check`
// opens it in a later release.
import assert from 'node:assert/strict';
import { Person } from '../support/person.js';
import {
  accounts,
  addBot,
  begin,
  gather,
  leaders,
  move,
  nextResult,
  racing,
} from '../support/race.js';

async function restart(server, flags) {
  await server.stop();
  server.flags = flags;
  await server.start();
}

/** It restarts the server, so sockets that were open are closed. */
export async function record(server) {
  const { flags } = server;
  await restart(server, racing().flags);
  const people = await accounts(server, 'Rae', 'Sam');
  const rated = await begin(people, { rated: true });
  await move(rated.links[0], 'keep', 'apple');
  await move(rated.links[0], 'finish', '1 0');
  for (const link of rated.links) await link.act('rematch');

  const solo = await gather([people[0]]);
  const bot = await addBot(solo.links[0], 'careful');
  await solo.links[0].act('start');
  await restart(server, flags);
  return { cookies: people.map(({ cookie }) => cookie), rated: rated.id, solo: solo.id, bot };
}

export async function check(server, expected) {
  const [rae, sam] = expected.cookies.map((cookie) =>
    Object.assign(new Person(server), { cookie }),
  );
  assert.deepEqual(await leaders(sam), ['1 Rae 1516 1-0-0', '2 Sam 1484 0-0-1']);
  const link = await rae.join(expected.rated);
  await move(link, 'recall', 'it');
  assert.match(link.frames.join(), /1 apple/);
  await move(link, 'finish', '1 0');
  assert.deepEqual(await nextResult(link), ['Rae 1 1531 +15', 'Sam 2 1469 -15']);

  const solo = await rae.join(expected.solo);
  assert.equal(solo.members.get(expected.bot.id).nick, expected.bot.nick);
  await move(solo, 'add', 1);
  await solo.next('update', ({ by }) => by === expected.bot.id);
}
