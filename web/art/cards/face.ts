/** Reprints a packaged face for the screen, with softer inks and larger, bolder corner indices. */

import { type Attributes, around, element, group } from '../svg';
import type { Shape } from './packaged';
import { INKS } from './stock';

const SOFTER_INKS: Record<string, string> = {
  '#000': INKS.black,
  red: INKS.red,
  '#44F': INKS.blue,
  '#FC4': INKS.gold,
};

/** The package tells the parts of an index from all other symbols only by these measurements. */
const PACKAGED = { rankSize: 32, suitSize: 26.769, rankStroke: 80 };

const INDEX = { x: -95, rankY: -131, rankSize: 46, rankStroke: 125, suitY: -83, suitSize: 44 };

/** Shrinks the middle of the card out of the way of the indices. */
const MIDDLE_SCALE = 'scale(.9 .96)';

function restyle(name: string, value: string | number): string {
  if (name === 'fill' || name === 'stroke') return SOFTER_INKS[value] ?? String(value);
  if (name === 'stroke-width' && value === PACKAGED.rankStroke) return String(INDEX.rankStroke);
  return String(value);
}

function write({ tag, attributes, children }: Shape): string {
  const restyled = Object.entries(attributes).map(([name, value]) => [name, restyle(name, value)]);
  return element(tag, Object.fromEntries(restyled), ...children.map(write));
}

function isIndex({ attributes: { height } }: Shape): boolean {
  return height === PACKAGED.rankSize || height === PACKAGED.suitSize;
}

function indexMark(face: Shape, packagedSize: number, y: number, size: number): string {
  const href = face.children.find((shape) => shape.attributes.height === packagedSize)?.attributes
    .href;
  if (!href) throw new Error('A packaged card has no corner index where one was expected.');
  const box: Attributes = { x: INDEX.x - size / 2, y: y - size / 2, width: size, height: size };
  return element('use', { href, ...box });
}

function indices(face: Shape): string {
  const rank = indexMark(face, PACKAGED.rankSize, INDEX.rankY, INDEX.rankSize);
  const suit = indexMark(face, PACKAGED.suitSize, INDEX.suitY, INDEX.suitSize);
  return around(2, rank + suit);
}

function withoutIndices(shapes: Shape[]): Shape[] {
  return shapes
    .filter((shape) => !isIndex(shape))
    .map((shape) => ({ ...shape, children: withoutIndices(shape.children) }));
}

/** The pips or the portrait. */
function packagedMiddle(face: Shape): string {
  const drawn = face.children.filter(({ tag }) => tag === 'use' || tag === 'g');
  return group({ transform: MIDDLE_SCALE }, ...withoutIndices(drawn).map(write));
}

/** Everything printed on a face. A `middle` of our own takes the place of the packaged one. */
export function printFace(face: Shape, middle = packagedMiddle(face)): string {
  const symbols = face.children.filter(({ tag }) => tag === 'defs').map(write);
  return group({ fill: INKS.black }, ...symbols, middle, indices(face));
}
