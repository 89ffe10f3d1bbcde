// Fills every field that people type with text that must not be taken for anything else.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathOf } from '../../support/admin.js';
import { csv, makeDeck } from '../../support/card-lists.js';
import { playtest } from '../../support/lab.js';
import { keep, newFolder, token } from '../../support/library.js';
import { settled } from '../../support/packs.js';
import { guest, registered } from '../../support/person.js';
import { ROOT } from '../../support/server.js';
import { Draft } from '../../support/workshop.js';
import { zip } from '../../support/zip.js';
import { battleMap } from './games.js';

export const MARKUP = '<img src=x>';

/** Those that have been typed. */
export const FIELDS = new Set();

/** A formula, markup, an entity, both quotes, and what C and JSON would take for an escape. */
export function typed(field) {
  FIELDS.add(field);
  return `=${MARKUP}"'&lt;%s\\${field}`;
}

const inLua = (field) => JSON.stringify(typed(field));

function scriptFiles() {
  const choices = [typed('setting'), 'Plain'];
  return {
    'game.json': JSON.stringify({
      name: typed('game'),
      about: typed('about'),
      seats: { min: 2, max: 2 },
      options: [{ key: 'pace', label: typed('option'), default: choices[0], choices }],
    }),
    'server.lua': `function Init() Game.turn = 1 end
Moves.play = {
  args = { Arg.choice("card", { ${inLua('choice')}, "Plain" }) },
  play = function(player)
    Lab.count(${inLua('count')}, 1, player)
    Lab.mark(${inLua('heatmap')}, 1, 1, 2, 2)
    Game.win(math.random(2))
  end,
}`,
  };
}

const NOTICE_BOARD = {
  'game.json': '{ "free": true }',
  'server.lua': `Moves.post = {
  args = { Arg.text("words", 100) },
  play = function(_, words) State.public.words = words end,
}`,
  'run.lua': 'function Draw() UI.text(State.public.words or "Nothing yet") end',
};

async function addPack(ann, name, files) {
  const { game } = await ann.api('POST', `/api/packs/zip?name=${name}`, zip(files));
  await settled(ann, game.id);
  return game.id;
}

async function sitAt(ann, settings) {
  const id = await ann.newTable(settings);
  return { id, link: await ann.join(id) };
}

async function typeAtTable(ann, server) {
  const settings = { game: 'poker', name: typed('table'), passphrase: typed('passphrase') };
  const { id, link } = await sitAt(ann, settings);
  const visitor = await guest(server, typed('guest'));
  await visitor.join(id, { invitation: link.table.invitations.play });
  await link.tell('chat', { text: typed('chat') });
  await link.tell('chat', { text: `/me ${typed('emote')}` });
  await link.tell('chat', { text: `/msg Bob ${typed('whisper')}` });
  await link.act('label', { items: [link.die.key], text: typed('label') });
  await link.act('notes', { text: typed('notes'), revision: 0 });
  const { look } = token(typed('piece')).placement;
  await link.act('add', { look, x: 100, y: 0 });
  Object.assign(look.faces[0], { name: typed('face'), text: typed('writing') });
  await link.act('add', { look, x: 0, y: 0 });
  const ink = { kind: 'ink', name: 'ink', w: 200, h: 20, ink: '#000000', text: typed('ink') };
  await link.act('add', { look: ink, x: 0, y: 100 });
  await link.act('master', { seat: 0, on: true });
  await link.act('rename-scene', { scene: link.view.table.scene, name: typed('scene') });
  await link.tell('save', { name: typed('save') });
  const save = (await link.fetch('saves')).saves[0].id;
  const upload = { name: typed('upload'), format: 1, engine: 'tabletop', records: {} };
  await ann.api('POST', `/api/tables/${id}/saves`, Buffer.from(JSON.stringify(upload)));
  return { id, save };
}

async function typeInLibrary(ann, bob) {
  await newFolder(ann, typed('folder'));
  const kept = { ...token(typed('item')), tags: [typed('tag')], text: typed('caption') };
  const item = await keep(ann, kept);
  const { parcel } = await ann.api('POST', '/api/parcels', { items: [item], to: 'Bob' });
  await bob.api('POST', `/api/parcels/${parcel}/decline`, { reason: typed('reason') });
  const gift = await keep(bob, token(typed('gift')));
  await bob.api('POST', '/api/parcels', { items: [gift], to: 'Ann' });
  const cards = csv([
    ['name', typed('column')],
    [typed('card'), typed('cell')],
  ]);
  const box = { kind: 'text', x: 5, y: 5, w: 90, h: 90, text: typed('template') };
  const template = { format: 1, w: 100, h: 140, title: 'name', boxes: [box] };
  const deck = await makeDeck(ann, cards, { name: typed('deck'), template });
  const ObjectStates = [{ Name: 'Die_6' }, { Name: 'HandTrigger', Nickname: typed('skipped') }];
  const foreign = Buffer.from(JSON.stringify({ SaveName: typed('import'), ObjectStates }));
  return { item, deck, imported: await ann.api('POST', '/api/imports', foreign) };
}

async function submit(author, name) {
  const draft = await Draft.start(author, { template: 'tabletop' });
  await draft.write('game.json', JSON.stringify({ engine: 'tabletop', name }));
  await draft.post('submit');
  const [{ id, version }] = Object.values(await draft.published());
  return { path: `/api/publications/${id}`, version, draft };
}

/** Ann is the administrator, and so judges her own. */
async function typeInPublishing(ann) {
  const declined = await submit(ann, typed('submitted'));
  const refusal = { version: declined.version, reason: typed('declined') };
  await ann.api('POST', `${declined.path}/decline`, refusal);
  const accepted = await submit(ann, 'Accepted');
  await ann.api('POST', `${accepted.path}/accept`, { version: accepted.version });
  const { id } = (await accepted.draft.published()).public;
  await ann.api('POST', `/api/publications/${id}/take-down`, { reason: typed('removed') });
}

async function typeInBan(ann, server) {
  const outcast = await guest(server, typed('outcast'));
  await ann.api('POST', pathOf(outcast, '/ban'), { reason: typed('ban') });
  return outcast;
}

async function typeInScript(ann) {
  const { id, link } = await sitAt(ann, { game: await addPack(ann, 'board', NOTICE_BOARD) });
  await link.act('play', { move: 'post', args: [typed('argument')] });
  return id;
}

async function typeInStory(ann) {
  const source = `story { title = ${inLua('title')} }
room "hall" { description = "Bare." }
verb "recite" {
  "recite [topic]",
  run = function(act) say("{words}", { words = act.topic }) end,
}`;
  const game = await addPack(ann, 'tale', { 'story.lua': source });
  const { id, link } = await sitAt(ann, { game });
  await link.act('type', { text: typed('command') });
  await link.act('type', { text: `recite ${typed('topic')}` });
  return id;
}

async function typeInBattle(ann) {
  const draft = await Draft.start(ann, { template: 'tactics' });
  const soldier = JSON.parse(readFileSync(join(ROOT, 'templates/tactics/types/soldier.json')));
  Object.assign(soldier, { Description: typed('lore') });
  soldier.Attack.DirectAttacks[0].Name = typed('attack');
  const map = { ...JSON.parse(battleMap(12, 3)), Name: typed('map'), Description: typed('brief') };
  map.TeamsConfig.TeamConfig[0].Name = typed('team');
  map.EntityConfig.push({ EntityStrings: [`TEAM_1|${typed('unit')}|2,2`] });
  const row = `1|${typed('menu')}|field.json|1|maps/|1|/|loadMap|0|0|${typed('remark')}`;
  await draft.writeAll({
    'types/odd.json': JSON.stringify({ ...soldier, Name: typed('unit') }),
    'maps/field.json': JSON.stringify(map),
    meta: `version|name|filename|isFile|path|onUi|uiPath|action|subMeta|env|notes\n${row}\n`,
  });
  await draft.check();
  const settings = { game: draft.game, entry: 'maps/field.json', options: { sides: 'hot-seat' } };
  return (await sitAt(ann, settings)).id;
}

export async function typeEverywhere(server) {
  const ann = await registered(server, 'Ann');
  const bob = await registered(server, 'Bob');
  await ann.api('PATCH', '/api/me', { nick: typed('nick') });
  await (await ann.lobby()).tell('chat', { text: typed('lobby') });
  await typeInPublishing(ann);
  const draft = await Draft.start(ann, { template: 'tabletop', name: typed('draft') });
  await draft.write('rules.md', typed('rules'));
  const game = await addPack(ann, 'odd', scriptFiles());
  return {
    ann,
    draft,
    game,
    ...(await typeInLibrary(ann, bob)),
    report: await playtest(ann, { game, games: 20, bots: ['random', 'random'] }),
    table: await typeAtTable(ann, server),
    outcast: await typeInBan(ann, server),
    script: await typeInScript(ann),
    story: await typeInStory(ann),
    battle: await typeInBattle(ann),
  };
}
