/** Reprints a packaged face for the screen, with softer inks and larger, bolder corner indices. */

import { around, element, group } from '../svg';
import type { Shape } from './packaged';
import { INKS } from './stock';

const SOFTER_INKS: Record<string, string> = {
  '#000': INKS.black,
  red: INKS.red,
  '#44F': INKS.blue,
  '#FC4': INKS.gold,
};

type Mark = { packagedSize: number; size: number; y: number };

/** The two parts of an index. Only their size tells them from the other symbols of a face. */
const RANK: Mark = { packagedSize: 32, size: 44, y: -131 };
const SUIT: Mark = { packagedSize: 26.769, size: 43, y: -83 };
const INDEX_X = -95;

/** No other line on a face has the width of a rank's. */
const RANK_STROKE = { packaged: 80, bolder: 120 };

/** Shrinks the middle of the card out of the way of the indices. */
const MIDDLE_SCALE = 'scale(.88 .97)';

const ACE_PIP_SIZE = 132;

function restyle(name: string, value: string | number): string {
  if (name === 'fill' || name === 'stroke') return SOFTER_INKS[value] ?? String(value);
  if (name === 'stroke-width' && value === RANK_STROKE.packaged) return String(RANK_STROKE.bolder);
  return String(value);
}

function write({ tag, attributes, children }: Shape): string {
  const restyled = Object.entries(attributes).map(([name, value]) => [name, restyle(name, value)]);
  // A bolder rank would otherwise be clipped to its old box.
  if (children.some(isRankGlyph)) restyled.push(['overflow', 'visible']);
  return element(tag, Object.fromEntries(restyled), ...children.map(write));
}

function isRankGlyph(shape: Shape): boolean {
  return shape.attributes['stroke-width'] === RANK_STROKE.packaged;
}

function isMark(shape: Shape, mark: Mark): boolean {
  return shape.attributes.height === mark.packagedSize;
}

/** The face's rank or suit symbol, centred on the origin. */
function symbol(face: Shape, mark: Mark, size: number): string {
  const href = face.children.find((shape) => isMark(shape, mark))?.attributes.href;
  if (!href) throw new Error('A packaged card has no corner index where one was expected.');
  return element('use', { href, x: -size / 2, y: -size / 2, width: size, height: size });
}

function indices(face: Shape): string {
  const marks = [RANK, SUIT].map((mark) =>
    group({ transform: `translate(${INDEX_X} ${mark.y})` }, symbol(face, mark, mark.size)),
  );
  return around(2, marks.join(''));
}

function withoutIndices(shapes: Shape[]): Shape[] {
  return shapes
    .filter((shape) => !isMark(shape, RANK) && !isMark(shape, SUIT))
    .map((shape) => ({ ...shape, children: withoutIndices(shape.children) }));
}

/** A middle for `printFace`: the pips or the portrait. */
export function packagedMiddle(face: Shape): string {
  const drawn = face.children.filter(({ tag }) => tag === 'use' || tag === 'g');
  return group({ transform: MIDDLE_SCALE }, ...withoutIndices(drawn).map(write));
}

/** A middle for `printFace`: one large pip. */
export function acePip(face: Shape): string {
  return symbol(face, SUIT, ACE_PIP_SIZE);
}

/** Everything printed on a face: its indices, around `middle`. */
export function printFace(face: Shape, middle: string): string {
  const symbols = face.children.filter(({ tag }) => tag === 'defs').map(write);
  return group({ fill: INKS.black }, ...symbols, middle, indices(face));
}
