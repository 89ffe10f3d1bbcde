import { Headset, X } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { AccountMenu } from '../account/AccountMenu';
import type { LobbySession } from '../lobby/session';
import type { Me } from '../protocol';
import type { TableSession } from '../table/session';
import { describeTable } from '../table/title';
import { IconButton } from '../ui/IconButton';
import { UnreadMark } from '../ui/status';
import { closeTable, frontTable, linkTo, openTables } from './tabs';
import { frontWing, WINGS, WingTab } from './wings';

function TableTab({ session, front }: { session: TableSession; front: boolean }) {
  const tab = useRef<HTMLLIElement>(null);
  const { name } = describeTable(session);
  const news = session.chat.unread.value.length + session.knockers.value.length;

  useEffect(() => {
    if (!front) return;
    const reveal = () => tab.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
    reveal();
    addEventListener('resize', reveal);
    return () => removeEventListener('resize', reveal);
  }, [front]);

  return (
    <li ref={tab} class="tab">
      <a {...linkTo(session.id)} aria-current={front && 'page'}>
        <bdi class="clipped">{name}</bdi>
        {session.match.myTurn.value && <span class="turn-mark" role="img" aria-label="your turn" />}
        {!front && session.voice.conference.value && (
          <Headset size={14} role="img" aria-label="in voice" />
        )}
        {!front && <UnreadMark count={news} />}
      </a>
      <IconButton icon={X} label={`Close the tab ${name}`} onClick={() => closeTable(session)} />
    </li>
  );
}

export function TopBar({ me, lobby }: { me: Me; lobby: LobbySession }) {
  const front = frontTable.value;
  const inLobby = !front && !frontWing.value;
  return (
    <header class="top-bar">
      <img src="/favicon.svg" alt="" width={28} height={28} />
      <span class="wordmark roomy">Toybox</span>
      <nav class="grow" aria-label="Open tables">
        <ul>
          <li class="tab lobby-tab">
            <a {...linkTo(null)} aria-current={inLobby && 'page'}>
              Lobby
              {!inLobby && <UnreadMark count={lobby.chat.unread.value.length} />}
            </a>
          </li>
          {WINGS.map((wing) => (
            <WingTab key={wing.name} wing={wing} />
          ))}
          {openTables.value.map((session) => (
            <TableTab key={session.id} session={session} front={session === front} />
          ))}
        </ul>
      </nav>
      <AccountMenu me={me} />
    </header>
  );
}
