/** A battle in words, for its cards and for screen readers. */
import type { GameEvent } from '../../protocol';
import { expand, placeName } from './board/grid';
import type { AttackType, BattleEvent, Money, Offer, Square } from './items';
import { keysAt, type Position, sceneryAt, teamName, typeOf } from './position';

/** A small amount keeps a decimal, because full health may be as little as 10. */
export function rounded(amount: number): number {
  return Number(amount.toFixed(Math.abs(amount) < 10 ? 1 : 0));
}

/** Nothing at all is a loss, since a blow that does nothing must not look like healing. */
export function signed(amount: number): string {
  return `${amount > 0 ? '+' : '−'}${rounded(Math.abs(amount))}`;
}

/** `120 +30` */
export function amountOf(pool = 0, income = 0): string {
  return income ? `${pool} ${signed(income)}` : `${pool}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function rangeOf({ min, max }: Pick<AttackType, 'min' | 'max'>): string {
  return min === max ? `${max}` : `${min}–${max}`;
}

export function canPay(funds: Money, price: Money): boolean {
  return price.every((amount, at) => amount <= (funds[at] ?? 0));
}

/** What is expected to come of an offer, a sentence for each thing. */
export function forecastOf(position: Position, offer: Offer): string[] {
  const { hits = [], counter, dies, capture, order } = offer;
  const attacker = position.entities.get(order.unit);
  const lines = hits.map(({ target, damage, kills }) => {
    const entity = position.entities.get(target);
    const isOwn = damage > 0 && entity?.team === attacker?.team;
    const name = `${isOwn ? 'your own ' : ''}${typeOf(position, target)?.name ?? 'something'}`;
    if (damage < 0) return `Heals ${name} by ${rounded(-damage)}`;
    return kills ? `Destroys ${name}` : `Deals ${rounded(damage)} to ${name}`;
  });
  if (capture) lines.push(`${Math.min(...capture)} of ${capture[1]}`);
  if (counter) lines.push(`Takes ${rounded(counter)} back${dies ? ', and is destroyed' : ''}`);
  else if (hits.some(({ damage, kills }) => damage > 0 && !kills)) lines.push('No counterattack');
  return order.do === 'attack' && lines.length === 0 ? ['Hits nothing in sight'] : lines;
}

/** For what the log leaves out, and the frame therefore does not announce. */
export function narrate(position: Position, event: BattleEvent & GameEvent): string | undefined {
  if (event.prose) return event.logged ? undefined : event.prose;
  if (event.kind !== 'move') return undefined;
  const { team, type, at } = event.unit;
  const who = `${teamName(position, team)} ${position.types.get(type)?.name}`;
  const where = placeName(position.ground, event.path.at(-1) ?? at);
  return `${who} moves to ${where}`;
}

export function describeSquare(position: Position, square: Square): string {
  const things = keysAt(position, square).map((key) => {
    const { team = 0, health = 0, done, capture } = position.entities.get(key) ?? {};
    const type = typeOf(position, key);
    const facts = [
      `${teamName(position, team)} ${type?.name}`,
      type?.attackable && `health ${Math.ceil(health)}`,
      capture && `captured ${capture.points} of ${type?.toCapture}`,
      done && 'finished',
    ];
    return facts.filter(Boolean).join(', ');
  });
  const scenery = position.types.get(sceneryAt(position, square)[0] ?? -1)?.name;
  const isFogged = position.sight && !expand(position.sight.squares).has(square);
  const parts = [...things, scenery, isFogged && 'In fog', placeName(position.ground, square)];
  return parts.filter(Boolean).join('. ');
}
