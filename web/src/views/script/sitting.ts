/** What one viewer has before them: the server's items, paced for show, and their own choices. */
import { batch, computed, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { me as account } from '../../account/session';
import { ownerOf } from '../../people/seats';
import type { Action, Member, Update } from '../../protocol';
import { proseOf } from '../../table/told';
import { playSound } from '../../ui/sound';
import type { Frame, TableChange, TableLink } from '../view';
import { type Field, Fields, isField, type Value } from './fields';
import { flatten, type Game, type Offer, type Screen } from './items';
import { Pacer } from './pacing';
import {
  type Cue,
  cuesOf,
  everyStaged,
  type Staged,
  stage,
  stageAtOnce,
  TUMBLE_MS,
} from './staging';

export interface Message {
  key: string;
  text: string;
  /** It was for me alone. */
  secret: boolean;
}

/** The items as one action left them, or as a fresh view has them. */
interface Scene {
  game: Game;
  screen: Screen;
  offers: Offer[];
  update?: Update;
}

/** Longer than any scenes that are waiting can take. The last of them sets the true time. */
const UNTIL_CAUGHT_UP_MS = 120_000;
const MESSAGES_SHOWN = 2;
/** Each die that is counted sounds a whole tone above the last, up to this many. */
const HIGHEST_COUNT = 12;

function messagesIn({ seq, events = [] }: Update): Message[] {
  return events.flatMap((event, index) => {
    const text = event.kind !== 'result' && proseOf(event);
    return text ? { key: `${seq}.${index}`, text, secret: event.kind === 'tell' } : [];
  });
}

export class Sitting {
  /** This and `messages` stay behind the server until the screen has played itself out. */
  readonly game = signal<Game>({ stage: 'gathering' });
  readonly messages = signal<readonly Message[]>([]);
  readonly screen = signal<Staged[]>([]);
  readonly error = signal<string | undefined>(undefined);
  readonly offers = signal<readonly Offer[]>([]);
  readonly rules = signal<string | undefined>(undefined);
  /** The time of the latest cue or update. */
  readonly now = signal(0);
  readonly fields = new Fields();
  /** My number in this match, or 0. */
  readonly me = computed(() => {
    const mine = this.link.seat.value;
    return (this.game.value.players ?? []).findIndex(({ seat }) => seat === mine) + 1;
  });

  private readonly named = signal<ReadonlyMap<string, Field>>(new Map());
  private readonly pacer = new Pacer((scene: Scene) => batch(() => this.show(scene)));
  private timers: ReturnType<typeof setTimeout>[] = [];
  private untold: Message[] = [];
  /** The seat and match that the half-made choices belong to. */
  private owner = '';
  private sending = false;
  /** How far the server's clock is ahead of this one. */
  private skew = 0;

  constructor(
    readonly link: TableLink,
    readonly frame: Frame,
  ) {
    this.apply({ kind: 'reset' });
  }

  apply(change: TableChange): void {
    if (change.kind !== 'reset' && change.kind !== 'update') return;
    const update = change.kind === 'update' ? change.update : undefined;
    const { items, replaying } = this.link;
    const game = (items.get('game') as Game | undefined) ?? { stage: 'gathering' };
    const screen = (items.get('screen') as Screen | undefined) ?? {};
    const offers = (items.get('offers') as { moves?: Offer[] } | undefined)?.moves ?? [];
    this.rules.value = (items.get('rules') as { text: string } | undefined)?.text;
    this.skew = update ? update.time - Date.now() : 0;
    const isUrgent = !update || replaying.peek() || update.by === account.peek()?.id;
    this.pacer.add({ game, screen, offers, update }, isUrgent);
    if (this.pacer.isBehind) this.frame.keepInSuspense(UNTIL_CAUGHT_UP_MS);
  }

  close(): void {
    this.pacer.close();
    this.dropCues();
    this.frame.keepInSuspense(0);
  }

  serverTime(): number {
    return Date.now() + this.skew;
  }

  member(player: number): Member | undefined {
    const seat = this.game.value.players?.[player - 1]?.seat;
    return seat === undefined ? undefined : ownerOf(this.link.members.value, seat);
  }

  nameOf(player: number): string {
    return this.game.value.players?.[player - 1]?.name ?? `Player ${player}`;
  }

  valueOf(name: string): Value {
    const field = this.named.value.get(name);
    return field ? this.fields.value(field) : null;
  }

  /** The label of a list's selected item reads better than its value. */
  wordsOf(name: string): string {
    const field = this.named.value.get(name);
    if (field?.type !== 'list') return [this.valueOf(name) ?? '…'].flat().join(', ');
    const picked = this.fields.picked(field);
    const labels = (field.items ?? []).filter((_, at) => picked[at]).map(({ label }) => label);
    return labels.join(', ') || '…';
  }

  /** A second press before the first is answered does nothing. `sent` fields then start afresh. */
  async send(action: Action, sent: readonly string[] = []): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    const refusal = await this.link.act(action);
    this.sending = false;
    if (!refusal) this.fields.forget(sent);
  }

  /** Returns how long it takes to play itself out. */
  private show({ game, screen: { widgets = [], error }, offers, update }: Scene): number {
    const now = performance.now();
    const owner = `${this.link.seat.value} ${game.match}`;
    const isAfresh = owner !== this.owner;
    this.owner = owner;

    if (isAfresh) this.fields.forget();
    if (isAfresh || !update) {
      this.untold = [];
      this.messages.value = [];
      this.game.value = game;
    }
    if (update) this.untold.push(...messagesIn(update));
    const fields = flatten(widgets).filter(isField);
    this.fields.follow(fields);
    this.offers.value = offers;
    this.error.value = error;
    this.now.value = now;
    const previous = isAfresh ? [] : this.screen.value;
    const isPaced = update && !this.link.replaying.value;
    this.screen.value = isPaced ? stage(widgets, previous, now) : stageAtOnce(widgets);
    const standIns = everyStaged(this.screen.value).flatMap(({ before }) => before?.widget ?? []);
    const shown = [...flatten(standIns).filter(isField), ...fields];
    this.named.value = new Map(shown.map((field) => [field.field, field]));
    return this.perform(cuesOf(this.screen.value, now), game);
  }

  private dropCues(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private perform(cues: Cue[], game: Game): number {
    this.dropCues();
    const start = this.now.value;
    const length = (cues.at(-1)?.at ?? start) - start;
    if (!this.pacer.isBehind) this.frame.keepInSuspense(length);
    if (length === 0) {
      this.catchUp(game);
      return 0;
    }
    // Through more than a roll, the turn that has just been taken would look stuck.
    if (length > 2 * TUMBLE_MS) this.game.value = { ...this.game.value, waiting: [] };
    this.timers = cues.map((cue) => setTimeout(() => this.reach(cue), cue.at - start));
    this.timers.push(setTimeout(() => batch(() => this.catchUp(game, true)), length));
    return length;
  }

  private reach({ at, sound, count = 0 }: Cue): void {
    this.now.value = Math.max(at, this.now.value);
    if (sound) playSound(sound, 2 ** (Math.min(count, HIGHEST_COUNT) / 6));
  }

  private catchUp(game: Game, hasSounded = false): void {
    const hasEnded = game.stage === 'over' && this.game.value.stage === 'playing';
    this.game.value = game;
    this.messages.value = [...this.messages.value, ...this.untold.splice(0)].slice(-MESSAGES_SHOWN);
    const place = game.result?.find(({ player }) => player === this.me.value)?.place;
    if (hasEnded && place === 1 && !game.lost && !game.drawn) playSound('fanfare');
    else if (hasEnded && place && !game.drawn && !hasSounded) playSound('bad');
  }
}

export const SittingContext = createContext<Sitting | null>(null);

export function useSitting(): Sitting {
  const sitting = useContext(SittingContext);
  if (!sitting) throw new Error('A widget must be inside a script’s view');
  return sitting;
}
