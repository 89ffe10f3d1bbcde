/** The shapes that cross the wire. docs/protocol.md says what they mean. */

export const PROTOCOL = 1;

export type ErrorCode =
  | 'invalid'
  | 'signed_out'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'needs_host'
  | 'rated'
  | 'illegal'
  | 'limit'
  | 'too_fast'
  | 'unavailable'
  | 'fault';

export interface Refusal {
  code: ErrorCode;
  message: string;
}

export type Access = 'public' | 'invite' | 'private';
export type Role = 'player' | 'observer';
export type Theme = 'system' | 'light' | 'dark';

export interface Person {
  id: number;
  /** The unique account name. A guest's is made up by the server: `guest-12`. */
  name: string;
  /** The display name, which anybody may share. */
  nick: string;
  /** `#rrggbb` */
  colour: string;
  guest: boolean;
  /** Only for a bot, whose `id` is negative. */
  bot?: true;
}

export interface Preferences {
  sound: boolean;
  theme: Theme;
  /** The role of newcomers at each kind of table that I host. */
  newcomers: Record<Access, Role>;
  /** What to do about pictures that other people uploaded. */
  pictures: 'load' | 'ask';
}

export interface Me extends Person, Preferences {
  admin: boolean;
  /** False until a display name or a colour has been chosen. */
  introduced: boolean;
}

export interface Site {
  protocol: number;
  version: string;
  registration: 'open' | 'closed';
  guests: 'on' | 'invited' | 'off';
  /** True until the first account, the administrator's, has been registered. */
  fresh: boolean;
  chatChars: number;
  me: Me | null;
  /** Why this browser's session does not work, if its account is banned. */
  banned?: string;
}

/** Told only to a browser on the server's own machine. */
export interface Network {
  /** Where the local network finds the server, the likeliest first. */
  origins: string[];
  /** True when it listens only on loopback. */
  shut: boolean;
}

/** `file` is empty for what concerns the whole pack. */
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** It has either an `entry` to start a table with, or a `menu` of its own. */
export interface MenuItem {
  name: string;
  about?: string;
  entry?: string;
  /** How many the entry is for, where that differs between them. */
  seats?: number;
  /** Why the entry cannot be played. */
  problem?: string;
  /** What a mode sets. */
  options?: Record<string, unknown>;
  menu?: MenuItem[];
  /** Plain text that goes with the menu. */
  message?: string;
}

/** A number from `min` to `max`, one of `choices`, or else a switch. */
export interface GameOption {
  key: string;
  label: string;
  default: number | string | boolean;
  min?: number;
  max?: number;
  choices?: (number | string)[];
}

export interface PackProgress {
  step: 'asking' | 'fetching' | 'checking' | 'storing';
  /** 0 when it is not known. */
  percent: number;
}

export interface Repository {
  url: string;
  /** The name of the main branch, and of the others. Empty until they have been listed. */
  main: string;
  branches: string[];
  /** The one for my new tables; empty for the main one. */
  branch: string;
  commit: string;
  /** When the branches were last listed, or 0. */
  checked: number;
}

/** A game that was added, rather than found in the games folder. */
export interface Pack {
  id: number;
  /** Whether I may update and remove it. */
  mine: boolean;
  progress: PackProgress | null;
  git?: Repository;
}

export interface Game {
  id: string;
  name: string;
  about: string;
  /** Empty for a game that has never been playable. */
  engine: string;
  playable: boolean;
  /** True when `version` is the last good one, and the errors are about a later one. */
  behind: boolean;
  errors: Diagnostic[];
  warnings: Diagnostic[];
  version?: string;
  /** The path of its picture in that version. */
  cover?: string;
  seats?: { min: number; max: number };
  options?: GameOption[];
  bots?: string[];
  rated?: boolean;
  menu?: MenuItem[];
  /** As a menu item's. */
  message?: string;
  pack?: Pack;
  published?: Published;
}

/** A game that somebody here has published from a draft. */
export interface Published {
  id: number;
  kind: 'shared' | 'submitted' | 'public';
  /** Its author's account name. */
  by: string;
  mine: boolean;
}

/** The same, as its author and the moderators see it. */
export interface Publication extends Pick<Published, 'id' | 'kind'> {
  draft: number;
  /** Its id for `POST /api/tables`. */
  game: string;
  name: string;
  by: { id: number; name: string };
  /** Empty once a moderator has declined it or taken it down, perhaps with a `reason`. */
  version: string;
  reason: string;
  time: number;
  /** Whom it is shared with. */
  people: { id: number; name: string }[];
}

interface TableFacts {
  id: string;
  name: string;
  /** The game's name, for people. */
  game: string;
  access: Access;
  listed: boolean;
  /** Whether it has a passphrase. */
  locked: boolean;
  /** Whether the host wants its matches rated. */
  rated: boolean;
}

export interface TableCard extends TableFacts {
  /** The `id` of its game, which may no longer be in the lobby. */
  gameId: string;
  host: Person;
  players: Person[];
  /** How many people are there now. */
  present: number;
  /** Whether the game is waiting for me. */
  myTurn: boolean;
}

export interface TableInfo extends TableFacts {
  engine: string;
  /** The host's account id. */
  host: number;
  /** Seconds that a player may be away before the game goes on without them; 0 for ever. */
  grace: number;
  /** Of its pack, and whether the host can move it to a newer one. */
  version: string;
  newer: boolean;
  /** Empty for the main one. */
  branch: string;
  /** What goes before the path of one of its pack's pictures, to make an address. */
  files: string;
  /** Only at a game with rules. */
  rules?: Rules;
  /** The earliest `seq` that I may replay. */
  horizon: number;
  invitations?: { play: string; watch: string };
}

export interface Rules {
  /** The bots that can take a seat, the best to offer first. */
  bots: string[];
  /** The game's id among the ratings. Absent when it has none. */
  ratings?: string;
  /** What becomes of a vanished player's seat. */
  absent: 'bot' | 'forfeit';
  /** Whether newcomers and observers may take a free seat. */
  openSeats: boolean;
}

/** How a game with rules stands. */
export interface Play {
  /** Those of my seats that it is waiting for. */
  myTurn: number[];
  /** It has not begun, and will at the host's `start`. */
  gathering: boolean;
  inMatch: boolean;
  /** How many more may sit down now. */
  free: number;
  /** Whether this match counts or, between matches, whether the next would. */
  rated: boolean;
  /** Why it does not, although the table is rated: `a bot is playing`. */
  unrated?: string;
  /** The accounts whose rating is at stake. */
  contenders: number[];
  /** Those of them who want the match unrated. */
  agreed: number[];
}

export interface Placing {
  person: Person;
  /** From 1. Equal places are a draw. */
  place: number;
  score: number;
  forfeited: boolean;
  /** In a rated match, the rating that it led to, and the difference that it made. */
  rating?: number;
  change?: number;
}

export interface MatchResult {
  id: number;
  time: number;
  rated: boolean;
  unrated?: string;
  /** The winner first. */
  placings: Placing[];
}

export interface Rating {
  person: Person;
  rank: number;
  rating: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface RatedGame {
  id: string;
  name: string;
  /** How many people have a rating. */
  players: number;
}

export interface Member extends Person {
  role: Role | 'knocking' | 'banned';
  /** Null unless a player. */
  seat: number | null;
  /** `seat`, and any others that they play. */
  seats: number[];
  present: boolean;
  /** For a bot, which of `Rules.bots` it is. */
  plays?: string;
  /** The bot that is minding their seat until they come back. */
  standIn?: Person;
  /** They are holding the game up: what will happen, and in how many milliseconds. */
  held?: { ms: number; outcome: 'bot' | 'forfeit' };
}

export type MemberChange = Role | 'host' | 'kick' | 'ban' | 'unban' | 'admit' | 'decline';

export type ChatPart = { text: string } | { roll: string; working: string };

export interface ChatLine {
  /** Rises with time. */
  id: number;
  /** Milliseconds since 1970. */
  time: number;
  /** `emote` is `/me`. `system` is written by the server, to follow the name of `from`. */
  kind: 'say' | 'emote' | 'whisper' | 'system';
  from: Person;
  to?: Person;
  parts: ChatPart[];
}

export interface GameEvent {
  kind: string;
  /** Follows the actor's name: `dealt 5 cards to everyone`. Absent when only for animation. */
  text?: string;
  /** Plain text that stands by itself: `Ann wins.` */
  prose?: string;
  /** Its prose belongs in the log, whatever its kind. */
  logged?: true;
  items?: string[];
  from?: string;
  seats?: number[];
}

export interface LogLine {
  seq: number;
  time: number;
  /** Absent when nobody acted: a timer ran out, say. */
  by?: Person;
  events: GameEvent[];
}

export interface ConsoleLine {
  kind: 'print' | 'error';
  text: string;
}

export interface Save {
  id: number;
  name: string;
  time: number;
  /** The display name of whoever saved. */
  by: string;
  /** Made by the server before a load, a clearing or a reset. Any player may load it. */
  automatic: boolean;
}

/** An item's shape belongs to the table's engine. */
export type Items = Record<string, unknown>;

export interface Action {
  verb: string;
  [argument: string]: unknown;
}

export interface Pointing {
  x?: number;
  y?: number;
  dx?: number;
  dy?: number;
}

export type Signal =
  | { kind: 'ping'; x: number; y: number }
  /** Without its ends, the ruler has been put away. */
  | { kind: 'ruler'; x?: number; y?: number; x2?: number; y2?: number }
  /** The middle and size of what the sender can see. */
  | { kind: 'view'; x: number; y: number; w: number; h: number };

export interface Hold {
  from: number;
  by: number;
  items: string[];
}

export interface Update {
  seq: number;
  by: number;
  time: number;
  drop?: string[];
  set?: Items;
  events?: GameEvent[];
}

export type ByeCode =
  | 'banned'
  | 'private'
  | 'locked'
  | 'declined'
  | 'not_found'
  | 'full'
  | 'kicked'
  | 'left'
  | 'closed'
  | 'signed_out'
  | 'protocol'
  | 'fault'
  | 'shutdown'
  | 'too_fast'
  | 'limit';

/** What any socket may receive. */
export type RoomMessage =
  | { type: 'pong' }
  | { type: 'chat'; line: ChatLine }
  | { type: 'history'; lines: ChatLine[]; more: boolean }
  | { type: 'notice'; text: string }
  | { type: 'parcels'; text?: string }
  | { type: 'me'; me: Me }
  | { type: 'done'; ref: number }
  | ({ type: 'error'; ref?: number; n?: number } & Refusal)
  | { type: 'bye'; code: ByeCode; message: string; retry: boolean };

export type LobbyMessage =
  | { type: 'welcome'; protocol: number; me: Me; online: Person[] }
  | { type: 'presence'; person: Person; online: boolean }
  | { type: 'tables' }
  | { type: 'games' }
  | { type: 'pack-progress'; pack: number; progress: PackProgress | null };

export type TableMessage =
  | { type: 'waiting' }
  | {
      type: 'welcome';
      protocol: number;
      me: Me;
      table: TableInfo;
      members: Member[];
      acked: number;
      held: Hold[];
    }
  | { type: 'view'; seq: number; seat: number | null; first: boolean; last: boolean; set: Items }
  | ({ type: 'replay'; first: boolean; last: boolean } & Update)
  | ({ type: 'signal'; from: number; by: number } & Signal)
  | ({ type: 'update' } & Update)
  | { type: 'ack'; n: number; seq?: number }
  | { type: 'log'; lines: LogLine[]; before: number | null }
  | { type: 'table'; table: TableInfo }
  | { type: 'member'; member: Member }
  | { type: 'gone'; id: number }
  | { type: 'console'; lines: ConsoleLine[]; state: unknown }
  | { type: 'script-failed' }
  | { type: 'play'; play: Play }
  | { type: 'result'; result: MatchResult }
  | ({ type: 'pointer'; from: number; by: number } & Pointing)
  | ({ type: 'held' } & Hold)
  | { type: 'saves'; saves: Save[] }
  | VoiceMessage;

/** Somebody who has joined voice. Only those who have too are told of `muted`. */
export interface Voice {
  number: number;
  by: number;
  muted?: boolean;
}

export interface VoiceSignal {
  kind: 'offer' | 'answer' | 'candidate' | 'redial';
  /** Counts the offers between two voices. */
  call: number;
  text: string;
}

export type VoiceMessage =
  | { type: 'voices'; voices: Voice[] }
  | { type: 'voice-joined'; number: number; servers: RTCIceServer[] }
  | { type: 'voice-moved' }
  | ({ type: 'voice-signal'; from: number } & VoiceSignal);
