import { SendHorizontal } from 'lucide-preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { IconButton } from '../ui/IconButton';
import type { Conversation } from './conversation';
import { Line } from './Line';
import { Scrollback } from './Scrollback';
import './chat.css';

interface ChatProps {
  chat: Conversation;
  /** Whether it is on screen, so that what arrives counts as read. */
  visible: boolean;
}

function Composer({ chat, visible, onSend }: ChatProps & { onSend(): void }) {
  const [problem, setProblem] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const summons = chat.summons.value;
  const answered = useRef(summons);

  useEffect(() => {
    if (!visible || answered.current === summons) return;
    answered.current = summons;
    input.current?.focus();
  }, [summons, visible]);

  async function send(event: Event) {
    event.preventDefault();
    onSend();
    setProblem((await chat.send())?.message);
  }

  function edit(text: string) {
    chat.draft.value = text;
    setProblem(undefined);
  }

  return (
    <form class="composer" onSubmit={send}>
      <Problem message={problem} />
      <input
        ref={input}
        class="field"
        aria-label="Message"
        placeholder="Chat, roll [2d6], or /help"
        autocomplete="off"
        enterkeyhint="send"
        value={chat.draft.value}
        onInput={(event) => edit(event.currentTarget.value)}
      />
      <IconButton type="submit" icon={SendHorizontal} label="Send" />
    </form>
  );
}

export function Chat({ chat, visible }: ChatProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const entries = chat.feed.lines.value;
  const lines = useMemo(
    () => entries.map((entry) => <Line key={entry.id} entry={entry} />),
    [entries],
  );

  useEffect(() => {
    if (visible) chat.markRead();
  }, [chat, visible, entries]);

  return (
    <div class="chat">
      <Scrollback
        feed={chat.feed}
        label="Chat"
        empty="All quiet. Say hello, or put dice in square brackets to roll them."
        scroller={scroller}
      >
        {lines}
      </Scrollback>
      <Composer chat={chat} visible={visible} onSend={() => scroller.current?.scrollTo(0, 0)} />
    </div>
  );
}
