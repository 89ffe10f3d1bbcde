/** The playtest lab for one game. It needs only the game's id, and fits the width that it is given. */
import { FlaskConical } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { EmptyState, Loading } from '../ui/status';
import { type Bench, lab, type Order, POLL_MS, type Run } from './api';
import { OrderForm } from './OrderForm';
import { Report } from './Report';
import './lab.css';

function Progress({ run, onCancel }: { run: Run; onCancel(): void }) {
  const played = `${run.played.toLocaleString()} of ${run.games.toLocaleString()} games`;
  const doing = run.state === 'waiting' ? 'Waiting for other playtests…' : played;
  return (
    <div class="row lab-progress">
      <progress class="grow" aria-label="Playing" max={run.games || 1} value={run.played} />
      <span class="hint">{run.cancelled ? 'Stopping…' : doing}</span>
      <button type="button" class="button" disabled={run.cancelled} onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

/** Asks after the run until it is done. Only the server's saying that it is gone ends that sooner. */
function useFollowed(first: Run | null) {
  const [run, setRun] = useState(first);
  useEffect(() => {
    if (!run || run.state === 'done') return;
    let wanted = true;
    const lost = ({ cause, message }: Error): Run =>
      cause === 'not_found' ? { ...run, state: 'done', problem: message } : { ...run };
    const timer = setTimeout(async () => {
      const latest = await lab.run(run.id).catch(lost);
      if (wanted) setRun(latest);
    }, POLL_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [run]);
  return [run, setRun] as const;
}

function Workings({ bench }: { bench: Bench }) {
  const [run, setRun] = useFollowed(bench.run);
  const [problem, setProblem] = useState<string>();
  const busy = run !== null && run.state !== 'done';

  async function start(order: Order) {
    setProblem(undefined);
    setRun(await lab.run((await lab.start(order)).run));
  }

  function cancel({ id }: Run) {
    lab.cancel(id).then(setRun, (error: Error) => setProblem(error.message));
  }

  return (
    <div class="stack">
      <div class="lab-order">
        <OrderForm bench={bench} busy={busy} onOrder={start} />
      </div>
      {busy && <Progress run={run} onCancel={() => cancel(run)} />}
      <Problem message={problem ?? run?.problem} />
      {run?.state === 'done' && !run.problem && <Report run={run.id} name={bench.game.name} />}
    </div>
  );
}

function hindrance({ game, mayRun }: Bench): string | undefined {
  if (!mayRun) return 'Guests cannot use the lab. Make an account first.';
  if (!game.playable) return 'This game cannot be played until its errors are mended.';
  return game.bots ? undefined : 'This game has no bots, so the lab cannot play it.';
}

interface LabProps {
  game: string;
  /** The game's bots, options and versions are read again whenever this changes. */
  revision?: string;
}

export function Lab({ game, revision }: LabProps) {
  const [fetched, setFetched] = useState<{ bench?: Bench; problem?: string }>({});
  useEffect(() => {
    let wanted = true;
    lab.bench(game).then(
      (bench) => wanted && setFetched({ bench }),
      (error: Error) => wanted && setFetched({ problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [game, revision]);

  const { bench, problem } = fetched;
  if (problem) return <Problem message={problem} />;
  if (bench?.game.id !== game) return <Loading>Opening the lab…</Loading>;
  const why = hindrance(bench);
  if (why) return <EmptyState icon={FlaskConical}>{why}</EmptyState>;
  return <Workings key={game} bench={bench} />;
}
