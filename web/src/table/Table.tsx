/** The frame around an engine's view. */
import { CloudOff } from 'lucide-preact';
import { useCallback } from 'preact/hooks';
import type { TableInfo } from '../protocol';
import { Doorway } from '../ui/Doorway';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';
import { loadView } from '../views';
import { Dock } from './dock/Dock';
import { Header } from './Header';
import { Knocks, WatchingNotice } from './Notices';
import { AtTheDoor, TurnedAway } from './Outside';
import type { TableSession } from './session';
import { useUndoKeys } from './undo';
import './table.css';

interface TableProps {
  session: TableSession;
  /** Whether its tab is in front. */
  active: boolean;
}

function SettingUp() {
  return (
    <div class="doorway felt">
      <Loading>Setting the table…</Loading>
    </div>
  );
}

function EngineView({ session, active, engine }: TableProps & { engine: string }) {
  const { value: View, problem } = useFetched(() => loadView(engine), engine);
  const onSelection = useCallback(
    (count: number) => {
      session.selected.value = count;
    },
    [session],
  );

  if (View) return <View link={session.link} active={active} onSelection={onSelection} />;
  if (!problem) return <SettingUp />;
  return (
    <Doorway title="The game did not load" icon={CloudOff}>
      <p>The connection dropped, or Toybox has been updated. Your seat is safe.</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Doorway>
  );
}

function Frame({ session, active, table }: TableProps & { table: TableInfo }) {
  useUndoKeys(session, active && session.seat.value !== null);
  return (
    <>
      <Header session={session} table={table} />
      <WatchingNotice session={session} />
      <div class="table-stage">
        <div class="table-view">
          <EngineView session={session} active={active} engine={table.engine} />
        </div>
        <Knocks session={session} />
      </div>
      <Dock session={session} active={active} />
    </>
  );
}

export function Table({ session, active }: TableProps) {
  const bye = session.socket.ended.value;
  const table = session.table.value;
  if (bye) return <TurnedAway session={session} bye={bye} />;
  if (session.waiting.value) return <AtTheDoor session={session} />;
  return table ? <Frame session={session} active={active} table={table} /> : <SettingUp />;
}
