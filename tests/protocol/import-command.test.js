import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { everyPiece, run, saveOf, thing } from '../support/importing.js';
import { blackPng, pdf, quartered } from '../support/pictures.js';
import { scratchFolder } from '../support/server.js';
import { zip } from '../support/zip.js';

const MANIFEST = ['game.json', '{"engine":"tabletop"}'];
const scratch = scratchFolder();
after(() => rmSync(scratch, { recursive: true }));

let attempts = 0;

function attempt(name, bytes, out = join(scratch, `pack-${++attempts}`)) {
  writeFileSync(join(scratch, name), bytes);
  return { out, ...run('import', join(scratch, name), '--out', out, '--offline', '--json') };
}

function imported(name, bytes, to) {
  const { out, status, stdout, stderr } = attempt(name, bytes, to);
  assert.equal(status, 0, stderr);
  return { out, ...JSON.parse(stdout), ...JSON.parse(readFileSync(join(out, 'setup.json'))) };
}

const sheet = { FaceURL: 'https://pictures.invalid/a', BackURL: 'https://pictures.invalid/b' };
const card = (CardID, Nickname) => thing('Card', { CardID, Nickname });
const tile = (Nickname, rest) =>
  thing('Custom_Tile', {
    Nickname,
    CustomImage: { ImageURL: `https://pictures.invalid/${Nickname}` },
    ...rest,
  });
const side = (Value, z) => ({ Value, Rotation: { x: 0, z } });

const OBJECTS = [
  thing(
    'Deck',
    { CustomDeck: { 1: sheet }, ContainedObjects: [card(100, '[b]Top[/b]'), card(101, 'Last')] },
    { posX: 2, posY: 3, posZ: 4, rotY: 270, rotZ: 180 },
  ),
  thing('Card', { CardID: 15, Nickname: 'Nine of Diamonds', Locked: true }, { rotX: 180 }),
  thing('Bag', {
    Nickname: 'Bits',
    ContainedObjects: [
      thing('Die_20', { ColorDiffuse: { r: 0.1, g: 0.5, b: 1 } }),
      thing('Custom_Dice', { RotationValues: [side('Hit', 0), side(2, 180)] }, { rotZ: 179 }),
      { ...tile('Coin'), Name: 'Custom_Tile_Stack', Number: 7 },
      thing('Custom_Model', { Nickname: 'Meeple' }),
    ],
  }),
  tile('Two', { States: { 1: tile('One'), 3: tile('Three') } }),
  thing('Counter', { Counter: { value: -4 } }),
  thing('3DText', { Text: { Text: 'Discard\nhere' } }, { rotY: 0 }),
  thing('Notecard', { Nickname: 'Setup', Description: '<b>Shuffle</b> & deal' }),
  thing('Custom_Model', { Nickname: 'Table', Locked: true, LuaScript: 'print(1)' }),
  thing('HandTrigger'),
];

test('a die shows every digit of a large value', () => {
  const sides = [side(1000001, 0), side(1000002, 180)];
  const made = imported('dear', saveOf([thing('Custom_Dice', { RotationValues: sides })]));
  const [first, second] = made.pieces[0].look.faces;
  assert.notEqual(first.image, second.image);
});

test('a save in UTF-16 keeps its pieces, their places and their facings', () => {
  const save = saveOf(OBJECTS, { Grid: { Snapping: true, xSize: 2 }, Note: 'Play fair.' });
  const made = imported('save', Buffer.from(`\ufeff${save}`, 'utf16le'));
  assert.deepEqual([made.name, made.cards, made.decks, made.dice], ['Café night', 3, 1, 2]);
  assert.deepEqual(
    made.skipped.map(({ name }) => name),
    ['Meeple', 'Table', 'HandTrigger'],
  );
  assert.match(made.warnings.join('\n'), /placeholders.*\n.*Custom dice.*\n.*scripts were dropped/);
  assert.deepEqual([made.grid.size, made.snap], [90, true]);
  assert.match(readFileSync(join(made.out, 'rules.md'), 'utf8'), /Play fair\./);

  const { look, holds, ...deck } = made.pieces.at(-1);
  assert.deepEqual(deck, { x: 90, y: -180, angle: 90 });
  assert.deepEqual(
    holds.map((held) => [held.look.name, held.look.w, held.look.h, held.face]),
    [
      ['Last', 100, 140, undefined],
      ['Top', 100, 140, undefined],
    ],
  );
  const [last, top] = holds.map((held) => held.look.faces.map((face) => face.image));
  assert.ok(last[0] === top[0] && last[1] !== top[1], 'one back, and a face each');

  const pieces = everyPiece(made.pieces);
  const named = (name) => pieces.find((piece) => (piece.look?.name ?? piece.design) === name);
  const nine = named('card/9d');
  assert.deepEqual([nine.face, nine.locked, nine.angle], [0, true, 180]);
  assert.ok(named('die/d20-blue') && named('Meeple') && named('Setup') && !named('Table'));
  const { look: die, face } = named('a die');
  assert.deepEqual([die.faces[0].name, die.faces[face].value], ['Hit', 2]);
  assert.equal(named('Coin').count, 7);
  assert.equal(named('counter/white').number, -4);
  assert.deepEqual(
    named('Two').look.faces.map(({ name }) => name),
    [undefined, 'Three', 'One'],
  );
  assert.deepEqual(
    pieces.flatMap((piece) => piece.look?.text ?? []),
    ['Discard', 'here'],
  );

  assert.equal(run('check', made.out).status, 0);
  const [lost, altered] = made.pictures.map(({ file }) => file);
  rmSync(join(made.out, lost));
  writeFileSync(join(made.out, altered), 'other bytes');
  const { stderr } = run('check', made.out);
  assert.match(stderr, new RegExp(`setup.json:\\d\\d+:\\d+: error: .*${lost} is missing`));
  assert.match(stderr, new RegExp(`${altered}:1:1: error: .*altered`));
});

test('a map, a PDF and a picture are known by their content', () => {
  const resolution = { map_origin: { x: 2, y: 0.5 }, map_size: { x: 9, y: 2 } };
  const image = blackPng(1152, 256).toString('base64');
  const file = `\ufeff${JSON.stringify({ format: '0.3', resolution, image })}`;
  const map = imported('crypt.txt', file, join(scratch, 'new/folder/'));
  const { look, locked } = map.pieces[0];
  assert.deepEqual([map.grid, map.snap, locked], [{ columns: 9, rows: 2 }, true, true]);
  assert.deepEqual(
    [look.w, look.h, look.grid],
    [450, 100, { shape: 'square', size: 50, x: 0, y: 0 }],
  );
  assert.equal(look.faces[0].tiles.images.length, 4);

  const pages = imported('rules.png', pdf('0 0 9 9 re f', '9 9 50 50 re f'));
  assert.deepEqual(
    pages.pieces[0].holds.map((page) => page.look.name),
    ['page 2', 'page 1'],
  );

  const empty = join(scratch, 'empty');
  mkdirSync(empty);
  const { pictures, pieces } = imported('art.csv', quartered(50, 70), empty);
  assert.deepEqual([pictures[0].width, pictures[0].height, pieces[0].look.kind], [50, 70, 'card']);
  const files = ['game.json', 'pictures', 'setup.json'];
  assert.deepEqual(readdirSync(empty).sort(), files);
  assert.match(attempt('other.png', quartered(8, 8), empty).stderr, /is not empty/);
  assert.ok(existsSync(join(empty, pictures[0].file)));
});

test('bad files are refused with their cause, and leave nothing behind', () => {
  const withFile = (path, content, { size, mode } = {}) =>
    zip([MANIFEST, [path, content]], { [path]: size }, { [path]: mode });
  const map = (rest) => JSON.stringify({ resolution: { map_size: { x: 2, y: 2 } }, ...rest });
  const missing = `/pictures/${'0'.repeat(64)}.webp`;
  const look = { kind: 'token', name: 'x', w: 9, h: 9, faces: [{ image: missing }] };
  const crowd = Array.from({ length: 20_001 }, () => 5);
  const cases = [
    ['', /empty/],
    ['Not found\nTry again', /not a picture/],
    [quartered(64, 64).subarray(0, 90), /damaged or cut short/],
    [blackPng(12_000, 12_000), /12000 by 12000/],
    [saveOf(OBJECTS).subarray(0, 300), /cut short/],
    ['{"name":"package"}', /neither/],
    [saveOf([thing('Deck', { DeckIDs: crowd })]), /limit of 20000 pieces/],
    [map({ image: 'AAAA' }), /map's picture cannot be used/],
    [withFile('../evil', 'x'), /may lead out/],
    [withFile('a\\..\\evil', 'x'), /may lead out/],
    [withFile('/evil', 'x'), /may lead out/],
    [withFile('link', 'game.json', { mode: 0o120777 }), /a link/],
    [withFile(...MANIFEST), /two files of one name/],
    [withFile('bomb', 'x', { size: 301 << 20 }), /300 MB/],
    [withFile('liar', Buffer.alloc(1 << 20), { size: 100 }), /false size/],
    [withFile('rules.md', 'x').subarray(0, 120), /damaged or cut short/],
    [zip([['notes.txt', 'x']]), /not a pack/],
    [withFile('setup.json', `{"pieces":[${'{},'.repeat(200_000)}{}]}`), /"design"/],
    [withFile('setup.json', `{"x":[${'0,'.repeat(1_100_000)}0]}`), /a million values/],
    [withFile('setup.json', `{"x":${'['.repeat(99)}${']'.repeat(99)}}`), /64 deep/],
    [withFile('setup.json', JSON.stringify({ pieces: [{ look, x: 0, y: 0 }] })), /is missing/],
  ];
  const parent = join(scratch, 'refused');
  mkdirSync(parent);
  for (const [bytes, cause] of cases) {
    const { status, stdout, stderr } = attempt('bad.png', bytes, join(parent, 'pack'));
    assert.match(stderr, cause);
    assert.deepEqual([status, stdout, readdirSync(parent)], [1, '', []], stderr);
  }
  assert.equal(run('import', 'file').status, 2);
});

test('a zip may have its game in a folder, and is checked like one', () => {
  const entries = [
    ['Game/', ''],
    ['Game/game.json', MANIFEST[1]],
    ['Game/setup.json', '{"pieces":[\n{"design":"die/d7"}]}'],
    ['__MACOSX/Game/._game.json', 'x'],
  ];
  const tree = join(scratch, 'tree');
  mkdirSync(tree);
  writeFileSync(join(tree, 'game.zip'), zip(entries));
  writeFileSync(join(tree, 'notes.zip'), zip([['notes.txt', 'x']]));
  const { errors } = JSON.parse(run('check', '--json', tree).stdout);
  assert.deepEqual(
    errors.map(({ file, line }) => [file, line]),
    [[join(tree, 'game.zip/setup.json'), 2]],
  );
});
