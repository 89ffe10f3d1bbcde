/** Paints what a pen has left, around the origin. */
import { pathThrough, pointsOf } from '../ink';
import type { Ink } from '../items';
import { type Context, font, roundedPath, stroke, widthOf } from './canvas';

/** The size of letters, as a share of the height that they fill. */
export const LETTER_SHARE = 0.8;
export const LETTER_WEIGHT = 600;
const OUTLINE = 3;

const paths = new WeakMap<Ink, Path2D>();

function lettersFont(height: number): string {
  return font(height * LETTER_SHARE, LETTER_WEIGHT);
}

export function wordsWidth(text: string, height: number): number {
  return Math.max(1, Math.ceil(widthOf(text, lettersFont(height))));
}

function paintLine(context: Context, ink: Ink, points: number[], outline?: string): void {
  const path = paths.get(ink) ?? new Path2D(pathThrough(pointsOf(points)));
  paths.set(ink, path);
  const trace = (colour: string, width: number) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke(path);
  };
  context.lineCap = 'round';
  context.lineJoin = 'round';
  if (outline) trace(outline, (ink.stroke ?? 1) + 2 * OUTLINE);
  trace(ink.ink, ink.stroke ?? 1);
}

function paintWords(context: Context, { text = '', ink, w, h }: Ink, outline?: string): void {
  context.font = lettersFont(h);
  context.textAlign = 'center';
  context.fillStyle = ink;
  context.fillText(text, 0, h * LETTER_SHARE * 0.35, w);
  if (!outline) return;
  roundedPath(context, w + OUTLINE, h + OUTLINE, 4);
  stroke(context, outline, 2);
}

export function paintInk(context: Context, ink: Ink, outline?: string): void {
  context.save();
  // A look may stray outside its size, where nothing would ever paint over it again.
  roundedPath(context, ink.w + 4 * OUTLINE, ink.h + 4 * OUTLINE, 0);
  context.clip();
  if (ink.points) paintLine(context, ink, ink.points, outline);
  else paintWords(context, ink, outline);
  context.restore();
}
