/** Where floating windows are: their places, which are remembered, and their order of depth. */
import { signal } from '@preact/signals';
import { recall, remember } from '../../../ui/storage';
import { clamp, type Point, type Size } from '../geometry';

/** A window's top left corner and size, in pixels of the table's stage. */
export interface Frame extends Point, Size {
  /** Its height on a narrow screen, where it is a sheet across the bottom. */
  sheet: number;
}

const LEAST: Size = { w: 220, h: 130 };
const MARGIN = 8;
/** What a new window leaves free at the sides, for the drawers' tabs and the view's buttons. */
const GUTTER = 80;
const CASCADE = 36;
/** A new window is cut down as far as this in order to fit beneath another. */
const USEFUL_HEIGHT = 180;
/** The most of a narrow stage that a sheet takes until somebody pulls it higher. */
const SHEET_SHARE = 0.45;

/** The open windows of every table, from back to front. */
export const stacking = signal<readonly string[]>([]);

export function leaveStack(id: string): void {
  stacking.value = stacking.peek().filter((other) => other !== id);
}

export function bringToFront(id: string): void {
  if (stacking.peek().at(-1) === id) return;
  stacking.value = [...stacking.peek().filter((other) => other !== id), id];
}

/** The nearest frame that lies wholly in the room. */
export function keptInside(frame: Frame, room: Size): Frame {
  const w = clamp(frame.w, LEAST.w, room.w);
  const h = clamp(frame.h, LEAST.h, room.h);
  const sheet = clamp(frame.sheet, LEAST.h, room.h);
  return { x: clamp(frame.x, 0, room.w - w), y: clamp(frame.y, 0, room.h - h), w, h, sheet };
}

export function moved(frame: Frame, by: Point, room: Size): Frame {
  return keptInside({ ...frame, x: frame.x + by.x, y: frame.y + by.y }, room);
}

export function resized(frame: Frame, by: Point, room: Size): Frame {
  const w = Math.min(frame.w + by.x, room.w - frame.x);
  const h = Math.min(frame.h + by.y, room.h - frame.y);
  return keptInside({ ...frame, w, h }, room);
}

/** A sheet's top edge follows the drag. */
export function pulled(frame: Frame, by: Point, room: Size): Frame {
  return { ...frame, sheet: clamp(frame.sheet - by.y, LEAST.h, room.h) };
}

export function firstFrame(
  size: Size & { sheet?: number },
  side: 'left' | 'right',
  room: Size,
): Frame {
  const x = side === 'left' ? GUTTER : room.w - GUTTER - size.w;
  const sheet = Math.min(size.sheet ?? size.h, Math.round(room.h * SHEET_SHARE));
  return { x, y: MARGIN, ...size, sheet };
}

/** Steps a new window aside from those that it would hide: beneath them if there is room. */
export function clearOf(frame: Frame, others: readonly (Point & Size)[], room: Size): Frame {
  let { x, y, h } = frame;
  for (const other of [...others].sort((a, b) => a.y - b.y)) {
    if (Math.abs(other.x - x) >= CASCADE || Math.abs(other.y - y) >= CASCADE) continue;
    const beneath = other.y + other.h + MARGIN;
    const left = room.h - MARGIN - beneath;
    if (left >= Math.min(h, USEFUL_HEIGHT)) [y, h] = [beneath, Math.min(h, left)];
    else [x, y] = [x + (x + frame.w / 2 < room.w / 2 ? CASCADE : -CASCADE), y + CASCADE];
  }
  return { ...frame, x, y, h };
}

export function rememberFrame(name: string, frame: Frame): void {
  remember('localStorage', `window.${name}`, frame);
}

export function recallFrame(name: string): Frame | null {
  const frame = recall('localStorage', `window.${name}`) as Frame | null;
  const numbers = [frame?.x, frame?.y, frame?.w, frame?.h, frame?.sheet];
  return numbers.every(Number.isFinite) ? frame : null;
}
