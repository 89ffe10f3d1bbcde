/** The frame around an engine's view. */
import { CloudOff } from 'lucide-preact';
import { useCallback, useMemo } from 'preact/hooks';
import type { TableInfo } from '../protocol';
import { Doorway } from '../ui/Doorway';
import { useFetched } from '../ui/fetched';
import { Loading } from '../ui/status';
import { loadView } from '../views';
import { FrameContext } from '../views/view';
import { Console } from './console/Console';
import { Dock } from './dock/Dock';
import { frameOf } from './frame';
import { Header } from './Header';
import { Announcements, Knocks, Standing } from './Notices';
import { AtTheDoor, TurnedAway } from './Outside';
import type { TableSession } from './session';
import { Timeline } from './Timeline';
import { useShortcuts } from './tools';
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
  const frame = useMemo(() => frameOf(session), [session]);

  if (View) {
    return (
      <FrameContext.Provider value={frame}>
        <View link={session.viewLink} active={active} onSelection={onSelection} />
      </FrameContext.Provider>
    );
  }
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
  useShortcuts(session, active);
  return (
    <>
      <Header session={session} table={table} />
      <Standing session={session} />
      {session.voice.conference.value?.bar()}
      <div class={session.replay.shown.value ? 'table-stage replaying' : 'table-stage'}>
        <div class="table-view">
          <EngineView session={session} active={active} engine={table.engine} />
        </div>
        <Console session={session} />
        <Knocks session={session} />
      </div>
      <Timeline session={session} />
      <Dock session={session} active={active} />
      <Announcements session={session} />
    </>
  );
}

export function Table({ session, active }: TableProps) {
  const bye = session.socket.ended.value;
  const table = session.table.value;
  if (bye) return <TurnedAway session={session} bye={bye} />;
  if (session.waiting.value) return <AtTheDoor session={session} />;
  if (!table || !session.joined.value) return <SettingUp />;
  return <Frame session={session} active={active} table={table} />;
}
