/** Numbers actions and keeps each until the server has answered it. */
import { signal } from '@preact/signals';
import { type Carrier, DEAD_MS, WARN_MS } from '../../net/socket';
import type { Action, Refusal } from '../../protocol';

interface Pending {
  action: Action;
  settle(refusal: Refusal | null): void;
}

export class Outbox {
  /** True while an action has waited long enough to say so. */
  readonly late = signal(false);

  private readonly pending = new Map<number, Pending>();
  private lastNumber = 0;
  private timers: ReturnType<typeof setTimeout>[] = [];

  constructor(private readonly carrier: Carrier) {}

  /** Settles with the server's answer, however many connections that takes. */
  submit(action: Action): Promise<Refusal | null> {
    return new Promise((settle) => {
      const n = ++this.lastNumber;
      this.pending.set(n, { action, settle });
      if (this.pending.size === 1) this.restartWatch();
      this.transmit(n, action);
    });
  }

  answer(n: number, refusal: Refusal | null): void {
    this.pending.get(n)?.settle(refusal);
    this.pending.delete(n);
    this.restartWatch();
  }

  /** Settles whatever took effect before a drop. */
  acknowledgeUpTo(acked: number): void {
    for (const n of this.pending.keys()) if (n <= acked) this.answer(n, null);
  }

  resend(): void {
    for (const [n, { action }] of this.pending) this.transmit(n, action);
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
