/** The chat of one room: the lobby or a table. */
import { computed, signal } from '@preact/signals';
import { me } from '../account/session';
import type { Carrier } from '../net/socket';
import type { ChatLine, Person, Refusal, RoomMessage } from '../protocol';
import { playSound } from '../ui/sound';
import { Feed } from './feed';

/** Its `id` is a fraction, which sorts it after the line that it followed. */
interface Notice {
  kind: 'notice';
  id: number;
  text: string;
}

export type Entry = ChatLine | Notice;

const NOTICE_STEP = 1 / 1024;

/** A whisper arrives in every room, and reading it once is enough. */
const lastWhisperRead = signal(0);

export class Conversation {
  readonly feed = new Feed<Entry>(
    (entry) => entry.id,
    (before) => this.carrier.send({ type: 'history', before }),
  );
  readonly draft = signal('');
  /** Rises whenever the input should show itself and take the focus. */
  readonly summons = signal(0);

  private readonly arrivals = signal<readonly ChatLine[]>([]);
  readonly unread = computed(() =>
    this.arrivals.value.filter(
      (line) => line.kind !== 'whisper' || line.id > lastWhisperRead.value,
    ),
  );

  constructor(
    private readonly carrier: Carrier,
    /** Whether a line is worth a sound. */
    private readonly chimesFor: (line: ChatLine) => boolean = () => true,
  ) {}

  receive(message: RoomMessage): void {
    if (message.type === 'chat') this.addLine(message.line);
    if (message.type === 'notice') this.addNotice(message.text);
    if (message.type === 'history') {
      this.feed.addPage(message.lines, message.more ? (message.lines[0]?.id ?? null) : null);
    }
  }

  /** Sends the draft, and puts it back if it is refused. */
  async send(): Promise<Refusal | null> {
    const text = this.draft.value;
    if (!text.trim()) return null;
    this.draft.value = '';
    const refusal = await this.carrier.request({ type: 'chat', text });
    if (refusal) this.draft.value = [text, this.draft.value].filter(Boolean).join(' ');
    return refusal;
  }

  whisperTo(person: Person): void {
    this.draft.value = `/msg ${person.name} ${this.draft.value.replace(/^\/msg \S+ /, '')}`;
    this.summons.value++;
  }

  markRead(): void {
    const whisper = this.unread.value.findLast((line) => line.kind === 'whisper');
    if (whisper) lastWhisperRead.value = whisper.id;
    if (this.arrivals.value.length > 0) this.arrivals.value = [];
  }

  private addLine(line: ChatLine): void {
    this.feed.add(line);
    if (line.kind === 'system' || line.from.id === me.value?.id) return;
    this.arrivals.value = [...this.arrivals.value.slice(-99), line];
    if (this.chimesFor(line)) playSound('chat');
  }

  private addNotice(text: string): void {
    const id = (this.feed.lines.value.at(-1)?.id ?? 0) + NOTICE_STEP;
    this.feed.add({ kind: 'notice', id, text });
  }
}
