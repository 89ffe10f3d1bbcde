/** The field in which words are typed straight onto the table. */
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LETTER_SHARE, LETTER_WEIGHT, wordsWidth } from '../draw/inks';
import type { Point } from '../geometry';
import { writeWords } from '../tools/strokes';
import type { PartProps } from './part';

const MOST_LETTERS = 200;
/** Smaller letters are hard to type with, and make iOS zoom the page. */
const LEAST_PIXELS = 20;

function Field({ table, pointers, at }: PartProps & { at: Point }) {
  const { tools, viewport } = table;
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const words = {
    kind: 'words',
    at,
    text: text.trim(),
    colour: tools.ink.value,
    height: tools.width,
  } as const;
  const unsent = useRef<typeof words | null>(null);
  unsent.current = words;

  // However the field goes, by another click or another tool, what is in it is written.
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    return () => {
      const last = unsent.current;
      if (last?.text) writeWords(table, last, wordsWidth(last.text, last.height));
    };
  }, []);

  function onKeyDown({ key, isComposing }: KeyboardEvent) {
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    if (key === 'Escape') unsent.current = null;
    tools.typingAt.value = null;
    pointers.surface.takeFocus();
  }

  const { x, y } = viewport.toCanvas(at);
  const height = Math.max(words.height * viewport.zoom.value, LEAST_PIXELS);
  return (
    <input
      ref={field}
      class="table-typing"
      aria-label="Words to write on the table"
      maxLength={MOST_LETTERS}
      enterkeyhint="done"
      value={text}
      style={{
        left: `${x}px`,
        top: `${y}px`,
        width: `${wordsWidth(text, height) + height}px`,
        color: words.colour,
        font: `${LETTER_WEIGHT} ${height * LETTER_SHARE}px system-ui, sans-serif`,
      }}
      onInput={(event) => setText(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

export function Typing(props: PartProps) {
  const at = props.table.tools.typingAt.value;
  return at && <Field key={`${at.x} ${at.y}`} at={at} {...props} />;
}
