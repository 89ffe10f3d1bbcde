/** What the debug console has been sent. */
import { batch, signal } from '@preact/signals';
import type { Carrier } from '../../net/socket';
import type { ConsoleLine, Refusal } from '../../protocol';

const LINES_KEPT = 500;

export class DebugConsole {
  readonly isOpen = signal(false);
  readonly lines = signal<readonly (ConsoleLine & { id: number })[]>([]);
  /** Undefined until it has come. */
  readonly state = signal<unknown>(undefined);

  private lastId = 0;

  constructor(private readonly carrier: Carrier) {}

  async open(): Promise<Refusal | null> {
    this.forget();
    const refusal = await this.carrier.request({ type: 'console', open: true });
    this.isOpen.value = !refusal;
    return refusal;
  }

  close(): void {
    this.forget();
    this.carrier.send({ type: 'console', open: false });
  }

  /** It is open only for one connection, and opening it again is for the host to decide. */
  forget(): void {
    batch(() => {
      this.isOpen.value = false;
      this.lines.value = [];
      this.state.value = undefined;
    });
  }

  take(lines: readonly ConsoleLine[], state: unknown): void {
    const added = lines.map((line) => ({ ...line, id: ++this.lastId }));
    batch(() => {
      if (added.length > 0) this.lines.value = [...this.lines.value, ...added].slice(-LINES_KEPT);
      this.state.value = state;
    });
  }
}
