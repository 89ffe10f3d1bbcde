/** Small labelled fields whose values are kept elsewhere. */
import type { ComponentChildren } from 'preact';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="look-field">
      <span class="label">{label}</span>
      {children}
    </label>
  );
}

export function Words(props: FieldProps<string> & { placeholder?: string; maxLength?: number }) {
  const { label, onChange, ...rest } = props;
  return (
    <Labelled label={label}>
      <input class="field" {...rest} onInput={(event) => onChange(event.currentTarget.value)} />
    </Labelled>
  );
}

export function Select<Value extends string>(
  props: FieldProps<Value> & { options: Record<Value, string> },
) {
  return (
    <Labelled label={props.label}>
      <select
        class="field"
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {Object.entries<string>(props.options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export function Colour({ label, value, onChange }: FieldProps<string>) {
  return (
    <Labelled label={label}>
      <input
        class="field"
        type="color"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Labelled>
  );
}

export function Tick({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
