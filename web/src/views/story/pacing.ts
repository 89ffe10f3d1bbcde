/** How a paragraph comes onto the page, a step at a time. It touches neither the DOM nor the clock. */
import type { Span } from './items';

const LETTER_MS = 28;
const RUBBING_OUT_MS = 45;
const NOTICING_A_TYPO_MS = 450;

/** The spans before `span` are whole, and so many steps of that one have been taken. */
export interface Progress {
  span: number;
  steps: number;
}

export interface Manner {
  /** A key was pressed: nothing waits but for another key. */
  skipping: boolean;
  /** Reduced motion: pauses are kept, and text comes whole. */
  still: boolean;
}

export const BEGINNING: Progress = { span: 0, steps: 0 };

function lettersOf(text: string): string[] {
  return [...text];
}

/** How long to wait after each of the span's steps. */
function waitsOf(span: Span, { skipping, still }: Manner): (number | 'key')[] {
  if ('more' in span) return ['key'];
  if (skipping) return [];
  if ('pause' in span) return [span.pause];
  if (still) return [];
  if ('text' in span) return span.typed ? lettersOf(span.text).map(() => LETTER_MS) : [];
  const typed = lettersOf(span.typo).map((_, index, all) =>
    index === all.length - 1 ? NOTICING_A_TYPO_MS : LETTER_MS,
  );
  return [...typed, ...typed.map(() => RUBBING_OUT_MS)];
}

/** The next point at which to wait, or null when the paragraph is whole. */
export function step(
  spans: readonly Span[],
  from: Progress,
  manner: Manner,
): { progress: Progress; wait: number | 'key' } | null {
  for (const [offset, each] of spans.slice(from.span).entries()) {
    const taken = offset === 0 ? from.steps : 0;
    const wait = waitsOf(each, manner)[taken];
    if (wait !== undefined)
      return { progress: { span: from.span + offset, steps: taken + 1 }, wait };
  }
  return null;
}

/** What can be read of the paragraph at that point. */
export function partOf(spans: readonly Span[], { span, steps }: Progress): Span[] {
  const whole = spans.slice(0, span);
  const current = spans[span];
  if (!current || !('text' in current || 'typo' in current)) return whole;
  const letters = lettersOf('text' in current ? current.text : current.typo);
  const count = steps > letters.length ? 2 * letters.length - steps : steps;
  const text = letters.slice(0, count).join('');
  return [...whole, 'text' in current ? { ...current, text } : { text }];
}
