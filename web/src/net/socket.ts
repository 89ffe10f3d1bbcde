/** A WebSocket that says hello, notices a dead link, and reconnects until it is told not to. */
import { signal } from '@preact/signals';
import { PROTOCOL, type Refusal, type RoomMessage } from '../protocol';

export type Bye = Extract<RoomMessage, { type: 'bye' }>;

interface Outgoing {
  type: string;
  [key: string]: unknown;
}

/** The sending half of a socket. */
export type Carrier = Pick<Socket<never>, 'send' | 'request' | 'reconnect'>;

interface SocketOptions<Message> {
  path: string;
  /** What to add to `hello`. */
  hello?(): object;
  /** Gets everything but the answers to `request`. */
  receive(message: Message | RoomMessage): void;
  dropped?(): void;
}

const TICK_MS = 250;
/** Silence that prompts a ping: while somebody is playing through this socket, and otherwise. */
const QUIET_MS = { urgent: 1200, relaxed: 10_000 };
/** How long an answer may take before the player is warned. */
export const WARN_MS = 2000;
/** How long an answer may take before the connection is replaced. */
export const DEAD_MS = 10_000;
/** A connection that lasted this long earns a prompt retry. */
const STEADY_MS = 3000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

const OFFLINE: Refusal = { code: 'unavailable', message: 'You are not connected just now.' };

export class Socket<Message extends { type: string }> {
  /** True while the server has been out of reach for long enough to say so. */
  readonly troubled = signal(false);
  /** What the server said when it last hung up, until it speaks again. */
  readonly excuse = signal<string | null>(null);
  /** Why the server ended it for good. */
  readonly ended = signal<Bye | null>(null);
  /** Whether a dead link must be noticed within seconds, as at the table in front. */
  urgent = false;

  private wire: WebSocket | null = null;
  private welcomed = false;
  private openedAt = Number.POSITIVE_INFINITY;
  private heardAt = 0;
  /** When the unanswered ping or attempt to connect began. */
  private askedAt: number | null = null;
  /** Like `askedAt`, but it lasts from one attempt to the next. */
  private doubtedAt: number | null = null;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private readonly ticker = setInterval(() => this.tick(), TICK_MS);
  private readonly listening = new AbortController();
  private readonly requests = new Map<number, (refusal: Refusal | null) => void>();
  private lastRef = 0;

  constructor(private readonly options: SocketOptions<Message>) {
    const { signal } = this.listening;
    document.addEventListener('visibilitychange', () => this.wake(), { signal });
    window.addEventListener('online', () => this.wake(), { signal });
    this.connect();
  }

  /** Returns false, having sent nothing, unless the server has welcomed this connection. */
  send(message: Outgoing): boolean {
    if (this.welcomed) this.write(message);
    return this.welcomed;
  }

  /** Sends once, and settles with null when it is done. A drop counts as a refusal. */
  request(message: Outgoing): Promise<Refusal | null> {
    const ref = ++this.lastRef;
    if (!this.send({ ...message, ref })) return Promise.resolve(OFFLINE);
    return new Promise((settle) => this.requests.set(ref, settle));
  }

  reconnect(): void {
    if (this.listening.signal.aborted) return;
    this.hangUp();
    this.connect();
  }

  close(): void {
    clearInterval(this.ticker);
    this.listening.abort();
    this.hangUp();
    this.troubled.value = false;
  }

  private connect(): void {
    const wire = new WebSocket(location.origin.replace(/^http/, 'ws') + this.options.path);
    this.wire = wire;
    this.expectAnswer();
    wire.onopen = () => {
      this.openedAt = Date.now();
      this.write({ type: 'hello', protocol: PROTOCOL, ...this.options.hello?.() });
    };
    wire.onmessage = (event) => this.receive(JSON.parse(event.data));
    wire.onclose = () => this.retryLater();
  }

  private write(message: Outgoing): void {
    if (this.wire?.readyState === WebSocket.OPEN) this.wire.send(JSON.stringify(message));
  }

  private receive(message: RoomMessage | { type: 'welcome' }): void {
    this.heardAt = Date.now();
    this.askedAt = null;
    this.excuse.value = message.type === 'bye' ? message.message : null;
    if (message.type !== 'bye') {
      this.doubtedAt = null;
      this.troubled.value = false;
    }

    if (message.type === 'welcome') this.welcomed = true;
    if ((message.type === 'done' || message.type === 'error') && message.ref !== undefined) {
      this.requests.get(message.ref)?.(message.type === 'error' ? message : null);
      this.requests.delete(message.ref);
      return;
    }
    this.options.receive(message as Message | RoomMessage);
    if (message.type === 'bye' && !message.retry) {
      this.close();
      this.ended.value = message;
    }
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.wire) return;
    Object.assign(this.wire, { onopen: null, onmessage: null, onclose: null }).close();
    this.wire = null;
    this.welcomed = false;
    this.openedAt = Number.POSITIVE_INFINITY;
    for (const settle of this.requests.values()) settle(OFFLINE);
    this.requests.clear();
    this.options.dropped?.();
  }

  private retryLater(): void {
    if (Date.now() - this.openedAt > STEADY_MS) this.failures = 0;
    this.hangUp();
    this.doubtedAt ??= Date.now();
    const longest = Math.min(FIRST_RETRY_MS * 1.5 ** this.failures++, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => this.connect(), longest * (0.5 + Math.random() / 2));
  }

  private expectAnswer(): void {
    this.askedAt = Date.now();
    this.doubtedAt ??= this.askedAt;
  }

  private get quietMs(): number {
    return this.urgent && !document.hidden ? QUIET_MS.urgent : QUIET_MS.relaxed;
  }

  // Lateness counts from the question, since a hidden page's timers may not have run for a minute.
  private tick(): void {
    const now = Date.now();
    this.troubled.value = now - (this.doubtedAt ?? now) >= WARN_MS;
    if (!this.wire) return;
    if (this.askedAt !== null) {
      if (now - this.askedAt >= DEAD_MS) this.retryLater();
    } else if (now - this.heardAt >= this.quietMs) {
      this.write({ type: 'ping' });
      this.expectAnswer();
    }
  }

  private wake(): void {
    if (document.hidden) return;
    if (!this.wire || Date.now() - this.heardAt >= QUIET_MS.relaxed + DEAD_MS) this.reconnect();
  }
}

/** Turns a refusal into a rejection, as the HTTP routes give. */
export async function insist(answer: Promise<Refusal | null>): Promise<void> {
  const refusal = await answer;
  if (refusal) throw new Error(refusal.message);
}
