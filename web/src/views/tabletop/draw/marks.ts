/** What is painted on and beside pieces to tell their state. All of it stays upright. */
import { type Box, centreOf, clamp, distance, type Point, sizeOf } from '../geometry';
import type { Sprite } from '../scene';
import { type Context, fill, font, roundedPath, stroke, widthOf, write } from './canvas';

/** A line drawing within 8 units of the origin, on a disc. */
interface Badge {
  path: string;
  disc: string;
  ink: string;
}

const EYE = 'M-7 0Q0-8.5 7 0Q0 8.5-7 0ZM-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0';
const MASTERS = '#6d3fc0';
const GLUE = '#f2b93b';
const GLUE_EDGE = '#7b4a0e';

const PRIVATE: Badge = { path: `${EYE}M-5.5 5.5 5.5-5.5`, disc: '#1c222c', ink: '#fff' };
const SHOWN: Badge = { path: EYE, disc: '#ffd25e', ink: '#33220a' };
const HIDDEN: Badge = { ...PRIVATE, disc: MASTERS };
const FOGGED: Badge = { path: 'M-5-4H4M-4 0H6M-6 4H3', disc: MASTERS, ink: '#fff' };
const LOCKED: Badge = {
  ...PRIVATE,
  path: 'M-4.5-1H4.5V5.5H-4.5ZM-2.8-1V-3a2.8 2.8 0 0 1 5.6 0V-1',
};

const LABEL = { size: 13, h: 19, widest: 220 };
/** How far a label or a count reaches outside a piece's box. */
export const MARK_REACH = 24;

const shapes = new Map<string, Path2D>();

export function labelWidth(label: string): number {
  return Math.min(widthOf(label, font(LABEL.size)), LABEL.widest) + 12;
}

function paintPill(context: Context, text: string, at: Point): void {
  context.save();
  context.translate(at.x, at.y);
  roundedPath(context, Math.max(labelWidth(text), LABEL.h), LABEL.h, LABEL.h / 2);
  fill(context, 'rgb(20 24 32 / 88%)');
  stroke(context, 'rgb(255 255 255 / 45%)', 1);
  write(context, text, LABEL.size, '#fff', LABEL.widest);
  context.restore();
}

function paintBadge(context: Context, { path, disc, ink }: Badge, at: Point, radius: number): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(radius / 10, radius / 10);
  roundedPath(context, 20, 20, 10);
  fill(context, disc);
  stroke(context, 'rgb(255 255 255 / 85%)', 1.2);
  context.lineWidth = 1.7;
  context.lineCap = 'round';
  context.strokeStyle = ink;
  const shape = shapes.get(path) ?? new Path2D(path);
  shapes.set(path, shape);
  context.stroke(shape);
  context.restore();
}

/** From the right of the piece's top edge. A lock shows only while the piece is `noticed`. */
function badgesOf({ item }: Sprite, noticed: boolean): Badge[] {
  const standee = item.kind === 'standee' && (item.shown ? SHOWN : item.private && PRIVATE);
  const veil = item.hidden ? HIDDEN : item.fogged && FOGGED;
  return [standee, veil, item.locked && noticed && LOCKED].flatMap((badge) => badge || []);
}

export function hasMarks({ item }: Sprite): boolean {
  const marked = item.label || item.hidden || item.fogged || item.locked;
  return Boolean(marked) || item.kind === 'standee' || item.kind === 'container';
}

/** The context is in table units, and `box` is where the piece shows. */
export function paintMarks(context: Context, sprite: Sprite, box: Box, noticed: boolean): void {
  const { item } = sprite;
  const { w, h } = sizeOf(box);
  const radius = clamp(Math.min(w, h) * 0.14, 7, 16);
  for (const [index, badge] of badgesOf(sprite, noticed).entries()) {
    const x = Math.max(box.left, box.right - radius * (0.7 + 2.1 * index));
    paintBadge(context, badge, { x, y: box.top + radius * 0.7 }, radius);
  }
  if (item.kind === 'container') {
    paintPill(context, String(item.count ?? 0), { x: box.right - 12, y: box.bottom - 12 });
  }
  if (item.label && item.kind !== 'totaller') {
    // A deck's count is where the label would be.
    const y = item.kind === 'deck' ? box.top - LABEL.h / 2 : box.bottom + LABEL.h / 2;
    paintPill(context, item.label, { x: centreOf(box).x, y });
  }
}

/** The foot that a standee is slotted into, in its own frame. */
export function paintStand(context: Context, w: number, h: number): void {
  const depth = Math.min(w * 0.13, 12);
  for (const [drop, colour] of [
    [2.5, '#15181e'],
    [0, '#4a505c'],
  ] as const) {
    context.beginPath();
    context.ellipse(0, h / 2 - depth * 0.6 + drop, w * 0.54, depth, 0, 0, 2 * Math.PI);
    fill(context, colour);
  }
}

/** A strand of glue from the rim of a glueball to the middle of a piece, in table units. */
export function paintTether(context: Context, ball: Point, radius: number, piece: Point): void {
  const share = Math.min(1, radius / (distance(ball, piece) || 1));
  context.beginPath();
  context.moveTo(ball.x + (piece.x - ball.x) * share, ball.y + (piece.y - ball.y) * share);
  context.lineTo(piece.x, piece.y);
  stroke(context, GLUE_EDGE, 5);
  stroke(context, GLUE, 3);
}

/** A drop of glue on a piece, which shows even when the piece hides its tether. */
export function paintGlueDrop(context: Context, box: Box): void {
  context.beginPath();
  context.arc(box.left + 7, box.bottom - 7, 4.5, 0, 2 * Math.PI);
  fill(context, GLUE);
  stroke(context, GLUE_EDGE, 1.2);
}
