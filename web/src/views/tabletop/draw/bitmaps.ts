/** Faces rasterised ahead of time, because drawing an SVG or a blur on each frame is far too slow. */
import type { Size } from '../geometry';
import { type Face, needsUnderline, numberScale } from '../items';
import { type Scratch, scratch, write } from './canvas';
import { pictureAt } from './pictures';

/** A picture to draw around the origin at this size in table units, margins included. */
export interface Bitmap extends Size {
  image: ImageBitmap;
  /** Pixels a table unit. */
  scale: number;
}

/** The face alone or with its resting shadow, its shadow when lifted, or a coloured outline. */
export type Layer = 'plain' | 'face' | 'shadow' | `#${string}`;

/** One look's bitmaps by layer, at a few scales, newest first. */
type Sheet = Map<Layer, Bitmap[]>;

const SCALES_KEPT = 3;
const MOST_SCALE = 8;
const LONGEST_SIDE = 4096;
/** While the zoom is changing, a bitmap may be stretched or shrunk by this factor. */
const ZOOMING_STRETCH = 1.8;
/** Past this much rasterising in one frame, a bitmap of any scale has to do. */
const FRAME_BUDGET_MS = 7;
/** The share of a face's width that its text may take. */
const TEXT_ROOM = 0.8;
const OUTLINE_PIXELS = 3;
const OUTLINE_COPIES = 16;

const sheetsByLook = new Map<string, Sheet>();
const sheetsByFace = new WeakMap<Face, Sheet>();
let frame = { scale: 0, zooming: false, spent: 0, behind: false };

function sheetOf(face: Face): Sheet {
  const known = sheetsByFace.get(face);
  if (known) return known;
  const look = [face.image, face.w, face.h, face.text, face.ink].join(' ');
  const sheet: Sheet = sheetsByLook.get(look) ?? new Map();
  sheetsByLook.set(look, sheet);
  sheetsByFace.set(face, sheet);
  return sheet;
}

function writeFaceNumber(
  context: Scratch,
  { text, ink = '#000', w, h }: Face,
  scale: number,
): void {
  if (!text) return;
  const size = h * numberScale(text) * scale;
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  write(context, text, size, ink, w * scale * TEXT_ROOM);
  if (needsUnderline(text)) context.fillRect(-size * 0.28, size * 0.46, size * 0.56, size * 0.09);
}

function plainFace(face: Face, image: HTMLImageElement, scale: number): OffscreenCanvas {
  const context = scratch(face.w * scale, face.h * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  writeFaceNumber(context, face, scale);
  return context.canvas;
}

function withMargin(plain: OffscreenCanvas, margin: number): Scratch {
  const whole = Math.ceil(margin);
  const context = scratch(plain.width + 2 * whole, plain.height + 2 * whole);
  context.translate(whole, whole);
  return context;
}

function restingFace(plain: OffscreenCanvas, scale: number): Scratch {
  const context = withMargin(plain, 5 * scale);
  context.shadowColor = 'rgb(0 0 0 / 50%)';
  context.shadowBlur = 3.5 * scale;
  context.shadowOffsetY = 1.2 * scale;
  context.drawImage(plain, 0, 0);
  return context;
}

function liftedShadow(plain: OffscreenCanvas, scale: number): Scratch {
  const context = withMargin(plain, 16 * scale);
  context.shadowColor = 'rgb(0 0 0 / 45%)';
  context.shadowBlur = 13 * scale;
  // The face itself is drawn off the canvas, so that only its shadow lands on it.
  context.shadowOffsetX = context.canvas.width;
  context.drawImage(plain, -context.canvas.width, 0);
  return context;
}

function outline(plain: OffscreenCanvas, colour: string): Scratch {
  const width = OUTLINE_PIXELS * devicePixelRatio;
  const context = withMargin(plain, width + 1);
  for (let copy = 0; copy < OUTLINE_COPIES; copy++) {
    const direction = (2 * Math.PI * copy) / OUTLINE_COPIES;
    context.drawImage(plain, width * Math.cos(direction), width * Math.sin(direction));
  }
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = colour;
  context.fillRect(-width - 2, -width - 2, context.canvas.width + 2, context.canvas.height + 2);
  context.globalCompositeOperation = 'destination-out';
  context.drawImage(plain, 0, 0);
  return context;
}

function paintLayer(plain: OffscreenCanvas, layer: Layer, scale: number): OffscreenCanvas {
  if (layer === 'plain') return plain;
  if (layer === 'face') return restingFace(plain, scale).canvas;
  return (layer === 'shadow' ? liftedShadow(plain, scale) : outline(plain, layer)).canvas;
}

function rasterise(face: Face, picture: HTMLImageElement, layer: Layer, scale: number): Bitmap {
  const start = performance.now();
  const plain = plainFace(face, picture, scale);
  const image = paintLayer(plain, layer, scale).transferToImageBitmap();
  frame.spent += performance.now() - start;
  const w = (image.width / plain.width) * face.w;
  const h = (image.height / plain.height) * face.h;
  return { image, scale, w, h };
}

function stretch(bitmap: Bitmap, scale: number): number {
  return Math.max(bitmap.scale / scale, scale / bitmap.scale);
}

function standIn(bitmaps: readonly Bitmap[], scale: number): Bitmap | undefined {
  const [nearest] = bitmaps.toSorted((a, b) => stretch(a, scale) - stretch(b, scale));
  if (!nearest || frame.spent > FRAME_BUDGET_MS) return nearest;
  return frame.zooming && stretch(nearest, scale) < ZOOMING_STRETCH ? nearest : undefined;
}

/** Begins a frame that has `scale` device pixels to a table unit. */
export function beginBitmaps(scale: number): void {
  frame = { scale, zooming: scale !== frame.scale, spent: 0, behind: false };
}

/** Whether this frame made do with a bitmap of another scale, so that another frame is needed. */
export function bitmapsAreBehind(): boolean {
  return frame.behind;
}

/** Undefined while the picture is loading. */
export function bitmapOf(face: Face, layer: Layer): Bitmap | undefined {
  const picture = pictureAt(face.image);
  if (!picture) return undefined;
  const scale = Math.min(frame.scale, MOST_SCALE, LONGEST_SIDE / Math.max(face.w, face.h));
  const sheet = sheetOf(face);
  const bitmaps = sheet.get(layer) ?? [];
  const ready = bitmaps.find((bitmap) => bitmap.scale === scale) ?? standIn(bitmaps, scale);
  if (ready) {
    frame.behind ||= ready.scale !== scale;
    return ready;
  }
  const bitmap = rasterise(face, picture, layer, scale);
  for (const { image } of bitmaps.splice(SCALES_KEPT - 1)) image.close();
  sheet.set(layer, [bitmap, ...bitmaps]);
  return bitmap;
}
