// What is played at a draft's table, recorded as a test.
import assert from 'node:assert/strict';
import { duel } from '../support/lab.js';
import { add, counting, playing } from '../support/packs.js';
import { registered } from '../support/person.js';
import { assertRefused, eventually, limited, scenario } from '../support/scenario.js';
import { Draft } from '../support/workshop.js';

const QUICK = limited({ 'bot-pause-ms': 1, 'reads-per-second': 1000 });

async function sitDown(draft, settings) {
  const id = await draft.person.newTable({ game: draft.game, ...settings });
  return Object.assign(await draft.person.join(id), { id });
}

function attemptRecording(draft, link) {
  return draft.person.request('POST', draft.at('recording'), { table: link.id });
}

async function verdictOnRecording(draft) {
  return (await draft.test()).find(({ file }) => file === 'tests/played.test').verdict;
}

/** Returns the test's text, once it has been added to the draft and has passed there. */
async function record(draft, link) {
  const { text } = await draft.post('recording', { table: link.id });
  await draft.write('tests/played.test', text);
  assert.equal(await verdictOnRecording(draft), 'passed', text);
  assert.match(text, /^expect: /m);
  return text;
}

async function upgrade(draft, link, files) {
  await draft.writeAll(files);
  await draft.check();
  await link.act('upgrade');
}

scenario('a match against a bot has the same dice when it is a test', QUICK, async (server) => {
  const draft = await Draft.of(await registered(server, 'Ann'), duel());
  const link = await sitDown(draft);
  await link.tell('add-bot');
  await link.act('start');
  assertRefused(await attemptRecording(draft, { id: 'none' }), 'not_found');
  const said = (words) => link.frames.join().match(words);
  await eventually(async () => {
    await link.attempt('play', { move: 'play', args: ['Dragon'] });
    return said(/has 3\d\./);
  });
  const text = await record(draft, link);
  assert.match(text, /^players: Ann, \w+ \(bot\)$/m);
  assert.match(text, new RegExp(`^expect: public.points.[12] = ${said(/has (3\d)\./)[1]}$`, 'm'));

  await draft.writeAll(duel({ bonus: 1 }));
  assert.equal(await verdictOnRecording(draft), 'failed');
});

scenario('every engine is recorded, undoing and all', QUICK, async (server) => {
  const ann = await registered(server, 'Ann');
  const tabletop = await Draft.start(ann, { template: 'tabletop' });
  let link = await sitDown(tabletop);
  assertRefused(await attemptRecording(tabletop, link), 'conflict', /Nothing has been played/);
  for (const verb of ['shuffle', 'draw', 'undo', 'redo']) await link.act(verb, { items: ['p1'] });
  const cards = await record(tabletop, link);
  await tabletop.write('tests/played.test', `${cards}sees: ${link.hand[0].name}, in your hand\n`);
  assert.equal(await verdictOnRecording(tabletop), 'passed');

  const story = await Draft.start(ann, { template: 'story' });
  assertRefused(await attemptRecording(story, link), 'not_found', /this draft's/);
  link = await sitDown(story);
  for (const text of ['frobnicate', 'talk to keeper', '2', 'drop key', 'undo'])
    await link.act('type', { text });
  assert.match(await record(story, link), /frobnicate\nrefused:\n.*iron_key.location = "player"/s);

  const tactics = await Draft.start(ann, { template: 'tactics' });
  link = await sitDown(tactics);
  // The map seats a bot by itself.
  await eventually(
    async () => (await link.attempt('type', { text: 'move 1,2 3,2' })).type === 'ack',
  );
  await link.act('undo');
  await link.act('end-turn');
  await eventually(async () => (await link.attempt('end-turn')).type === 'ack');
  await link.act('resign');
  assert.match(await record(tactics, link), /^\w+> \{"verb":"order".*^expect: over = true$/ms);
});

const KEEPING = `function Init()
  Store.set("games", (Store.get("games") or 0) + 1)
  State.public.total, State.public.games = 0, Store.get("games")
end
function Timers.ring()
  State.public.rung = true
  Say("The bell rings.")
end
Moves.add = {
  anytime = true,
  play = function()
    State.public.total = State.public.total + Game.options.step * math.random(1000)
  end,
}
Moves.bell = { anytime = true, play = function() After(0.1, "ring") end }
`;

scenario('options, timers, further seats and the lasting store', QUICK, async (server) => {
  const options = [{ key: 'step', label: 'Step', default: 1, min: 1, max: 9 }];
  const files = { ...counting(1, { options }), 'server.lua': KEEPING };
  const draft = await Draft.of(await registered(server, 'Ann'), files);
  await playing(draft.person, { game: draft.game });
  const link = await sitDown(draft, { options: { step: 2 } });
  await link.act('option', { key: 'step', value: 3 });
  await link.tell('add-seat');
  await link.act('start');
  for (const step of [add, add, () => link.act('undo'), add]) await step(link);
  await link.act('type', { text: 'bell' });
  await eventually(() => link.frames.join().includes('The bell rings.'));

  const text = await record(draft, link);
  assert.match(text, /^option: step = 2\nplayers: Ann\nstart: by hand$/m);
  assert.match(text, /^join: Ann 2 \(host\)$.*^wait: timer$/ms);
  const total = JSON.stringify(link.view).match(/Total (\d+)/)[1];
  assert.match(text, new RegExp(`^expect: public.total = ${total}$`, 'm'));
  assert.doesNotMatch(text, /public.games/);
});

scenario('a change of rules or a loaded save never spoils a test', QUICK, async (server) => {
  const draft = await Draft.of(await registered(server, 'Ann'));
  let link = await playing(draft.person, { game: draft.game });
  await add(link);
  await upgrade(draft, link, { 'rules.md': 'Add up.' });
  await add(link);
  assert.match(await record(draft, link), /^expect: public.total = 2$/m);
  await upgrade(draft, link, counting(10));
  assertRefused(await attemptRecording(draft, link), 'conflict', /rules have changed.*total/);

  link = await playing(draft.person, { game: draft.game });
  await link.tell('save', { name: 'Start' });
  await add(link);
  await link.act('load', { save: (await link.fetch('saves')).saves[0].id });
  assertRefused(await attemptRecording(draft, link), 'conflict', /back to a save/);
});
