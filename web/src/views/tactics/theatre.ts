/** Shows what has happened strictly in order, however quickly the server tells of it. */
import { batch, signal } from '@preact/signals';
import { closing, lengthOf, opening } from './beats';
import type { BattleEvent } from './items';
import { isSameBattle, type Position } from './position';

/** One action: its events, and how things stood after them. */
export interface Scene {
  position: Position | null;
  events: BattleEvent[];
}

/** What is on show now. All the hits of one blow are one beat. */
export interface Beat {
  events: BattleEvent[];
  start: number;
  ms: number;
}

export interface Director {
  /** How many times the ordinary speed. Infinity shows nothing. */
  speed(): number;
  /** A scene is about to be shown. */
  enter(scene: Scene): void;
  /** An event is beginning. One that is being skipped is not `isSeen`. */
  cue(event: BattleEvent, isSeen: boolean): void;
  /** Everything has been shown. */
  rest(): void;
}

/** With this many scenes waiting it plays twice as fast, and past the next it gives up. */
const HURRYING_BACKLOG = 16;
const LONGEST_BACKLOG = 200;

const SIMULTANEOUS = ['hit', 'destroyed', 'modified', 'resupplied', 'inserted'];
const BOARDLESS = ['turn', 'notify', 'cursor', 'music'];

function nextBeat(events: BattleEvent[]): BattleEvent[] {
  const kind = events[0]?.kind ?? '';
  const others = events.findIndex((event) => event.kind !== kind);
  const run = others < 0 ? events.length : others;
  return events.splice(0, SIMULTANEOUS.includes(kind) ? run : 1);
}

/** Whether the device is being passed to somebody who may not see what the last player saw. */
export function isHandOver(from: Position | null, to: Position | null): boolean {
  if (!from?.you || !to?.you || !isSameBattle(from, to)) return false;
  return to.ground.fog && to.battle.phase === 'playing' && from.you.team !== to.you.team;
}

export class Theatre {
  /** Behind the server for as long as it `isBusy`. */
  readonly shown = signal<Position | null>(null);
  readonly beat = signal<Beat | null>(null);
  readonly isBusy = signal(false);

  private readonly waiting: Scene[] = [];
  private playing: Scene | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isHeld = false;

  constructor(private readonly director: Director) {}

  get backlog(): number {
    return this.waiting.length;
  }

  add({ position, events }: Scene): void {
    this.waiting.push({ position, events: [...events] });
    if (this.waiting.length > LONGEST_BACKLOG) this.skip();
    else if (this.timer === undefined) this.run(true);
  }

  /** Forgets what was waiting, and shows this. */
  cut(position: Position | null): void {
    this.close();
    this.playing = undefined;
    this.isHeld = false;
    this.beat.value = null;
    this.waiting.length = 0;
    this.add({ position, events: [] });
  }

  /** Goes to the end, or as far as the next thing that holds the show. */
  skip(): void {
    this.run(false);
  }

  /** Nothing more is shown until `resume`. */
  hold(): void {
    this.isHeld = true;
  }

  resume(): void {
    this.isHeld = false;
    if (this.timer === undefined) this.run(true);
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private run(isSeen: boolean): void {
    this.close();
    batch(() => {
      this.endBeat();
      while (this.timer === undefined && !this.isHeld && (this.playing || this.backlog > 0)) {
        this.step(isSeen);
      }
      // A scene whose last word is a message is over, though the message is still being read.
      if (this.timer === undefined && this.playing?.events.length === 0) this.step(isSeen);
      this.isBusy.value = this.playing !== undefined || this.backlog > 0;
    });
    if (!this.isBusy.peek()) this.director.rest();
  }

  private step(isSeen: boolean): void {
    if (!this.playing) {
      this.enter();
    } else if (this.playing.events.length > 0) {
      this.beginBeat(nextBeat(this.playing.events), isSeen);
    } else {
      this.shown.value = this.playing.position;
      this.playing = undefined;
    }
  }

  private enter(): void {
    const scene = this.waiting.shift();
    if (!scene) return;
    const before = this.shown.peek();
    this.playing = scene;
    this.director.enter(scene);
    const hasBegun = before?.battle.phase === 'seating';
    if (hasBegun || !isSameBattle(before, scene.position) || isHandOver(before, scene.position)) {
      this.shown.value = scene.position;
      scene.events = scene.events.filter(({ kind }) => BOARDLESS.includes(kind));
    }
  }

  private beginBeat(events: BattleEvent[], isSeen: boolean): void {
    const speed = this.director.speed() * (1 + this.backlog / HURRYING_BACKLOG);
    const ms = isSeen ? Math.max(...events.map(lengthOf)) / speed : 0;
    this.change(events, opening);
    this.beat.value = { events, start: performance.now(), ms };
    for (const event of events) this.director.cue(event, isSeen);
    if (ms > 0) this.timer = setTimeout(() => this.run(true), ms);
    else this.endBeat();
  }

  private endBeat(): void {
    this.change(this.beat.peek()?.events ?? [], closing);
    this.beat.value = null;
  }

  private change(events: BattleEvent[], by: typeof opening): void {
    const position = this.shown.peek();
    if (position) this.shown.value = events.reduce(by, position);
  }
}
