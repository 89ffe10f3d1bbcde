/** Turns an update into movement: where new pieces come from, and where departed ones go. */
import type { GameEvent, Update } from '../../../protocol';
import type { Point } from '../geometry';
import { faceOf, isPiece } from '../items';
import { depthOf, type Scene, type Sprite } from '../scene';
import type { Entrance, Figure, Figures, Flourish } from './figures';
import type { Flight } from './painter';

export interface Change {
  update: Update;
  before: Scene;
  after: Scene;
  now: number;
  mySeat: number | null;
  /** The point of the table over which a seat's hand is shown. */
  seatPoint(seat: number): Point | undefined;
}

const MOST_FLIGHTS = 40;
const FLIGHT_GAP_MS = 70;
const LONGEST_DEAL_MS = 900;

function cardsGained({ before, after }: Change, seat: number): number {
  return (after.handCounts.get(seat) ?? 0) - (before.handCounts.get(seat) ?? 0);
}

function seatWhoseHand(change: Change, test: (gained: number) => boolean): number | undefined {
  const seats = [...change.before.handCounts.keys(), ...change.after.handCounts.keys()];
  return seats.find((seat) => test(cardsGained(change, seat)));
}

function hasEvent({ update }: Change, ...kinds: string[]): boolean {
  return update.events?.some(({ kind }) => kinds.includes(kind)) ?? false;
}

function departures({ update }: Change, figures: Figures): Figure[] {
  return (update.drop ?? []).flatMap((key) => figures.get(key) ?? []);
}

/** The deck or container that has lost what it held. */
function emptied({ update, before }: Change): Sprite | undefined {
  return [...Object.keys(update.set ?? {}), ...(update.drop ?? [])]
    .map((key) => before.byKey.get(key))
    .find((sprite) => sprite && 'count' in sprite.item);
}

/** What is new comes from the hand that played it, or from where it lay under its old key. */
function entrances(change: Change, departed: Figure[]): (sprite: Sprite) => Entrance | undefined {
  const giver = seatWhoseHand(change, (gained) => gained < 0);
  const hand = giver === undefined || giver === change.mySeat ? undefined : change.seatPoint(giver);
  const stacked = hasEvent(change, 'put', 'gather', 'recall') ? departed : [];
  const source = stacked.findLast(({ sprite }) => !sprite.buried);
  const spilt = hasEvent(change, 'dump', 'spread', 'pick') ? emptied(change) : undefined;
  return (sprite) => {
    if (sprite.buried || sprite.item.kind === 'deck' || depthOf(sprite.item) < 0) return undefined;
    if (spilt && !sprite.deck) return { x: spilt.x, y: spilt.y, angle: sprite.angle, lift: 1 };
    if (hand) return { ...hand, angle: sprite.angle, lift: 1 };
    if (sprite.deck) return source;
    return { x: sprite.x, y: sprite.y, angle: sprite.angle, lift: 1 };
  };
}

function dealtFlights(change: Change, { from = '', seats = [] }: GameEvent): Flight[] {
  const deck = change.before.byKey.get(from);
  const face = change.before.tops.get(from)?.item;
  if (!deck || !face) return [];
  const rounds = Math.max(0, ...seats.map((seat) => cardsGained(change, seat)));
  const turns = Array.from({ length: Math.min(rounds, MOST_FLIGHTS) }, () => seats).flat();
  const goals = turns.slice(0, MOST_FLIGHTS).flatMap((seat) => change.seatPoint(seat) ?? []);
  const gap = Math.min(FLIGHT_GAP_MS, LONGEST_DEAL_MS / goals.length);
  return goals.map((to, index) => ({ face, from: deck, to, start: change.now + index * gap }));
}

function departureFlights(change: Change, departed: Figure[]): Flight[] {
  if (!hasEvent(change, 'take', 'delete', 'put', 'gather', 'recall')) return [];
  const taker = seatWhoseHand(change, (gained) => gained > 0);
  const hand = taker === undefined ? undefined : change.seatPoint(taker);
  const changed = Object.keys(change.update.set ?? {}).map((key) => change.after.byKey.get(key));
  const deck = changed.find((sprite) => sprite && 'count' in sprite.item);
  const shown = departed.filter(({ sprite }) => !sprite.buried);
  // The last piece into a deck arrives as its new top card.
  const flying = deck?.item.kind === 'deck' && !hand ? shown.slice(0, -1) : shown;
  return flying.slice(-MOST_FLIGHTS).flatMap((from) => {
    const { item } = from.sprite;
    const face = isPiece(item) && item;
    return face ? [{ face, from, to: hand ?? deck ?? from, start: change.now }] : [];
  });
}

function flourishKind(event: GameEvent, sprite: Sprite | undefined): Flourish['kind'] | undefined {
  if (event.kind === 'cut') return 'shuffle';
  if (event.kind === 'roll' && sprite?.item.kind === 'deck') return 'shuffle';
  return (['flip', 'roll', 'shuffle'] as const).find((kind) => kind === event.kind);
}

function startFlourishes({ before, after, now }: Change, event: GameEvent, figures: Figures): void {
  for (const key of event.items ?? []) {
    const kind = flourishKind(event, after.byKey.get(key));
    const figure = figures.get(after.tops.get(key)?.key ?? key);
    const face = before.tops.get(key)?.item ?? faceOf(before.byKey.get(key)?.item);
    if (kind && figure && isPiece(figure.sprite.item)) {
      figure.flourish = { kind, start: now, before: face };
      figure.awake = true;
    }
  }
}

/** Brings `figures` up to date with the change, and returns the flights that it starts. */
export function choreograph(change: Change, figures: Figures): Flight[] {
  const events = change.update.events ?? [];
  const departed = departures(change, figures);
  figures.adopt(change.after, entrances(change, departed));
  for (const event of events) startFlourishes(change, event, figures);
  const dealt = events.flatMap((event) => dealtFlights(change, event));
  return [...dealt, ...departureFlights(change, departed)];
}
