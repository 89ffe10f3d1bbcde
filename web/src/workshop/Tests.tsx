/** The draft's own tests: running them, and making one of what was just played. */
import { CircleCheck, CircleDashed, CircleX, Disc, ListChecks } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { EmptyState, Loading } from '../ui/status';
import { drafts, type TestResult } from './api';
import type { OpenDraft } from './draft';
import { askToRecord } from './recording';
import type { Trial } from './trial';

const ICONS = { passed: CircleCheck, failed: CircleX, skipped: CircleDashed };

function Result({ draft, result }: { draft: OpenDraft; result: TestResult }) {
  const Icon = ICONS[result.verdict];
  return (
    <li>
      <button
        type="button"
        class={`problem-row ${result.verdict}`}
        onClick={() => draft.show(result.file, result.line)}
      >
        <Icon size={15} role="img" aria-label={result.verdict} aria-hidden={false} />
        <span>
          {result.line ? `${result.file}:${result.line}` : result.file}{' '}
          <span class="hint">{result.message}</span>
        </span>
      </button>
      {result.seen && <pre class="difference">{result.seen}</pre>}
    </li>
  );
}

function Results({ draft, results }: { draft: OpenDraft; results: TestResult[] }) {
  if (results.length === 0) {
    return (
      <EmptyState icon={ListChecks}>
        There are no tests yet. Try the game, and record what you played.
      </EmptyState>
    );
  }
  const among = (verdict: string) => results.filter((result) => result.verdict === verdict);
  return (
    <>
      <p role="status">
        {among('passed').length} passed, {among('failed').length} failed
        {draft.game.value?.behind && <span class="hint"> in the last good version</span>}
      </p>
      <ul class="desk-list">
        {[...among('failed'), ...among('passed'), ...among('skipped')].map((result) => (
          <Result key={result.file} draft={draft} result={result} />
        ))}
      </ul>
    </>
  );
}

export function Tests({ draft, trial }: { draft: OpenDraft; trial: Trial }) {
  const [runs, setRuns] = useState(0);
  const { value, problem } = useFetched(
    () => draft.settle().then(() => drafts.test(draft.id)),
    String(runs),
  );
  const table = trial.session.value?.id;
  return (
    <div class="stack">
      <div class="row end">
        {table && (
          <button
            type="button"
            class="button"
            onClick={() => askToRecord(draft, table, () => setRuns(runs + 1))}
          >
            <Disc size={16} />
            Record what I played
          </button>
        )}
        <button
          type="button"
          class="button"
          disabled={!value && !problem}
          onClick={() => setRuns(runs + 1)}
        >
          Run again
        </button>
      </div>
      <Problem message={problem} />
      {value ? (
        <Results draft={draft} results={value.results} />
      ) : problem ? null : (
        <Loading>Running the tests…</Loading>
      )}
    </div>
  );
}
