import { useEffect, useState } from 'preact/hooks';
import { inBytes } from '../ui/bytes';
import { askFirst } from '../ui/confirm';
import { type Fields, Form, Problem, SubmitButton } from '../ui/Form';
import { TextField } from '../ui/fields';
import { Loading } from '../ui/status';
import { admin, type Clearing, type Haul } from './api';
import { When } from './listing';

const USUAL_DAYS = 30;

const KINDS: { key: keyof Haul; name: string; about: string }[] = [
  { key: 'pictures', name: 'Unused pictures', about: 'Nothing shows them, or could again.' },
  { key: 'abandoned', name: 'Abandoned tables', about: 'Guests’, with no registered member.' },
  { key: 'closed', name: 'Closed tables', about: 'Their logs, saves and chat. Ratings stay.' },
  { key: 'guests', name: 'Idle guests', about: 'Those who have nothing left here.' },
];

function isWorking(clearing?: Clearing): boolean {
  return clearing?.state === 'looking' || clearing?.state === 'removing';
}

/** The server works only when asked, so this asks again for as long as there is more to do. */
function useClearing() {
  const [clearing, setClearing] = useState<Clearing>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (problem || (clearing && !isWorking(clearing))) return;
    let wanted = true;
    (clearing ? admin.continueClearing() : admin.clearing()).then(
      (next) => wanted && setClearing(next),
      (error: Error) => wanted && setProblem(error.message),
    );
    return () => {
      wanted = false;
    };
  }, [clearing, problem]);
  return { clearing, setClearing, problem, retry: () => setProblem(undefined) };
}

function Amounts({ haul }: { haul: Haul }) {
  return (
    <ul class="admin-haul">
      {KINDS.map(({ key, name, about }) => (
        <li key={key} class="row">
          <div class="grow">
            <div class="admin-name">{name}</div>
            <p class="hint">{about}</p>
          </div>
          <div class="admin-amount">
            <b>{haul[key].count.toLocaleString()}</b>
            {Boolean(haul[key].bytes) && <p class="hint">{inBytes(haul[key].bytes ?? 0)}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Found(props: { clearing: Clearing; found: Haul; onChange(next: Clearing): void }) {
  const { began, days } = props.clearing;
  const amounts = Object.values(props.found);
  const total = inBytes(amounts.reduce((sum, { bytes = 0 }) => sum + bytes, 0));

  function askToClear() {
    askFirst({
      title: 'Clear these out?',
      consequence: 'Only a backup could bring them back. Whatever is in use again by now is kept.',
      verb: 'Clear out',
      run: () => admin.confirmClearing(began).then(props.onChange),
    });
  }

  return (
    <section class="admin-card stack" aria-label="What would go">
      <div>
        <h2>What would go</h2>
        <p class="hint">
          Unused for {days === 1 ? 'a day' : `${days} days`}, as of <When time={began} />
        </p>
      </div>
      <Amounts haul={props.found} />
      <div class="row end">
        {amounts.some(({ count }) => count > 0) ? (
          <button type="button" class="button primary" onClick={askToClear}>
            Clear out {total}
          </button>
        ) : (
          <p role="status">There is nothing to clear out.</p>
        )}
      </div>
    </section>
  );
}

export function ClearingOut() {
  const { clearing, setClearing, problem, retry } = useClearing();

  async function look(field: Fields) {
    if (!/^\s*\d+\s*$/.test(field('days'))) throw new Error('Give a whole number of days.');
    setClearing(await admin.look(Number(field('days'))));
  }

  if (problem) {
    return (
      <div class="stack">
        <Problem message={problem} />
        <button type="button" class="button" onClick={retry}>
          Carry on
        </button>
      </div>
    );
  }
  if (!clearing) return <Loading>Asking the server…</Loading>;
  const { state, found, removed } = clearing;
  return (
    <div class="admin-clearing">
      <section class="admin-card stack" aria-label="Look for what is unused">
        <h2>Make room</h2>
        <p>
          First look at what nobody uses any more. Nothing is removed until you agree, and games go
          on meanwhile.
        </p>
        <Form onSubmit={look}>
          <TextField
            label="Days unused"
            name="days"
            initial={String(clearing.days || USUAL_DAYS)}
            hint="Newer uploads, and guests and tables seen since then, are kept."
          >
            <SubmitButton>Look</SubmitButton>
          </TextField>
        </Form>
      </section>
      {state === 'looking' && <Loading>Reading all that is stored. Keep this page open…</Loading>}
      {state === 'ready' && found && (
        <Found clearing={clearing} found={found} onChange={setClearing} />
      )}
      {removed && (
        <section class="admin-card stack" aria-label="What has gone">
          <h2 aria-live="polite">{state === 'done' ? 'Cleared out' : 'Clearing out'}</h2>
          <Amounts haul={removed} />
          {state === 'removing' && <Loading>Keep this page open…</Loading>}
        </section>
      )}
    </div>
  );
}
