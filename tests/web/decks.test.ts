import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { signal } from '@preact/signals';
import { linesOf, sortWarnings } from '../../web/src/toymaker/decks/cells/lines';
import { dragBox, WHOLE } from '../../web/src/toymaker/decks/design/snapping';
import { record, redo, startHistory, undo } from '../../web/src/toymaker/decks/history';
import { Proofs } from '../../web/src/toymaker/decks/proofs';
import type { Draft, Warning } from '../../web/src/toymaker/decks/routes';
import * as sheets from '../../web/src/toymaker/decks/sheet';
import {
  resized,
  type Template,
  withArtBox,
  withPicture,
} from '../../web/src/toymaker/decks/template';
import { difference } from '../../web/src/toymaker/decks/versions/difference';
import { kindOf, pictureAddresses, siteOf } from '../../web/src/toymaker/exchange/sorting';

const SHEET: sheets.Sheet = {
  columns: ['name', 'art', 'text'],
  rows: [
    ['Ferry', 'art\\Ferry.JPG', 'Short'],
    ['A very long name indeed', 'junk.png', ''],
    ['Raft', '', 'Rather longer'],
  ],
  numbers: [3, 4, 7],
};

const TEMPLATE: Template = {
  format: 1,
  w: 100,
  h: 140,
  boxes: [
    { kind: 'picture', x: 10, y: 14, w: 80, h: 70, column: 'art' },
    { kind: 'text', x: 70, y: 10, w: 20, h: 20, radius: 10, size: 10, text: '{text}' },
  ],
};

test('a gesture is one step to undo, and a new edit drops what was undone', () => {
  let history = record(startHistory('start'), 'typed');
  for (const step of ['a', 'ab', 'abc']) history = record(history, step, 'drag');
  assert.equal(undo(history).present, 'typed');
  assert.equal(redo(undo(history)).present, 'abc');
  assert.equal(undo(undo(undo(history))).present, 'start');
  const branched = record(undo(history), 'other', 'drag');
  assert.deepEqual([branched.past, branched.future], [['start', 'typed'], []]);
});

test('a box snaps to middles, margins and other boxes, and otherwise to whole units', () => {
  const box = { x: 10, y: 10, w: 30, h: 20 };
  const around = { card: TEMPLATE, others: [{ x: 80, y: 100.5, w: 10, h: 10 }], reach: 1.5 };
  assert.deepEqual(dragBox(box, WHOLE, { x: 24.2, y: 69.9 }, around), {
    rect: { x: 35, y: 80.5, w: 30, h: 20 },
    guides: { x: 50, y: 100.5 },
  });
  assert.deepEqual(dragBox(box, WHOLE, { x: 3.3, y: -4.2 }, around).rect, { ...box, x: 13, y: 5 });
  assert.equal(dragBox(box, WHOLE, { x: 24.2, y: 0 }, { ...around, reach: 0 }).rect.x, 34.2);
});

test('a box cannot be lost off the card, or turned inside out', () => {
  const box = { x: 10, y: 10, w: 30, h: 20 };
  const around = { card: TEMPLATE, others: [], reach: 1 };
  const far = { x: 500, y: -500 };
  assert.deepEqual(dragBox(box, WHOLE, far, around).rect, { ...box, x: 98, y: -18 });
  const squeezed = dragBox(box, { x: 'start', y: 'end' }, far, around).rect;
  assert.deepEqual(squeezed, { x: 38, y: 10, w: 2, h: 2 });
  assert.deepEqual(dragBox(box, { x: 'end', y: 'none' }, far, around).rect, { ...box, w: 90 });
});

test('another card size stretches the layout, and keeps a round box round', () => {
  const [picture, badge] = resized(TEMPLATE, 400, 140).boxes;
  assert.deepEqual([picture?.x, picture?.y, picture?.w, picture?.h], [40, 14, 320, 70]);
  assert.deepEqual(
    [badge?.x, badge?.w, badge?.h, badge?.radius, badge?.size],
    [300, 40, 40, 20, 20],
  );
});

test('pictures are matched whatever their case, folder or ending', () => {
  const first = withPicture(TEMPLATE, 'pictures', 'FERRY.gif', '/pictures/old');
  const template = withPicture(first, 'pictures', 'ferry.png', '/pictures/new');
  assert.deepEqual(template.pictures, { 'ferry.png': '/pictures/new' });
  assert.deepEqual(sheets.missingPictures(SHEET, template), ['junk.png']);
  assert.equal(sheets.columnNaming(SHEET, ['ferry.png', 'Junk.webp']), 'art');
  assert.equal(sheets.columnNaming(SHEET, ['raft.png']), 'name');
  assert.equal(sheets.columnNaming(SHEET, ['other.png']), undefined);
});

test('new art takes its room from the largest text', () => {
  const [, text, art] = withArtBox(TEMPLATE, 'name').boxes;
  assert.deepEqual([text?.y, text?.h], [20, 10]);
  assert.deepEqual(art, { kind: 'picture', x: 70, y: 10, w: 20, h: 10, column: 'name' });
});

test('the longest row is judged by the columns that are shown', () => {
  assert.deepEqual(sheets.longestFirst(SHEET, ['Does {Text}']), [2, 0, 1]);
  assert.equal(sheets.longestFirst(SHEET, ['{name}', '{text}'])[0], 1);
});

test('a warning follows the row that it names, even after another is removed', () => {
  const sheet = sheets.withoutRow(SHEET, 0);
  const warnings: Warning[] = [
    { code: 'quantity', row: 7, index: 2, message: 'Row 7' },
    { code: 'sheet', row: 1, message: 'A title' },
  ];
  const { byRow, loose } = sortWarnings(sheet, warnings);
  assert.deepEqual(loose, [warnings[1]]);
  const raft = [{ index: 1 }, { index: 1, warning: 'Row 7' }];
  assert.deepEqual(linesOf(sheet, byRow, { words: '', onlyWarned: false }), [
    { index: 0 },
    ...raft,
  ]);
  assert.deepEqual(linesOf(sheet, byRow, { words: '', onlyWarned: true }), raft);
  assert.deepEqual(linesOf(sheet, byRow, { words: ' JUNK', onlyWarned: false }), [{ index: 0 }]);
});

test('a changed cell is marked from its first changed word to its last', () => {
  const parts = (from: string, to: string) => Object.values(difference(from, to)).join('|');
  assert.equal(parts('Gain 10 coins.', 'Gain 12 coins.'), 'Gain |10|12| coins.');
  assert.equal(parts('Draw', 'Draw Draw'), 'Draw|| Draw|');
  assert.equal(parts('', 'New'), '||New|');
});

test('a picture stays until the next comes, and the last is of the latest edit', async () => {
  const draft = signal<Draft>({ name: 'Ships', sheet: SHEET, quantity: null, template: TEMPLATE });
  const answers: (() => void)[] = [];
  const proofs = new Proofs(draft, ({ sheet }) => {
    const faces = sheet?.rows.map(([name]) => `data:${name}`) ?? [];
    const answer = { faces, template: TEMPLATE, counts: [], cards: 0, warnings: [] };
    return new Promise((resolve) => answers.push(() => resolve(answer)));
  });
  async function answer() {
    assert.equal(answers.length, 1);
    answers.shift()?.();
    await settled();
    return [proofs.imageOf(2), proofs.isCurrent(2)];
  }

  proofs.want({ cards: [2], width: 100 });
  assert.deepEqual(await answer(), ['data:Raft', true]);
  for (const name of ['B', 'Ba', 'Barge']) {
    draft.value = { ...draft.value, sheet: sheets.withCell(draft.value.sheet, 2, 0, name) };
    proofs.refresh();
  }
  assert.equal(proofs.imageOf(2), 'data:Raft');
  assert.deepEqual(await answer(), ['data:B', false]);
  assert.deepEqual(await answer(), ['data:Barge', true]);
  assert.equal(answers.length, 0);
});

test('a file goes to the screen for what is in it', async () => {
  const kind = (name: string, text: string) =>
    kindOf(Object.assign(new Blob([Buffer.from(text, 'latin1')]), { name }) as File);
  assert.equal(await kind('scan.csv', '\x89PNG\r\n'), 'picture');
  assert.equal(await kind('art', '<?xml version="1.0"?>\n<svg width="1">'), 'picture');
  assert.equal(await kind('cards.csv', 'name,text\nLogo,<svg width="1">'), 'sheet');
  assert.equal(await kind('book.zip', 'PK\x03\x04....[Content_Types].xml'), 'sheet');
  assert.equal(await kind('pack.zip', 'PK\x03\x04....game.json'), 'other');
  assert.equal(await kind('save.txt', '\xef\xbb\xbf{\n "SaveName": "<svg >"'), 'other');
});

test('the pictures that a save would fetch are counted once each', () => {
  const card = { FaceURL: 'https://one.example/a.png', BackURL: 'file:///C:/back.png' };
  const save = JSON.stringify([card, card, { ImageURL: '{verifycache}http://two.example/b' }]);
  assert.deepEqual(pictureAddresses(save).map(siteOf), ['one.example', 'two.example']);
});
