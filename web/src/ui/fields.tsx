/** Labelled form fields. They keep their own values, which Form reads by name. */
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './form.css';

interface TextFieldProps {
  label: string;
  name: string;
  hint?: string;
  initial?: string;
  placeholder?: string;
  secret?: boolean;
  optional?: boolean;
  /** Takes the focus when it appears. */
  focused?: boolean;
  autocomplete?: 'username' | 'current-password' | 'new-password' | 'nickname';
  /** Goes beside the input: a button, say. */
  children?: ComponentChildren;
}

interface FieldRowProps {
  /** The input's id. The hint's is this and `-hint`. */
  id: string;
  label: string;
  hint?: string;
  children: ComponentChildren;
}

/** An input and whatever goes beside it, between a label and a hint. */
export function FieldRow({ id, label, hint, children }: FieldRowProps) {
  return (
    <div>
      <label class="label" for={id}>
        {label}
      </label>
      <div class="row">{children}</div>
      {hint && (
        <p id={`${id}-hint`} class="hint field-hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField(props: TextFieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (props.focused) input.current?.focus();
  }, [props.focused]);

  return (
    <FieldRow id={id} label={props.label} hint={props.hint}>
      <input
        ref={input}
        id={id}
        class="field"
        name={props.name}
        type={(props.secret ? 'password' : 'text') as 'text'}
        defaultValue={props.initial}
        placeholder={props.placeholder}
        required={!props.optional}
        autocomplete={props.autocomplete ?? 'off'}
        autocapitalize={props.name === 'passphrase' ? 'none' : undefined}
        spellcheck={false}
        aria-describedby={props.hint && `${id}-hint`}
      />
      {props.children}
    </FieldRow>
  );
}

interface SelectFieldProps {
  label: string;
  name: string;
  hint?: string;
  options: { value: string; label: string }[];
  initial: string;
}

export function SelectField({ label, name, hint, options, initial }: SelectFieldProps) {
  const id = useId();
  const [value, setValue] = useState(initial);
  return (
    <FieldRow id={id} label={label} hint={hint}>
      <select
        id={id}
        class="field"
        name={name}
        value={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => setValue(event.currentTarget.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </FieldRow>
  );
}

export function Checkbox(props: { label: string; name: string; initial: boolean }) {
  return (
    <label class="checkbox">
      <input type="checkbox" name={props.name} defaultChecked={props.initial} />
      {props.label}
    </label>
  );
}

export interface Choice {
  label: string;
  icon?: LucideIcon;
  about?: string;
}

interface ChoicesProps {
  label: string;
  name: string;
  /** By value. */
  choices: Record<string, Choice>;
  initial: string | undefined;
  /** `tiles` has room for descriptions; `inline` puts a compact switch beside its label. */
  look: 'tiles' | 'inline';
}

export function Choices({ label, name, choices, initial, look }: ChoicesProps) {
  const id = useId();
  return (
    <div class={`choices ${look}`} role="radiogroup" aria-labelledby={id}>
      <span id={id} class="label">
        {label}
      </span>
      <div class="choice-list">
        {Object.entries(choices).map(([value, choice]) => (
          <label key={value} class="choice">
            <input type="radio" name={name} value={value} defaultChecked={value === initial} />
            <span class="choice-label">
              {choice.icon && <choice.icon size={16} />}
              {choice.label}
            </span>
            {choice.about && <span class="hint">{choice.about}</span>}
          </label>
        ))}
      </div>
    </div>
  );
}
