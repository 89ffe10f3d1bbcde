/** Keeps the transcript scrolled as far as it can go without passing anything unread. */
import { signal } from '@preact/signals';

/** Less than this below the window is only padding. */
const SLACK = 28;
/** Of the old page, so that the eye can find its place. */
const OVERLAP = 64;

export class Pager {
  /** There is more below than the window has room for. */
  readonly full = signal(false);

  private window: HTMLElement | null = null;
  /** How far down the reader is known to have read. */
  private readTo = 0;
  /** Where it was last scrolled to from here. Anywhere above that is the reader looking back. */
  private placed = 0;

  attach = (window: HTMLElement | null): void => {
    this.window = window;
  };

  /** Everything that is there now has been read. */
  markRead(): void {
    if (!this.window) return;
    this.readTo = Math.max(0, this.window.scrollHeight - OVERLAP);
    this.scroll();
  }

  turnPage(): void {
    if (!this.window) return;
    this.readTo = this.window.scrollTop + this.window.clientHeight - OVERLAP;
    this.scroll();
  }

  /** After the text or the window has changed size. */
  follow(): void {
    if (!this.window) return;
    const lowest = this.window.scrollHeight - this.window.clientHeight;
    if (this.window.scrollTop >= Math.min(this.placed, lowest) - SLACK) this.scroll();
  }

  /** Scrolling on by hand is reading too. */
  noteScroll = (): void => {
    if (!this.window || this.window.scrollTop <= this.placed) return;
    this.readTo = this.window.scrollTop;
    this.scroll();
  };

  private scroll(): void {
    if (!this.window) return;
    const lowest = this.window.scrollHeight - this.window.clientHeight;
    this.window.scrollTop = lowest - this.readTo <= SLACK ? lowest : this.readTo;
    this.placed = this.window.scrollTop;
    this.full.value = lowest - this.placed > SLACK;
  }
}
