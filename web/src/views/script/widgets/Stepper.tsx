import { Minus, Plus } from 'lucide-preact';
import { useId } from 'preact/hooks';
import { clamp } from '../fields';

interface StepperProps {
  label: string;
  /** Names it for keeping the focus. */
  control: string;
  text: string;
  min?: number;
  max?: number;
  /** `isFinal` unless it is still being typed. */
  onText(text: string, isFinal: boolean): void;
  onEnter?(input: HTMLElement): void;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** A whole number, to type or to step through. */
export function Stepper({ label, control, text, min, max, onText, onEnter }: StepperProps) {
  const id = useId();
  const value = Math.round(Number(text)) || 0;
  const stepped = (by: number) => clamp(value + by, { min, max });
  const step = (by: number) => onText(String(stepped(by)), true);
  const digits = Math.max(2, text.length, String(max ?? 100).length);

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const by = STEPS[event.key];
    if (event.key === 'Enter') onEnter?.(event.currentTarget);
    if (!by) return;
    event.preventDefault();
    step(by);
  }

  function stepButton(by: number, word: string, Icon: typeof Plus) {
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${word}: ${label}`}
        aria-disabled={stepped(by) === value}
        onClick={() => step(by)}
      >
        <Icon size={18} />
      </button>
    );
  }

  return (
    <div class="script-control">
      <label for={id} dir="auto">
        {label}
      </label>
      <div class="script-stepper" style={{ '--digits': digits }}>
        {stepButton(-1, 'Less', Minus)}
        <input
          id={id}
          type="text"
          role="spinbutton"
          inputMode={min !== undefined && min >= 0 ? 'numeric' : 'text'}
          autocomplete="off"
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-invalid={String(stepped(0)) !== text.trim()}
          data-control={control}
          value={text}
          onInput={(event) => onText(event.currentTarget.value, false)}
          onChange={() => step(0)}
          onKeyDown={press}
        />
        {stepButton(1, 'More', Plus)}
      </div>
    </div>
  );
}
