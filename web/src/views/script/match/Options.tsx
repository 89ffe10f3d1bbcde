/** The next match's options: the host sets them, and the others read them. */
import { useState } from 'preact/hooks';
import type { Choice, GameOption } from '../items';
import { useSitting } from '../sitting';
import { Stepper } from '../widgets/Stepper';

interface OptionProps {
  option: GameOption;
  set(value: Choice): Promise<unknown>;
}

/** Shows a change at once, and the server's value again when the last change has been answered. */
function useDraft<T>(set: OptionProps['set']) {
  const [draft, setDraft] = useState<{ value: T }>();
  async function change(value: T, sent?: Choice) {
    const mine = { value };
    setDraft(mine);
    if (sent === undefined) return;
    await set(sent);
    setDraft((latest) => (latest === mine ? undefined : latest));
  }
  return [draft?.value, change] as const;
}

function NumberOption({ option: { key, label, value, min, max }, set }: OptionProps) {
  const [text = String(value), change] = useDraft<string>(set);
  const onText = (next: string, isFinal: boolean) =>
    change(next, isFinal ? Number(next) : undefined);
  return <Stepper label={label} control={key} text={text} min={min} max={max} onText={onText} />;
}

function SwitchOption({ option: { label, value }, set }: OptionProps) {
  const [isOn = Boolean(value), change] = useDraft<boolean>(set);
  return (
    <label>
      <bdi>{label}</bdi>
      <input
        type="checkbox"
        class="script-switch"
        checked={isOn}
        onChange={() => change(!isOn, !isOn)}
      />
    </label>
  );
}

function ChoiceOption({ option: { label, value, choices = [] }, set }: OptionProps) {
  const [chosen = value, change] = useDraft<Choice | undefined>(set);
  return (
    <label>
      <bdi>{label}</bdi>
      <select
        class="field"
        value={String(chosen)}
        onChange={({ currentTarget: { selectedIndex } }) =>
          change(choices[selectedIndex], choices[selectedIndex])
        }
      >
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </label>
  );
}

function FixedOption({ option: { label, value = false } }: OptionProps) {
  return (
    <p>
      <bdi>{label}</bdi> <b>{typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value}</b>
    </p>
  );
}

function controlFor({ choices, value }: GameOption) {
  if (choices) return ChoiceOption;
  return typeof value === 'number' ? NumberOption : SwitchOption;
}

export function Options() {
  const { game, frame, link } = useSitting();
  const { options = [] } = game.value;
  if (options.length === 0) return null;
  return (
    <fieldset class="script-options" aria-label="Options">
      {options.map((option) => {
        const Option = frame.hosting.value ? controlFor(option) : FixedOption;
        const set = (value: Choice) => link.act({ verb: 'option', key: option.key, value });
        return <Option key={option.key} option={option} set={set} />;
      })}
    </fieldset>
  );
}
