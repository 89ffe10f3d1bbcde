/** The fields for a game's own options. */
import { useId } from 'preact/hooks';
import type { Game, GameOption, MenuItem } from '../protocol';
import type { Fields } from '../ui/Form';
import { Checkbox, FieldRow, SelectField } from '../ui/fields';

function setsOptions({ options, menu }: MenuItem): boolean {
  return Boolean(options) || Boolean(menu?.some(setsOptions));
}

/** None for a game whose modes set them. */
export function optionsToAsk({ options = [], menu = [] }: Game): GameOption[] {
  return menu.some(setsOptions) ? [] : options;
}

function nameOf({ key }: GameOption): string {
  return `option-${key}`;
}

export function OptionField({ option }: { option: GameOption }) {
  const id = useId();
  const { label, choices, min, max } = option;
  const name = nameOf(option);
  if (choices) {
    const options = choices.map(String).map((value) => ({ value, label: value }));
    return (
      <SelectField label={label} name={name} options={options} initial={`${option.default}`} />
    );
  }
  if (typeof option.default !== 'number') {
    return <Checkbox label={label} name={name} initial={option.default === true} />;
  }
  return (
    <FieldRow id={id} label={label}>
      <input
        id={id}
        class="field"
        type="number"
        name={name}
        min={min}
        max={max}
        defaultValue={option.default}
        required
      />
    </FieldRow>
  );
}

function valueIn(field: Fields, option: GameOption) {
  const text = field(nameOf(option));
  if (option.choices) return option.choices.find((choice) => String(choice) === text);
  return typeof option.default === 'number' ? Number(text) : text !== '';
}

/** Only those that were changed. */
export function readOptions(field: Fields, options: GameOption[]): Record<string, unknown> {
  const changed = options.filter((option) => valueIn(field, option) !== option.default);
  return Object.fromEntries(changed.map((option) => [option.key, valueIn(field, option)]));
}
