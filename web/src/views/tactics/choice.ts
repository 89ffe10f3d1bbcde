/** Choosing a unit and an order for it, square by square. Every order is one that was offered. */
import type { EntityKey, Offer, Offers, Order, Square } from './items';
import { keysAt, type Position, typeOf } from './position';

/** An attack or a modification that has been picked from the menu, and awaits its target. */
export type Armed = Pick<Order, 'do' | 'which'>;

export interface Choice {
  unit?: EntityKey;
  armed?: Armed;
  /** The square whose order is being previewed. */
  aim?: Square;
  /** The aim stays when the mouse moves on, so that it can reach the buttons. */
  isPinned?: boolean;
}

/** The next choice, and perhaps an order to send. */
export type Outcome = [Choice, Order?];

export interface Reach {
  stops: Set<Square>;
  before: Map<Square, Square>;
}

export function reachOf(offers: Offers | undefined): Reach {
  const reach: Reach = { stops: new Set(), before: new Map() };
  const numbers = offers?.reach ?? [];
  for (let at = 3; at < numbers.length; at += 3) {
    const [square = 0, before = 0, canStop] = numbers.slice(at, at + 3);
    reach.before.set(square, numbers[before * 3] ?? 0);
    if (canStop) reach.stops.add(square);
  }
  return reach;
}

/** From the unit's own square. */
export function pathTo({ before }: Reach, square: Square): Square[] {
  const path = [square];
  for (let at = before.get(square); at !== undefined; at = before.get(at)) path.unshift(at);
  return path;
}

export function isArmedWith(armed: Armed | undefined, order: Armed): boolean {
  return armed?.do === order.do && armed.which === order.which;
}

function worthOf({ hits = [], counter = 0 }: Offer): number {
  return hits.reduce((sum, { damage }) => sum + Math.abs(damage), -counter / 2);
}

/** Those that a tap on a square can give. An attack on bare ground must be armed first. */
export function aimedOffers(position: Position, { unit = '', armed }: Choice): Offer[] {
  const { here = [], strikes = [] } = position.offers.get(unit) ?? {};
  if (armed) return here.filter(({ order }) => isArmedWith(armed, order));
  const home = position.entities.get(unit)?.at;
  const isDirect = ({ aim, order, hits = [] }: Offer) =>
    order.at === undefined || hits.some(({ target }) => position.entities.get(target)?.at === aim);
  const near = here.filter(
    (offer) => offer.aim !== undefined && offer.aim !== home && isDirect(offer),
  );
  const far = strikes.filter((strike) => !near.some(({ aim }) => aim === strike.aim));
  return [...near, ...far];
}

/** All that the chosen unit could do to a square, the likeliest first. */
export function offersAt(position: Position, choice: Choice, square: Square): Offer[] {
  const { unit, armed } = choice;
  if (unit === undefined) return [];
  const home = position.entities.get(unit)?.at;
  const aimed = aimedOffers(position, choice)
    .filter(({ aim = home }) => aim === square)
    .sort((a, b) => worthOf(b) - worthOf(a));
  if (armed || !reachOf(position.offers.get(unit)).stops.has(square)) return aimed;
  return [{ label: 'Move here', order: { unit, do: 'move', to: square } }, ...aimed];
}

/** Those on a square that can still act, the topmost first. */
export function ableAt(position: Position, square: Square): EntityKey[] {
  return keysAt(position, square).filter((key) => position.offers.has(key));
}

/** Takes the topmost that can act, and at each further tap the one beneath it. */
function select(position: Position, { unit }: Choice, square: Square): Choice {
  const able = ableAt(position, square);
  const next = able[able.indexOf(unit ?? '') + 1];
  return next === undefined ? {} : { unit: next };
}

/** The mouse or the keyboard's cursor has come to a square. */
export function hover(position: Position, choice: Choice, square: Square | null): Choice {
  if (choice.isPinned) return choice;
  const isOffered = square !== null && offersAt(position, choice, square).length > 0;
  return { ...choice, aim: isOffered ? square : undefined };
}

/** An order goes only once it has been previewed: by hovering, or by a first tap. */
export function tap(position: Position, choice: Choice, square: Square | null): Outcome {
  if (square === null) return [{}];
  const [best, another] = offersAt(position, choice, square);
  if (!best) return [choice.armed ? { unit: choice.unit } : select(position, choice, square)];
  // A click on a friend may have been meant to select it.
  const isClear = !another && ableAt(position, square).length === 0;
  const isConfirmed = choice.aim === square && (choice.isPinned || isClear || choice.armed);
  return isConfirmed
    ? [{ unit: choice.unit }, best.order]
    : [{ ...choice, aim: square, isPinned: true }];
}

/** Previews at once when there is only one thing to aim at. */
export function arm(position: Position, { unit }: Choice, armed: Armed): Choice {
  const [only, another] = aimedOffers(position, { unit, armed });
  if (!only || another) return { unit, armed };
  return { unit, armed, aim: only.aim ?? position.entities.get(unit ?? '')?.at, isPinned: true };
}

export function back({ unit, armed, isPinned }: Choice): Choice {
  return armed || isPinned ? { unit } : {};
}

/** Those worth a visit before the turn is ended, in reading order. */
export function readyUnits(position: Position): EntityKey[] {
  const isReady = ({ reach, here }: Offers) =>
    reach.length > 3 || here.some(({ order }) => order.do !== 'wait');
  const squareOf = (key: EntityKey) => position.entities.get(key)?.at ?? 0;
  const layerOf = (key: EntityKey) => typeOf(position, key)?.layer ?? 0;
  const keys = [...position.offers].filter(([, offers]) => isReady(offers)).map(([key]) => key);
  return keys.sort((a, b) => layerOf(b) - layerOf(a) || squareOf(a) - squareOf(b));
}
