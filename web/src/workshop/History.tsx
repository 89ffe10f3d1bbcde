/** Earlier versions of a draft's files: what each change was, and going back. */
import { History as HistoryIcon } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { useFetched } from '../ui/fetched';
import { EmptyState, Loading } from '../ui/status';
import { formatMoment } from '../ui/Time';
import { reported } from '../ui/toast';
import { type Change, drafts } from './api';
import { Difference } from './Difference';
import type { OpenDraft } from './draft';

/** Null when there was no such file. */
function readOrNull(draft: OpenDraft, path: string, revision: number): Promise<File | null> {
  return draft.read(path, revision).catch((error: Error) => {
    if (error.cause === 'not_found') return null;
    throw error;
  });
}

async function readBothSides(draft: OpenDraft, { path, revision }: Change) {
  const [before, after] = await Promise.all([
    readOrNull(draft, path, revision - 1),
    readOrNull(draft, path, revision),
  ]);
  const texts = await Promise.all([before?.text() ?? '', after?.text() ?? '']);
  return { before, after, texts: texts.some((text) => text.includes('\0')) ? null : texts };
}

function Details({ draft, change }: { draft: OpenDraft; change: Change }) {
  const { value, problem } = useFetched(() => readBothSides(draft, change));
  if (!value) return problem ? <Problem message={problem} /> : <Loading>Reading it…</Loading>;
  const { before, after, texts } = value;
  const restore = (file: File) => () =>
    reported(draft.upload(change.path, file).then(() => draft.show(change.path)));
  return (
    <div class="stack tight">
      {texts && (
        <Difference before={texts[0]} after={texts[1]} label={`The change to ${change.path}`} />
      )}
      <div class="row end">
        {before && (
          <button type="button" class="button" onClick={restore(before)}>
            Go back to before this
          </button>
        )}
        {after && (
          <button type="button" class="button" onClick={restore(after)}>
            Go back to this
          </button>
        )}
      </div>
    </div>
  );
}

function Row({ draft, change }: { draft: OpenDraft; change: Change }) {
  const [open, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <bdi>{change.path}</bdi>{' '}
          <span class="hint">
            {change.deleted && 'deleted '}
            {formatMoment(change.time)}
          </span>
        </summary>
        {open && <Details draft={draft} change={change} />}
      </details>
    </li>
  );
}

export function History({ draft }: { draft: OpenDraft }) {
  const latest = [...draft.files.value.values()].reduce((sum, file) => sum + file.revision + 1, 0);
  const { value, problem } = useFetched(() => drafts.history(draft.id), String(latest));
  if (!value) return problem ? <Problem message={problem} /> : <Loading>Looking back…</Loading>;
  if (value.changes.length === 0)
    return <EmptyState icon={HistoryIcon}>Nothing has been changed yet.</EmptyState>;
  return (
    <ul class="desk-list">
      {value.changes.map((change) => (
        <Row key={change.revision} draft={draft} change={change} />
      ))}
    </ul>
  );
}
