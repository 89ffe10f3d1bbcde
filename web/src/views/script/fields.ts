/** Half-made choices, which outlive the screens that come and go around them. */
import { signal } from '@preact/signals';
import type { Choice, DiceWidget, InputWidget, ListWidget, NumberWidget, Widget } from './items';

export type Picker = ListWidget | (DiceWidget & { field: string });
export type Field = Picker | NumberWidget | InputWidget;
export type Value = Choice | Choice[] | null;

interface Draft {
  /** What the field started from. A draft is void once that has changed. */
  basis: string;
  /** As typed, or the keys of what is picked. */
  entry: string | string[];
  /** A number's bounds when it was typed. */
  bounds: string;
}

export function isField(widget: Widget): widget is Field {
  return 'field' in widget && widget.field !== undefined;
}

function basisOf(field: Field): string {
  return JSON.stringify([field.type, field.value, field.type === 'dice' && field.rolled]);
}

function boundsOf(field: Field): string {
  return field.type === 'number' ? `${field.min} ${field.max}` : '';
}

export function clamp(value: number, { min = -Infinity, max = Infinity }: Partial<NumberWidget>) {
  return Math.max(min, Math.min(max, value));
}

function choicesOf(picker: Picker): Choice[] {
  if (picker.type === 'dice') return (picker.dice ?? []).map((_, at) => at + 1);
  return (picker.items ?? []).map(({ value }) => value);
}

/** Names that tell equal things apart, by counting them. */
export function numbered(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return `${name}#${count}`;
  });
}

function keysOf(choices: readonly Choice[]): string[] {
  return numbered(choices.map((choice) => JSON.stringify(choice)));
}

function takesSeveral(picker: Picker): boolean {
  return picker.type === 'dice' || Boolean(picker.several);
}

export class Fields {
  private readonly drafts = signal<ReadonlyMap<string, Draft>>(new Map());

  /** What a button would send. Null while there is nothing to send. */
  value(field: Field): Value {
    if (field.type === 'input') return this.text(field);
    if (field.type === 'number') {
      const text = this.text(field).trim();
      return /^-?\d+$/.test(text) ? Number(text) : null;
    }
    const picked = this.picked(field);
    const choices = choicesOf(field).filter((_, at) => picked[at]);
    return takesSeveral(field) ? choices : (choices[0] ?? null);
  }

  /** A number that new bounds have overtaken moves with them. */
  text(field: NumberWidget | InputWidget): string {
    const draft = this.draft(field);
    if (field.type === 'input') return String(draft?.entry ?? field.value ?? '');
    if (draft?.bounds === boundsOf(field)) return String(draft.entry);
    return String(clamp(Number(draft?.entry ?? field.value ?? field.min) || 0, field));
  }

  /** For each of its choices, whether it is selected. */
  picked(picker: Picker): boolean[] {
    const keys = new Set(this.draft(picker)?.entry ?? keysOf([picker.value ?? []].flat()));
    return keysOf(choicesOf(picker)).map((key) => keys.has(key));
  }

  toggle(picker: Picker, index: number): void {
    const picked = this.picked(picker);
    const stays = (at: number) =>
      takesSeveral(picker) ? picked[at] !== (at === index) : at === index;
    const keys = keysOf(choicesOf(picker)).filter((_, at) => stays(at));
    this.enter(picker, keys);
  }

  enter(field: Field, entry: Draft['entry']): void {
    const draft = { entry, basis: basisOf(field), bounds: boundsOf(field) };
    this.drafts.value = new Map(this.drafts.value).set(field.field, draft);
  }

  /** Drops the drafts that this screen has made void, lest an old basis should come round again. */
  follow(fields: readonly Field[]): void {
    this.forget(fields.filter((field) => !this.draft(field)).map(({ field }) => field));
  }

  /** Without names, all of them. */
  forget(names?: readonly string[]): void {
    this.drafts.value = new Map(
      [...this.drafts.value].filter(([name]) => names?.includes(name) === false),
    );
  }

  private draft(field: Field): Draft | undefined {
    const draft = this.drafts.value.get(field.field);
    return draft?.basis === basisOf(field) ? draft : undefined;
  }
}
