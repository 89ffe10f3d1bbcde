/** Reads the standard pieces as built. Run `scripts/build-web art` first. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

type Sized = { kind: string; name: string; w: number; h: number; ink?: string };
type Face = { image: string; name?: string; value?: number };
export type Grid = { shape: string; size: number; x?: number; y?: number };
export type Design = Sized & {
  id: string;
  faces?: Face[];
  numbers?: number;
  holds?: string[];
  grid?: Grid;
};
type Item = Sized & { design: string; image: string; text?: string };
type Drawer = { name: string; items: Item[] };

export const FOLDER = 'build/share/toybox/standard';
export const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple', 'black', 'white'];

export const read = (path: string) => readFileSync(join(FOLDER, path), 'utf8');
export const designs: Design[] = JSON.parse(read('designs.json')).designs;
export const drawers: Drawer[] = JSON.parse(read('drawers.json')).drawers;
export const items = drawers.flatMap((drawer) => drawer.items);

export const thumbnailPath = (item: Item) => item.image.replace(/^\/standard\//, '');

/** Every picture that either list names, with the piece that it shows. */
export const pictures = new Map<string, Sized>([
  ...designs.flatMap((piece) => (piece.faces ?? []).map(({ image }) => [image, piece] as const)),
  ...items.map((item) => [thumbnailPath(item), item] as const),
]);

export function design(id: string): Design {
  const found = designs.find((candidate) => candidate.id === id);
  assert.ok(found, `${id} is missing`);
  return found;
}

export function faceImage(id: string, face: number): string {
  const image = design(id).faces?.[face]?.image;
  assert.ok(image, `${id} has no face ${face}`);
  return image;
}

export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? '');
}

export function assertDistinct(values: string[], what: string): void {
  const repeated = values.filter((value, place) => values.indexOf(value) !== place);
  assert.deepEqual(repeated, [], `${what} repeat`);
}

/** The designs that a deck or container comes with. */
export function contents(id: string): Design[] {
  return (design(id).holds ?? []).map(design);
}

/** How many times each value occurs. */
export function tally(values: unknown[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const value of values) counts[String(value)] = (counts[String(value)] ?? 0) + 1;
  return counts;
}
