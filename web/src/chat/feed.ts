import { signal } from '@preact/signals';

const LIVE_LINES_KEPT = 400;

/** Lines that arrive live at one end and in pages of history at the other: chat, or the log. */
export class Feed<Line> {
  /** Oldest first. */
  readonly lines = signal<readonly Line[]>([]);
  /** What to ask for to get the next page, or null at the start of history. */
  readonly before = signal<number | null>(null);

  private room = LIVE_LINES_KEPT;
  private restarting = false;

  constructor(
    private readonly orderOf: (line: Line) => number,
    private readonly askForPage: (before?: number) => void,
  ) {}

  /** Fetches the latest page. Older lines then go, since some may have been missed in between. */
  restart(): void {
    this.restarting = true;
    this.askForPage();
  }

  loadOlder(): void {
    if (this.before.value !== null) this.askForPage(this.before.value);
  }

  add(line: Line): void {
    const lines = [...this.lines.value, line];
    const kept = lines.slice(-this.room);
    if (kept[0] && kept.length < lines.length) this.before.value = Math.ceil(this.orderOf(kept[0]));
    this.lines.value = kept;
  }

  addPage(page: readonly Line[], before: number | null): void {
    const oldest = this.restarting ? (before ?? 0) : 0;
    const kept = this.lines.value.filter((line) => this.orderOf(line) >= oldest);
    const byOrder = new Map([...kept, ...page].map((line) => [this.orderOf(line), line]));
    this.lines.value = [...byOrder.values()].sort((a, b) => this.orderOf(a) - this.orderOf(b));
    this.before.value = before;
    this.room = byOrder.size + LIVE_LINES_KEPT;
    this.restarting = false;
  }
}
