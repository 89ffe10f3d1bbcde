// A story at a real server: turns that pass by the clock, the transcript in the log, and save files.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gameFolder, scratch } from '../support/commands.js';
import { guest, tableOfThree } from '../support/person.js';
import { assertRefused, scenario } from '../support/scenario.js';

const story = (title) => ({
  'story.lua': `
    story { title = "${title}", idle_seconds = 0.2 }
    room "hall" { description = "Bare.", thing "lamp" {}, thing "cup" {} }
    verb "spin" { "whirl", run = function() while true do end end }`,
});
gameFolder('games/lamp', story('The Lamp'));
gameFolder('games/other', story('Another Tale'));
const serving = { flags: ['--games', join(scratch, 'games')] };

const type = (link, text) => link.act('type', { text });
const carried = (link) => link.view.inventory.things.map((thing) => thing.name);

async function transcript(link) {
  const events = (await link.fetch('log')).lines.flatMap((line) => line.events);
  return events.map((event) => event.line ?? event.prose).join('\n');
}

scenario('an idle turn passes, and the log has each side of it', serving, async (server) => {
  const { id, ann, bob } = await tableOfThree(server, { game: 'lamp' });
  await type(ann, 'take lamp');
  await type(ann, 'take cup');
  await ann.next('update', (update) => update.set?.inventory?.things.length === 2);
  await ann.close();

  const again = await transcript(await ann.person.join(id));
  assert.match(again, /Bare\..*take lamp\nYou take.*take cup\nWaiting for Bob.*You take the cup/s);
  const bobs = await transcript(bob);
  assert.match(bobs, /Ann takes the lamp.*Ann takes the cup/s);
  assert.doesNotMatch(bobs, /take lamp|Waiting for/);
});

scenario('a save file goes to a new table of its own story only', serving, async (server) => {
  const person = await guest(server, 'Ann');
  const tableOf = async (game) => {
    const id = await person.newTable({ game });
    return Object.assign(await person.join(id), { path: `/api/tables/${id}/saves` });
  };
  const [first, second, other] = [
    await tableOf('lamp'),
    await tableOf('lamp'),
    await tableOf('other'),
  ];
  await type(first, 'take lamp');
  await first.tell('save', { name: 'Lit' });
  const [{ id }] = (await first.fetch('saves')).saves;
  const headers = { cookie: person.cookie };
  const file = await (await fetch(`${server.url}${first.path}/${id}`, { headers })).text();
  assert.equal(JSON.parse(file).records.lamp.in, 'player');
  assert.equal(JSON.parse(file).records.cup, undefined);

  const load = async (link, text) => {
    const sent = await person.request('POST', link.path, Buffer.from(text));
    return sent.error ? sent : link.attempt('load', { save: sent.save });
  };
  assertRefused(await load(other, file), 'invalid', /another story, “The Lamp”/);
  assertRefused(
    await load(second, file.replace('"in":"player"', '"in":"lamp"')),
    'invalid',
    /damaged/,
  );
  assertRefused(await load(second, file.slice(0, 200)), 'invalid');
  assert.equal((await load(second, file)).type, 'ack');
  await type(second, 'drop it. take cup');
  assert.deepEqual(carried(second), ['cup']);

  assertRefused(await second.attempt('type', { text: 'whirl' }), 'fault', /story\.lua:4/);
  await type(second, 'undo');
  assert.deepEqual(carried(second), ['lamp']);
});
