/** The link to the game as it is now. */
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

export type SeatChange =
  { type: 'sit'; seat: number | null } | { type: 'add-seat' } | { type: 'drop-seat'; seat: number };

const CHANGING_SEATS: Refusal = {
  code: 'conflict',
  message: 'You are changing seats. Try that again in a moment.',
};

export class Link implements Omit<TableLink, 'replaying'> {
  readonly items: ReadonlyMap<string, unknown>;
  readonly holds = new Map<number, Hold>();
  readonly seat: ReadonlySignal<number | null>;
  /** The number of the last action. Null until there has been a view. */
  readonly latest: ReadonlySignal<number | null>;
  /** True while an action has waited long enough to say so. */
  readonly late: ReadonlySignal<boolean>;

  private readonly mirror: Mirror;
  private readonly outbox: Outbox;
  private readonly gestures: Gestures;
  private readonly listeners = new Set<(change: TableChange) => void>();
  /** The account behind each socket whose pointer is on the table. */
  private readonly pointers = new Map<number, number>();
  private seatChanges = 0;

  constructor(
    private readonly socket: Carrier,
    readonly members: ReadonlySignal<readonly Member[]>,
    private readonly tellRefusal: (message: string) => void,
  ) {
    this.mirror = new Mirror(
      (change) => this.emit(change),
      () => socket.send({ type: 'view' }),
    );
    this.outbox = new Outbox(socket);
    this.gestures = new Gestures(socket);
    this.items = this.mirror.items;
    this.seat = this.mirror.seat;
    this.latest = this.mirror.latest;
    this.late = this.outbox.late;
  }

  listen(listener: (change: TableChange) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async act(action: Action, options?: { quiet?: boolean }): Promise<Refusal | null> {
    this.gestures.flush();
    const refusal =
      this.seatChanges > 0 ? CHANGING_SEATS : await this.outbox.submit(action, this.seat.peek());
    if (!refusal) await this.mirror.current();
    else if (!options?.quiet) this.tellRefusal(refusal.message);
    return refusal;
  }

  /** Waits for the old seat's actions to be answered, and takes no more until the seat has changed. */
  async changeSeat(change: SeatChange): Promise<Refusal | null> {
    this.seatChanges++;
    await this.outbox.emptied();
    this.gestures.release();
    const refusal = await this.socket.request(change);
    this.seatChanges--;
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
        this.outbox.resume(message.seat);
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
    this.outbox.pause(acked);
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
