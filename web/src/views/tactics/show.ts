/** What goes with the theatre's events: the camera, sounds, messages and the hot seat's curtain. */
import { computed, signal } from '@preact/signals';
import type { Frame, TableChange, TableLink } from '../view';
import { Band } from './audio';
import { isBattleEvent } from './beats';
import { Lens } from './board/lens';
import { Sprites } from './board/sprites';
import { attackOf } from './effects';
import type { BattleEvent, Campaign, Menu, Notification, Square, Team } from './items';
import { isSameBattle, type Position, positionOf } from './position';
import { SPEEDS, speed } from './preferences';
import { type Director, isHandOver, type Scene, Theatre } from './theatre';
import { narrate } from './words';

/** The longest that the log waits for the show, which never rests while bots are being watched. */
const SUSPENSE_MS = 15_000;

function placeOf(event: BattleEvent): Square | undefined {
  if (event.kind === 'move') return event.path.at(-1);
  if (event.kind === 'modify') return event.by.at;
  if ('unit' in event) return event.kind === 'resupplied' ? undefined : event.unit.at;
  return 'at' in event ? event.at : undefined;
}

function armyOf({ entities }: Position, team: Team): Square[] {
  return [...entities.values()].filter((entity) => entity.team === team).map(({ at }) => at);
}

export class Show implements Director {
  readonly theatre = new Theatre(this);
  readonly lens = new Lens();
  readonly band: Band;
  readonly sprites = signal<Sprites | null>(null);
  readonly cursor = signal<Square>(0);
  readonly campaign = signal<Campaign | undefined>(undefined);
  readonly menu = signal<Menu | undefined>(undefined);
  /** The first is on show. */
  readonly notices = signal<readonly Notification[]>([]);
  /** The board is hidden while the device is passed on. */
  readonly isCurtained = signal(false);
  readonly music = computed(() => {
    const position = this.theatre.shown.value;
    return position?.battle.music ?? position?.ground.music;
  });
  /** False while another tab is in front. */
  isActive = true;

  /** Where each team left the cursor. */
  private readonly places = new Map<Team, Square>();
  private isBriefed = false;

  constructor(
    readonly link: TableLink,
    readonly frame: Frame,
  ) {
    this.band = new Band(frame.pictureAt);
  }

  apply(change: TableChange): void {
    if (change.kind !== 'reset' && change.kind !== 'update') return;
    const { items, replaying } = this.link;
    const position = positionOf(items);
    this.campaign.value = items.get('campaign') as Campaign | undefined;
    this.menu.value = items.get('menu') as Menu | undefined;
    if (change.kind === 'reset' || replaying.peek()) this.notices.value = [];
    if (change.kind === 'reset') {
      if (replaying.peek()) this.isCurtained.value = false;
      this.theatre.cut(position);
      return;
    }
    const events: { kind: string }[] = change.recalled ?? change.update.events ?? [];
    if (replaying.peek() && events.length === 0) this.theatre.skip();
    if (!this.theatre.isBusy.peek()) this.frame.keepInSuspense(SUSPENSE_MS);
    this.theatre.add({ position, events: events.filter(isBattleEvent) });
  }

  close(): void {
    this.theatre.close();
    this.band.play(undefined);
    this.frame.keepInSuspense(0);
  }

  sound(kind: string, path = this.theatre.shown.peek()?.mode.sounds[kind]): void {
    this.band.sound(kind, path);
  }

  look(square: Square): void {
    this.cursor.value = square;
    this.lens.reveal(square);
  }

  /** Shows the rest of the messages, or with none goes on with the battle. */
  read(notices: readonly Notification[]): void {
    this.notices.value = notices;
    const [first] = notices;
    if (first?.at !== undefined) this.look(first.at);
    if (!first && !this.isCurtained.peek()) this.theatre.resume();
  }

  raiseCurtain(): void {
    this.isCurtained.value = false;
    this.read(this.notices.peek());
  }

  speed(): number {
    if (!this.isActive || document.hidden) return Infinity;
    // A replay sends its next step without waiting for this one.
    const haste = this.link.replaying.peek() ? 1.5 + this.theatre.backlog : 1;
    return SPEEDS[speed.peek()] * haste;
  }

  enter({ position }: Scene): void {
    const before = this.theatre.shown.peek();
    if (!position) return;
    if (!isSameBattle(before, position)) this.openBattle(position);
    else if (before?.mode !== position.mode) this.loadSprites(position);
    this.brief(position);
    if (!isHandOver(before, position) || this.link.replaying.peek()) return;
    this.isCurtained.value = true;
    this.theatre.hold();
    this.places.set(before?.you?.team ?? 0, this.cursor.peek());
    // The last player's cursor would show where their army is.
    const team = position.you?.team ?? 0;
    this.cursor.value = this.places.get(team) ?? armyOf(position, team)[0] ?? 0;
    this.lens.open(position.ground, this.cursor.peek());
  }

  cue(event: BattleEvent, isSeen: boolean): void {
    const position = this.theatre.shown.peek();
    if (!position) return;
    if (event.kind === 'notify') {
      const { briefing } = position.ground;
      const isNews = ({ text }: Notification) => !briefing.some((told) => told.text === text);
      this.notify(position, event.notifications.filter(isNews));
    }
    if (event.kind === 'cursor') this.look(event.at);
    if (event.kind === 'music') this.band.play(event.music);
    if (!isSeen || !this.isActive) return;
    const news = narrate(position, event);
    if (news) this.frame.announce(news);
    const place = placeOf(event);
    if (place !== undefined) this.lens.reveal(place);
    if (event.kind === 'turn' && position.you?.teams.includes(event.team)) {
      this.lookForArmy(position, event.team);
    }
    this.soundOut(position, event);
  }

  rest(): void {
    this.frame.keepInSuspense(0);
  }

  private openBattle(position: Position): void {
    this.loadSprites(position);
    this.places.clear();
    this.isBriefed = false;
    this.notices.value = [];
    // A map's own starting places are meant for its first team.
    const { ground, you, battle } = position;
    const home =
      you && you.team !== battle.teams[0]?.team ? armyOf(position, you.team)[0] : undefined;
    this.cursor.value = home ?? ground.cursor;
    this.lens.open(ground, home ?? ground.camera);
  }

  private loadSprites({ mode, types }: Position): void {
    this.sprites.value = new Sprites(mode, types, this.frame.pictureAt);
  }

  /** Brings the camera back from wherever the enemy's turn has left it. */
  private lookForArmy(position: Position, team: Team): void {
    const own = armyOf(position, team);
    const home = own.includes(this.cursor.peek()) ? this.cursor.peek() : own[0];
    if (home !== undefined && !own.some((at) => this.lens.shows(at))) this.lens.reveal(home);
  }

  /** A map's opening messages may have been sent before anybody was there, so they are items. */
  private brief(position: Position): void {
    const { phase, fresh } = position.battle;
    if (this.isBriefed || phase !== 'playing' || !fresh) return;
    this.isBriefed = true;
    this.notify(position, position.ground.briefing);
  }

  /** Only a player's messages stop the battle until they are read. */
  private notify({ you }: Position, notices: Notification[]): void {
    if (notices.length === 0) return;
    if (you && !this.link.replaying.peek()) this.theatre.hold();
    this.read(notices);
  }

  private soundOut(position: Position, event: BattleEvent): void {
    if (event.kind === 'attack' || event.kind === 'counter') {
      this.sound(event.kind, attackOf(position, event)?.sound);
    } else if (event.kind === 'end') {
      const hasLost = position.you?.teams.every((team) => !event.winners.includes(team));
      this.sound(hasLost ? 'defeat' : 'end');
    } else {
      this.sound(event.kind);
    }
  }
}
