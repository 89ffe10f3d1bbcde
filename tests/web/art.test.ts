/** Checks the files and lists of the standard set. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import {
  assertDistinct,
  captures,
  design,
  designs,
  drawers,
  FOLDER,
  faceImage,
  items,
  pictures,
  read,
} from './standard-set';

/** Stricter than XML: nothing but nested tags with quoted attributes, and so no text. */
function assertWellFormed(svg: string, path: string): void {
  const tags = /<(\/?)(\w+)((?: [\w-]+="[^"<&]*")*)(\/?)>/g;
  assert.equal(svg.replace(tags, '').trim(), '', `${path} has more than tags`);
  const open: string[] = [];
  for (const [, closing, tag = '', attributes = '', empty] of svg.matchAll(tags)) {
    assertDistinct(captures(attributes, / ([\w-]+)="/g), `attributes in ${path}`);
    if (closing) assert.equal(open.pop(), tag, path);
    else if (!empty) open.push(tag);
  }
  assert.deepEqual(open, [], path);
}

function filesIn(folder: string): string[] {
  return readdirSync(join(FOLDER, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });
}

test('the folder holds the lists, the pictures they name and a gzipped copy of each', () => {
  const plain = ['designs.json', 'drawers.json', ...pictures.keys()];
  assert.deepEqual(filesIn('').sort(), plain.flatMap((path) => [path, `${path}.gz`]).sort());
  for (const path of plain) {
    const unzipped = gunzipSync(readFileSync(join(FOLDER, `${path}.gz`)));
    assert.equal(unzipped.toString(), read(path), path);
  }
});

test('every picture is well-formed and has the size of its piece', () => {
  for (const [path, { w, h }] of pictures) {
    const svg = read(path);
    assertWellFormed(svg, path);
    const root = `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="`;
    assert.ok(svg.startsWith(root), path);
    assert.doesNotMatch(svg, /NaN|undefined/, path);
  }
});

test('a picture needs no script, style, font or other file', () => {
  for (const path of pictures.keys()) {
    const svg = read(path);
    assert.doesNotMatch(svg, /<(script|style|text|image|foreignObject)| (style|on\w+)=|font/, path);
    const anchors = captures(svg, / id="([^"]*)"/g).map((id) => `#${id}`);
    assertDistinct(anchors, `ids in ${path}`);
    for (const target of captures(svg, /(?:href="|url\()([^")]*)/g))
      assert.ok(anchors.includes(target), `${path} refers to ${target}`);
  }
});

test('ids and names are unique, and names read well in a sentence', () => {
  for (const key of ['id', 'name'] as const) {
    // An army's standees share a name, which everybody sees.
    const named = designs.filter(({ kind }) => key === 'id' || kind !== 'standee');
    const values = named.map((piece) => piece[key]);
    assertDistinct(values, `${key}s`);
  }
  for (const { name } of designs) assert.match(name, /^(the |an [aeiou]|a [^aeiou]|[A-Z]\w+$)/);
  assert.equal(design('card/as').name, 'the ace of spades');
  assert.equal(design('card/10h').name, 'the ten of hearts');
  assert.equal(design('die/d6-orange').name, 'an orange d6');
});

test('the drawers offer every design once, the decks first and cards face up', () => {
  const names = drawers.map((drawer) => drawer.name);
  assert.deepEqual(names.slice(0, 3), ['Cards', 'Dice', 'Chips']);
  assertDistinct(names, 'drawers');
  assertDistinct(
    items.map((item) => item.name),
    'labels',
  );
  const offered = items.map((item) => item.design);
  assert.deepEqual(offered.slice(0, 3), ['deck/52', 'deck/54', 'deck/empty']);
  assert.deepEqual([...offered, 'crate'].sort(), designs.map(({ id }) => id).sort());
  for (const item of items) {
    const { kind, w, h, ink, numbers } = design(item.design);
    assert.deepEqual([item.kind, item.w, item.h, item.ink], [kind, w, h, ink], item.design);
    assert.equal(item.text, numbers?.toString(), item.design);
    if (kind === 'card') assert.equal(item.image, `/standard/${faceImage(item.design, 1)}`);
  }
});

test('no two pictures are alike, and none is large or has a filter', () => {
  const seen = new Map<string, string>();
  for (const path of pictures.keys()) {
    const svg = read(path);
    assert.equal(seen.get(svg), undefined, `${path} is a copy`);
    seen.set(svg, path);
    assert.ok(svg.length < 50_000, `${path} has ${svg.length} bytes`);
    assert.doesNotMatch(svg, /filter/, path);
  }
});

test('there is a design of every kind that a drawer can hold', () => {
  const kinds =
    'board calculator card container counter deck die eraser glueball pen standee token totaller';
  assert.deepEqual([...new Set(items.map(({ kind }) => kind))].sort(), kinds.split(' '));
});
