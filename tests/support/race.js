// Tables of tests/packs/race, a small game with rules.
import { join } from 'node:path';
import { registered } from './person.js';
import { limited } from './scenario.js';
import { ROOT } from './server.js';

/** Server options, with bots that do not dawdle. */
export function racing(limits = {}) {
  const { flags } = limited({ 'bot-pause-ms': 10, ...limits });
  return { flags: ['--games', join(ROOT, 'tests/packs'), ...flags] };
}

export function accounts(server, ...names) {
  return Promise.all(names.map((name) => registered(server, name)));
}

/** The first hosts, and the rest come by the plain address. Each link has its `person`. */
export async function gather(people, settings) {
  const id = await people[0].newTable({ game: 'race', ...settings });
  const links = [];
  for (const person of people) links.push(Object.assign(await person.join(id), { person }));
  return { id, links };
}

export async function begin(people, settings) {
  const table = await gather(people, settings);
  await table.links[0].act('start');
  for (const link of table.links) await link.catchUp();
  return table;
}

export function move(link, name, ...args) {
  return link.act('play', { move: name, args });
}

export function messages(link, type) {
  return link.frames.map((frame) => JSON.parse(frame)).filter((message) => message.type === type);
}

/** The latest `Play`, once all that has been sent has arrived. */
export async function playOf(link) {
  await link.catchUp();
  return messages(link, 'play').at(-1).play;
}

export function myTurn(link) {
  return messages(link, 'play').at(-1).play.myTurn.length > 0;
}

export async function addBot(host, bot) {
  const before = new Set(host.members.keys());
  await host.tell('add-bot', { bot });
  return [...host.members.values()].find(({ id }) => !before.has(id));
}

/** The next result, as `Ann 1 1516 +16` for each placing. */
export async function nextResult(link) {
  return summarise((await link.next('result')).result);
}

export function summarise({ placings }) {
  return placings.map(({ person, place, rating, change, forfeited }) =>
    [
      person.nick,
      place,
      rating,
      change > 0 ? `+${change}` : change,
      forfeited ? 'forfeited' : undefined,
    ]
      .filter((word) => word !== undefined)
      .join(' '),
  );
}

/** As `1 Ann 1516 1-0-0`. */
export async function leaders(person) {
  const answer = await person.api('GET', '/api/ratings/leaders?game=race');
  return answer.leaders.map(
    (row) => `${row.rank} ${row.person.nick} ${row.rating} ${row.wins}-${row.draws}-${row.losses}`,
  );
}
