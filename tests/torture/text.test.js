// Markup, quotes and formulas in what people type come back, are exported and are shown as text.
import assert from 'node:assert/strict';
import { chromium, expect } from '@playwright/test';
import config from '../../playwright.config.js';
import { csv, makeDeck } from '../support/card-lists.js';
import { playtest } from '../support/lab.js';
import { keep, newFolder, token } from '../support/library.js';
import { settled } from '../support/packs.js';
import { registered } from '../support/person.js';
import { Draft } from '../support/workshop.js';
import { zip } from '../support/zip.js';
import { send } from './support/cast.js';
import { TIRELESS } from './support/play.js';
import { IS_FULL, trial } from './support/trial.js';

const MARKUP = '<img src=x>';

/** A formula, markup, an entity, both quotes, and what C and JSON would take for an escape. */
const typed = (field) => `=${MARKUP}"'&lt;%s\\${field}`;

function gameFiles() {
  return {
    'game.json': JSON.stringify({ name: typed('game'), seats: { min: 2, max: 2 } }),
    'server.lua': `function Init() Game.turn = 1 end
Moves.play = {
  args = { Arg.choice("card", { ${JSON.stringify(typed('choice'))}, "Plain" }) },
  play = function(player)
    Lab.count(${JSON.stringify(typed('count'))}, 1, player)
    Game.win(math.random(2))
  end,
}`,
  };
}

async function typeAtTable(ann) {
  const id = await ann.newTable({ game: 'poker', name: typed('table') });
  const link = await ann.join(id);
  await link.tell('chat', { text: typed('chat') });
  await link.act('label', { items: [link.die.key], text: typed('label') });
  await link.act('notes', { text: typed('notes'), revision: 0 });
  await link.tell('save', { name: typed('save') });
  const save = (await link.fetch('saves')).saves[0].id;
  return { id, save };
}

async function typeEverywhere(server) {
  const ann = await registered(server, 'Ann');
  const bob = await registered(server, 'Bob');
  await ann.api('PATCH', '/api/me', { nick: typed('nick') });
  await (await ann.lobby()).tell('chat', { text: typed('lobby') });
  await newFolder(ann, typed('folder'));
  const item = await keep(ann, { ...token(typed('item')), tags: [typed('tag')] });
  const { parcel } = await ann.api('POST', '/api/parcels', { items: [item], to: 'Bob' });
  await bob.api('POST', `/api/parcels/${parcel}/decline`, { reason: typed('reason') });
  const cards = csv([
    ['name', typed('column')],
    [typed('card'), typed('cell')],
  ]);
  const deck = await makeDeck(ann, cards, { name: typed('deck') });
  const draft = await Draft.start(ann, { template: 'tabletop', name: typed('draft') });
  const { game } = await ann.api('POST', '/api/packs/zip?name=odd', zip(gameFiles()));
  await settled(ann, game.id);
  const report = await playtest(ann, { game: game.id, games: 20, bots: ['random', 'random'] });
  return { ann, item, deck, draft, game, report, table: await typeAtTable(ann) };
}

function assertHas(answer, ...fields) {
  const text = JSON.stringify(answer);
  for (const field of fields) assert.ok(text.includes(JSON.stringify(typed(field))), field);
}

async function checkAnswers({ ann, deck, report, table }) {
  for (const [path, ...fields] of [
    ['/api/site', 'nick'],
    ['/api/games', 'game'],
    [`/api/tables/${table.id}`, 'table', 'nick'],
    ['/api/drawers', 'folder', 'item', 'tag', 'deck'],
    ['/api/parcels', 'reason'],
    [`/api/decks/${deck.code}`, 'deck', 'column', 'card', 'cell'],
    ['/api/drafts', 'draft'],
    [`${report.path}/report.json`, 'choice', 'count'],
  ]) {
    assertHas(await ann.api('GET', path), ...fields);
  }
  const link = await ann.join(table.id);
  assertHas(link.view, 'label', 'notes');
  assertHas(await link.fetch('history'), 'chat');
  assertHas(await link.fetch('saves'), 'save');
  assertHas(await (await ann.lobby()).fetch('history'), 'lobby');
}

async function checkExports({ ann, item, deck, draft, report, table }) {
  const text = async (path) => String((await send(ann, 'GET', path)).bytes);
  for (const path of [`/api/decks/${deck.code}/versions/1/csv`, `${report.path}/report.csv`]) {
    const sheet = await text(path);
    assert.ok(sheet.includes(`"'=${MARKUP}""'`), path);
    assert.doesNotMatch(sheet, /(^|,)"?=/m, path);
  }
  for (const form of ['report.html', 'part.html']) {
    const page = await text(`${report.path}/${form}`);
    assert.ok(page.includes('img src=x') && !page.includes(MARKUP), form);
  }
  const save = `/api/tables/${table.id}/saves/${table.save}`;
  for (const path of [save, `${save}/pack`, `${draft.path}/zip`, `/api/items/${item}/pack`]) {
    const response = await fetch(ann.server.url + path, { headers: { cookie: ann.cookie } });
    assert.equal(response.status, 200, `${path}: ${await response.text()}`);
    const header = response.headers.get('content-disposition');
    assert.match(header, /^attachment; filename="[^"<>\\/%]+"; filename\*=UTF-8''[\w%.-]+$/);
  }
}

const limits = TIRELESS;

trial('typed text is stored and exported as text', { limits }, async (server) => {
  const made = await typeEverywhere(server);
  await checkAnswers(made);
  await checkExports(made);
});

trial('typed text is shown as text', { limits, skip: !IS_FULL }, async (server) => {
  const { ann, deck, draft, game, table } = await typeEverywhere(server);
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ baseURL: server.url });
    const [name, value] = ann.cookie.split('=');
    await page.context().addCookies([{ name, value, url: server.url }]);
    for (const [path, ...fields] of [
      ['/', 'nick', 'table', 'game', 'lobby'],
      [`/t/${table.id}`, 'table', 'chat', 'save'],
      ['/toymaker', 'folder', 'item', 'tag', 'deck'],
      ['/toymaker/sent', 'reason'],
      [`/toymaker/deck/${deck.code}`, 'deck'],
      ['/workshop', 'draft'],
      [`/workshop/${draft.id}`, 'draft'],
      [`/lab/${game.id}`, 'game', 'choice', 'count'],
    ]) {
      await page.goto(path);
      for (const field of fields) {
        await expect(page.locator('body'), path).toContainText(typed(field), { timeout: 30_000 });
      }
      assert.equal(await page.locator('img[src="x"]').count(), 0, path);
    }
  } finally {
    await browser.close();
  }
});
