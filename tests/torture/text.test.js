// Markup, quotes and formulas in what people type come back, are exported and are shown as text.
import assert from 'node:assert/strict';
import { chromium, expect } from '@playwright/test';
import config from '../../playwright.config.js';
import { exportOf } from '../support/admin.js';
import { send } from './support/cast.js';
import { TIRELESS } from './support/play.js';
import { IS_FULL, trial } from './support/trial.js';
import { FIELDS, MARKUP, typed, typeEverywhere } from './support/typed.js';

const checked = new Set();

function assertHas(answer, ...fields) {
  const text = JSON.stringify(answer);
  const lost = fields.filter((field) => !text.includes(JSON.stringify(typed(field))));
  assert.deepEqual(lost, []);
  for (const field of fields) checked.add(field);
}

async function checkAnswers({ ann, deck, draft, imported, outcast, report, table }) {
  for (const [path, ...fields] of [
    ['/api/site', 'nick'],
    ['/api/games', 'game', 'about', 'option', 'setting', 'title'],
    [`/api/tables/${table.id}`, 'table', 'nick'],
    ['/api/drawers', 'folder', 'item', 'tag', 'caption', 'deck', 'import'],
    ['/api/parcels', 'reason', 'gift', 'submitted', 'declined', 'removed'],
    [`/api/decks/${deck.code}`, 'deck', 'column', 'card', 'cell', 'template'],
    ['/api/drafts', 'draft'],
    ['/api/admin/accounts', 'outcast', 'ban'],
    [draft.at('files'), 'rules'],
    [`${report.path}/report.json`, 'choice', 'count', 'heatmap'],
  ]) {
    assertHas(await ann.api('GET', path), ...fields);
  }
  assertHas(imported, 'skipped');
  assert.ok((await outcast.api('GET', '/api/site')).banned.endsWith(typed('ban')));
  assertHas(await (await ann.lobby()).fetch('history'), 'lobby');
  const found = await ann.api('POST', '/api/tables/find', { passphrase: typed('passphrase') });
  assert.equal(found.table, table.id);
  checked.add('passphrase');
}

async function checkTables({ ann, table, script, story, battle }) {
  const link = await ann.join(table.id);
  assertHas(link.view, 'label', 'notes', 'piece', 'face', 'writing', 'ink', 'scene');
  assertHas(await link.fetch('history'), 'chat', 'emote', 'whisper', 'guest');
  assertHas(await link.fetch('saves'), 'save', 'upload');
  assertHas((await ann.join(script)).view, 'argument');
  assertHas(await (await ann.join(story)).fetch('log'), 'command', 'topic');
  const { view } = await ann.join(battle);
  assertHas(view, 'map', 'brief', 'team', 'unit', 'lore', 'attack', 'menu', 'remark');
}

async function checkExports({ ann, item, deck, draft, report, table, battle }) {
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
  const map = `/api/tables/${battle}/map`;
  assertHas(await ann.api('GET', map), 'map', 'team');
  const packs = [`${save}/pack`, `${draft.path}/zip`, `/api/items/${item}/pack`];
  for (const path of [save, map, ...packs]) {
    const response = await fetch(ann.server.url + path, { headers: { cookie: ann.cookie } });
    assert.equal(response.status, 200, `${path}: ${await response.text()}`);
    const header = response.headers.get('content-disposition');
    assert.match(header, /^attachment; filename="[^"<>\\/%]+"; filename\*=UTF-8''[\w%.-]+$/);
  }
}

async function checkOwnData({ ann }) {
  const files = await exportOf(ann);
  for (const [path, ...fields] of [
    ['profile.json', 'nick'],
    ['library/items.json', 'item', 'tag', 'caption'],
    ['drafts.json', 'draft'],
    ['tables.json', 'table'],
    ['chat/said.json', 'lobby', 'chat'],
  ]) {
    assertHas(JSON.parse(files[path]), ...fields);
  }
  assert.doesNotMatch(Object.keys(files).join(), /[<>"\\]/);
}

const limits = TIRELESS;

trial('typed text is stored and exported as text', { limits }, async (server, say) => {
  const made = await typeEverywhere(server);
  await checkAnswers(made);
  await checkTables(made);
  await checkExports(made);
  await checkOwnData(made);
  assert.deepEqual([...checked].sort(), [...FIELDS].sort());
  say(`${checked.size} fields`);
});

trial('typed text is shown as text', { limits, skip: !IS_FULL }, async (server) => {
  const { ann, deck, draft, game, table, script, story, battle } = await typeEverywhere(server);
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const page = await browser.newPage({ baseURL: server.url });
    const [name, value] = ann.cookie.split('=');
    await page.context().addCookies([{ name, value, url: server.url }]);
    for (const [path, ...fields] of [
      ['/', 'nick', 'table', 'game', 'about', 'title', 'lobby'],
      [`/t/${table.id}`, 'table', 'chat', 'emote', 'whisper', 'guest', 'save'],
      [`/t/${script}`, 'argument'],
      [`/t/${story}`, 'title', 'command', 'topic'],
      [`/t/${battle}`, 'team'],
      ['/toymaker', 'folder', 'item', 'tag', 'deck', 'import'],
      ['/toymaker/inbox', 'gift'],
      ['/toymaker/sent', 'reason', 'submitted', 'declined', 'removed'],
      [`/toymaker/deck/${deck.code}`, 'deck'],
      ['/admin', 'outcast', 'ban'],
      ['/workshop', 'draft'],
      [`/workshop/${draft.id}`, 'draft'],
      [`/lab/${game}`, 'game', 'option', 'choice', 'count', 'heatmap'],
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
