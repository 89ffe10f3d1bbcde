/** Which of my seats this window plays. The choice lasts through a reload. */
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Member } from '../protocol';
import { recall, remember } from '../ui/storage';
import { toast } from '../ui/toast';
import type { Link, SeatChange } from './link/link';

export class Seating {
  readonly mine = computed(() => this.myself.value?.seats ?? []);
  /** True while I have a seat, and look on as if I had none. */
  readonly previewing = computed(() => this.link.seat.value === null && this.mine.value.length > 0);
  /** What `hello` asks for. Undefined for whatever the table gives me. */
  chosen: number | null | undefined;
  readonly close: () => void;

  private lastPlayed: number | undefined;

  constructor(
    table: string,
    private readonly link: Link,
    private readonly myself: ReadonlySignal<Member | undefined>,
  ) {
    const key = `seat.${table}`;
    const { seat } = (recall('sessionStorage', key) ?? {}) as { seat?: unknown };
    this.chosen = seat === null || Number.isInteger(seat) ? (seat as number | null) : undefined;
    const joined = computed(() => link.latest.value !== null);
    this.close = effect(() => {
      if (!joined.value) return;
      const played = link.seat.value;
      this.lastPlayed = played ?? this.lastPlayed;
      this.chosen = played === myself.value?.seat ? undefined : played;
      remember('sessionStorage', key, { seat: this.chosen });
    });
  }

  sit(seat: number | null): void {
    if (seat !== this.link.seat.value) void this.change({ type: 'sit', seat });
  }

  sitInNext(): void {
    const seats = this.mine.value;
    const next = seats[(seats.indexOf(this.link.seat.value ?? -1) + 1) % seats.length];
    if (next !== undefined) this.sit(next);
  }

  endPreview(): void {
    const seats = this.mine.value;
    this.sit(seats.find((seat) => seat === this.lastPlayed) ?? seats[0] ?? null);
  }

  add(): void {
    void this.change({ type: 'add-seat' });
  }

  drop(seat: number): void {
    void this.change({ type: 'drop-seat', seat });
  }

  private async change(change: SeatChange): Promise<void> {
    const refusal = await this.link.changeSeat(change);
    if (refusal) toast(refusal.message);
  }
}
