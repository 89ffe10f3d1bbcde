/** The small dialogs that set a label, or a counter's number. */
import type { InputHTMLAttributes } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import type { TableProps } from './part';

const LONGEST_LABEL = 60;
/** A whole number within a counter's range, or the start of one. */
const PARTIAL_NUMBER = /^-?\d{0,9}$/;

interface PieceDialogProps extends TableProps {
  items: string[];
  onClose(): void;
}

interface PromptProps {
  title: string;
  first: string;
  field: InputHTMLAttributes<HTMLInputElement>;
  allows?(text: string): boolean;
  onSubmit(text: string): void;
  onClose(): void;
}

function Prompt({ title, first, field, allows, onSubmit, onClose }: PromptProps) {
  const [text, setText] = useState(first);

  function submit(event: Event) {
    event.preventDefault();
    onClose();
    onSubmit(text);
  }

  function onInput({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (allows && !allows(input.value)) input.value = text;
    else setText(input.value);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="row" onSubmit={submit}>
        <input
          class="field grow"
          value={text}
          onFocus={(event) => event.currentTarget.select()}
          onInput={onInput}
          {...field}
        />
        <button type="submit" class="button primary">
          Set
        </button>
      </form>
    </Dialog>
  );
}

export function LabelDialog({ table, items, onClose }: PieceDialogProps) {
  return (
    <Prompt
      title="Label"
      first={table.scene.peek().byKey.get(items[0] ?? '')?.item.label ?? ''}
      field={{
        'aria-label': 'Text of the label',
        placeholder: 'No label',
        maxLength: LONGEST_LABEL,
      }}
      onSubmit={(text) => void table.link.act({ verb: 'label', items, text: text.trim() })}
      onClose={onClose}
    />
  );
}

export function CountDialog({ table, items, onClose }: PieceDialogProps) {
  const counter = table.scene.peek().byKey.get(items[0] ?? '')?.item;
  return (
    <Prompt
      title="Set the counter"
      first={String((counter?.kind === 'counter' && counter.number) || 0)}
      field={{ 'aria-label': 'Number', required: true, pattern: '-?\\d+', title: 'A whole number' }}
      allows={(text) => PARTIAL_NUMBER.test(text)}
      onSubmit={(text) => void table.link.act({ verb: 'count', items, to: Number(text) })}
      onClose={onClose}
    />
  );
}
