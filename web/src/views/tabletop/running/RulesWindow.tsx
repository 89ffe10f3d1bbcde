/** The game's rules, and the notes that the players share. */
import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../../../ui/Form';
import { Markdown } from '../../../ui/Markdown';
import type { Closable } from '../../../ui/overlays';
import type { TableProps } from '../ui/part';
import { FloatingWindow } from '../windows/FloatingWindow';
import type { Notebook } from './notebook';

interface NotesProps extends TableProps {
  notebook: Notebook;
}

function stateOf({ draft, merged, shared }: Notebook): string {
  if (!draft.value) {
    return merged.value
      ? 'Saved, along with what somebody else wrote.'
      : 'Everybody here sees these.';
  }
  if (draft.value.base === shared.value) return 'Not saved yet.';
  return 'Somebody else has written too. Saving keeps both.';
}

function Notes({ table, notebook }: NotesProps) {
  const draft = table.playing ? notebook.draft.value : null;
  const save = () => void notebook.save();
  useEffect(() => save, [notebook]);

  function press(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return;
    event.preventDefault();
    save();
  }

  return (
    <div class="notes">
      <textarea
        class="field"
        aria-label="Notes"
        dir="auto"
        placeholder={table.playing ? 'Scores, house rules, who owes whom…' : 'No notes yet.'}
        readOnly={!table.playing}
        value={draft?.text ?? notebook.shared.value}
        onInput={(event) => notebook.type(event.currentTarget.value)}
        onKeyDown={press}
        onBlur={save}
      />
      <Problem message={notebook.problem.value} />
      {table.playing && (
        <div class="row">
          <p class="hint grow" role="status">
            {stateOf(notebook)}
          </p>
          <button type="button" class={draft ? 'button primary' : 'button'} onClick={save}>
            Save notes
          </button>
        </div>
      )}
    </div>
  );
}

export function RulesWindow({ table, notebook, onClose }: NotesProps & Closable) {
  const rules = table.scene.value.rules?.text;
  const [page, setPage] = useState('Rules');
  const tabs = ['Rules', 'Notes'].map((name) => (
    <button
      key={name}
      type="button"
      class="button quiet rules-tab"
      aria-pressed={name === page}
      onClick={() => setPage(name)}
    >
      {name}
    </button>
  ));
  return (
    <FloatingWindow
      name="rules"
      title="Rules and notes"
      size={{ w: 380, h: 420 }}
      onClose={onClose}
    >
      {rules && <div class="rules-tabs">{tabs}</div>}
      {rules && page === 'Rules' ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys scroll it once it has the focus
        <article class="rules" aria-label="Rules" tabIndex={0} data-first-focus>
          <Markdown text={rules} />
        </article>
      ) : (
        <Notes table={table} notebook={notebook} />
      )}
    </FloatingWindow>
  );
}
