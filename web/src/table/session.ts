/** One open table: its socket, and everything that the frame shows about it. */
import { batch, computed, signal } from '@preact/signals';
import { avoidColourClash } from '../account/colour';
import { followAccount, me } from '../account/session';
import { Conversation } from '../chat/conversation';
import { Feed } from '../chat/feed';
import type { Ticket } from '../net/api';
import { Socket } from '../net/socket';
import type {
  LogLine,
  Member,
  Person,
  RoomMessage,
  Save,
  TableInfo,
  TableMessage,
  Update,
} from '../protocol';
import { playSound } from '../ui/sound';
import { toast } from '../ui/toast';
import type { Additions } from '../views/view';
import { mergeAdditions } from './additions';
import { Announcer } from './announcer';
import { tableCommands } from './commands';
import { DebugConsole } from './console/debug-console';
import { pointToConsole } from './console/opening';
import { Link } from './link/link';
import { Replay } from './link/replay';
import { ViewLink } from './link/view-link';
import { Match } from './match/match';
import { offerToRestore } from './saves';
import { Seating } from './seating';
import { Suspense } from './suspense';
import { isTold, proseOf } from './told';
import { TableVoice } from './voice';

/** A whole number below 2^53. */
function randomClientNumber(): number {
  const [bits = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return Number(bits >> 11n);
}

/** A story's view makes its transcript from the log. */
const TRANSCRIBED = ['echo', 'story'];

function isWorthLogging(line: LogLine): boolean {
  return line.events.some((event) => isTold(event) || TRANSCRIBED.includes(event.kind));
}

export class TableSession {
  readonly id: string;
  /** Null until I am in. */
  readonly table = signal<TableInfo | null>(null);
  /** True while the host is being asked about me. */
  readonly waiting = signal(false);
  /** For the host, this includes those who knock and the banned. */
  readonly members = signal<readonly Member[]>([]);
  /** Null until asked for. */
  readonly saves = signal<readonly Save[] | null>(null);
  readonly selected = signal(0);
  readonly added = signal<readonly Partial<Additions>[]>([]);
  /** Null until the engine's view has loaded. */
  readonly additions = computed(() => mergeAdditions(this.added.value));

  readonly company = computed(() =>
    this.members.value.filter(({ role }) => role === 'player' || role === 'observer'),
  );
  readonly knockers = computed(() => this.members.value.filter(({ role }) => role === 'knocking'));
  readonly host = computed(() => this.member(this.table.value?.host));
  readonly hosting = computed(() => this.table.value?.host === me.value?.id);
  readonly myself = computed(() => this.member(me.value?.id));
  /** Whether my first view has come. */
  readonly joined = computed(() => this.link.latest.value !== null);
  /** Whether I can act just now. */
  readonly playing = computed(() => this.link.seat.value !== null && !this.replay.shown.value);

  readonly socket: Socket<TableMessage>;
  readonly link: Link;
  readonly replay: Replay;
  /** The live link, or the replay while there is one. */
  readonly viewLink: ViewLink;
  readonly seating: Seating;
  readonly announcer = new Announcer();
  readonly match = new Match(this.announcer);
  readonly suspense = new Suspense();
  readonly voice = new TableVoice();
  readonly console: DebugConsole;
  readonly chat: Conversation;
  readonly log = new Feed<LogLine>(
    (line) => line.seq,
    (before) => this.socket.send({ type: 'log', before }),
  );

  /** Everyone seen here, since an action may be heard of after its author has gone. */
  private readonly known = new Map<number, Person>();
  private invitation: string | undefined;
  private awaitsLog = false;

  constructor({ table, invitation }: Ticket) {
    // Actions count from 1 in each session, so each needs a client number of its own.
    const client = randomClientNumber();
    this.id = table;
    this.invitation = invitation;
    this.socket = new Socket<TableMessage>({
      path: `/ws/tables/${table}`,
      hello: () => ({ client, invitation: this.invitation, seat: this.seating.chosen }),
      receive: (message) => this.receive(message),
      dropped: () => {
        this.link.dropped();
        this.voice.dropped();
      },
    });
    this.link = new Link(this.socket, this.company, toast);
    this.replay = new Replay(this.socket, this.link.latest, toast);
    this.viewLink = new ViewLink(this.link, this.replay, toast);
    this.seating = new Seating(table, this.link, this.myself);
    this.console = new DebugConsole(this.socket);
    this.chat = new Conversation(this.socket, {
      people: () => this.company.value.filter(({ bot }) => !bot),
      commands: () => tableCommands(this),
    });
  }

  get inFront(): boolean {
    return this.socket.urgent;
  }

  close(): void {
    this.voice.leave();
    this.socket.close();
    this.link.close();
    this.replay.end();
    this.seating.close();
    this.announcer.close();
    this.suspense.close();
  }

  /** Somebody who is here, or has been. */
  person(id: number): Person | undefined {
    return this.known.get(id) ?? this.log.lines.value.find(({ by }) => by?.id === id)?.by;
  }

  private member(id: number | undefined): Member | undefined {
    return this.members.value.find((member) => member.id === id);
  }

  private receive(message: TableMessage | RoomMessage): void {
    this.follow(message);
    this.link.receive(message);
    this.voice.receive(message);
    // After the view has heard of it, and has had its chance to ask for suspense.
    if (message.type === 'update') this.suspense.after(() => this.logUpdate(message));
  }

  private follow(message: TableMessage | RoomMessage): void {
    switch (message.type) {
      case 'waiting':
        this.waiting.value = true;
        break;
      case 'welcome':
        batch(() => this.enter(message));
        break;
      case 'table':
        this.table.value = message.table;
        break;
      case 'member':
        this.changeMember(message.member);
        break;
      case 'gone':
        this.members.value = this.members.value.filter(({ id }) => id !== message.id);
        break;
      case 'play':
        this.suspense.after(() => this.match.takePlay(message.play));
        break;
      case 'result':
        this.suspense.after(() => {
          this.match.result.value = message.result;
        });
        break;
      case 'console':
        this.console.take(message.lines, message.state);
        break;
      case 'script-failed':
        pointToConsole(this);
        break;
      case 'saves':
        this.saves.value = message.saves;
        break;
      case 'log':
        this.log.addPage(message.lines.filter(isWorthLogging), message.before);
        break;
      case 'view':
        // A replay is of one seat's view.
        if (message.seat !== this.link.seat.value) this.replay.end();
        this.fetchLogOnce();
        break;
      case 'replay':
        this.replay.takeChunk(message);
        break;
      case 'update':
      case 'ack':
      case 'pointer':
      case 'held':
      case 'signal':
      case 'voices':
      case 'voice-joined':
      case 'voice-moved':
      case 'voice-signal':
        break;
      default:
        if (message.type === 'bye' && !message.retry) this.link.close();
        followAccount(message);
        this.chat.receive(message);
    }
  }

  private enter(welcome: Extract<TableMessage, { type: 'welcome' }>): void {
    // Spent: reconnecting must not bring back somebody who was kicked meanwhile.
    this.invitation = undefined;
    me.value = welcome.me;
    this.waiting.value = false;
    this.table.value = welcome.table;
    this.members.value = welcome.members;
    for (const member of welcome.members) this.note(member);
    avoidColourClash(welcome.me, welcome.members);
    this.suspense.hold(0);
    this.console.forget();
    this.chat.feed.restart();
    this.awaitsLog = true;
    this.replay.earliest = welcome.table.horizon;
    this.replay.restart();
  }

  /** Asked for sooner, it could lack what came before my view, such as my own joining. */
  private fetchLogOnce(): void {
    if (this.awaitsLog) this.log.restart();
    this.awaitsLog = false;
  }

  private note(member: Member): void {
    this.known.set(member.id, member);
    if (member.standIn) this.known.set(member.standIn.id, member.standIn);
    this.match.noteHold(member);
  }

  private changeMember(member: Member): void {
    const before = this.member(member.id);
    this.note(member);
    this.members.value = before
      ? this.members.value.map((other) => (other === before ? member : other))
      : [...this.members.value, member];
    if (member.role === 'knocking' && before?.role !== 'knocking') playSound('knock');
  }

  private logUpdate({ seq, time, by, events = [] }: Update): void {
    const line = { seq, time, events, by: this.known.get(by) };
    if (!isWorthLogging(line)) return;
    const name = line.by?.nick ?? 'The table';
    this.log.add(line);
    for (const event of events.filter(isTold)) {
      this.announcer.say(proseOf(event) ?? `${name} ${event.text}`);
    }
    offerToRestore(this, name, events);
  }
}
