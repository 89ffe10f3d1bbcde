import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drafts } from '../../web/src/workshop/api';
import { readAnnotations } from '../../web/src/workshop/code/annotations';
import { OpenDraft } from '../../web/src/workshop/draft';
import { hasUnsavedWork, openDraft } from '../../web/src/workshop/keeping';
import { layOutDialogue } from '../../web/src/workshop/story/dialogue-layout';
import { layOutRegion } from '../../web/src/workshop/story/room-layout';

function room(id, region, exits = {}) {
  const ways = Object.entries(exits).map(([direction, to]) => ({ direction, to }));
  return { id, name: id, region, exits: ways };
}

test('a region’s map has all its rooms apart, joined or not, and only the next ones beyond', () => {
  const { cells, ways } = layOutRegion(
    [
      room('hall', 'house', { west: 'lawn' }),
      room('cell', 'house'),
      room('lawn', 'garden', { east: 'hall', west: 'pond' }),
      room('pond', 'garden'),
    ],
    'house',
  );
  const expected = { lawn: { x: 0, y: 0 }, hall: { x: 1, y: 0 }, cell: { x: 0, y: 1 } };
  assert.deepEqual(Object.fromEntries(cells), expected);
  assert.equal(ways.length, 2);
});

test('a dialogue’s graph has every node once, and arrows only onward', () => {
  const node = (name, ...ways) => ({ name, choices: ways.map((to) => ({ to })) });
  const nodes = [
    node('b', 'a'),
    node('a', 'b'),
    node('work', 'start', 'end'),
    node('start', 'work', true),
  ];
  const { cards, arrows } = layOutDialogue(nodes);
  assert.deepEqual(
    cards.map((card) => card.node.name),
    ['start', 'work', 'b', 'a'],
  );
  assert.equal(arrows.length, 2);
});

test('annotations give functions, methods and fields with their comments', () => {
  const source =
    '---@class Dice\n---@field faces integer All.\n\n---Rolls.\n---@return Dice\nfunction Dice:roll(which) end';
  assert.deepEqual(readAnnotations(source), [
    { owner: 'Dice', name: 'faces', about: 'integer All.' },
    { owner: 'Dice', name: 'roll', parameters: '(which)', isMethod: true, about: 'Rolls.' },
  ]);
});

function open(mock, write) {
  mock.method(globalThis, 'setTimeout', () => 0);
  mock.method(drafts, 'write', write);
  mock.method(drafts, 'check', async () => ({ game: { errors: [], warnings: [] }, revision: 9 }));
  const files = [{ path: 'a.lua', revision: 0, size: 3, text: 'old' }];
  return new OpenDraft({ draft: { id: 1 }, revision: 0, files });
}

test('what is typed during a save is saved next, on the new revision', async ({ mock }) => {
  const sent = [];
  const draft = open(mock, async (_id, _path, base, content) => {
    sent.push([base, await content.text()]);
    if (sent.length === 1) draft.write('a.lua', 'second');
    return { revision: sent.length };
  });
  draft.write('a.lua', 'first');
  await draft.settle();
  assert.equal(draft.unsaved.value.length, 1);
  await draft.settle();
  assert.deepEqual(sent, [
    [0, 'first'],
    [1, 'second'],
  ]);
  assert.equal(draft.unsaved.value.length, 0);
});

test('a save whose answer was lost is no clash with itself', async ({ mock }) => {
  const failures = [new Error('Unreachable'), new Error('Changed', { cause: 'conflict' })];
  const draft = open(mock, () => Promise.reject(failures.shift()));
  const files = [{ path: 'a.lua', revision: 1, size: 3, text: 'new' }];
  mock.method(drafts, 'files', async () => ({ draft: { id: 1 }, revision: 1, files }));
  draft.write('a.lua', 'new');
  await draft.settle();
  assert.equal(draft.trouble.value, 'Unreachable');
  await draft.settle();
  assert.deepEqual(draft.files.value.get('a.lua'), files[0]);
});

const refusal = (cause) => new Error(cause, { cause });

/** A server's files, of which `a.lua` has been changed since this window read it. */
function behindAnother(mock) {
  const stored = new Map([['a.lua', { path: 'a.lua', revision: 1, size: 6, text: 'theirs' }]]);
  const server = { stored, revision: 1, isDown: false, isFull: false };
  function change(path, base, file) {
    if (server.isDown) throw new Error('Unreachable');
    const old = stored.get(path);
    if (base !== (old?.text === undefined ? 0 : old.revision)) throw refusal('conflict');
    stored.set(path, { path, revision: ++server.revision, size: 1, ...file });
    return { revision: server.revision };
  }
  const draft = open(mock, async (_id, path, base, content) => {
    if (server.isFull) throw refusal('limit');
    return change(path, base, { text: await content.text() });
  });
  mock.method(drafts, 'removeFile', async (_id, path, base) => {
    if (!stored.has(path)) throw refusal('not_found');
    return change(path, base, { deleted: true });
  });
  mock.method(drafts, 'read', async (_id, path) => new Blob([stored.get(path).text]));
  mock.method(drafts, 'files', async (_id, since) => ({
    draft: { id: 1 },
    revision: server.revision,
    files: [...stored.values()].filter(({ revision }) => revision > since),
  }));
  return { draft, server };
}

test('renaming a file keeps what another window has just saved in it', async ({ mock }) => {
  const { draft, server } = behindAnother(mock);
  await draft.rename('a.lua', 'b.lua');
  assert.equal(server.stored.get('b.lua').text, 'theirs');
  assert.deepEqual(draft.paths.value, ['b.lua']);
});

test('taking theirs without a connection never saves mine over it later', async ({ mock }) => {
  const { draft, server } = behindAnother(mock);
  draft.write('a.lua', 'mine');
  await draft.settle();
  server.isDown = true;
  await assert.rejects(draft.resolve('a.lua', 'theirs'));
  server.isDown = false;
  await draft.settle();
  assert.equal(server.stored.get('a.lua').text, 'theirs');
  await draft.resolve('a.lua', 'theirs');
  assert.deepEqual([draft.textOf('a.lua'), draft.unsaved.value], ['theirs', []]);
  assert.equal(server.stored.get('a.lua').revision, 3);
});

test('a file that had no room can be deleted, and is tried again after a deletion', async ({
  mock,
}) => {
  const { draft, server } = behindAnother(mock);
  server.isFull = true;
  draft.write('b.lua', 'unwanted');
  draft.write('c.lua', 'wanted');
  await draft.settle();
  server.isFull = false;
  await draft.remove('b.lua');
  await draft.settle();
  assert.deepEqual([...server.stored.keys()], ['a.lua', 'c.lua']);
});

test('work that is not saved is still there on coming back to its desk', async ({ mock }) => {
  behindAnother(mock);
  const whole = (id) => ({ draft: { id }, revision: 0, files: [] });
  openDraft(whole(1)).write('a.lua', 'mine');
  openDraft(whole(2));
  assert.equal(hasUnsavedWork(), true);
  assert.equal(openDraft(whole(1)).textOf('a.lua'), 'mine');
});
