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

/** The drawing `count` times, turned evenly about the origin. */
export function around(count: number, drawing: string): string {
  const turns = Array.from({ length: count }, (_, step) => formatNumber((360 * step) / count));
  return turns.map((degrees) => group({ transform: `rotate(${degrees})` }, drawing)).join('');
}

/** The drawing and its reflection from left to right. */
export function mirrored(drawing: string): string {
  return drawing + group({ transform: 'scale(-1 1)' }, drawing);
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
