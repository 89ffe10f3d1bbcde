/** The output queue: lets paragraphs onto the page in turn, keeping their pauses and effects. */
import { batch, signal } from '@preact/signals';
import { BEGINNING, type Progress, partOf, step } from './pacing';
import type { Paragraph } from './paragraphs';

export class Teller {
  /** The last may be only a part of one. */
  readonly shown = signal<readonly Paragraph[]>([]);
  /** `key` waits for the reader, and `time` for a pause or a letter. */
  readonly waiting = signal<'key' | 'time' | null>(null);

  private all: readonly Paragraph[] = [];
  private readonly told = new Set<string>();
  private current: { key: string; progress: Progress } | undefined;
  private skipping = false;
  private held = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly prefersStill: () => boolean) {}

  /** Those for which `isPast` is true are shown whole at once. */
  take(paragraphs: readonly Paragraph[], isPast: (paragraph: Paragraph) => boolean): void {
    this.all = paragraphs;
    for (const paragraph of paragraphs) if (isPast(paragraph)) this.told.add(paragraph.key);
    if (this.waiting.peek() && this.untold()?.key === this.current?.key) this.show();
    else this.advance();
  }

  /** While the window is full, nothing more is told. */
  hold(held: boolean): void {
    const released = this.held && !held;
    this.held = held;
    if (released && this.waiting.peek() !== 'key') this.advance();
  }

  /** Goes on from a wait for a key, or hurries to the next one. */
  skip(): void {
    this.skipping = this.waiting.peek() === 'time';
    this.advance();
  }

  /** Shows everything, as when the reader has typed ahead. */
  finish(): void {
    this.take(this.all, () => true);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private untold(): Paragraph | undefined {
    return this.all.find(({ key }) => !this.told.has(key));
  }

  private advance(): void {
    this.stop();
    const wait = this.takeStep();
    this.skipping &&= wait !== null && wait !== 'key';
    if (typeof wait === 'number') {
      this.timer = setTimeout(() => this.held || this.advance(), wait);
    }
    batch(() => {
      this.waiting.value = typeof wait === 'number' ? 'time' : wait;
      this.show();
    });
  }

  private takeStep(): number | 'key' | null {
    const manner = { skipping: this.skipping, still: this.prefersStill() };
    for (const { key, spans } of this.all.filter((each) => !this.told.has(each.key))) {
      const next = step(
        spans,
        this.current?.key === key ? this.current.progress : BEGINNING,
        manner,
      );
      this.current = next ? { key, progress: next.progress } : undefined;
      if (next) return next.wait;
      this.told.add(key);
    }
    this.current = undefined;
    return null;
  }

  private show(): void {
    const next = this.untold();
    const whole = next ? this.all.slice(0, this.all.indexOf(next)) : this.all;
    const part = next && this.current ? partOf(next.spans, this.current.progress) : [];
    this.shown.value = next && part.length > 0 ? [...whole, { ...next, spans: part }] : whole;
  }
}
