/** A battle's items, events and verbs. The client holds no rules: all that is legal is told. */

import type { MenuItem } from '../../protocol';

/** `y * width + x`, where (0, 0) is the bottom left and y grows upward. */
export type Square = number;

/** A set of squares as runs: first, count, first, count… */
export type Squares = number[];

/** 1 to 8, or 0 for neutral. */
export type Team = number;

/** Of the item `t:INDEX`. */
export type TypeIndex = number;

/** Lasts as long as its entity. Under fog it is scrambled, so that it counts nothing. */
export type EntityKey = string;

/** An amount for each of the mode's resources. */
export type Money = number[];

/** Health as it is shown, from 0 to `Mode.maxHealth`, to two decimals. Round a living one up. */
export type Health = number;

/** Every path is one in the pack: put `TableInfo.files` before it. */
export interface Sprite {
  /** Absent when there is no picture: draw a labelled placeholder. */
  path?: string;
  /**
   * A frame's width and height, only when it is animated. They may be wrong: unless two frames fit
   * in the picture, show the whole of it. Frames run left to right from the top.
   */
  frame?: [number, number];
  /** Frames a second, or else the seconds for all of them. */
  rate?: number;
  seconds?: number;
  /** How often it plays; absent for ever. */
  loops?: number;
  /** Pixels to cut from each frame: left, right, bottom, top. */
  crop?: [number, number, number, number];
  outline?: { pixels: number; colour: string };
}

export interface Music {
  /** Without one, it only stops what is playing. */
  path?: string;
  loop: boolean;
  stopOthers: boolean;
}

/** `mode`: what all of a battle's types share. */
export interface Mode {
  id: string;
  maxHealth: number;
  resources: { name: string; icon?: string }[];
  /** `#rrggbb`, by team, from neutral. */
  colours: string[];
  /** Leave the art alone and draw a block of the team's colour behind it, instead of tinting. */
  blockColours: boolean;
  /** The pack's own sounds, by the kind of event that they go with, and `select` and `defeat`. */
  sounds: Record<string, string>;
}

export interface AttackType {
  name: string;
  min: number;
  max: number;
  /** The most that it does to a target with no defence. */
  power: Health;
  heals?: true;
  /** The radius of its splash. */
  splash?: number;
  /** It cannot be used after moving. */
  standing?: true;
  /** Shots when full, if they are limited. */
  ammunition?: number;
  /** The pack's name for how it looks, such as `BIG_PULSE`. */
  animation?: string;
  sound?: string;
}

export interface ModificationType {
  name: string;
  /** An action, rather than an aura. */
  active: boolean;
  min: number;
  max: number;
  /** `attack × 1.5 for friends` */
  about: string;
  animation?: string;
}

/** `t:INDEX`. Keys that would be 0, false or empty are left out. */
export interface EntityType {
  name: string;
  about: string;
  tags: string[];
  /** Higher draws on top. */
  layer: number;
  sprite: Sprite;
  selectable?: true;
  /** It has health worth showing. */
  attackable?: true;
  /** Action points in a turn. */
  points?: number;
  move?: number;
  teleports?: true;
  attacks?: AttackType[];
  modifications?: ModificationType[];
  /** The best share of damage, from 0 to 1, that it spares others on its square, and itself. */
  cover?: number;
  armour?: number;
  /** What it adds with each capture, and what it takes to capture it. */
  captures?: number;
  toCapture?: number;
  price?: Money;
  products?: TypeIndex[];
  income?: Money;
  networks?: true;
  carries?: true;
  resupplies?: true;
  fuel?: number;
  vision?: number;
  conceals?: true;
}

/** `ground`: the map, and whatever on it no order can change. */
export interface Ground {
  /** Differs for each battle at a table. */
  battle: number;
  /** The map's path. */
  entry: string;
  name: string;
  about: string;
  width: number;
  height: number;
  /** Each different pile of scenery, from the lowest layer up, and which is on each square. */
  piles: TypeIndex[][];
  squares: number[];
  /** Where they start. */
  cursor: Square;
  camera: Square;
  fog: boolean;
  turnLimit?: number;
  music?: Music;
  /** How it is won, in words. */
  goals: { team: Team; text: string }[];
  /** What the map says as it opens. Show it while the battle is `fresh`. */
  briefing: Notification[];
}

/** `e:KEY`: everything else that is on the board and known to me. */
export interface Entity {
  type: TypeIndex;
  team: Team;
  at: Square;
  health: Health;
  /** It is its team's turn, and it has finished. */
  done?: true;
  /** What is left of each, where its type has them. `shots` is by attack. */
  points?: number;
  fuel?: number;
  shots?: number[];
  /** Progress towards its type's `toCapture`. */
  capture?: { by: Team; points: number };
  cargo?: { type: TypeIndex; team: Team; health: Health };
  /** The key of its local network's item, after `n:`. */
  network?: string;
  /** Modifications that are working on it. An aura has no `turns`. */
  effects?: { name: string; turns?: number }[];
}

/** `d:KEY`: what that entity threatens on a fresh turn. Absent when nothing. */
export interface Danger {
  kind: 'attack' | 'move';
  squares: Squares;
}

/** `n:KEY`: a local network. Draw its members as joined wherever they are side by side. */
export interface Network {
  team: Team;
  squares: Squares;
  /** Both are absent for an enemy's under fog. */
  pool?: Money;
  income?: Money;
}

/** `sight`: only under fog. */
export interface Sight {
  squares: Squares;
}

/** One entity's share of an attack, without noise. */
export interface Hit {
  target: EntityKey;
  /** Negative when it heals. */
  damage: Health;
  kills?: true;
}

/** The body of the verb `order`. Send an offer's as it is. */
export interface Order {
  unit: EntityKey;
  /** Moves there first. If it is stopped short, in fog, the rest is not done. */
  to?: Square;
  do:
    | 'move'
    | 'attack'
    | 'capture'
    | 'purchase'
    | 'pick-up'
    | 'board'
    | 'drop'
    | 'modify'
    | 'resupply'
    | 'wait';
  /** The index of an attack, a modification or a type to purchase. */
  which?: number;
  target?: EntityKey;
  /** The square aimed at, by an attack that needs no target. */
  at?: Square;
}

export interface Offer {
  order: Order;
  /** For a menu: `Capture`, or the name of the attack, modification or product. */
  label: string;
  /** The square to tap for it, if it has a target or an aim. */
  aim?: Square;
  /** For an attack. A splash may hit several, friends included. */
  hits?: Hit[];
  /** What comes back, and whether that would destroy the attacker. */
  counter?: Health;
  dies?: true;
  /** For a capture: the progress afterwards, and what is needed. */
  capture?: [number, number];
}

/** `o:KEY`: on my turn, for each of my entities that can still do something. */
export interface Offers {
  /**
   * Every square that it can pass through, from its own, as three numbers each: the square, the
   * index (counting squares) of the one before it on its path, and 1 if it can stop there.
   * Empty when it cannot move.
   */
  reach: number[];
  /** All that it can do where it stands, but for moving. */
  here: Offer[];
  /** For each target that it can reach and attack this turn, the best way; `order.to` may be set. */
  strikes: Offer[];
  /** For a producer, what it could pay with. Products that are not in `here` cannot be had now. */
  funds?: Money;
}

export interface Stats {
  purchased: number;
  lost: number;
  captures: number;
  damageDone: Health;
  damageTaken: Health;
  earned: Money;
}

export interface TeamState {
  team: Team;
  name: string;
  /** Itself included. */
  allies: Team[];
  /** Who plays it: look among the members' `seats`. One seat may have several teams. */
  seat: number | null;
  /** The map gives it to the computer. */
  ai: boolean;
  resigned?: true;
  /** These are absent for an enemy under fog, until the end. The pool is the team's own. */
  pool?: Money;
  income?: Money;
  stats?: Stats;
}

/** `battle`: how things stand. At a campaign's map there is none, nor anything of a board. */
export interface Battle {
  /** `seating` lasts until every team has a seat, and the battle then begins by itself. */
  phase: 'seating' | 'playing' | 'over';
  turn: number;
  current: Team;
  /** In order of play. */
  teams: TeamState[];
  /** Once over, and while it is played on. None in a draw. */
  winners?: Team[];
  /** No order has been given yet. */
  fresh?: true;
  /** A trigger is waiting for the cursor: send `point` whenever I select a square on my turn. */
  listens?: true;
  /** What a trigger last started, in place of the ground's. */
  music?: Music;
}

/** `you`: only for a seat that has a team. */
export interface You {
  /** Whose eyes I see with. If it changes under fog, the device is being passed: hide the board. */
  team: Team;
  teams: Team[];
  myTurn: boolean;
  /** Whether `undo` would take back an order of this turn that revealed nothing. */
  canUndo: boolean;
}

export interface Level {
  name: string;
  about: string;
  summary: string;
  terms: string;
  difficulty: number;
  picture?: string;
  open: boolean;
  won: boolean;
}

/** `campaign`: at a table that plays one, with the progress of the person in its first seat. */
export interface Campaign {
  name: string;
  about: string;
  picture?: string;
  levels: Level[];
  /** Only those that are unlocked. Places are percentages of the picture, from its bottom left. */
  icons: { level: number; title: string; x: number; y: number; highlight: boolean }[];
  roads: { from: [number, number]; to: [number, number]; highlight: boolean }[];
  /** The level that is being played, if any. */
  playing?: number;
}

/** `menu`: the pack's modes, maps and campaigns, for the verb `choose`. */
export interface Menu {
  menu: MenuItem[];
}

/** Why a bot would do what it does. It is `insight` in the debug console's `state`, not an item. */
export interface Insight {
  team: Team;
  /** The best first. */
  bids: {
    unit: Square;
    module: string;
    to: Square;
    label: string;
    score: number;
    features: { name: string; weight: number; value: number }[];
  }[];
  /** For each module of a unit: a square and its score, a square and its score… */
  heatmaps: { unit: Square; module: string; scores: number[] }[];
}

/** An entity as it was then. It may be one that my view has not got, before or after. */
export interface Mention {
  key: EntityKey;
  type: TypeIndex;
  team: Team;
  at: Square;
  health: Health;
}

export interface Notification {
  text: string;
  button: string;
  speaker?: string;
  at?: Square;
}

/**
 * An update's events are in the order to show them, and its items are how things stand afterwards.
 * `by` is absent when the doer was out of sight. An undo or a load has none of these.
 */
export type BattleEvent =
  /** The part of a path that I saw; a move through patches of fog is several of these. */
  | { kind: 'move'; unit: Mention; path: Square[]; stopped?: true }
  /** Its hits follow. */
  | { kind: 'attack' | 'counter'; by?: Mention; which?: number; at: Square }
  /** `amount` is negative for healing, and `unit.health` is what is left. */
  | { kind: 'hit'; unit: Mention; amount: Health }
  | { kind: 'destroyed' | 'inserted' | 'modified'; unit: Mention }
  | { kind: 'capturing'; by?: Mention; unit: Mention; points: number }
  /** `unit` is as it was before, and `team` its new owner. */
  | { kind: 'captured'; by?: Mention; unit: Mention; team: Team }
  | { kind: 'purchase' | 'loaded' | 'dropped' | 'resupplied'; by?: Mention; unit: Mention }
  | { kind: 'modify'; by: Mention; which: number }
  | { kind: 'turn'; team: Team; turn: number }
  | { kind: 'notify'; notifications: Notification[] }
  | { kind: 'cursor'; at: Square }
  | { kind: 'music'; music: Music }
  | { kind: 'resigned'; team: Team }
  | { kind: 'end'; winners: Team[] };

/**
 * Beside these there is the core's `undo`. `GET /api/tables/ID/map` downloads the battle as a map
 * (under fog only for the host, and the table is told), and the host can `POST` one there to load it.
 */
export type Verb =
  | ({ verb: 'order' } & Order)
  | { verb: 'end-turn' }
  | { verb: 'point'; at: Square }
  | { verb: 'resign' }
  /** A player, once it is over and nobody has resigned. The result stands. */
  | { verb: 'play-on'; stop?: boolean }
  /** Swaps my team for that one while seating. With no team, takes a free one at any time. */
  | { verb: 'side'; team: Team }
  /** The host, whenever a team has no seat: plays all such teams from this one. */
  | { verb: 'play-all' }
  /** The host, whenever a team has no seat: has bots take them. */
  | { verb: 'start' }
  /** Any player, once it is over; the host at any time. With `swap`, everybody moves on one team. */
  | { verb: 'rematch'; swap?: boolean }
  /** The host: goes to another of the menu's entries. */
  | { verb: 'choose'; entry: string }
  /** In a campaign: plays a level that is open, returns to its map, or forgets all progress. */
  | { verb: 'level'; level: number }
  | { verb: 'campaign' }
  | { verb: 'reset-campaign' };
