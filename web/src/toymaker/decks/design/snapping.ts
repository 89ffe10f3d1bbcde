/** Moving and resizing a box, drawn towards the card's and the other boxes' edges and middles. */
import { clamp, type Rect, tidy } from '../template';

/** Which part of a box is held along one axis. */
export type Hold = 'start' | 'end' | 'whole' | 'none';

export interface Grip {
  x: Hold;
  y: Hold;
}

export interface Guides {
  x?: number;
  y?: number;
}

export interface Surroundings {
  card: { w: number; h: number };
  others: readonly Rect[];
  /** How near a line must be to attract. At 0 nothing snaps. */
  reach: number;
}

interface Span {
  start: number;
  length: number;
}

export const WHOLE: Grip = { x: 'whole', y: 'whole' };
export const SMALLEST = 2;
/** An eighth of an inch, which a careless cut may take. */
const SAFE_MARGIN = 5;

function linesOf({ start, length }: Span): number[] {
  return [start, start + length / 2, start + length];
}

function heldPoints(span: Span, hold: Hold): number[] {
  if (hold === 'whole') return linesOf(span);
  return [hold === 'start' ? span.start : span.start + span.length];
}

/** The shift that puts one of `points` on a line, or else the first of them on a whole unit. */
function snap(points: number[], shift: number, lines: number[], reach: number) {
  if (reach === 0) return { shift };
  const [first = 0] = points;
  const [nearest] = lines
    .flatMap((guide) => points.map((point) => ({ shift: guide - point, guide })))
    .filter((option) => Math.abs(option.shift - shift) <= reach)
    .sort((one, other) => Math.abs(one.shift - shift) - Math.abs(other.shift - shift));
  return nearest ?? { shift: Math.round(first + shift) - first };
}

/** Some of a moved box stays on the card, and a resized one stays big enough to find. */
function shifted({ start, length }: Span, hold: Hold, shift: number, room: number): Span {
  const end = start + length;
  if (hold === 'whole') {
    return { start: clamp(start + shift, SMALLEST - length, room - SMALLEST), length };
  }
  if (hold === 'end') {
    return { start, length: clamp(length + shift, SMALLEST, Math.max(room, end) - start) };
  }
  const moved = clamp(start + shift, Math.min(0, start), end - SMALLEST);
  return { start: moved, length: end - moved };
}

function dragAlong(axis: 'x' | 'y', box: Rect, hold: Hold, by: number, around: Surroundings) {
  const side = axis === 'x' ? 'w' : 'h';
  const spanOf = (rect: Rect) => ({ start: rect[axis], length: rect[side] });
  if (hold === 'none') return spanOf(box);
  const room = around.card[side];
  const lines = [
    ...linesOf({ start: 0, length: room }),
    SAFE_MARGIN,
    room - SAFE_MARGIN,
    ...around.others.flatMap((other) => linesOf(spanOf(other))),
  ];
  const { shift, ...found } = snap(heldPoints(spanOf(box), hold), by, lines, around.reach);
  return { ...shifted(spanOf(box), hold, shift, room), ...found };
}

export function dragBox(box: Rect, grip: Grip, by: { x: number; y: number }, around: Surroundings) {
  const across: Span & { guide?: number } = dragAlong('x', box, grip.x, by.x, around);
  const down: Span & { guide?: number } = dragAlong('y', box, grip.y, by.y, around);
  const rect: Rect = {
    x: tidy(across.start),
    y: tidy(down.start),
    w: tidy(across.length),
    h: tidy(down.length),
  };
  const guides: Guides = { x: across.guide, y: down.guide };
  return { rect, guides };
}
