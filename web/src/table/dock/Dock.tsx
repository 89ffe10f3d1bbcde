/** Chat, log and people under the table: side by side if there is room, or else one at a time. */
import { ChevronDown, ChevronUp, MessageCircle, ScrollText, Users } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Chat } from '../../chat/Chat';
import { Line } from '../../chat/Line';
import { IconButton } from '../../ui/IconButton';
import { UnreadMark } from '../../ui/status';
import { recall, remember } from '../../ui/storage';
import { useIsAsWideAs } from '../../ui/width';
import type { TableSession } from '../session';
import { Log } from './Log';
import { People } from './People';
import { Resizer } from './Resizer';
import './dock.css';

const ICONS = { Chat: MessageCircle, Log: ScrollText, People: Users };
type Panel = keyof typeof ICONS;

function useHeight(isWide: boolean): [number, (height: number) => void] {
  const usual = Math.round(innerHeight * (isWide ? 0.185 : 0.24));
  const [height, setHeight] = useState(() => Number(recall('localStorage', 'dock')) || usual);
  function resize(next: number) {
    setHeight(next);
    remember('localStorage', 'dock', next);
  }
  return [height, resize];
}

export function Dock({ session, active }: { session: TableSession; active: boolean }) {
  const { chat } = session;
  const wide = useIsAsWideAs(900);
  const isForReading = session.table.value?.engine === 'story';
  const [open, setOpen] = useState(wide.value && innerHeight >= 560 && !isForReading);
  const [chosen, setChosen] = useState<Panel>('Chat');
  const [height, resize] = useHeight(wide.value);
  const shows = (panel: Panel) => open && (wide.value || panel === chosen);
  const unread = shows('Chat') ? [] : chat.unread.value;
  const latest = unread.at(-1);

  function show(panel: Panel) {
    setChosen(panel);
    setOpen(true);
  }

  useLayoutEffect(() => {
    if (chat.summons.value > 0) show('Chat');
  }, [chat.summons.value]);

  return (
    <div class={wide.value ? 'dock wide' : 'dock'}>
      {open && <Resizer height={height} onResize={resize} />}
      <div class="dock-bar">
        <div class="dock-news" aria-live="polite">
          {latest && (
            <div key={latest.id} class="dock-peek">
              <Line entry={latest} />
            </div>
          )}
        </div>
        {(Object.entries(ICONS) as [Panel, typeof Users][]).map(([panel, Icon]) => (
          <button
            key={panel}
            type="button"
            class="dock-tab"
            aria-expanded={shows(panel)}
            onClick={() => (shows(panel) ? setOpen(false) : show(panel))}
          >
            <Icon size={15} />
            {panel}
            {panel === 'Chat' && <UnreadMark count={unread.length} />}
            {panel === 'People' && <span class="tag">{session.company.value.length}</span>}
          </button>
        ))}
        <IconButton
          icon={open ? ChevronDown : ChevronUp}
          label={open ? 'Hide the panels' : 'Show the panels'}
          onClick={() => setOpen(!open)}
        />
      </div>
      <div class="dock-panels" hidden={!open} style={{ height }}>
        <div hidden={!shows('Chat')}>
          <Chat chat={chat} visible={active && shows('Chat')} />
        </div>
        <div hidden={!shows('Log')}>{active && shows('Log') && <Log log={session.log} />}</div>
        <div hidden={!shows('People')}>
          <People session={session} />
        </div>
      </div>
    </div>
  );
}
