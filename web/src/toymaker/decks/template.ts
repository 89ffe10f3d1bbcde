/** A deck's template, as docs/decks.md describes it, and the edits that are made to one. */

export interface BoundColour {
  column: string;
  map?: Record<string, string>;
  otherwise?: string;
  tint?: number;
}

export type Colour = string | BoundColour;

export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Box extends Rect {
  kind: 'text' | 'picture' | 'shape';
  fill?: Colour;
  stroke?: Colour;
  line?: number;
  radius?: number;
  when?: string;
  pattern?: string;
  text?: string;
  size?: number;
  font?: string;
  bold?: boolean;
  italic?: boolean;
  align?: string;
  valign?: string;
  padding?: number;
  colour?: Colour;
  column?: string;
  image?: string;
  fit?: string;
}

export interface Side {
  background?: Colour;
  boxes: Box[];
}

export type SideName = 'face' | 'back';
export type Shelf = 'pictures' | 'icons';

export interface Template extends Side {
  format: 1;
  w: number;
  h: number;
  title?: string | null;
  back?: Partial<Side>;
  pictures?: Record<string, string>;
  icons?: Record<string, string>;
}

export const MOST_BOXES = 64;
export const MM_PER_UNIT = 25.4 / 40;
export const SIDE_RANGE = { min: 20, max: 480 };
export const POINT_RANGE = { min: 5, max: 200 };

export const CARD_SIZES = [
  { name: 'Poker', w: 100, h: 140 },
  { name: 'Bridge', w: 90, h: 140 },
  { name: 'Euro', w: 93, h: 145 },
  { name: 'Mini', w: 70, h: 100 },
  { name: 'Tarot', w: 110, h: 190 },
  { name: 'Square', w: 100, h: 100 },
  { name: 'Jumbo', w: 140, h: 200 },
];

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** To a hundredth, which is finer than a printed dot. */
export function tidy(length: number): number {
  return Math.round(length * 100) / 100;
}

export function sideOf(template: Template, name: SideName): Side {
  const { background, boxes = [] } = (name === 'face' ? template : template.back) ?? {};
  return { background, boxes };
}

export function withSide(template: Template, name: SideName, change: Partial<Side>): Template {
  if (name === 'face') return { ...template, ...change };
  return { ...template, back: { ...sideOf(template, name), ...change } };
}

/** Stretches the layout with the card. Round boxes stay round, and text keeps its proportions. */
export function resized(template: Template, w: number, h: number): Template {
  const [across, down] = [w / template.w, h / template.h];
  const evenly = Math.sqrt(across * down);

  function stretched(box: Box): Box {
    const round = box.w === box.h && (box.radius ?? 0) >= box.w / 2;
    const width = box.w * (round ? evenly : across);
    const height = box.h * (round ? evenly : down);
    const points = box.size && clamp(box.size * evenly, POINT_RANGE.min, POINT_RANGE.max);
    return {
      ...box,
      x: tidy((box.x + box.w / 2) * across - width / 2),
      y: tidy((box.y + box.h / 2) * down - height / 2),
      w: tidy(width),
      h: tidy(height),
      radius: box.radius && tidy(box.radius * evenly),
      size: points && Math.round(points * 2) / 2,
    };
  }

  const faces = { ...template, w, h, boxes: template.boxes.map(stretched) };
  return withSide(faces, 'back', { boxes: sideOf(template, 'back').boxes.map(stretched) });
}

/** A box in the middle of the card, which shows `column` if there is one. */
export function newBox(kind: Box['kind'], { w, h }: Template, column?: string): Box {
  const height = Math.round(kind === 'text' ? h / 7 : h / 3);
  const width = Math.round(w * 0.6);
  const place = { kind, x: (w - width) / 2, y: (h - height) / 2, w: width, h: height };
  switch (kind) {
    case 'text':
      return { ...place, text: column ? `{${column}}` : 'Text', align: 'centre', valign: 'middle' };
    case 'picture':
      return { ...place, column };
    case 'shape':
      return { ...place, fill: '#d9c9a8', radius: 3 };
  }
}

/** Gives the upper half of the largest text box to the pictures in `column`, as the last box. */
export function withArtBox(template: Template, column: string): Template {
  const texts = template.boxes.filter(({ kind }) => kind === 'text');
  const [largest] = texts.sort((one, other) => other.w * other.h - one.w * one.h);
  const half = tidy((largest?.h ?? 0) / 2);
  const boxes = template.boxes.map((box) =>
    box === largest ? { ...box, y: tidy(box.y + half), h: half } : box,
  );
  const place = largest && { x: largest.x, y: largest.y, w: largest.w, h: half };
  return { ...template, boxes: [...boxes, { ...newBox('picture', template, column), ...place }] };
}

export function boxName(box: Box): string {
  if (box.kind === 'text') return box.text?.replace(/\s+/g, ' ').trim() || 'Empty text';
  if (box.kind === 'picture') return box.column ? `Picture from ${box.column}` : 'Picture';
  return typeof box.fill === 'object' ? `Shape by ${box.fill.column}` : 'Shape';
}

/** What is left of a picture's name without its case, folder and ending, as the server matches it. */
export function pictureKey(name: string): string {
  const file = name.trim().replace(/^.*[\\/]/, '');
  const key = file.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
  return key.replace(/\.(png|jpe?g|webp|gif|svg|hei[cf]|pdf)$/, '');
}

/** Puts a picture in place of any that the same cells would find. Without an address, removes it. */
export function withPicture(template: Template, shelf: Shelf, name: string, address?: string) {
  const others = Object.entries(template[shelf] ?? {}).filter(
    ([other]) => pictureKey(other) !== pictureKey(name),
  );
  const entries = address ? [...others, [name, address]] : others;
  return { ...template, [shelf]: Object.fromEntries(entries) } as Template;
}
