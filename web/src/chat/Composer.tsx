/** The chat's input: a combobox that completes slash commands. */
import { SendHorizontal } from 'lucide-preact';
import type { RefObject } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { IconButton } from '../ui/IconButton';
import { type Completion, completionsFor, findCommand, parseCommand } from './commands';
import type { Conversation } from './conversation';

interface CompletionsProps {
  id: string;
  completions: Completion[];
  /** The index of the one that the arrows have reached, or -1. */
  marked: number;
  onChoose(completion: Completion): void;
}

function Completions({ id, completions, marked, onChoose }: CompletionsProps) {
  useLayoutEffect(() => {
    document.getElementById(`${id}-${Math.max(marked, 0)}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, marked, completions[0]?.line]);

  return (
    <div
      id={id}
      class="completions"
      role="listbox"
      aria-label="Completions"
      tabIndex={-1}
      hidden={completions.length === 0}
      // The focus stays in the input, and with it a phone's keyboard.
      onMouseDown={(event) => event.preventDefault()}
    >
      {completions.map((completion, index) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the input takes the keys
        <div
          key={index}
          id={`${id}-${index}`}
          class="completion"
          role="option"
          tabIndex={-1}
          aria-selected={index === marked}
          onClick={() => onChoose(completion)}
        >
          <b dir="auto">{completion.label}</b> <bdi class="hint">{completion.about}</bdi>
        </div>
      ))}
    </div>
  );
}

/** Focuses the input when it is summoned. Returns the function that gives the focus back. */
function useSummons(input: RefObject<HTMLInputElement>, summons: number, visible: boolean) {
  const answered = useRef(summons);
  const cameFrom = useRef<Element | null>(null);

  useLayoutEffect(() => {
    if (!visible || answered.current === summons) return;
    answered.current = summons;
    cameFrom.current = document.activeElement;
    input.current?.focus();
  }, [summons, visible]);

  return () => {
    input.current?.blur();
    if (cameFrom.current instanceof HTMLElement) cameFrom.current.focus();
    cameFrom.current = null;
  };
}

interface ComposerProps {
  chat: Conversation;
  visible: boolean;
  onSend(): void;
}

export function Composer({ chat, visible, onSend }: ComposerProps) {
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [offering, setOffering] = useState(false);
  const [marked, setMarked] = useState(-1);
  const leave = useSummons(input, chat.summons.value, visible);

  const draft = chat.draft.value;
  const typed = parseCommand(draft);
  const command = typed ? findCommand(chat.commands(), typed.name) : undefined;
  const completions = typed && offering ? completionsFor(chat.commands(), draft) : [];
  useEffect(() => command?.prepare?.(), [command?.name]);

  function edit(text: string) {
    chat.draft.value = text;
    setProblem(undefined);
    setOffering(true);
    setMarked(-1);
  }

  async function send(event: Event) {
    event.preventDefault();
    setOffering(false);
    onSend();
    setProblem(await chat.send());
  }

  /** Returns whether the list had a use for the key. */
  function steer({ key, shiftKey }: KeyboardEvent): boolean {
    const chosen = completions[key === 'Tab' ? Math.max(marked, 0) : marked];
    if (key === 'ArrowDown') setMarked((marked + 1) % completions.length);
    else if (key === 'ArrowUp') setMarked((marked > 0 ? marked : completions.length) - 1);
    else if (key === 'Escape') setOffering(false);
    else if (chosen && !shiftKey && (key === 'Tab' || key === 'Enter')) edit(chosen.line);
    else return false;
    return true;
  }

  function press(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (completions.length > 0) {
      if (steer(event)) event.preventDefault();
    } else if (event.key === 'ArrowDown') edit(draft);
    else if (event.key === 'Escape') leave();
  }

  return (
    <form class="composer" onSubmit={send}>
      <Completions
        id={listId}
        completions={completions}
        marked={marked}
        onChoose={({ line }) => edit(line)}
      />
      <Problem message={problem} />
      <input
        ref={input}
        class="field"
        role="combobox"
        aria-label="Message"
        aria-autocomplete="list"
        aria-controls={listId}
        aria-expanded={completions.length > 0}
        aria-activedescendant={completions[marked] && `${listId}-${marked}`}
        placeholder="Chat, roll [2d6], or / for commands"
        autocomplete="off"
        enterkeyhint="send"
        value={draft}
        onInput={(event) => edit(event.currentTarget.value)}
        onKeyDown={press}
        onFocus={() => setOffering(true)}
        onBlur={() => setOffering(false)}
      />
      <IconButton type="submit" icon={SendHorizontal} label="Send" />
    </form>
  );
}
