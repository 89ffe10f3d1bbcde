/** Checks that the standard colours can be told apart, with any colour vision or none. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertDistinct,
  COLOURS,
  captures,
  design,
  designs,
  faceImage,
  read,
} from './standard-set';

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

function markOn(image: string): string | undefined {
  return captures(read(image), /d="([^"]*)" class="mark"/g)[0];
}

test('every face of a coloured piece bears the mark of its colour, which no other colour has', () => {
  const marks = COLOURS.map((colour) => markOn(faceImage(`chip/${colour}`, 0)) ?? '');
  assertDistinct(['', ...marks], 'marks');
  const families = /^(bag|checker|chip|chit|counter|die|figure|pawn|pen|standee)\//;
  for (const [place, colour] of COLOURS.entries()) {
    const coloured = designs.filter(
      ({ id }) => families.test(id) && id.split(/[/-]/).includes(colour),
    );
    assert.ok(coloured.length >= 18, `${colour} has only ${coloured.length} pieces`);
    for (const { image } of coloured.flatMap(({ faces = [] }) => faces))
      assert.equal(markOn(image), marks[place], image);
  }
});

test('pens write in the standard colours, since ink can bear no mark', () => {
  for (const colour of COLOURS)
    assert.equal(design(`pen/${colour}`).ink, frontColour(`chip/${colour}`));
});
