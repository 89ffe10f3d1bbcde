/** Faces rasterised ahead of time, because drawing an SVG or a blur on each frame is far too slow. */
import type { Size } from '../geometry';
import { type Face, needsUnderline, numberScale } from '../items';
import { type Context, scratch, writeNumber } from './canvas';
import { pictureAt } from './pictures';

/** A picture to draw around the origin at this size in table units, margins included. */
export interface Bitmap extends Size {
  canvas: HTMLCanvasElement;
}

/** The face with its resting shadow, its shadow when lifted, or an outline in some colour. */
export type Layer = 'face' | 'shadow' | `#${string}`;

/** One look's bitmaps, by layer and then by level of detail. */
type Sheet = Map<Layer, Map<number, Bitmap>>;

const LEVELS_AN_OCTAVE = 2;
const MOST_SCALE = 8;
const LONGEST_SIDE = 4096;
const MOST_PIXELS = 40_000_000;
/** Past this much rasterising in one frame, a bitmap of the wrong level has to do. */
const FRAME_BUDGET_MS = 7;
const OUTLINE_PIXELS = 2.5;
const OUTLINE_COPIES = 16;

const sheetsByLook = new Map<string, Sheet>();
const sheetsByFace = new WeakMap<Face, Sheet>();
let level = 0;
let pixels = 0;
let spent = 0;
let behind = false;

function sheetOf(face: Face): Sheet {
  const known = sheetsByFace.get(face);
  if (known) return known;
  const look = [face.image, face.w, face.h, face.text, face.ink].join(' ');
  const sheet: Sheet = sheetsByLook.get(look) ?? new Map();
  sheetsByLook.set(look, sheet);
  sheetsByFace.set(face, sheet);
  return sheet;
}

function writeFaceNumber(context: Context, { text, ink = '#000', h }: Face, scale: number): void {
  if (!text) return;
  const size = h * numberScale(text) * scale;
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  writeNumber(context, text, size, ink);
  if (needsUnderline(text)) context.fillRect(-size * 0.28, size * 0.46, size * 0.56, size * 0.09);
}

function plainFace(face: Face, image: HTMLImageElement, scale: number): HTMLCanvasElement {
  const context = scratch(face.w * scale, face.h * scale);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  writeFaceNumber(context, face, scale);
  return context.canvas;
}

function withMargin(plain: HTMLCanvasElement, margin: number): Context {
  const whole = Math.ceil(margin);
  const context = scratch(plain.width + 2 * whole, plain.height + 2 * whole);
  context.translate(whole, whole);
  return context;
}

function restingFace(plain: HTMLCanvasElement, scale: number): Context {
  const context = withMargin(plain, 5 * scale);
  context.shadowColor = 'rgb(0 0 0 / 50%)';
  context.shadowBlur = 3.5 * scale;
  context.shadowOffsetY = 1.2 * scale;
  context.drawImage(plain, 0, 0);
  return context;
}

function liftedShadow(plain: HTMLCanvasElement, scale: number): Context {
  const context = withMargin(plain, 16 * scale);
  context.shadowColor = 'rgb(0 0 0 / 45%)';
  context.shadowBlur = 13 * scale;
  // The face itself is drawn off the canvas, so that only its shadow lands on it.
  context.shadowOffsetX = context.canvas.width;
  context.drawImage(plain, -context.canvas.width, 0);
  return context;
}

function outline(plain: HTMLCanvasElement, colour: string): Context {
  const width = OUTLINE_PIXELS * devicePixelRatio * 1.2;
  const context = withMargin(plain, width + 1);
  for (let copy = 0; copy < OUTLINE_COPIES; copy++) {
    const direction = (2 * Math.PI * copy) / OUTLINE_COPIES;
    context.drawImage(plain, width * Math.cos(direction), width * Math.sin(direction));
  }
  context.resetTransform();
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = colour;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context;
}

function paintLayer(plain: HTMLCanvasElement, layer: Layer, scale: number): Context {
  if (layer === 'face') return restingFace(plain, scale);
  return layer === 'shadow' ? liftedShadow(plain, scale) : outline(plain, layer);
}

function rasterise(face: Face, image: HTMLImageElement, layer: Layer): Bitmap {
  const start = performance.now();
  const scale = Math.min(2 ** (level / LEVELS_AN_OCTAVE), LONGEST_SIDE / Math.max(face.w, face.h));
  const plain = plainFace(face, image, scale);
  const { canvas } = paintLayer(plain, layer, scale);
  pixels += canvas.width * canvas.height;
  spent += performance.now() - start;
  return {
    canvas,
    w: (canvas.width / plain.width) * face.w,
    h: (canvas.height / plain.height) * face.h,
  };
}

function forgetOtherLevels(): void {
  for (const levels of [...sheetsByLook.values()].flatMap((sheet) => [...sheet.values()])) {
    for (const other of levels.keys()) if (other !== level) levels.delete(other);
  }
  pixels = 0;
}

/** Begins a frame that has `scale` device pixels to a table unit. */
export function beginBitmaps(scale: number): void {
  level = Math.ceil(Math.log2(Math.min(scale, MOST_SCALE)) * LEVELS_AN_OCTAVE);
  spent = 0;
  behind = false;
  if (pixels > MOST_PIXELS) forgetOtherLevels();
}

/** Whether this frame made do with some bitmap, so that another frame is needed. */
export function bitmapsAreBehind(): boolean {
  return behind;
}

/** Undefined while the picture is loading. */
export function bitmapOf(face: Face, layer: Layer): Bitmap | undefined {
  const sheet = sheetOf(face);
  const levels = sheet.get(layer) ?? new Map<number, Bitmap>();
  const ready = levels.get(level);
  if (ready) return ready;
  const image = pictureAt(face.image);
  if (!image) return undefined;
  if (spent > FRAME_BUDGET_MS && levels.size > 0) {
    behind = true;
    return levels.get(Math.max(...levels.keys()));
  }
  const bitmap = rasterise(face, image, layer);
  sheet.set(layer, levels.set(level, bitmap));
  return bitmap;
}
