/** Checks the standard pieces as built. Run `scripts/build-web art` first. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';

type Sized = { kind: string; name: string; w: number; h: number; ink?: string };
type Face = { image: string; value?: number };
type Design = Sized & { id: string; faces?: Face[]; numbers?: number; holds?: string[] };
type Item = Sized & { design: string; image: string; text?: string };
type Drawer = { name: string; items: Item[] };

const FOLDER = 'build/share/toybox/standard';
const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'black', 'white'];
const RANKS = ['a', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'j', 'q', 'k'];
const SUITED = [...'shdc'].flatMap((suit) => RANKS.map((rank) => `card/${rank}${suit}`));
const JOKERS = ['card/joker-red', 'card/joker-black'];

const read = (path: string) => readFileSync(join(FOLDER, path), 'utf8');
const designs: Design[] = JSON.parse(read('designs.json')).designs;
const drawers: Drawer[] = JSON.parse(read('drawers.json')).drawers;
const items = drawers.flatMap((drawer) => drawer.items);

const thumbnailPath = (item: Item) => item.image.replace(/^\/standard\//, '');

/** Every picture that either list names, with the piece that it shows. */
const pictures = new Map<string, Sized>([
  ...designs.flatMap((piece) => (piece.faces ?? []).map(({ image }) => [image, piece] as const)),
  ...items.map((item) => [thumbnailPath(item), item] as const),
]);

function design(id: string): Design {
  const found = designs.find((candidate) => candidate.id === id);
  assert.ok(found, `${id} is missing`);
  return found;
}

function faceImage(id: string, face: number): string {
  const image = design(id).faces?.[face]?.image;
  assert.ok(image, `${id} has no face ${face}`);
  return image;
}

function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? '');
}

function assertDistinct(values: string[], what: string): void {
  const repeated = values.filter((value, place) => values.indexOf(value) !== place);
  assert.deepEqual(repeated, [], `${what} repeat`);
}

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
    const named = designs.filter(({ kind }) => key === 'id' || kind !== 'standee');
    const values = named.map((piece) => piece[key]);
    assertDistinct(values, `${key}s`);
  }
  for (const { name } of designs) assert.match(name, /^(the |an [aeiou]|a [^aeiou])/);
  assert.equal(design('card/as').name, 'the ace of spades');
  assert.equal(design('card/10h').name, 'the ten of hearts');
  assert.equal(design('die/d6-orange').name, 'an orange d6');
});

test('the decks hold 52 cards, 54 cards and nothing', () => {
  const held = (id: string) => design(id).holds?.slice().sort();
  assert.deepEqual(held('deck/52'), [...SUITED].sort());
  assert.deepEqual(held('deck/54'), [...SUITED, ...JOKERS].sort());
  assert.equal(held('deck/empty'), undefined);
});

test('cards share one back and one size, and differ in front', () => {
  const cards = [...SUITED, ...JOKERS];
  for (const id of cards) {
    const { kind, w, h, faces } = design(id);
    assert.deepEqual([kind, w, h, faces?.length], ['card', 100, 140, 2], id);
    assert.equal(faceImage(id, 0), 'cards/back.svg', id);
  }
  assert.equal(new Set(cards.map((id) => read(faceImage(id, 1)))).size, cards.length);
});

test('the ace of spades carries no address or QR code', () => {
  const ace = read(faceImage('card/as', 1));
  assert.doesNotMatch(ace, /me\.uk/);
  // A QR code is one path of many separate squares.
  for (const outline of captures(ace, / d="([^"]*)"/g))
    assert.ok(captures(outline, /(m)/gi).length < 10, outline);
});

test('every colour has a chip and all seven dice', () => {
  for (const colour of COLOURS) {
    assert.equal(design(`chip/${colour}`).kind, 'token');
    const values = design(`die/d6-${colour}`).faces?.map((face) => face.value);
    assert.deepEqual(values, [1, 2, 3, 4, 5, 6]);
    for (const sides of [4, 8, 10, 12, 20, 100]) {
      const { numbers, faces } = design(`die/d${sides}-${colour}`);
      assert.deepEqual([numbers, faces?.length], [sides, 1]);
    }
  }
});

test('a d6 shows as many pips as its value', () => {
  for (const { image, value } of design('die/d6-red').faces ?? []) {
    const pips = new Set(read(image).match(/<circle[^>]*fill="#ffffff"/g));
    assert.equal(pips.size, value, image);
  }
});

test('the drawers offer every design once, the decks first and cards face up', () => {
  const names = drawers.map((drawer) => drawer.name);
  assert.deepEqual(names.slice(0, 3), ['Cards', 'Dice', 'Chips']);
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

type Triple = readonly [number, number, number];
type Matrix = readonly [Triple, Triple, Triple];

/** The table's felt in the light and the dark theme. */
const FELTS = ['#2b7457', '#1f5441'];

/** How linear RGB is seen. The deficiencies follow Machado, Oliveira and Fernandes (2009). */
const VISIONS: Record<string, Matrix> = {
  'full colour vision': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

/** From linear RGB to CIE XYZ, with white scaled to 1, 1, 1. */
const TO_XYZ: Matrix = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0178, 0.1095, 0.8727],
];

function mapTriple<T>([a, b, c]: readonly [T, T, T], change: (value: T) => number): Triple {
  return [change(a), change(b), change(c)];
}

function transform(matrix: Matrix, [x, y, z]: Triple): Triple {
  return mapTriple(matrix, ([a, b, c]) => Math.min(1, Math.max(0, a * x + b * y + c * z)));
}

function linearRgb(colour: string): Triple {
  return mapTriple([1, 3, 5], (start) => {
    const channel = Number.parseInt(colour.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
}

function cielab(colour: string, vision: Matrix): Triple {
  const xyz = transform(TO_XYZ, transform(vision, linearRgb(colour)));
  const [x, y, z] = mapTriple(xyz, (t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE76, in which about 2 is just noticeable. */
function distance(first: string, second: string, vision: Matrix): number {
  const [l1, a1, b1] = cielab(first, vision);
  const [l2, a2, b2] = cielab(second, vision);
  return Math.hypot(l1 - l2, a1 - a2, b1 - b2);
}

/** The WCAG contrast ratio. */
function contrast(first: string, second: string): number {
  const levels = [first, second].map((colour) => transform(TO_XYZ, linearRgb(colour))[1] + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function frontColour(id: string): string {
  const [fill] = captures(read(faceImage(id, 0)), /id="front" fill="(#\w{6})"/g);
  assert.ok(fill, `${id} has no front`);
  return fill;
}

test('numbers contrast with the facet they are written on', () => {
  for (const { id, numbers, ink } of designs) {
    if (numbers === undefined) continue;
    assert.ok(ink, `${id} has no ink`);
    assert.ok(contrast(ink, frontColour(id)) >= 4.5, id);
  }
});

for (const [name, vision] of Object.entries(VISIONS)) {
  test(`with ${name}, the standard colours differ from each other and from felt`, () => {
    const fills = COLOURS.map((colour) => frontColour(`chip/${colour}`));
    for (const [place, fill] of fills.entries()) {
      for (const other of [...fills.slice(place + 1), ...FELTS]) {
        const apart = distance(fill, other, vision);
        assert.ok(apart >= 20, `${COLOURS[place]} is only ${apart.toFixed(1)} from ${other}`);
      }
    }
  });
}

test('the standard colours differ in lightness alone', () => {
  const fills = COLOURS.map((colour) => frontColour(`chip/${colour}`));
  for (const [place, fill] of fills.entries()) {
    for (const other of fills.slice(place + 1))
      assert.ok(contrast(fill, other) >= 1.15, `${COLOURS[place]} is as light as ${other}`);
  }
});
