/** The view as it was at some earlier action, which goes on beside the live one. */
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Carrier } from '../../net/socket';
import type { GameEvent, TableMessage, Update } from '../../protocol';
import type { TableChange } from '../../views/view';
import { applyUpdate } from './mirror';

type Chunk = Extract<TableMessage, { type: 'replay' }>;

const STEP_MS = 900;
const RETRY_MS = 400;

/** Without what would make a view open a window or ask a question all over again. */
function forAnimation({ kind, text, prose, items, from, seats }: GameEvent): GameEvent {
  return { kind, text, ...(prose && { prose }), items, from, seats };
}

function joined(chunks: Chunk[], last: Chunk): Update {
  return {
    ...last,
    drop: chunks.flatMap(({ drop }) => drop ?? []),
    set: Object.fromEntries(chunks.flatMap(({ set }) => Object.entries(set ?? {}))),
    events: chunks.flatMap(({ events }) => events ?? []),
  };
}

export class Replay {
  readonly items = new Map<string, unknown>();
  /** Where the timeline has been put. Null while there is no replay. */
  readonly wanted = signal<number | null>(null);
  /** The action that `items` follows, which catches up with `wanted`. */
  readonly moment = signal<Omit<Update, 'drop' | 'set'> | null>(null);
  readonly open = computed(() => this.wanted.value !== null);
  readonly shown = computed(() => this.moment.value !== null);
  readonly running = signal(false);
  readonly speed = signal(1);
  /** The first moment that I may see. */
  earliest = 0;
  /** Told of every change to `items`, and with a reset when the replay ends. */
  onChange: (change: TableChange) => void = () => {};

  private incoming: Chunk[] = [];
  private asking = false;
  /** Whether the server has a replayed view that is the same as `items`. */
  private inStep = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly carrier: Carrier,
    private readonly latest: ReadonlySignal<number | null>,
    private readonly tellRefusal: (message: string) => void,
  ) {}

  goTo(seq: number): void {
    this.pause();
    this.seek(seq);
  }

  /** Starts from the present if there is no replay yet. */
  step(by: number): void {
    this.goTo((this.wanted.value ?? this.latest.value ?? 0) + by);
  }

  /** Plays on from here, or from the start if this is the end. */
  play(): void {
    const wanted = this.wanted.value ?? 0;
    this.running.value = true;
    this.seek(wanted === this.latest.value ? 0 : wanted + 1);
  }

  pause(): void {
    this.running.value = false;
  }

  end(): void {
    if (!this.open.value) return;
    clearTimeout(this.timer);
    this.inStep = false;
    this.incoming = [];
    this.carrier.send({ type: 'replay' });
    batch(() => {
      this.pause();
      this.wanted.value = null;
      this.moment.value = null;
      this.onChange({ kind: 'reset' });
    });
    this.items.clear();
  }

  /** A new connection knows nothing of the replay. */
  restart(): void {
    this.inStep = false;
    this.incoming = [];
    void this.catchUp();
  }

  takeChunk(chunk: Chunk): void {
    // What was on its way when a replay ended is no base for the next one.
    if (!this.open.value || !(chunk.first || this.inStep || this.incoming.length > 0)) return;
    if (chunk.first) this.incoming = [];
    this.incoming.push(chunk);
    if (!chunk.last) return;
    const chunks = this.incoming.splice(0);
    batch(() => this.show(joined(chunks, chunk), chunks[0]?.first ?? false));
  }

  private show(update: Update, whole: boolean): void {
    const { seq, by, time, events = [] } = update;
    const follows = this.moment.value?.seq === seq - 1;
    if (whole) this.items.clear();
    const previous = applyUpdate(this.items, update);
    this.inStep = true;
    this.moment.value = { seq, by, time, events };
    const animated = { ...update, events: follows ? events.map(forAnimation) : [] };
    const recalled = follows ? events : [];
    this.onChange(
      whole ? { kind: 'reset' } : { kind: 'update', update: animated, previous, recalled },
    );
  }

  private seek(seq: number): void {
    this.wanted.value = Math.max(this.earliest, Math.min(seq, this.latest.value ?? 0));
    void this.catchUp();
  }

  /** Asks for one action at a time, so that dragging the slider skips what it passes over. */
  private async catchUp(): Promise<void> {
    const seq = this.wanted.value;
    if (this.asking || seq === null) return;
    clearTimeout(this.timer);
    if (this.inStep && seq === this.moment.value?.seq) {
      this.playOn(seq);
      return;
    }
    this.asking = true;
    const refusal = await this.carrier.request({ type: 'replay', seq });
    this.asking = false;
    if (!refusal) {
      void this.catchUp();
    } else if (refusal.code === 'too_fast' || refusal.code === 'unavailable') {
      this.timer = setTimeout(() => this.catchUp(), RETRY_MS);
    } else {
      this.tellRefusal(refusal.message);
      this.end();
    }
  }

  private playOn(seq: number): void {
    if (seq === this.latest.value) this.pause();
    if (!this.running.value) return;
    const advance = () => this.running.value && this.seek(seq + 1);
    this.timer = setTimeout(advance, STEP_MS / this.speed.value);
  }
}
