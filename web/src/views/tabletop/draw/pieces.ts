/** Paints pieces around the origin of a context that is in table units. */
import { easeOut, radians } from '../geometry';
import type { Face, Piece } from '../items';
import { bitmapOf, type Layer } from './bitmaps';
import type { Context } from './canvas';
import type { Flourish } from './figures';
import { pictureAt } from './pictures';
import { paintPlaceholder } from './placeholder';

const TUMBLES = 7;
const RIFFLED_CARDS = 8;

/** Says whether there was a bitmap to paint. */
export function paintLayer(context: Context, face: Face, layer: Layer): boolean {
  const bitmap = bitmapOf(face, layer);
  if (bitmap) context.drawImage(bitmap.image, -bitmap.w / 2, -bitmap.h / 2, bitmap.w, bitmap.h);
  return bitmap !== undefined;
}

export function paintFace(context: Context, face: Face, outline?: Layer): void {
  if (paintLayer(context, face, 'face')) {
    if (outline) paintLayer(context, face, outline);
    return;
  }
  paintPlaceholder(context, face, face.image, outline);
}

function flipping(context: Context, piece: Piece, before: Face, time: number): Face {
  const rise = 1 + 0.12 * Math.sin(Math.PI * time);
  context.scale(Math.max(Math.abs(Math.cos(Math.PI * time)), 0.02) * rise, rise);
  return time < 0.5 ? before : piece;
}

function tumbling(context: Context, piece: Piece, before: Face, time: number): Face {
  const left = 1 - easeOut(time);
  const hop = 1 + 0.5 * (1 - time) * Math.abs(Math.sin(3 * Math.PI * time));
  context.rotate(radians(-720 * left));
  context.scale(hop, hop);
  const tumble = Math.floor(left * TUMBLES);
  if (tumble === 0 && pictureAt(piece.image)) return piece;
  const numbered = piece.text !== undefined && piece.text === String(piece.value);
  if (numbered) return { ...piece, text: String(1 + ((tumble * 37) % piece.faces)) };
  return tumble % 2 === 1 && pictureAt(piece.image) ? piece : before;
}

/** Two halves part, and their cards fall back together in turn. */
function paintRiffle(context: Context, back: Face, time: number): void {
  const parted = easeOut(Math.min(time / 0.3, 1));
  for (let card = 0; card < RIFFLED_CARDS; card++) {
    const fallen = Math.min(Math.max((time - 0.35 - (0.4 * card) / RIFFLED_CARDS) / 0.25, 0), 1);
    const out = (card % 2 === 0 ? -1 : 1) * parted * (1 - easeOut(fallen));
    context.save();
    context.translate(out * back.w * 0.55, -Math.abs(out) * card * 1.5);
    context.rotate(radians(out * (8 + card)));
    paintFace(context, back);
    context.restore();
  }
}

/** Paints a piece at `time`, from 0 to 1, of a flourish. */
export function paintFlourish(
  context: Context,
  piece: Piece,
  { kind, before = piece }: Flourish,
  time: number,
  outline?: Layer,
): void {
  if (kind === 'shuffle') {
    paintRiffle(context, piece, time);
    return;
  }
  const pose = kind === 'flip' ? flipping : tumbling;
  paintFace(context, pose(context, piece, before, time), outline);
}
