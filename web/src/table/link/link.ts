/** The TableLink that an engine's view plays through. */
import type { ReadonlySignal } from '@preact/signals';
import type { Carrier } from '../../net/socket';
import type {
  Action,
  Hold,
  Member,
  Pointing,
  Refusal,
  RoomMessage,
  Signal,
  TableMessage,
} from '../../protocol';
import type { TableChange, TableLink } from '../../views/view';
import { Gestures } from './gestures';
import { Mirror } from './mirror';
import { Outbox } from './outbox';

type Welcome = Extract<TableMessage, { type: 'welcome' }>;

export class Link implements TableLink {
  readonly items: ReadonlyMap<string, unknown>;
  readonly holds = new Map<number, Hold>();
  /** True while an action has waited long enough to say so. */
  readonly late: ReadonlySignal<boolean>;

  private readonly mirror: Mirror;
  private readonly outbox: Outbox;
  private readonly gestures: Gestures;
  private readonly listeners = new Set<(change: TableChange) => void>();
  /** The account behind each socket whose pointer is on the table. */
  private readonly pointers = new Map<number, number>();

  constructor(
    private readonly socket: Carrier,
    readonly members: ReadonlySignal<readonly Member[]>,
    readonly seat: ReadonlySignal<number | null>,
    private readonly tellRefusal: (message: string) => void,
  ) {
    this.mirror = new Mirror(
      (change) => this.emit(change),
      () => socket.send({ type: 'view' }),
    );
    this.outbox = new Outbox(socket);
    this.gestures = new Gestures(socket);
    this.items = this.mirror.items;
    this.late = this.outbox.late;
  }

  listen(listener: (change: TableChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async act(action: Action, options?: { quiet?: boolean }): Promise<Refusal | null> {
    this.gestures.flush();
    const refusal = await this.outbox.submit(action);
    if (!refusal) await this.mirror.current();
    else if (!options?.quiet) this.tellRefusal(refusal.message);
    return refusal;
  }

  grab(items: string[]): Promise<Refusal | null> {
    return this.gestures.grab(items);
  }

  release(): void {
    this.gestures.release();
  }

  point(pointing: Pointing): void {
    this.gestures.point(pointing);
  }

  signal(signal: Signal): void {
    this.socket.send({ type: 'signal', ...signal });
  }

  receive(message: TableMessage | RoomMessage): void {
    switch (message.type) {
      case 'welcome':
        this.resume(message);
        break;
      case 'view':
        this.mirror.takeChunk(message);
        break;
      case 'update':
        this.mirror.takeUpdate(message);
        break;
      case 'ack':
        this.outbox.answer(message.n, null);
        break;
      case 'error':
        this.refuse(message);
        break;
      case 'pointer':
        this.movePointer(message);
        break;
      case 'signal':
        this.emit({ kind: 'signal', from: message.from, by: message.by, signal: message });
        break;
      case 'held':
        this.changeHold(message);
        break;
    }
  }

  /** Holds and pointers end with the connection. */
  dropped(): void {
    this.gestures.forgetHold();
    for (const hold of this.holds.values()) this.changeHold({ ...hold, items: [] });
    for (const [from, by] of this.pointers) this.movePointer({ from, by });
  }

  /** Gives up on the actions that are still unanswered. */
  close(): void {
    this.outbox.refuseAll({ code: 'unavailable', message: 'Your last move may not have arrived.' });
  }

  private resume({ acked, held }: Welcome): void {
    this.mirror.awaitView();
    for (const hold of held) this.changeHold(hold);
    this.outbox.acknowledgeUpTo(acked);
    this.outbox.resend();
  }

  private refuse(refusal: Refusal & { n?: number }): void {
    // An oversized action is refused unread, and so without its number.
    const n = refusal.n ?? (refusal.code === 'limit' ? this.outbox.largest() : undefined);
    if (n === undefined) this.tellRefusal(refusal.message);
    else this.outbox.answer(n, refusal);
  }

  private movePointer(pointer: { from: number; by: number } & Pointing): void {
    if (pointer.x === undefined) this.pointers.delete(pointer.from);
    else this.pointers.set(pointer.from, pointer.by);
    this.emit({ ...pointer, kind: 'pointer' });
  }

  private changeHold({ from, by, items }: Hold): void {
    if (items.length === 0) this.holds.delete(from);
    else this.holds.set(from, { from, by, items });
    this.emit({ kind: 'held', from, by, items });
  }

  private emit(change: TableChange): void {
    for (const listener of this.listeners) listener(change);
  }
}
