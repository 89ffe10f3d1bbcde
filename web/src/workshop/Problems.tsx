/** What `toybox check` finds in the draft, under the editor. */
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-preact';
import type { OpenDraft, Problem } from './draft';

function count(number: number, noun: string): string {
  return number > 0 ? `${number} ${noun}${number === 1 ? '' : 's'}` : '';
}

function Row({ draft, problem }: { draft: OpenDraft; problem: Problem }) {
  const { file, line, column, message, severity } = problem;
  const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
  return (
    <li>
      <button
        type="button"
        class={`problem-row ${severity}`}
        disabled={!file}
        onClick={() => draft.show(file, line, column)}
      >
        <Icon size={15} />
        <span>
          {file && <span class="hint">{`${file}:${line} `}</span>}
          {message}
        </span>
      </button>
    </li>
  );
}

export function Problems({ draft }: { draft: OpenDraft }) {
  const game = draft.game.value;
  if (!game) return null;
  const counts = [count(game.errors.length, 'error'), count(game.warnings.length, 'warning')];
  const summary = counts.filter(Boolean).join(', ');
  if (!summary) {
    return (
      <p class="row desk-problems clean">
        <CircleCheck size={15} />
        No problems
      </p>
    );
  }
  return (
    <details class="desk-problems" open={game.errors.length > 0}>
      <summary>
        {summary}
        {game.behind && <span class="hint"> · The last good version is still playable.</span>}
      </summary>
      <ul aria-label="Problems">
        {draft.problems.value.map((problem, index) => (
          <Row key={index} draft={draft} problem={problem} />
        ))}
      </ul>
    </details>
  );
}
