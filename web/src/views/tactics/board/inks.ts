/** The colours, emblems and small strokes that everything on a board shares. */
import type { Point } from '../../tabletop/geometry';
import type { EntityType, Team } from '../items';

export type Pen = CanvasRenderingContext2D;

export const INK = {
  dark: '#151a22',
  light: '#ffffff',
  move: '#9bdcff',
  attack: '#ff4d42',
  warning: '#ffb52e',
  heal: '#52e08a',
  path: '#ffe066',
};

/** A shape for each team, within 10 units of the origin, for those who cannot tell the colours. */
const EMBLEMS = [
  'M-6-2H6V2H-6Z',
  'M-8 0A8 8 0 1 0 8 0A8 8 0 1 0-8 0Z',
  'M0-10L10 0L0 10L-10 0Z',
  'M0-9L10 8H-10Z',
  'M-7.5-7.5H7.5V7.5H-7.5Z',
  'M0-10L3-3.5L10-3L4.8 2L6.2 9L0 5.4L-6.2 9L-4.8 2L-10-3L-3-3.5Z',
  'M-3.5-9H3.5V-3.5H9V3.5H3.5V9H-3.5V3.5H-9V-3.5H-3.5Z',
  'M-10-8H10L0 9Z',
  'M-8-9H8L3 0L8 9H-8L-3 0Z',
];

export function emblemOf(team: Team): string {
  return EMBLEMS[team] ?? '';
}

export type Role = 'unit' | 'building' | 'terrain';

const UNIT_LAYER = 5;

/** The rules know no such thing, but a drawing must. */
export function roleOf(type: EntityType): Role {
  if (type.move || type.layer >= UNIT_LAYER) return 'unit';
  const isUseful = type.toCapture || type.products || type.income || type.attacks || type.networks;
  return isUseful || type.attackable ? 'building' : 'terrain';
}

/** Mixes `#rrggbb` with white, or with black when `share` is negative. */
export function shade(colour: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16);
    return Math.round(value + ((share > 0 ? 255 : 0) - value) * Math.abs(share));
  });
  return `rgb(${channels.join(' ')})`;
}

export function setFont(pen: Pen, size: number): void {
  pen.font = `700 ${size}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
}

/** Strokes the current path in `colour`, with a dark edge so that it shows on any ground. */
export function strokeEdged(pen: Pen, colour: string, width: number): void {
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.strokeStyle = 'rgb(15 18 26 / 70%)';
  pen.lineWidth = width + 3;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function fillRounded(pen: Pen, colour: string, box: number[], radius: number): void {
  const [x = 0, y = 0, w = 0, h = 0] = box;
  pen.beginPath();
  pen.roundRect(x, y, w, h, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** Writes on a dark pill whose middle is `at`. */
export function paintTag(pen: Pen, text: string, at: Point, colour: string, size: number): void {
  setFont(pen, size);
  const [w, h] = [pen.measureText(text).width + size * 0.6, size * 1.25];
  fillRounded(pen, 'rgb(15 18 26 / 90%)', [at.x - w / 2, at.y - h / 2, w, h], size * 0.4);
  pen.fillStyle = colour;
  pen.fillText(text, at.x, at.y + size * 0.06);
}

/** Draws with the origin at `at`, and leaves the pen as it was. */
export function around(pen: Pen, at: Point, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  draw();
  pen.restore();
}
