/** Numbers actions and keeps each until the server has answered it. */
import { signal } from '@preact/signals';
import { type Carrier, DEAD_MS, WARN_MS } from '../../net/socket';
import type { Action, Refusal } from '../../protocol';

interface Pending {
  action: Action;
  /** The seat that it was made for. */
  seat: number | null;
  settle(refusal: Refusal | null): void;
}

const WRONG_SEAT: Refusal = {
  code: 'conflict',
  message: 'Your seat changed while you were away, so your last move was not made.',
};

export class Outbox {
  /** True while an action has waited long enough to say so. */
  readonly late = signal(false);

  private readonly pending = new Map<number, Pending>();
  private lastNumber = 0;
  private paused = false;
  private waiters: (() => void)[] = [];
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(private readonly carrier: Carrier) {}

  /** Settles with the server's answer, however many connections that takes. */
  submit(action: Action, seat: number | null): Promise<Refusal | null> {
    return new Promise((settle) => {
      const n = ++this.lastNumber;
      this.pending.set(n, { action, seat, settle });
      if (this.pending.size === 1) this.restartWatch();
      if (!this.paused) this.transmit(n, action);
    });
  }

  /** Settles once every action has been answered. */
  emptied(): Promise<void> {
    if (this.pending.size === 0) return Promise.resolve();
    return new Promise((settle) => this.waiters.push(settle));
  }

  answer(n: number, refusal: Refusal | null): void {
    this.pending.get(n)?.settle(refusal);
    this.pending.delete(n);
    this.restartWatch();
    if (this.pending.size === 0) for (const settle of this.waiters.splice(0)) settle();
  }

  /** Settles whatever took effect before a drop, and keeps the rest until `resume`. */
  pause(acked: number): void {
    this.paused = true;
    for (const n of this.pending.keys()) if (n <= acked) this.answer(n, null);
  }

  /** Sends again what was made for the seat that the new connection has, and refuses the rest. */
  resume(seatNow: number | null): void {
    if (!this.paused) return;
    this.paused = false;
    for (const [n, { action, seat }] of this.pending) {
      if (seat === seatNow) this.transmit(n, action);
      else this.answer(n, WRONG_SEAT);
    }
    this.restartWatch();
  }

  /** The number of the unanswered action that takes the most bytes. */
  largest(): number | undefined {
    const sizes = [...this.pending].map(([n, { action }]) => ({
      n,
      size: JSON.stringify(action).length,
    }));
    return sizes.sort((a, b) => b.size - a.size)[0]?.n;
  }

  refuseAll(refusal: Refusal): void {
    for (const n of this.pending.keys()) this.answer(n, refusal);
  }

  private transmit(n: number, action: Action): void {
    this.carrier.send({ ...action, type: 'act', n });
  }

  private restartWatch(): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.late.value = false;
    if (this.pending.size === 0) return;
    const warn = () => {
      this.late.value = true;
    };
    this.timers = [setTimeout(warn, WARN_MS), setTimeout(() => this.carrier.reconnect(), DEAD_MS)];
  }
}
