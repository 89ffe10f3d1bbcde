/** Reading what the server says is legal. */
import type { Choice, Offer, ValueSet } from './items';

function isDrawnFrom(chosen: readonly unknown[], from: readonly Choice[]): boolean {
  const left: unknown[] = [...from];
  return chosen.every((choice) => left.includes(choice) && left.splice(left.indexOf(choice), 1));
}

function isBetween(value: unknown, { min, max }: { min: number; max: number }): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function holds(set: ValueSet, value: unknown): boolean {
  if ('values' in set) return set.values.some((legal) => legal === value);
  if ('from' in set) {
    return Array.isArray(value) && isBetween(value.length, set) && isDrawnFrom(value, set.from);
  }
  if ('min' in set) return isBetween(value, set);
  return typeof value === 'string' && value.trim() !== '' && [...value].length <= set.length;
}

/** The rows that allow these first arguments. */
export function rowsAfter(offer: Offer, args: readonly unknown[]): ValueSet[][] {
  return offer.legal.filter((row) => args.every((arg, at) => row[at] && holds(row[at], arg)));
}

export function isLegal(offers: readonly Offer[], move: string, args: readonly unknown[]): boolean {
  const offer = offers.find(({ name }) => name === move);
  return offer ? rowsAfter(offer, args).some((row) => row.length === args.length) : false;
}
