/** Everything that a signed-in person sees. */
import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LabRoom } from '../lab/LabRoom';
import { Lobby } from '../lobby/Lobby';
import { LobbySession } from '../lobby/session';
import type { Me } from '../protocol';
import { describeSelection, describeTable } from '../table/title';
import { OnDemand } from '../ui/OnDemand';
import { address, labPage, ratingsPage } from './address';
import { ConnectionWarning } from './ConnectionWarning';
import { TopBar } from './TopBar';
import { frontTable, openTables, startTabs } from './tabs';
import { frontWing, WINGS, WingRoom } from './wings';

function showTitle(): () => void {
  const table = frontTable.value;
  const lobbyOrLab = labPage.value === null ? 'Lobby' : 'Playtest lab';
  const hall = ratingsPage.value === null ? lobbyOrLab : 'Ratings';
  const mode = frontWing.value?.name ?? hall;
  const myTurn = openTables.value.some(({ match }) => match.myTurn.value);
  const { name, owner } = table ? describeTable(table) : { name: mode, owner: undefined };
  const parts = [myTurn && '● Your turn', name, owner, table && describeSelection(table), 'Toybox'];
  document.title = parts.filter(Boolean).join(' · ');
  return () => {
    document.title = 'Toybox';
  };
}

export function Home({ me }: { me: Me }) {
  const [lobby] = useState(() => new LobbySession());
  useLayoutEffect(() => () => lobby.socket.close(), [lobby]);
  useLayoutEffect(() => startTabs(me.id), [me.id]);
  useSignalEffect(showTitle);

  const front = frontTable.value;
  const ratings = ratingsPage.value;
  const inLobby = !address.value && !frontWing.value && ratings === null;
  return (
    <div class="page">
      <TopBar me={me} lobby={lobby} />
      <ConnectionWarning lobby={lobby} />
      <main class="room">
        {inLobby && labPage.value === null && <Lobby lobby={lobby} me={me} />}
        {ratings !== null && (
          <OnDemand name="the ratings" load={() => import('../ratings/Ratings')}>
            {({ Ratings }) => <Ratings path={ratings} me={me} />}
          </OnDemand>
        )}
        <LabRoom />
        {WINGS.map((wing) => (
          <WingRoom key={wing.name} wing={wing} />
        ))}
        {openTables.value.map((session) => (
          <div key={session} class="room" hidden={session !== front}>
            <OnDemand name="the table" load={() => import('../table/Table')}>
              {({ Table }) => <Table session={session} active={session === front} />}
            </OnDemand>
          </div>
        ))}
      </main>
    </div>
  );
}
