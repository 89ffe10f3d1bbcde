/** This client's copy of its view, built from chunks and kept current by updates. */
import type { TableMessage, Update } from '../../protocol';
import type { TableChange } from '../../views/view';

type Chunk = Extract<TableMessage, { type: 'view' }>;

export class Mirror {
  readonly items = new Map<string, unknown>();

  /** Null while a whole view is awaited. */
  private seq: number | null = null;
  private incoming: [string, unknown][][] = [];
  private waiters: (() => void)[] = [];

  constructor(
    private readonly changed: (change: TableChange) => void,
    private readonly askForView: () => void,
  ) {}

  /** Settles once `items` shows everything that the server has told of so far. */
  current(): Promise<void> {
    if (this.seq !== null) return Promise.resolve();
    return new Promise((settle) => this.waiters.push(settle));
  }

  /** The old items stay on show until the new view is complete. */
  awaitView(): void {
    this.seq = null;
  }

  takeChunk({ seq, first, last, set }: Chunk): void {
    if (first) this.incoming = [];
    this.incoming.push(Object.entries(set));
    this.seq = last ? seq : null;
    if (!last) return;

    this.items.clear();
    for (const [key, item] of this.incoming.splice(0).flat()) this.items.set(key, item);
    this.changed({ kind: 'reset' });
    for (const settle of this.waiters.splice(0)) settle();
  }

  takeUpdate(update: Update): void {
    if (this.seq === null || update.seq <= this.seq) return;
    if (update.seq > this.seq + 1) {
      this.awaitView();
      this.askForView();
      return;
    }
    this.seq = update.seq;
    this.changed({ kind: 'update', update, previous: this.apply(update) });
  }

  private apply({ drop = [], set = {} }: Update): Map<string, unknown> {
    const previous = new Map<string, unknown>();
    for (const key of [...drop, ...Object.keys(set)]) {
      if (this.items.has(key)) previous.set(key, this.items.get(key));
    }
    for (const key of drop) this.items.delete(key);
    for (const [key, item] of Object.entries(set)) this.items.set(key, item);
    return previous;
  }
}
