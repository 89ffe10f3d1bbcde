import { counted } from '../../packs/words';
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import { Loading } from '../../ui/status';
import { DiffLines } from '../Difference';
import type { OpenDraft } from '../draft';
import { changesOf, type FileChange } from './differences';

const LINES_SHOWN = 1000;
const FILES_UNFOLDED = 10;

function countLines(changes: FileChange[], sign: string): number {
  return changes.flatMap(({ lines = [] }) => lines).filter((line) => line.startsWith(sign)).length;
}

function Change({ change, open }: { change: FileChange; open: boolean }) {
  const { path, verb, lines } = change;
  const shown =
    lines && lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '@ And more.'] : lines;
  return (
    <details class="publish-change" open={open}>
      <summary>
        <code>{path}</code> <span class="hint">{verb}</span>
      </summary>
      {shown?.length ? (
        <DiffLines lines={shown} label={`Changes to ${path}`} />
      ) : (
        <p class="hint">{shown ? 'It is empty.' : 'It is not text, or too much of it differs.'}</p>
      )}
    </details>
  );
}

export function Changes({ draft }: { draft: OpenDraft }) {
  const { value: changes, problem } = useFetched(() => changesOf(draft.id));
  const origin = draft.card.value.from?.name ?? 'how it began';
  if (problem) return <Problem message={problem} />;
  if (!changes) return <Loading>Comparing…</Loading>;
  if (changes.length === 0) return <p>It is the same as {origin}.</p>;
  return (
    <>
      <p role="status">
        {counted(changes.length, 'file')} changed from <bdi>{origin}</bdi>:{' '}
        {counted(countLines(changes, '+'), 'line')} added, {countLines(changes, '-')} removed.
      </p>
      {changes.map((change, at) => (
        <Change key={change.path} change={change} open={at < FILES_UNFOLDED} />
      ))}
    </>
  );
}
