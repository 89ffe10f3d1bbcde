// Imports each save, map and picture with the command, offline, and looks at the pack it makes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { everyPiece, run } from '../support/importing.js';
import { convert, pixelsOf } from '../support/pictures.js';
import { scratchFolder } from '../support/server.js';
import { readRows } from './table.js';

const PICTURE_NAME = /\.(png|jpe?g|gif|webp|heic)$/i;
/** PngSuite begins the names of its deliberately broken files with an x. */
const BROKEN_NAME = /^x\w{3}[ni]\d\w\d\d\.png$/;
const PLACES_COMPARED = 12;
/** Of 255, on average. Loss and colour profiles cost a little, and a wrong turn far more. */
const DIFFERENCE_MAX = 16;

/** `inspect` is given the command's result and the pack's folder, and throws if they are wrong. */
function attempt(file, inspect) {
  const scratch = scratchFolder();
  const out = join(scratch, 'pack');
  try {
    inspect(run('import', file, '--out', out, '--offline', '--json'), out);
    return { name: basename(file), problem: null };
  } catch (error) {
    return { name: basename(file), problem: error.message };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function succeed(file, inspect) {
  return attempt(file, ({ status, stdout, stderr }, out) => {
    assert.equal(status, 0, stderr);
    const checked = run('check', out);
    assert.equal(checked.status, 0, checked.stderr);
    inspect(JSON.parse(stdout), JSON.parse(readFileSync(join(out, 'setup.json'))), out);
  });
}

function eachRow(table, inspect) {
  return readRows(table).map((row) =>
    succeed(join(dirname(table), row.file.trim()), (...made) => inspect(row, ...made)),
  );
}

export function saveCases(table) {
  return eachRow(table, (row, { cards, decks, dice, skipped }, setUp) => {
    const models = skipped.filter(({ type }) => /^Custom_(Model|Assetbundle)$/.test(type));
    const wanted = [row.cards, row.decks, row.dice, row.models_3d].map(Number);
    assert.deepEqual([cards, decks, dice, models.length], wanted);
    const count = (kind) =>
      everyPiece(setUp.pieces).filter(({ look, design }) => (look?.kind ?? design).startsWith(kind))
        .length;
    assert.equal(count('deck'), decks, 'decks in the set-up');
    const whole = everyPiece(setUp.pieces).filter(({ design }) => design === 'deck/52');
    assert.equal(count('card') + 52 * whole.length, cards, 'cards in the set-up');
  });
}

export function mapCases(table) {
  return eachRow(table, (row, { grid, pictures }, { pieces, snap }) => {
    assert.equal(`${grid.columns}x${grid.rows}`, row.cells.trim());
    assert.equal(`${pictures[0].width}x${pictures[0].height}`, row.picture_pixels.trim());
    const { w, h, grid: cells } = pieces[0].look;
    assert.deepEqual([w / cells.size, h / cells.size, snap], [grid.columns, grid.rows, true]);
    const fromCorner = [w / 2 + cells.x, h / 2 + cells.y].map((at) => at % cells.size);
    assert.deepEqual(fromCorner, [cells.size / 2, cells.size / 2], 'the centre of a cell');
  });
}

/** Small, opaque and in sRGB, as libvips's own program turns it. */
function miniature(bytes) {
  const small = convert(bytes, '.png', 'thumbnail', String(PLACES_COMPARED));
  return pixelsOf(convert(small, '.jpg[Q=100,background=128]', 'colourspace', 'srgb'));
}

function assertAlike(original, stored) {
  const [wanted, got] = [original, stored].map(miniature);
  assert.equal(got.data.length, wanted.data.length);
  const total = got.data.reduce((sum, value, at) => sum + Math.abs(value - wanted.data[at]), 0);
  assert.ok(total / got.data.length <= DIFFERENCE_MAX, 'It does not look like the original.');
}

function uprightSize(file) {
  const header = execFileSync('vipsheader', ['-a', file], { encoding: 'utf8' });
  const field = (name) => Number(header.match(new RegExp(`^${name}: (\\d+)`, 'm'))?.[1]);
  const size = [field('width'), field('height')];
  return field('orientation') >= 5 ? size.reverse() : size;
}

function pictureCase(file) {
  if (BROKEN_NAME.test(basename(file))) {
    return attempt(file, ({ status }, out) => assert.ok(status === 1 && !existsSync(out)));
  }
  return succeed(file, ({ pictures }, _, out) => {
    assert.deepEqual(
      pictures.map(({ width, height }) => [width, height]),
      [uprightSize(file)],
    );
    assertAlike(readFileSync(file), readFileSync(join(out, pictures[0].file)));
  });
}

export function pictureCases(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => PICTURE_NAME.test(name))
    .sort()
    .map((name) => pictureCase(join(folder, name)));
}
