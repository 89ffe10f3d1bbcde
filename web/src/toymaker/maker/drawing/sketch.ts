/** A drawing, kept as the marks that made it so that any of them can be undone. */
import type { Point, Size } from '../../../views/tabletop/geometry';
import { blank, outline, type Shape } from '../shapes';
import { flood } from './flood';

/** Places and widths are in thousandths of the picture's sides, so a sketch fits any size. */
export const SPAN = 1000;

export interface Dab extends Point {
  width: number;
}

export interface Stroke {
  kind: 'pen' | 'eraser';
  colour: string;
  dabs: Dab[];
}

export type Mark = Stroke | { kind: 'fill'; colour: string; at: Point } | { kind: 'clear' };

export interface Sketch {
  marks: Mark[];
  undone: Mark[];
  shape: Shape;
  /** Null for none, so that only what is drawn shows on the table. */
  paper: string | null;
}

export const EMPTY_SKETCH: Sketch = { marks: [], undone: [], shape: 'rounded', paper: '#ffffff' };

export function withMark(sketch: Sketch, mark: Mark): Sketch {
  return { ...sketch, marks: [...sketch.marks, mark], undone: [] };
}

export function undone(sketch: Sketch): Sketch {
  const { marks } = sketch;
  return { ...sketch, marks: marks.slice(0, -1), undone: [...marks.slice(-1), ...sketch.undone] };
}

export function redone(sketch: Sketch): Sketch {
  const marks = [...sketch.marks, ...sketch.undone.slice(0, 1)];
  return { ...sketch, marks, undone: sketch.undone.slice(1) };
}

function inPixels({ canvas }: CanvasRenderingContext2D, { x, y }: Point): Point {
  return { x: (x * canvas.width) / SPAN, y: (y * canvas.height) / SPAN };
}

/** Paints the part of a stroke that ends at one of its dabs. */
export function paintDab(context: CanvasRenderingContext2D, stroke: Stroke, index: number): void {
  const dab = stroke.dabs[index];
  if (!dab) return;
  const from = inPixels(context, stroke.dabs[index - 1] ?? dab);
  const to = inPixels(context, dab);
  context.globalCompositeOperation = stroke.kind === 'eraser' ? 'destination-out' : 'source-over';
  context.strokeStyle = stroke.colour;
  context.lineCap = 'round';
  context.lineWidth = (dab.width * Math.min(context.canvas.width, context.canvas.height)) / SPAN;
  context.beginPath();
  context.moveTo(from.x, from.y);
  // A line of no length has no caps in some browsers.
  context.lineTo(to.x + 0.01, to.y);
  context.stroke();
}

export function paintMark(context: CanvasRenderingContext2D, mark: Mark): void {
  const { width, height } = context.canvas;
  if (mark.kind === 'clear') {
    context.clearRect(0, 0, width, height);
  } else if (mark.kind === 'fill') {
    const pixels = context.getImageData(0, 0, width, height);
    flood(pixels, inPixels(context, mark.at), mark.colour);
    context.putImageData(pixels, 0, 0);
  } else {
    for (const index of mark.dabs.keys()) paintDab(context, mark, index);
  }
}

export function paintMarks(marks: readonly Mark[], size: Size): CanvasRenderingContext2D {
  const context = blank(size);
  const sinceCleared = marks.slice(marks.findLastIndex(({ kind }) => kind === 'clear') + 1);
  for (const mark of sinceCleared) paintMark(context, mark);
  return context;
}

/** Lays the marks on their paper, and cuts it to its shape. */
export function mount(sketch: Sketch, marks: HTMLCanvasElement, canvas?: HTMLCanvasElement) {
  const size = { w: marks.width, h: marks.height };
  const context = blank(size, canvas);
  context.clip(outline(sketch.shape, size));
  context.fillStyle = sketch.paper ?? 'transparent';
  context.fillRect(0, 0, size.w, size.h);
  context.drawImage(marks, 0, 0);
  return context.canvas;
}
