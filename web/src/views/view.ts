/** The seam between the table frame, which owns the socket, and an engine's view, which draws. */
import type { ReadonlySignal } from '@preact/signals';
import type { Action, Hold, Member, Pointing, Refusal, Signal, Update } from '../protocol';

export type TableChange =
  /** `items` was replaced whole: on joining, reconnecting or changing seat. */
  | { kind: 'reset' }
  /** `items` already has the update. `previous` holds the old items that it dropped or replaced. */
  | { kind: 'update'; update: Update; previous: ReadonlyMap<string, unknown> }
  | ({ kind: 'pointer'; from: number; by: number } & Pointing)
  | ({ kind: 'held' } & Hold)
  | { kind: 'signal'; from: number; by: number; signal: Signal };

export interface TableLink {
  /** The server's view, with nothing optimistic in it. */
  readonly items: ReadonlyMap<string, unknown>;
  /** What other sockets hold, by socket number. */
  readonly holds: ReadonlyMap<number, Hold>;
  readonly members: ReadonlySignal<readonly Member[]>;
  /** Null for an observer. */
  readonly seat: ReadonlySignal<number | null>;

  /** Returns the function that stops listening. */
  listen(listener: (change: TableChange) => void): () => void;

  /**
   * Sends an action, again after a drop if need be, and settles once `items` shows its effect (with
   * null) or it was refused. The frame tells the player of a refusal, unless `quiet`.
   */
  act(action: Action, options?: { quiet?: boolean }): Promise<Refusal | null>;

  /** Settles with null when the items are mine until `release`. The link keeps the hold alive. */
  grab(items: string[]): Promise<Refusal | null>;
  release(): void;

  /** May be called on every pointer event; the link sends about 25 a second. */
  point(pointing: Pointing): void;

  /** Shows something to the others that is not logged. I do not hear it back. */
  signal(signal: Signal): void;
}

export interface ViewProps {
  link: TableLink;
  /** False while another tab of the client is in front: draw nothing and take no keys. */
  active: boolean;
  /** Reports how many pieces are selected, for the title. */
  onSelection(count: number): void;
}
