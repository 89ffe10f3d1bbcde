/** Breaks text into lines at the largest size that fits a box. */
import type { Size } from '../../../views/tabletop/geometry';

export const LINE_HEIGHT = 1.2;
/** Words are broken only when keeping them whole would make the text smaller than this share. */
const TOO_SMALL = 1 / 16;
const HALVINGS = 14;

/** The width of some text at a size of 1. */
type Measure = (text: string) => number;

export interface Fitted {
  size: number;
  lines: string[];
}

function wrapped(pieces: readonly string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    if (line.trim() && measure((line + piece).trim()) > width) {
      lines.push(line.trim());
      line = '';
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

function largest(paragraphs: readonly string[][], box: Size, measure: Measure): Fitted {
  const at = (size: number) => paragraphs.flatMap((one) => wrapped(one, box.w / size, measure));
  let [fits, overflows] = [box.h / 2 ** HALVINGS, box.h / LINE_HEIGHT];
  for (let step = 0; step < HALVINGS; step++) {
    const size = (fits + overflows) / 2;
    const lines = at(size);
    const tooTall = lines.length * size * LINE_HEIGHT > box.h;
    if (tooTall || lines.some((line) => measure(line) * size > box.w)) overflows = size;
    else fits = size;
  }
  return { size: fits, lines: at(fits) };
}

export function fitText(text: string, box: Size, measure: Measure): Fitted {
  const paragraphs = text.trim().split('\n');
  const words = paragraphs.map((paragraph) => paragraph.split(/(?<=\s)/));
  const whole = largest(words, box, measure);
  if (whole.size >= Math.min(box.w, box.h) * TOO_SMALL) return whole;
  const isLong = (word: string) => measure(word.trim()) * TOO_SMALL > 1;
  const broken = words.map((line) => line.flatMap((word) => (isLong(word) ? [...word] : word)));
  return largest(broken, box, measure);
}
