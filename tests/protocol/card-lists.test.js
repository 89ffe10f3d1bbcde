// Card lists as people save them.
import assert from 'node:assert/strict';
import { csv, readSheet } from '../support/card-lists.js';
import { guest } from '../support/person.js';
import { quartered, storedFiles } from '../support/pictures.js';
import { assertRefused, scenario } from '../support/scenario.js';
import { zip } from '../support/zip.js';

const COLUMNS = ['Name', 'QTY', 'Text', 'Cost'];
const CARDS = [
  ['Élan', '2', 'Draw two; discard one, then "pass".', '1,5'],
  ['Größe', '', 'First line\nsecond line', '3'],
  ['Señor', '3', '', '-1'],
];
const LIST = [COLUMNS, ...CARDS];

const utf16 = (text) => Buffer.from(text, 'utf16le');

function workbookFiles(rows, more = {}) {
  const tab = (name, id, state = '') => `<sheet name="${name}" r:id="${id}" state="${state}"/>`;
  const target = (id) => `<Relationship Id="${id}" Target="worksheets/${id}.xml"/>`;
  const sheet = (xml) => `<x:worksheet><x:sheetData>${xml}</x:sheetData></x:worksheet>`;
  const tabs = [tab('Old', 'old', 'hidden'), tab('Cover', 'cover'), tab('Cards', 'cards')];
  return {
    'xl/workbook.xml': `<workbook><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<all>${['cards', 'cover', 'old'].map(target).join('')}</all>`,
    'xl/worksheets/old.xml': sheet('<row><c><v>1</v></c></row><row><c><v>2</v></c></row>'),
    'xl/worksheets/cover.xml': sheet(''),
    'xl/worksheets/cards.xml': sheet(rows),
    ...more,
  };
}

const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const inlineRows = (rows) => rows.map((row) => `<row>${row.map(inline).join('')}</row>`).join('');

scenario('one list gives the same cards however it was saved', async (server) => {
  const ann = await guest(server, 'Ann');
  const titled = [['My deck, second draft', '', '', ''], [], COLUMNS, [], ...CARDS, ['', '', '']];
  const files = {
    plain: csv(LIST),
    'a byte-order mark': `\ufeff${csv(LIST, ',', '\r\n')}`,
    'Windows-1252': Buffer.from(csv(LIST, ';', '\r\n'), 'latin1'),
    'UTF-16': utf16(`\ufeff${csv(LIST, '\t', '\r\n')}`),
    'UTF-16, big end first and unmarked': utf16(csv(LIST)).swap16(),
    'decomposed accents and old line ends': csv(LIST, '|', '\r').normalize('NFD'),
    'a declared separator': `sep=~\n${csv(LIST, '~')}`,
    'a title and blank rows': csv(titled, ';'),
    'a bare title': `My deck, second draft\n${csv(LIST, ';')}`,
    'stray spaces': csv(
      LIST.map((row) => row.map((cell) => ` ${cell}\u00a0`)),
      ',',
    ).replaceAll('",', '" , '),
    'pasted cells': csv(LIST, '\t').replace(/"Draw.*"/, CARDS[0][2]),
    Markdown: `\`\`\`\n${csv([COLUMNS, COLUMNS.map(() => '---'), ...CARDS], '|')}\`\`\`\n`,
    xlsx: zip(workbookFiles(inlineRows(titled))),
  };
  for (const [form, file] of Object.entries(files)) {
    const { sheet, quantity, cards, warnings } = await readSheet(ann, file);
    assert.deepEqual(
      [sheet.columns, sheet.rows, quantity, cards, warnings],
      [COLUMNS, CARDS, 'QTY', 6, []],
      form,
    );
  }

  const odd = await readSheet(ann, 'name\t\tcost\tCost\nAxe\t"Hah!" she said\t1\t2\nBow\tx\t3\t4');
  assert.deepEqual(odd.sheet.columns, ['name', 'Column B', 'cost', 'Cost 2']);
  assert.deepEqual(odd.sheet.rows[0], ['Axe', '"Hah!" she said', '1', '2']);
  const prompts = await readSheet(ann, 'Prompt\nWell, well\nOne, two, three\nPlain\n');
  assert.deepEqual(prompts.sheet.rows.flat(), ['Well, well', 'One, two, three', 'Plain']);
  const nameless = await readSheet(ann, 'Axe,1\nBow,2\n');
  assert.equal(nameless.cards, 2);
  assert.match(nameless.warnings[0].message, /no column names/);
});

scenario('a workbook gives its cells as a person sees them', async (server) => {
  const styles = [0, 9, 164, 14, 4, 165].map((id) => `<xf numFmtId="${id}"/>`).join('');
  const codes = '<numFmt numFmtId="164" formatCode="+0;-0;0"/>';
  const gold = '<numFmt numFmtId="165" formatCode="0.0&quot; gold&quot;"/>';
  const numbers = [0.30000000000000004, 0.25, 2, 45352, 1234.5, 2.25].map(
    (value, style) => `<row><c r="C1" s="${style}"><v>${value}</v></c></row>`,
  );
  const rows = `<row r="3">${['Name', 'Copies', 'Value'].map(inline).join('')}</row>
    <row r="5"><c r="A5" t="s"><v>0</v></c><c><f>1+2</f><v>3</v></c><c t="b"><v>1</v></c></row>
    ${numbers.join('')}<row r="20">${inline('Unsaved')}<c><f>B5</f></c></row>`;
  const strings = '<r><t>Fire</t></r><r><t> &amp;_x000D_\nice</t></r><rPh><t>no</t></rPh>';
  const file = workbookFiles(rows, {
    'xl/sharedStrings.xml': `<sst><si>${strings}</si></sst>`,
    'xl/styles.xml': `<styles>${codes}${gold}<cellXfs>${styles}</cellXfs></styles>`,
  });
  const { sheet, warnings, form } = await readSheet(await guest(server, 'Ann'), zip(file));
  assert.match(form, /“Cards”/);
  assert.deepEqual([sheet.rows[0], sheet.numbers[0]], [['Fire &\nice', '3', 'TRUE'], 5]);
  assert.deepEqual(
    sheet.rows.slice(1, -1).map((row) => row[2]),
    ['0.3', '25%', '+2', '2024-03-01', '1,234.50', '2.3 gold'],
  );
  assert.match(warnings[0].message, /^Row 20: a formula has no saved result/);
});

scenario('no number format makes a cell say another number', async (server) => {
  const cases = [
    ['#,##0,"k"', 1500000, '1,500k'],
    ['0.0,,"M"', 2500000, '2.5M'],
    ['#,##0.00', 1234567, '1,234,567.00'],
    ['0" gold; once"', -3, '-3 gold; once'],
    ['0"; a";(0);"none"', 0, 'none'],
    ['0\\;;(0)', -2, '(2)'],
    ['0;(0)', 0, '0'],
    ['[Red][$€-407]0', 5, '€5'],
    ['[h]:mm', 1.0625, '25:30'],
    ['[h]:mm:ss', 2, '48:00:00'],
    ['h:mm', 1.0625, '1:30'],
    ['d mmm, yyyy', 61, '1900-03-01'],
    ['d/m/yy h:mm', 2958465, '9999-12-31 0:00'],
    ['[&gt;=1000]0,"k";0', 5, '5'],
    ['[=1]"yes";"no"', 0, '0'],
    ['00"-"00', 1234, '1234'],
  ];
  const codes = cases.map(([code], i) => `<numFmt numFmtId="${200 + i}" formatCode='${code}'/>`);
  const styles = cases.map((_, i) => `<xf numFmtId="${200 + i}"/>`);
  const rows = cases.map(([, value], i) => `<row><c s="${i}"><v>${value}</v></c></row>`);
  const file = workbookFiles(inlineRows([['Name']]) + rows.join(''), {
    'xl/styles.xml': `<styles>${codes.join('')}<cellXfs>${styles.join('')}</cellXfs></styles>`,
  });
  const { sheet } = await readSheet(await guest(server, 'Ann'), zip(file));
  assert.deepEqual(
    sheet.rows.flat(),
    cases.map(([, , shown]) => shown),
  );
});

scenario('quantities are guessed, corrected, and warned of by row', async (server) => {
  const ann = await guest(server, 'Ann');
  const file = 'Title\n\nname,Amount,COPIES\na,5,\nb,5, 2 \n\nc,5,-1\nd,5,0\ne,5,two\nf,5,3.0\n';
  const { sheet, quantity, cards, warnings } = await readSheet(ann, file);
  assert.deepEqual([quantity, cards], ['COPIES', 6]);
  assert.deepEqual(
    warnings.map(({ code, row, message }) => [code, row, message.match(/^Row \d+.*“.*”/)[0]]),
    [
      ['quantity', 7, 'Row 7: the quantity “-1”'],
      ['quantity', 9, 'Row 9: the quantity “two”'],
    ],
  );
  const countWith = async (column) =>
    (await ann.api('POST', '/api/decks/preview', { sheet, quantity: column })).cards;
  assert.deepEqual([await countWith('amount'), await countWith(null)], [30, 6]);

  const huge = await readSheet(ann, 'name,qty\na,1\nb,10000\n');
  assert.equal(huge.warnings[0].code, 'limit');
  const refusal = await ann.request('POST', '/api/decks', { sheet: huge.sheet });
  assertRefused(refusal, 'limit', /at most 10000 cards.*Row 3/);
});

scenario('what is no card list is refused with its cause, and leaves nothing', async (server) => {
  const ann = await guest(server, 'Ann');
  const book = workbookFiles(inlineRows(LIST));
  const strings = 'xl/sharedStrings.xml';
  const entities = '<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><sst>&b;</sst>';
  const bomb = { ...book, [strings]: Buffer.alloc(1 << 22, ' ') };
  const cases = [
    [quartered(40, 40), 'invalid', /not a card list/],
    ['{"name": "x",\n"cost": 1}', 'invalid', /not a card list/],
    [' \n,,\n', 'invalid', /empty/],
    ['name,cost\n', 'invalid', /no cards/],
    ['name,text\na,b\nc,"cut sho', 'invalid', /Row 3 opens a quotation mark/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'invalid', /old \.xls.*Save it as/],
    [zip({ 'content.xml': '<a/>' }), 'invalid', /\.ods.*Save it as/],
    [zip(book).subarray(0, 500), 'invalid', /cut short/],
    [zip({ ...book, [strings]: entities }), 'invalid', /entities/],
    [zip(bomb, { [strings]: 2e9 }), 'limit', /unpacks to more than/],
    [zip(bomb, { [strings]: 100 }), 'invalid', /damaged/],
    [`name\n${'card\n'.repeat(10_001)}`, 'limit', /at most 10000 cards/],
    [`name,text\na,${'x'.repeat(4001)}`, 'limit', /Row 2 has a cell of more than/],
  ];
  for (const [file, code, reason] of cases) {
    assertRefused(await ann.request('POST', '/api/sheets', Buffer.from(file)), code, reason);
  }

  const { sheet, template } = await readSheet(ann, csv(LIST));
  const withBox = (box) => ({ ...template, boxes: [{ x: 0, y: 0, w: 9, h: 9, ...box }] });
  const absent = `/pictures/${'0'.repeat(64)}.webp`;
  const drafts = [
    [{ sheet: { columns: ['a', 'A'], rows: [['1']] } }, /Two columns/],
    [{ sheet: { columns: ['a'], rows: [[1]] } }, /Row 2/],
    [{ sheet, quantity: 'nope' }, /quantity/],
    [{ sheet, template: { ...template, format: 2 } }, /later release/],
    [{ sheet, template: withBox({ kind: 'shape', fill: 'mauvish' }) }, /Box 1 of the face.*colour/],
    [{ sheet, template: withBox({ kind: 'picture', image: '/api/me' }) }, /address of an upload/],
    [{ sheet, template: withBox({ kind: 'picture', image: absent }) }, /not on this server/],
  ];
  for (const [draft, reason] of drafts) {
    assertRefused(await ann.request('POST', '/api/decks', draft), 'invalid', reason);
  }
  assertRefused(await ann.request('POST', '/api/decks', { sheet, drawer: 99 }), 'not_found');
  assert.deepEqual([(await ann.api('GET', '/api/decks')).decks, storedFiles(server)], [[], []]);
});

scenario('a last row that totals the quantities gives no cards', async (server) => {
  const ann = await guest(server, 'Ann');
  const withLast = (row) => readSheet(ann, `name,qty\nFire,2\nIce,4\n${row}\n`);
  for (const total of ['Total,6', ',6']) {
    const { cards, warnings } = await withLast(total);
    assert.deepEqual([cards, warnings.map(({ row }) => row)], [6, [4]]);
  }
  assert.equal((await withLast('Mud,6')).cards, 12);
  assert.equal((await withLast('Sum,1')).cards, 7);
  const stale = await withLast('Total,5');
  assert.equal(stale.cards, 11);
  assert.match(stale.warnings[0].message, /^Row 4: .* the rows above add up to 6/);
});
