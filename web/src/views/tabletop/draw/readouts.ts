/** The numbers that counters, calculators and totallers show, painted around the origin. */
import { TOTALLER } from '../hits';
import type { Piece, Totaller } from '../items';
import { type Context, fill, roundedPath, stroke, write } from './canvas';

const DARK_INK = '#17151a';
const FRAME = 'rgb(28 34 44 / 82%)';
const CORNER = 14;

function spelled(number: number): string {
  return String(number).replace('-', '−');
}

/** A counter's window is its middle half, and a calculator's display is its top fifth. */
export function paintReadout(context: Context, piece: Piece): void {
  const { w, h, ink = DARK_INK } = piece;
  if (piece.kind === 'counter') write(context, spelled(piece.number ?? 0), h * 0.44, ink, w * 0.46);
  if (piece.kind !== 'calculator') return;
  context.translate(0, -h * 0.386);
  write(context, piece.display || '0', h * 0.1, ink, w * 0.86);
}

export function paintTotaller(
  context: Context,
  { w, h, label }: Totaller & { label?: string },
  total: number,
  outline?: string,
): void {
  const { rim, title } = TOTALLER;
  const bar = Math.min(title, h);
  roundedPath(context, w, h, CORNER);
  fill(context, 'rgb(255 255 255 / 7%)');
  const [innerW, innerH] = [Math.max(w - rim, 0), Math.max(h - bar - rim / 2, 0)];
  context.roundRect(-innerW / 2, bar - h / 2, innerW, innerH, CORNER - rim / 2);
  context.fillStyle = FRAME;
  context.fill('evenodd');
  roundedPath(context, w, h, CORNER);
  stroke(context, outline ?? 'rgb(255 255 255 / 40%)', outline ? 4 : 1.5);
  context.translate(0, (bar - h) / 2);
  write(
    context,
    `${label ?? 'Total'}: ${spelled(total)}`,
    bar * 0.58,
    '#fff',
    Math.max(innerW - rim, 1),
  );
}
