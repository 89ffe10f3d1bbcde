/** The test table, with what a designer needs above it. */

import { useSignal } from '@preact/signals';
import { Bug, Disc, RotateCcw, UserPlus, X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { mayDebug, openConsole } from '../table/console/opening';
import type { TableSession } from '../table/session';
import { Table } from '../table/Table';
import { Problem } from '../ui/Form';
import { IconButton } from '../ui/IconButton';
import { Loading } from '../ui/status';
import { FrameWidth } from '../ui/width';
import { askToRecord } from './recording';
import { entriesOf, type Trial } from './trial';

const WATCHING = 'watching';

function Seats({ session }: { session: TableSession }) {
  const { seating, link } = session;
  const sit = (choice: string) => seating.sit(choice === WATCHING ? null : Number(choice));
  return (
    <select
      class="field"
      aria-label="Seat"
      value={link.seat.value ?? WATCHING}
      onChange={(event) => sit(event.currentTarget.value)}
    >
      {seating.mine.value.map((seat) => (
        <option key={seat} value={seat}>
          Seat {seat + 1}
        </option>
      ))}
      <option value={WATCHING}>Onlooker</option>
    </select>
  );
}

function Entries({ trial }: { trial: Trial }) {
  const entries = entriesOf(trial.draft.game.value?.menu);
  if (entries.length < 2) return null;
  return (
    <select
      class="field"
      aria-label="What to play"
      value={trial.entry.value}
      onChange={(event) => trial.start(event.currentTarget.value)}
    >
      {entries.map(({ entry, label }) => (
        <option key={label} value={entry}>
          {label}
        </option>
      ))}
    </select>
  );
}

function TableTools({ trial, session }: { trial: Trial; session: TableSession }) {
  const isDebugging = session.console.isOpen.value;
  const toggleConsole = () => (isDebugging ? session.console.close() : openConsole(session));
  return (
    <>
      <Seats session={session} />
      <IconButton
        icon={UserPlus}
        label="Play another seat myself"
        onClick={() => trial.takeAnotherSeat()}
      />
      {mayDebug(session) && (
        <IconButton
          icon={Bug}
          label="Debug console"
          aria-pressed={isDebugging}
          onClick={toggleConsole}
        />
      )}
      <IconButton
        icon={Disc}
        label="Record as a test"
        onClick={() => askToRecord(trial.draft, session.id)}
      />
    </>
  );
}

function NarrowTable({ session, active }: { session: TableSession; active: boolean }) {
  const box = useRef<HTMLDivElement>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      width.value = element.clientWidth || width.peek();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [width]);
  return (
    <div class="room trial-table" ref={box}>
      <FrameWidth.Provider value={width}>
        <Table session={session} active={active} />
      </FrameWidth.Provider>
    </div>
  );
}

export function TrialPane({
  trial,
  active,
  onClose,
}: {
  trial: Trial;
  active: boolean;
  onClose(): void;
}) {
  const session = trial.session.value;
  useEffect(() => {
    if (session) session.socket.urgent = active;
  }, [session, active]);
  return (
    <>
      <div class="desk-bar trial-bar">
        <Entries trial={trial} />
        {session?.joined.value && <TableTools trial={trial} session={session} />}
        <IconButton
          icon={RotateCcw}
          label="Start again"
          onClick={() => trial.start(trial.entry.value)}
        />
        <span class="grow" />
        <IconButton icon={X} label="Close Try it" onClick={onClose} />
      </div>
      <Problem message={trial.problem.value} />
      {session && <NarrowTable key={session} session={session} active={active} />}
      {active && !session && !trial.problem.value && <Loading>Setting the table…</Loading>}
    </>
  );
}
