/** The file that is open, in whichever editor suits it. */
import { Ellipsis, FileQuestion } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Problem } from '../ui/Form';
import { IconButton } from '../ui/IconButton';
import { OnDemand } from '../ui/OnDemand';
import { opensMenu } from '../ui/overlays';
import { EmptyState } from '../ui/status';
import { reported } from '../ui/toast';
import { CodeEditor } from './code/CodeEditor';
import { Difference } from './Difference';
import type { OpenDraft, OpenFile, Place } from './draft';
import { FILE_EDITORS } from './editors';
import { fileEntries } from './file-commands';
import { isPicture } from './tree';

const TEXT = 'Text';

function Clash({ draft, file }: { draft: OpenDraft; file: OpenFile }) {
  const keep = (whose: 'mine' | 'theirs') => () => reported(draft.resolve(file.path, whose));
  return (
    <div class="stack tight desk-clash" role="alert">
      <div class="row end">
        <p class="grow">
          Another window has {file.rival?.deleted ? 'deleted' : 'changed'} this file. Whichever you
          keep, the other stays in the history.
        </p>
        <button type="button" class="button" onClick={keep('theirs')}>
          Take theirs
        </button>
        <button type="button" class="button" onClick={keep('mine')}>
          Keep mine
        </button>
      </div>
      <Difference
        before={file.rival?.text ?? ''}
        after={file.text ?? ''}
        label="From theirs to mine"
      />
    </div>
  );
}

function NotText({ draft, file }: { draft: OpenDraft; file: OpenFile }) {
  if (isPicture(file.path)) {
    return (
      <div class="desk-picture">
        <img src={draft.pictureAt(file.path)} alt={file.path} />
      </div>
    );
  }
  return (
    <EmptyState icon={FileQuestion}>
      This is not text. It has {file.size.toLocaleString()} bytes.
    </EmptyState>
  );
}

function Ways({
  labels,
  chosen,
  onChoose,
}: {
  labels: string[];
  chosen: string;
  onChoose(label: string): void;
}) {
  return (
    <fieldset class="row desk-ways" aria-label="Edit as">
      {labels.map((label) => (
        <button
          key={label}
          type="button"
          class="button quiet"
          aria-pressed={label === chosen}
          onClick={() => onChoose(label)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}

export function FilePane({ draft, place }: { draft: OpenDraft; place: Place }) {
  const { path } = place;
  const file = draft.files.value.get(path);
  const editors =
    file?.text === undefined ? [] : FILE_EDITORS.filter((each) => each.accepts(draft, path));
  const [way, setWay] = useState(editors[0]?.label ?? TEXT);
  useLayoutEffect(() => {
    if (place.line) setWay(TEXT);
  }, [place]);
  if (!file) return <EmptyState icon={FileQuestion}>There is no file called {path}.</EmptyState>;

  const editor = editors.find(({ label }) => label === way);
  const labels = [...editors.map(({ label }) => label), TEXT];
  return (
    <>
      <div class="desk-bar">
        <h2 class="grow clipped desk-path">{path}</h2>
        {editors.length > 0 && (
          <Ways labels={labels} chosen={editor?.label ?? TEXT} onChoose={setWay} />
        )}
        <IconButton
          icon={Ellipsis}
          label="This file"
          {...opensMenu('This file', fileEntries(draft, path))}
        />
      </div>
      {file.rival && <Clash draft={draft} file={file} />}
      <Problem message={file.refusal} />
      <div class="desk-work">
        {editor && (
          <OnDemand key={editor.label} name="the editor" load={editor.load}>
            {(Editor) => <Editor draft={draft} path={path} />}
          </OnDemand>
        )}
        {!editor && file.text !== undefined && <CodeEditor draft={draft} place={place} />}
        {file.text === undefined && <NotText draft={draft} file={file} />}
      </div>
    </>
  );
}
