/** This client's copy of its view, built from chunks and kept current by updates. */
import { batch, signal } from '@preact/signals';
import type { TableMessage, Update } from '../../protocol';
import type { TableChange } from '../../views/view';

type Chunk = Extract<TableMessage, { type: 'view' }>;

/** Returns the items that the update dropped or replaced. */
export function applyUpdate(
  items: Map<string, unknown>,
  { drop = [], set = {} }: Update,
): Map<string, unknown> {
  const previous = new Map<string, unknown>();
  for (const key of [...drop, ...Object.keys(set)]) {
    if (items.has(key)) previous.set(key, items.get(key));
  }
  for (const key of drop) items.delete(key);
  for (const [key, item] of Object.entries(set)) items.set(key, item);
  return previous;
}

export class Mirror {
  readonly items = new Map<string, unknown>();
  /** Whose view `items` is. */
  readonly seat = signal<number | null>(null);
  /** The last action that `items` shows. Null until there has been a view. */
  readonly latest = signal<number | null>(null);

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

  takeChunk({ seq, seat, first, last, set }: Chunk): void {
    if (first) this.incoming = [];
    this.incoming.push(Object.entries(set));
    this.seq = last ? seq : null;
    if (!last) return;

    this.items.clear();
    for (const [key, item] of this.incoming.splice(0).flat()) this.items.set(key, item);
    batch(() => {
      this.seat.value = seat;
      this.latest.value = seq;
      this.changed({ kind: 'reset' });
    });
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
    this.latest.value = update.seq;
    this.changed({ kind: 'update', update, previous: applyUpdate(this.items, update) });
  }
}
