/** The input for one number, text, choice or flag. A change is written as soon as it is sound. */
import { useId, useState } from 'preact/hooks';
import type { Schema } from '../../schemas';
import { asFlag, asText, type Json, sameName } from '../files/values';
import { useSheet } from './context';
import { addressOf, resetAt, type Spot, setAt, shownValue } from './spot';
import { choiceIn, spoken } from './words';

interface ControlProps {
  spot: Spot;
  /** Its id, where a label names it; else its own name. */
  id?: string;
  label?: string;
  hintId?: string;
}

function useWriter(spot: Spot) {
  const { history } = useSheet();
  return {
    set: (value: Json, isTyped = false) =>
      history.edit((root) => setAt(root, spot, value), isTyped ? addressOf(spot) : undefined),
    reset() {
      const isListed = typeof spot.key === 'number';
      if (spot.own !== undefined && !isListed) history.edit((root) => resetAt(root, spot));
    },
  };
}

function naming({ id, label, hintId }: ControlProps) {
  return { id, 'aria-label': label, 'aria-describedby': hintId };
}

function isNumeric({ type }: Schema): boolean {
  return type === 'number' || type === 'integer';
}

/** A comma will do for the point. */
function numberFrom(typed: string): number {
  return /^\s*[-+]?(\d+[.,]?\d*|[.,]\d+)\s*$/.test(typed) && !/^\s*-?[1-9]\d*,\d{3}\s*$/.test(typed)
    ? Number(typed.replace(',', '.'))
    : Number.NaN;
}

function faultIn(typed: string, schema: Schema): string | undefined {
  if (!isNumeric(schema) || !typed.trim()) return undefined;
  const { type, minimum = -Infinity, maximum = Infinity } = schema;
  const number = numberFrom(typed);
  if (Number.isNaN(number)) return 'Give a number, without separators.';
  if (type === 'integer' && !Number.isInteger(number)) return 'Give a whole number.';
  if (number < minimum) return `The least is ${minimum.toLocaleString()}.`;
  return number > maximum ? `The most is ${maximum.toLocaleString()}.` : undefined;
}

function Typed(props: ControlProps) {
  const { spot } = props;
  const { schema } = spot;
  const { set, reset } = useWriter(spot);
  const { names } = useSheet();
  const listId = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? asText(shownValue(spot));
  const fault = faultIn(text, schema);
  const suggestions = [...(schema.examples ?? []), ...names(schema['x-names'])];

  function type({ currentTarget: { value } }: { currentTarget: { value: string } }) {
    setTyped(value);
    if (value.trim() && !faultIn(value, schema))
      set(isNumeric(schema) ? numberFrom(value) : value, true);
  }

  function leave() {
    if (typed?.trim() === '') reset();
    setTyped(null);
  }

  const shared = {
    ...naming(props),
    class: 'field',
    value: text,
    placeholder: asText(schema.default as Json),
    onInput: type,
    onBlur: leave,
  };
  if (/^(Description|Summary|Text|about)$/.test(String(spot.key))) {
    return <textarea {...shared} rows={2} />;
  }
  return (
    <>
      <input
        {...shared}
        inputMode={isNumeric(schema) && (schema.minimum ?? -1) >= 0 ? 'decimal' : undefined}
        list={suggestions.length > 0 ? listId : undefined}
        autocomplete="off"
        aria-invalid={fault !== undefined}
      />
      <Suggestions id={listId} names={suggestions} />
      {fault && (
        <span class="sheet-fault" role="alert">
          {fault}
        </span>
      )}
    </>
  );
}

export function Suggestions({ id, names }: { id: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <datalist id={id}>
      {names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

function Chosen(props: ControlProps) {
  const { schema } = props.spot;
  const { set, reset } = useWriter(props.spot);
  const { names } = useSheet();
  const written = asText(shownValue(props.spot) ?? (schema.default as Json));
  const choices = schema.enum?.map(String) ?? names(schema['x-names']);
  const value = choiceIn(schema, written) ?? choices.find((name) => sameName(name, written));
  return (
    <select
      {...naming(props)}
      class="field"
      value={value ?? written}
      onChange={({ currentTarget }) => (currentTarget.value ? set(currentTarget.value) : reset())}
    >
      {value === undefined && <option value={written}>{written && `${written} (unknown)`}</option>}
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {schema.enum ? spoken(choice) : choice}
        </option>
      ))}
    </select>
  );
}

function Flag(props: ControlProps) {
  const { set } = useWriter(props.spot);
  return (
    <input
      {...naming(props)}
      type="checkbox"
      checked={asFlag(shownValue(props.spot) ?? (props.spot.schema.default as Json))}
      onChange={({ currentTarget }) => set(currentTarget.checked)}
    />
  );
}

export function Control(props: ControlProps) {
  const { schema } = props.spot;
  if (schema.type === 'boolean') return <Flag {...props} />;
  const isChosen = schema.enum || /^(type|tag|profile|level)$/.test(schema['x-names'] ?? '');
  return isChosen ? <Chosen {...props} /> : <Typed {...props} />;
}
