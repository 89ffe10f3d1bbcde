/** Sizes in table units: changing them, judging them, and putting them into words. */
import { clamp, type Size } from '../../../views/tabletop/geometry';
import { INCH, KINDS, type MadeKind, SQUARE } from '../kinds';

export const SHORTEST = 5;
export const LONGEST = 100_000;
const LONGEST_NEW_BOARD = 4000;
const MM_PER_INCH = 25.4;
/** Proportions that differ by more than this factor are plain to see. */
const VISIBLE_STRETCH = 1.12;

export function longerSide({ w, h }: Size): number {
  return Math.max(w, h);
}

/** The same proportions. It is not rounded, since rounding at each step of a zoom would warp it. */
export function withLongerSide(size: Size, length: number): Size {
  const scale = clamp(length, SHORTEST, LONGEST) / longerSide(size);
  return { w: size.w * scale, h: size.h * scale };
}

export function wholeSize({ w, h }: Size): Size {
  return { w: Math.max(1, Math.round(w)), h: Math.max(1, Math.round(h)) };
}

/** A large map keeps its pixels, so that pieces fit on it. */
export function newBoardSize(pixels: Size): Size {
  return withLongerSide(pixels, clamp(longerSide(pixels), KINDS.board.w, LONGEST_NEW_BOARD));
}

export function isStretched(pixels: Size, size: Size): boolean {
  const stretch = (pixels.w * size.h) / (pixels.h * size.w);
  return Math.max(stretch, 1 / stretch) > VISIBLE_STRETCH;
}

function figure(value: number, decimals: number): string {
  return String(Number(value.toFixed(decimals)));
}

export function sizeInWords(size: Size): { squares: string; inches: string; mm: string } {
  const { w, h } = wholeSize(size);
  const measured = (perInch: number, decimals: number) =>
    `${figure((w / INCH) * perInch, decimals)} × ${figure((h / INCH) * perInch, decimals)}`;
  return {
    squares: `${measured(INCH / SQUARE, 1)} squares`,
    inches: `${measured(1, 2)} in`,
    mm: `${measured(MM_PER_INCH, 0)} mm`,
  };
}

export function sizeWarning(kind: MadeKind, size: Size): string | undefined {
  const squares = longerSide(wholeSize(size)) / SQUARE;
  const { usual, typically, label } = KINDS[kind];
  const [least = 0, most = 0] = usual;
  if (squares >= least && squares <= most) return undefined;
  const length = figure(squares, 1);
  const verdict = `This is very ${squares < least ? 'small' : 'large'} for a ${label.toLowerCase()}`;
  return `${verdict}: ${length} square${length === '1' ? '' : 's'} long, where ${typically} is usual.`;
}
