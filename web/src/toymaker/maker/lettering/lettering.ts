/** A picture of typed text. */
import type { Size } from '../../../views/tabletop/geometry';
import { blank, outline, ROOM, type Shape } from '../shapes';
import { fitText, LINE_HEIGHT } from './fitting';

export const FONTS = { 'sans-serif': 'Plain', serif: 'Bookish', monospace: 'Typewriter' };

export interface Lettering {
  text: string;
  ink: string;
  paper: string;
  shape: Shape;
  font: keyof typeof FONTS;
  border: boolean;
  /** Whether each line makes a picture of its own. */
  byLine: boolean;
}

export const PLAIN_LETTERING: Lettering = {
  text: '',
  ink: '#2e2219',
  paper: '#fff6e0',
  shape: 'rounded',
  font: 'sans-serif',
  border: true,
  byLine: false,
};

const MEASURING_SIZE = 100;
const BORDER_SHARE = 0.05;

export function textsOf({ text, byLine }: Lettering): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return byLine && lines.length > 0 ? lines : [text];
}

function write(context: CanvasRenderingContext2D, { text, font, shape }: Lettering, size: Size) {
  context.font = `bold ${MEASURING_SIZE}px ${font}`;
  const box = { w: size.w * ROOM[shape], h: size.h * ROOM[shape] };
  const fitted = fitText(text, box, (part) => context.measureText(part).width / MEASURING_SIZE);
  context.font = `bold ${fitted.size}px ${font}`;
  context.textAlign = 'center';
  const capitals = context.measureText('H').actualBoundingBoxAscent;
  for (const [index, line] of fitted.lines.entries()) {
    const fromMiddle = (index - (fitted.lines.length - 1) / 2) * fitted.size * LINE_HEIGHT;
    context.fillText(line, size.w / 2, (size.h + capitals) / 2 + fromMiddle, box.w);
  }
}

export function paintLettering(lettering: Lettering, size: Size, canvas?: HTMLCanvasElement) {
  const context = blank(size, canvas);
  const edge = outline(lettering.shape, size);
  context.clip(edge);
  context.fillStyle = lettering.paper;
  context.fillRect(0, 0, size.w, size.h);
  context.fillStyle = lettering.ink;
  context.strokeStyle = lettering.ink;
  context.lineWidth = Math.min(size.w, size.h) * BORDER_SHARE;
  if (lettering.border) context.stroke(edge);
  write(context, lettering, size);
  return context.canvas;
}
