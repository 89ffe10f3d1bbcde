/** Draws a type that has no picture: a tile, a plaque or a counter, with a sign and its name. */
import { h, render } from 'preact';
import type { EntityType } from '../items';
import { TILE } from './grid';
import { fillRounded, INK, type Pen, roleOf, setFont, shade } from './inks';
import { likenessOf } from './likeness';

const LONGEST_LABEL = 10;

/** The address of a picture of the sign, if the type has one. */
export function signOf(type: EntityType): string | undefined {
  const { icon } = likenessOf(type);
  if (!icon) return undefined;
  const holder = document.createElement('div');
  const color = roleOf(type) === 'unit' ? INK.light : INK.dark;
  render(h(icon, { color, size: 256, strokeWidth: 2.1 }), holder);
  const markup = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  return `data:image/svg+xml,${encodeURIComponent(markup)}`;
}

/** A long name is cut to the initials of its first words, and its last word. */
export function labelOf(name: string): string {
  if (name.length <= LONGEST_LABEL) return name;
  const words = name.split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
  const initials = words.slice(0, -1).map((word) => [...word][0]?.toUpperCase());
  const label = [...`${initials.join('')} ${words.at(-1) ?? ''}`.trim()];
  return label.length > LONGEST_LABEL
    ? `${label.slice(0, LONGEST_LABEL - 1).join('')}…`
    : label.join('');
}

function paintLabel(pen: Pen, type: EntityType, colour: string, y: number): void {
  setFont(pen, 10);
  pen.fillStyle = colour;
  pen.fillText(labelOf(type.name), TILE / 2, y, 48);
}

function paintLand(pen: Pen, type: EntityType, sign?: CanvasImageSource): void {
  const { colour = INK.light, isPlain } = likenessOf(type);
  pen.fillStyle = colour;
  pen.fillRect(0, 0, TILE, TILE);
  pen.fillStyle = 'rgb(255 255 255 / 13%)';
  for (let speck = 1; speck <= 7; speck++) {
    pen.fillRect(4 + ((speck * 37) % 53), 4 + ((speck * speck * 11) % 55), 5, 2);
  }
  pen.globalAlpha = isPlain ? 0.14 : 0.42;
  if (sign) pen.drawImage(sign, 15, isPlain ? 15 : 9, 34, 34);
  if (!isPlain) paintLabel(pen, type, INK.dark, sign ? 53 : 33);
}

function paintPlaque(pen: Pen, type: EntityType, colour: string, sign?: CanvasImageSource): void {
  fillRounded(pen, shade(colour, -0.45), [2, 2, 60, 60], 5);
  fillRounded(pen, shade(colour, 0.55), [4, 4, 56, 55], 3);
  pen.globalAlpha = 0.8;
  if (sign) pen.drawImage(sign, 15, 9, 34, 34);
  paintLabel(pen, type, INK.dark, 52);
}

function paintCounter(pen: Pen, type: EntityType, colour: string, sign?: CanvasImageSource): void {
  fillRounded(pen, 'rgb(0 0 0 / 30%)', [7, 10, 50, 50], 25);
  fillRounded(pen, INK.light, [7, 5, 50, 50], 25);
  fillRounded(pen, shade(colour, -0.28), [9.5, 7.5, 45, 45], 23);
  if (sign) pen.drawImage(sign, 18, 13, 28, 28);
  fillRounded(pen, INK.dark, [6, 43, 52, 13], 5);
  paintLabel(pen, type, INK.light, 50);
}

/** Fills the square from the origin to `TILE`. */
export function paintPlaceholder(
  pen: Pen,
  type: EntityType,
  colour: string,
  sign?: CanvasImageSource,
): void {
  const role = roleOf(type);
  if (role === 'terrain') paintLand(pen, type, sign);
  else if (role === 'building') paintPlaque(pen, type, colour, sign);
  else paintCounter(pen, type, colour, sign);
}
