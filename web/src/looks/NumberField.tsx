import { useState } from 'preact/hooks';

interface NumberFieldProps {
  label: string;
  /** For screen readers, where several fields share a label. */
  name?: string;
  value: number | undefined;
  min: number;
  max: number;
  optional?: boolean;
  placeholder?: string;
  /** Gets only whole numbers within the range, or nothing when the field is optional and empty. */
  onChange(value: number | undefined): void;
}

/** A whole number. Half-typed text stays in the field, where the form's own check finds it. */
export function NumberField({ label, name, value, onChange, ...rules }: NumberFieldProps) {
  const [typed, setTyped] = useState<{ text: string; meant: number | undefined }>();

  function onInput({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const number = input.value === '' ? undefined : input.valueAsNumber;
    const { valid } = input.validity;
    setTyped({ text: input.value, meant: valid ? number : value });
    if (valid) onChange(number);
  }

  return (
    <label class="look-field">
      <span class="label">{label}</span>
      <input
        class="field"
        type="number"
        aria-label={name}
        min={rules.min}
        max={rules.max}
        placeholder={rules.placeholder}
        required={!rules.optional}
        value={typed && typed.meant === value ? typed.text : (value ?? '')}
        onInput={onInput}
      />
    </label>
  );
}
