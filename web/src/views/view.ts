/** The seam between the table frame, which owns the socket, and an engine's view, which draws. */
import type { ReadonlySignal } from '@preact/signals';
import type { LucideIcon } from 'lucide-preact';
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SlashCommand } from '../chat/commands';
import type { Feed } from '../chat/feed';
import type {
  Action,
  GameEvent,
  Hold,
  LogLine,
  Member,
  Play,
  Pointing,
  Refusal,
  Signal,
  Update,
} from '../protocol';
import type { MenuEntry } from '../ui/Menu';

export type TableChange =
  /** `items` was replaced whole: on joining, reconnecting, changing seat, or around a replay. */
  | { kind: 'reset' }
  /**
   * `items` already has the update. `previous` holds the old items that it dropped or replaced. In
   * a replay the update's events lack their engine's own fields, and `recalled` has them whole.
   */
  | {
      kind: 'update';
      update: Update;
      previous: ReadonlyMap<string, unknown>;
      recalled?: GameEvent[];
    }
  | ({ kind: 'pointer'; from: number; by: number } & Pointing)
  | ({ kind: 'held' } & Hold)
  | { kind: 'signal'; from: number; by: number; signal: Signal };

export interface TableLink {
  /** The server's view, with nothing optimistic in it. */
  readonly items: ReadonlyMap<string, unknown>;
  /** What other sockets hold, by socket number. */
  readonly holds: ReadonlyMap<number, Hold>;
  readonly members: ReadonlySignal<readonly Member[]>;
  /** The seat whose view `items` is. Null for an observer's. */
  readonly seat: ReadonlySignal<number | null>;
  /** True while `items` is a moment of the past. Every action is then refused. */
  readonly replaying: ReadonlySignal<boolean>;

  /** Returns the function that stops listening. */
  listen(listener: (change: TableChange) => void): () => void;

  /**
   * Sends an action, again after a drop if need be, and settles once `items` shows its effect (with
   * null) or it was refused. The frame tells the player of a refusal, unless `quiet`.
   */
  act(action: Action, options?: { quiet?: boolean }): Promise<Refusal | null>;

  /** Settles with null when the items are mine until `release`. The link keeps the hold alive. */
  grab(items: string[]): Promise<Refusal | null>;
  release(): void;

  /** May be called on every pointer event; the link sends about 25 a second. */
  point(pointing: Pointing): void;

  /** Shows something to the others that is not logged. I do not hear it back. */
  signal(signal: Signal): void;
}

export interface ViewProps {
  /** It has its first view already, and stays the same object through seats and replays. */
  link: TableLink;
  /** False while another tab of the client is in front: draw nothing and take no keys. */
  active: boolean;
  /** Reports how many pieces are selected, for the title. */
  onSelection(count: number): void;
}

/** A row of the table's menu. */
export interface Tool {
  label: string;
  icon: LucideIcon;
  /** As `chordOf` writes them. */
  keys: string[];
  /** A word for a button of its own in the header, where there is room. */
  featured?: string;
  run(): void;
}

/** What a view adds to the frame. The frame calls these as it renders, so they may read signals. */
export interface Additions {
  commands(): SlashCommand[];
  tools(): Tool[];
  /** For the menu beside a member's name. */
  memberEntries(member: Member): MenuEntry[];
  /** A title that the game has given a member, such as `game master`. */
  titleOf(member: Member): string | undefined;
  /** Goes in the strip under the header. */
  notice(): ComponentChildren;
  /** The place on the table that is in the middle of my view. */
  centre(): { x: number; y: number };
  /** Brings everything on the table into view. */
  showAll(): void;
}

/** What the frame does for a view, besides linking it to the table. */
export interface Frame {
  readonly tableId: string;
  /** It reads a signal. */
  gameName(): string;
  readonly hosting: ReadonlySignal<boolean>;
  /** The address of one of the pack's pictures: `art/cup.png`. It reads a signal. */
  pictureAt(path: string): string;
  /** All the seats that I play. */
  readonly mySeats: ReadonlySignal<readonly number[]>;
  /** Changes to another of my seats, or with null to what an observer sees. */
  sit(seat: number | null): void;
  /** Gives up my seats, to watch. */
  standUp(): Promise<unknown>;
  /** For the host. `debugState` is undefined until the console is open and has been sent it. */
  openConsole(): void;
  readonly debugState: ReadonlySignal<unknown>;
  /** How a game with rules stands; null at a free table. */
  readonly play: ReadonlySignal<Play | null>;
  /** For a waiting room: the seats, with ways to add a bot, invite, sit down and play rated. */
  seating(): ComponentChildren;
  /** After a refusal with the code `rated`: offers to ask the others to unrate the match. */
  askToUnrate(): void;
  /** The actions that told me something, as far back as they have been fetched. */
  readonly log: Feed<LogLine>;
  /** The action that a replay has reached, or null while the game is live. */
  readonly replayed: ReadonlySignal<number | null>;
  /** These two reject with a message for the player. Without a name, `load` takes the latest save. */
  save(name: string): Promise<void>;
  load(name: string): Promise<void>;
  /** The frame's own keys, for a view's list of them. */
  shortcuts(): { label: string; keys: string[] }[];
  /** Has screen readers say something. The frame announces every move by itself. */
  announce(text: string): void;
  /**
   * Called on hearing of an update that takes time to reveal. The log, the announcements and the
   * ratings then say nothing for that long, or until the next call.
   */
  keepInSuspense(ms: number): void;
  /** Returns the function that takes them away again. */
  add(additions: Partial<Additions>): () => void;
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error('A view must be inside a table’s frame');
  return frame;
}
