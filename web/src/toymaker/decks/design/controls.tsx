/** The inspector's fields. Each shows a value that may change under it, and reports every edit. */
import type { LucideIcon } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { MM_PER_UNIT, tidy } from '../template';

interface AmountProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A number that may have a fraction. What is half typed stays until the focus leaves. */
export function Amount({ label, value, min, max, onChange }: AmountProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <label>
      <span class="label">{label}</span>
      <input
        class="field"
        type="number"
        step="any"
        min={min}
        max={max}
        value={typed ?? value}
        onBlur={() => setTyped(undefined)}
        onInput={({ currentTarget: input }) => {
          setTyped(input.value);
          if (input.value !== '' && input.validity.valid) onChange(input.valueAsNumber);
        }}
      />
    </label>
  );
}

export function inMillimetres(units: number): number {
  return Math.round(units * MM_PER_UNIT * 10) / 10;
}

/** Takes and gives table units, and shows millimetres. */
export function Length({ label, value, min, max, onChange }: AmountProps) {
  return (
    <Amount
      label={label}
      value={inMillimetres(value)}
      min={inMillimetres(min)}
      max={inMillimetres(max)}
      onChange={(millimetres) => onChange(tidy(millimetres / MM_PER_UNIT))}
    />
  );
}

interface PickerProps {
  label: string;
  value: string;
  /** Values with their labels. */
  options: readonly (readonly [string, string])[];
  onChange(value: string): void;
}

export function Picker({ label, value, options, onChange }: PickerProps) {
  const id = useId();
  return (
    <div class="picker">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="field"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface ColumnPickerProps {
  label: string;
  value: string | null | undefined;
  columns: readonly string[];
  /** What having no column means. */
  none: string;
  onChange(column: string | undefined): void;
}

export function ColumnPicker({ label, value, columns, none, onChange }: ColumnPickerProps) {
  const options = columns.map((column) => [column, column] as const);
  if (value && !columns.includes(value)) options.push([value, `${value} (not in the sheet)`]);
  return (
    <Picker
      label={label}
      value={value ?? ''}
      options={[['', none], ...options]}
      onChange={(column) => onChange(column || undefined)}
    />
  );
}

export function Toggle(props: { icon: LucideIcon; label: string; on: boolean; onClick(): void }) {
  const { on, ...button } = props;
  return <IconButton class="deck-toggle" aria-pressed={on} {...button} />;
}
