/** Paces what screen readers are told, so that a busy table does not bury them in speech. */
import { signal } from '@preact/signals';

const PAUSE_MS = 1500;
const MOST_SENTENCES = 3;

/** Repeats are counted, and only the latest few things are said in full. */
function summarise(waiting: ReadonlyMap<string, number>): string {
  const said = [...waiting].slice(-MOST_SENTENCES);
  const skipped = [...waiting.values()].slice(0, -MOST_SENTENCES).reduce((a, b) => a + b, 0);
  const sentences = said.map(([text, count]) => (count > 1 ? `${text}, ${count} times` : text));
  if (skipped > 0) sentences.push(`${skipped} more in the log`);
  return sentences
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ');
}

export class Announcer {
  readonly spoken = signal({ id: 0, text: '' });

  /** How often each thing has happened since the last announcement, latest last. */
  private readonly waiting = new Map<string, number>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  say(text: string): void {
    const count = (this.waiting.get(text) ?? 0) + 1;
    this.waiting.delete(text);
    this.waiting.set(text, count);
    // Not at once, so that all that one action brings is said together.
    this.timer ??= setTimeout(() => this.speak(), 0);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private speak(): void {
    this.timer = undefined;
    if (this.waiting.size === 0) return;
    this.spoken.value = { id: this.spoken.peek().id + 1, text: summarise(this.waiting) };
    this.waiting.clear();
    this.timer = setTimeout(() => this.speak(), PAUSE_MS);
  }
}
