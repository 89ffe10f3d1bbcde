/** The TableLink that an engine's view gets: the live game, or else a replay that cannot be touched. */
import type { Action, Hold, Pointing, Refusal, Signal } from '../../protocol';
import type { TableChange, TableLink } from '../../views/view';
import type { Link } from './link';
import type { Replay } from './replay';

const IN_THE_PAST: Refusal = {
  code: 'forbidden',
  message: 'This is a replay. Go back to the live game to play.',
};
const NO_HOLDS: ReadonlyMap<number, Hold> = new Map();

export class ViewLink implements TableLink {
  readonly members: TableLink['members'];
  readonly seat: TableLink['seat'];
  readonly replaying: TableLink['replaying'];

  private readonly listeners = new Set<(change: TableChange) => void>();

  constructor(
    private readonly live: Link,
    private readonly replay: Replay,
    private readonly tellRefusal: (message: string) => void,
  ) {
    this.members = live.members;
    this.seat = live.seat;
    this.replaying = replay.shown;
    replay.onChange = (change) => this.emit(change);
    live.listen((change) => {
      if (!this.inThePast) this.emit(change);
    });
  }

  get items(): ReadonlyMap<string, unknown> {
    return this.inThePast ? this.replay.items : this.live.items;
  }

  get holds(): ReadonlyMap<number, Hold> {
    return this.inThePast ? NO_HOLDS : this.live.holds;
  }

  listen(listener: (change: TableChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async act(action: Action, options?: { quiet?: boolean }): Promise<Refusal | null> {
    if (!this.inThePast) return this.live.act(action, options);
    if (!options?.quiet) this.tellRefusal(IN_THE_PAST.message);
    return IN_THE_PAST;
  }

  async grab(items: string[]): Promise<Refusal | null> {
    return this.inThePast ? IN_THE_PAST : this.live.grab(items);
  }

  release(): void {
    this.live.release();
  }

  point(pointing: Pointing): void {
    if (!this.inThePast) this.live.point(pointing);
  }

  signal(signal: Signal): void {
    if (!this.inThePast) this.live.signal(signal);
  }

  private get inThePast(): boolean {
    return this.replaying.peek();
  }

  private emit(change: TableChange): void {
    for (const listener of this.listeners) listener(change);
  }
}
