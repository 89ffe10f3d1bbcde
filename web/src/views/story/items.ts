/** What the story engine sends. docs/story-view.md gives the meanings. */

export interface TextSpan {
  text: string;
  command?: string;
  emphasis?: boolean;
  strong?: boolean;
  typed?: boolean;
}

export type Span = TextSpan | { typo: string } | { pause: number } | { more: true };

export interface Block {
  style?: 'heading' | 'note' | 'error' | 'choice' | 'ending';
  spans: Span[];
}

export type StoryEvent =
  | { kind: 'echo'; line: string }
  | { kind: 'story'; prose: string; blocks: Block[]; begins?: number }
  | { kind: 'ask'; do: 'save' | 'load' | 'quit'; name?: string };

export interface Status {
  name: string;
  role?: string;
  place: string;
  room?: string;
  score: number;
  max_score?: number;
  turns: number;
  outcome?: 'won' | 'lost';
  open?: boolean;
  fields?: { label: string; value: string | number }[];
  exits?: { direction: string; command: string }[];
}

export interface Thing {
  name: string;
  command: string;
  note?: string;
  things?: Thing[];
}

export interface Objective {
  text: string;
  done?: boolean;
  progress?: number;
  goal?: number;
}

export interface JournalEntry {
  title: string;
  text?: string;
  done?: boolean;
  failed?: boolean;
  objectives?: Objective[];
}

export interface Choices {
  prompt?: string;
  choices?: { text: string; command: string }[];
}

export interface Companion {
  seat: number;
  name: string;
  role?: string;
  here?: boolean;
  state: 'ready' | 'acted' | 'busy' | 'idle' | 'away';
}

export interface Company {
  players: Companion[];
  held?: string;
  waiting_for?: string[];
}

export interface Room {
  name: string;
  region?: string;
  command: string;
  /** By direction: the key of a room that I have seen, or true. */
  exits?: Record<string, string | true>;
}

/** A view, sorted by what its items are. */
export interface Scene {
  story?: { title: string; about?: string; verbs?: string[] };
  status?: Status;
  inventory?: { things?: Thing[] };
  journal?: { entries?: JournalEntry[] };
  choices?: Choices;
  words?: { words?: string[] };
  company?: Company;
  rooms: ReadonlyMap<string, Room>;
}

export function sceneOf(items: ReadonlyMap<string, unknown>): Scene {
  const rooms = [...items].filter(([key]) => key.startsWith('room:')) as [string, Room][];
  return { ...Object.fromEntries(items), rooms: new Map(rooms) };
}
