import type { TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface CellEditorProps {
  label: string;
  initial: string;
  /** Null cancels. `key` is what ended it, unless that was a click elsewhere. */
  onDone(text: string | null, key?: string): void;
}

/** Enter or Tab keeps what was typed, Escape drops it, and Shift+Enter starts a line. */
export function CellEditor({ label, initial, onDone }: CellEditorProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  const done = useRef(false);

  function finish(text: string | null, key?: string) {
    if (done.current) return;
    done.current = true;
    onDone(text, key);
  }

  useLayoutEffect(() => {
    const field = area.current;
    field?.focus();
    field?.setSelectionRange(initial.length, initial.length);
  }, []);

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTextAreaElement>) {
    event.stopPropagation();
    const { key, shiftKey, isComposing, currentTarget } = event;
    const ends = key === 'Escape' || key === 'Tab' || (key === 'Enter' && !shiftKey);
    if (!ends || isComposing) return;
    event.preventDefault();
    finish(key === 'Escape' ? null : currentTarget.value, shiftKey ? `Shift+${key}` : key);
  }

  return (
    <textarea
      ref={area}
      class="field cell-editor"
      aria-label={label}
      dir="auto"
      rows={initial.length > 30 || initial.includes('\n') ? 4 : 1}
      defaultValue={initial}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.currentTarget.value)}
    />
  );
}
