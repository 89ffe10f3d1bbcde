/** The ready-made form for a move: a field for each argument, holding what is still legal. */
import type { Fields } from './fields';
import type { Choice, InputWidget, ListWidget, NumberWidget, Offer, ValueSet } from './items';
import { rowsAfter } from './offers';

export type Control = ListWidget | NumberWidget | InputWidget;
type Parameter = NonNullable<Offer['args']>[number];

/** `high_bid` gives `High bid`. */
export function wordsFor(name: string): string {
  const words = name.replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function labelOf(value: Choice): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return String(value);
}

function valuesIn(set: ValueSet): Choice[] {
  if ('values' in set) return set.values;
  if ('from' in set) return set.from;
  return 'min' in set ? [set.min, set.max] : [];
}

function controlFor(field: string, { name, kind }: Parameter, sets: ValueSet[]): Control {
  const named = { field, label: wordsFor(name) };
  const [first] = sets;
  if (kind === 'text') {
    return { ...named, type: 'input', length: first && 'length' in first ? first.length : 200 };
  }
  const several = kind === 'several';
  const values = several && first ? valuesIn(first) : [...new Set(sets.flatMap(valuesIn))];
  if (kind === 'number') {
    const numbers = values.map(Number);
    return { ...named, type: 'number', min: Math.min(...numbers), max: Math.max(...numbers) };
  }
  const items = values.map((value) => ({ value, label: labelOf(value) }));
  return { ...named, type: 'list', items, several, row: true };
}

export function formFor(offer: Offer, fields: Fields): { controls: Control[]; args: unknown[] } {
  const controls: Control[] = [];
  const args: unknown[] = [];
  let rows = offer.legal;
  for (const [at, parameter] of (offer.args ?? []).entries()) {
    const sets = rows.flatMap((row) => row[at] ?? []);
    const control = controlFor(`${offer.name}\n${parameter.name}`, parameter, sets);
    controls.push(control);
    args.push(fields.value(control));
    // While an argument is unchosen, the later ones offer all that they ever might.
    const narrowed = rowsAfter(offer, args);
    if (narrowed.length > 0) rows = narrowed;
  }
  return { controls, args };
}
