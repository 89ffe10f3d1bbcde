import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Composer } from './Composer';
import type { Conversation } from './conversation';
import { Line } from './Line';
import { Scrollback } from './Scrollback';
import './chat.css';

interface ChatProps {
  chat: Conversation;
  /** Whether it is on screen, so that what arrives counts as read. */
  visible: boolean;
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
