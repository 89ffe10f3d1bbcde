/** Writes SVG as text. Every picture has its origin in the middle, as pieces do. */

export type Attributes = Record<string, string | number>;
export type Size = { w: number; h: number };

/** Rounding keeps the files small, and the same wherever the last digit of a sine differs. */
export function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function element(tag: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${typeof value === 'number' ? formatNumber(value) : value}"`,
  );
  const opening = `<${tag}${written.join('')}`;
  return children.length === 0 ? `${opening}/>` : `${opening}>${children.join('')}</${tag}>`;
}

/** A whole picture of `size` table units, whose drawing spans `canvas` in its own units. */
export function svgDocument(size: Size, children: string[], canvas: Size = size): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    width: size.w,
    height: size.h,
    viewBox: `${-canvas.w / 2} ${-canvas.h / 2} ${canvas.w} ${canvas.h}`,
  };
  return `${element('svg', attributes, ...children)}\n`;
}

export function group(attributes: Attributes, ...children: string[]): string {
  return element('g', attributes, ...children);
}

export function path(d: string, attributes: Attributes = {}): string {
  return element('path', { d, ...attributes });
}

export function circle(r: number, attributes: Attributes = {}): string {
  return element('circle', { r, ...attributes });
}

export function ellipse(rx: number, ry: number, attributes: Attributes = {}): string {
  return element('ellipse', { rx, ry, ...attributes });
}

/** A rectangle by its top left corner. */
export function rect(x: number, y: number, { w, h }: Size, attributes: Attributes = {}): string {
  return element('rect', { x, y, width: w, height: h, ...attributes });
}

/** The drawing with its origin at `x`, `y`, turned clockwise and scaled about that. */
export function at(x: number, y: number, drawing: string, { turn = 0, scale = 1 } = {}): string {
  const steps = [
    x || y ? `translate(${formatNumber(x)} ${formatNumber(y)})` : '',
    turn ? `rotate(${formatNumber(turn)})` : '',
    scale === 1 ? '' : `scale(${Number(scale.toPrecision(3))})`,
  ];
  const transform = steps.join('');
  return transform ? group({ transform }, drawing) : drawing;
}

/** Joins what `draw` makes of each number from 0 to `count` - 1. */
export function times(count: number, draw: (step: number) => string): string {
  return Array.from({ length: count }, (_, step) => draw(step)).join('');
}

/** Keeps a drawing that a picture repeats, for `use`. */
export function define(id: string, drawing: string): string {
  return element('defs', {}, group({ id }, drawing));
}

export function use(id: string, attributes: Attributes = {}): string {
  return element('use', { href: `#${id}`, ...attributes });
}

/** The part of the drawing that lies within `shape`. */
export function clipped(id: string, shape: string, ...drawing: string[]): string {
  return element('clipPath', { id }, shape) + group({ 'clip-path': `url(#${id})` }, ...drawing);
}

/** A centred rectangle with round corners, drawn `inset` within `size` on every side. */
export function panel(size: Size, inset: number, radius: number, attributes: Attributes): string {
  const width = size.w - 2 * inset;
  const height = size.h - 2 * inset;
  const box = { x: -width / 2, y: -height / 2, width, height, rx: radius };
  return element('rect', { ...box, ...attributes });
}

/** The attributes of an unfilled line with round ends and corners. */
export function line(colour: string, width: number): Attributes {
  return {
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
}

/** The attributes of a filled shape with a line round it. */
export function outlined(fill: string, colour: string, width: number): Attributes {
  return { ...line(colour, width), fill };
}

/** The drawing `count` times, turned evenly about the origin. */
export function around(count: number, drawing: string): string {
  const turns = Array.from({ length: count }, (_, step) => formatNumber((360 * step) / count));
  return turns.map((degrees) => group({ transform: `rotate(${degrees})` }, drawing)).join('');
}

/** The drawing reflected from left to right. */
export function flipped(drawing: string): string {
  return group({ transform: 'scale(-1 1)' }, drawing);
}

/** The drawing and its reflection from left to right. */
export function mirrored(drawing: string): string {
  return drawing + flipped(drawing);
}

function evenStops(colours: readonly string[]): string[] {
  return colours.map((colour, place) =>
    element('stop', { offset: place / (colours.length - 1), 'stop-color': colour }),
  );
}

/** Colours from top to bottom, to fill a shape with as `url(#id)`. */
export function fade(id: string, colours: readonly string[]): string {
  return element('linearGradient', { id, x2: 0, y2: 1 }, ...evenStops(colours));
}

/** Colours from a highlight at the upper left outwards, which make a shape look round. */
export function glow(id: string, colours: readonly string[]): string {
  return element('radialGradient', { id, cx: 0.36, cy: 0.3, r: 0.75 }, ...evenStops(colours));
}

/** Light from the upper left, to lay over a shape as `SHEEN_FILL`. */
export function sheen(strength: number): string {
  const stop = (offset: number, colour: string, opacity: number) =>
    element('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity });
  return element(
    'linearGradient',
    { id: 'sheen', x1: 0.15, y1: 0, x2: 0.85, y2: 1 },
    stop(0, '#fff', strength),
    stop(0.5, '#fff', 0),
    stop(0.5, '#000', 0),
    stop(1, '#000', strength * 0.6),
  );
}

export const SHEEN_FILL = 'url(#sheen)';
