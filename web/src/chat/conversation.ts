/** The chat of one room: the lobby or a table. */
import { computed, signal } from '@preact/signals';
import { me } from '../account/session';
import { type Carrier, insist } from '../net/socket';
import type { ChatLine, Person, RoomMessage } from '../protocol';
import { playSound } from '../ui/sound';
import { chatCommands, findCommand, parseCommand, type SlashCommand, usageOf } from './commands';
import { Feed } from './feed';

/** Its `id` is a fraction, which sorts it after the line that it followed. */
interface Notice {
  kind: 'notice';
  id: number;
  text: string;
}

export type Entry = ChatLine | Notice;

interface Room {
  /** Whom a whisper's address is completed from. */
  people(): readonly Person[];
  /** The room's own commands, which run in the browser. */
  commands?(): SlashCommand[];
  /** Whether a line is worth a sound. Without this, all are. */
  chimesFor?(line: ChatLine): boolean;
}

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
    private readonly room: Room,
  ) {}

  commands(): SlashCommand[] {
    return [...(this.room.commands?.() ?? []), ...chatCommands(() => this.room.people())];
  }

  receive(message: RoomMessage): void {
    if (message.type === 'chat') this.addLine(message.line);
    if (message.type === 'notice') this.addNotice(message.text);
    if (message.type === 'history') {
      this.feed.addPage(message.lines, message.more ? (message.lines[0]?.id ?? null) : null);
    }
  }

  /** Sends or runs the draft. If that fails, puts it back and settles with the reason. */
  async send(): Promise<string | undefined> {
    const text = this.draft.value;
    if (!text.trim()) return undefined;
    this.draft.value = '';
    try {
      await this.deliver(text);
      return undefined;
    } catch (error) {
      this.draft.value = [text, this.draft.value].filter(Boolean).join(' ');
      return (error as Error).message;
    }
  }

  /** Opens the input for a command, unless something else is half typed. */
  beginCommand(): void {
    this.draft.value ||= '/';
    this.summons.value++;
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

  private async deliver(text: string): Promise<void> {
    const typed = parseCommand(text);
    const command = typed && findCommand(this.commands(), typed.name);
    if (command?.run) {
      await command.run(typed?.argument?.trim() ?? '');
      return;
    }
    await insist(this.carrier.request({ type: 'chat', text }));
    if (command?.name === 'help') this.listRoomCommands();
  }

  /** The server's help knows only the commands that it runs itself. */
  private listRoomCommands(): void {
    const own = this.commands().filter(({ run }) => run);
    const lines = own.map((command) => `${usageOf(command)} – ${command.about}`);
    if (lines.length > 0) this.addNotice(lines.join('\n'));
  }

  private addLine(line: ChatLine): void {
    this.feed.add(line);
    if (line.kind === 'system' || line.from.id === me.value?.id) return;
    this.arrivals.value = [...this.arrivals.value.slice(-99), line];
    if (this.room.chimesFor?.(line) ?? true) playSound('chat');
  }

  private addNotice(text: string): void {
    const id = (this.feed.lines.value.at(-1)?.id ?? 0) + NOTICE_STEP;
    this.feed.add({ kind: 'notice', id, text });
  }
}
