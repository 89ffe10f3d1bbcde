/** One draft: its files on the left, an editor in the middle, and a bench for trying it out. */
import { useSignal, useSignalEffect } from '@preact/signals';
import { X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { Lab } from '../lab/Lab';
import { IconButton } from '../ui/IconButton';
import { OnDemand } from '../ui/OnDemand';
import { recall, remember } from '../ui/storage';
import { type BenchName, DeskHeader } from './DeskHeader';
import type { OpenDraft } from './draft';
import { type Page, pagesOf } from './editors';
import { ENGINES } from './engines';
import { FilePane } from './FilePane';
import { FileTree } from './FileTree';
import { History } from './History';
import { Problems } from './Problems';
import { Tests } from './Tests';
import { TrialPane } from './TrialPane';
import { NewerDecks } from './tabletop/NewerDecks';
import { Trial } from './trial';
import './desk.css';

/** A phone has room for one of these at a time. */
type Column = 'files' | 'editor' | 'bench';

/** None for a free table that is new here, whose page says more than any of its files. */
function firstFile(draft: OpenDraft): string | undefined {
  const paths = draft.paths.peek();
  const last = recall('localStorage', `draft.${draft.id}.file`);
  const { main } = ENGINES[draft.card.peek().engine];
  const usual = main && (paths.find((path) => main.test(path)) ?? paths[0]);
  return paths.find((path) => path === last) ?? usual;
}

interface BenchProps {
  name: Exclude<BenchName, 'Try it'>;
  draft: OpenDraft;
  trial: Trial;
}

function Bench({ name, draft, trial }: BenchProps) {
  const game = draft.game.value;
  if (name === 'Tests') return <Tests draft={draft} trial={trial} />;
  if (name === 'History') return <History draft={draft} />;
  return game && <Lab game={game.id} revision={game.version} />;
}

function PageList({
  draft,
  open,
  onOpen,
}: {
  draft: OpenDraft;
  open: Page | null;
  onOpen(page: Page): void;
}) {
  return (
    <ul class="desk-pages">
      {pagesOf(draft).map((page) => (
        <li key={page.label}>
          <button
            type="button"
            class="tree-row"
            aria-current={page === open}
            onClick={() => onOpen(page)}
          >
            <page.icon size={15} />
            {page.label}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Desk({ draft, active }: { draft: OpenDraft; active: boolean }) {
  const trial = useMemo(() => new Trial(draft), [draft]);
  const page = useSignal<Page | null>(null);
  const bench = useSignal<BenchName | null>(null);
  const column = useSignal<Column>('editor');
  const place = draft.shown.value;

  useEffect(() => () => trial.close(), [trial]);
  useLayoutEffect(() => {
    const path = firstFile(draft);
    if (path) draft.show(path);
    else page.value = pagesOf(draft)[0] ?? null;
  }, [draft]);
  useSignalEffect(() => {
    if (!draft.shown.value) return;
    remember('localStorage', `draft.${draft.id}.file`, draft.shown.value.path);
    page.value = null;
    column.value = 'editor';
  });

  function openBench(name: BenchName | null) {
    bench.value = name;
    column.value = name ? 'bench' : 'editor';
    if (name === 'Try it' && !trial.session.value) void trial.start();
  }

  function openPage(chosen: Page) {
    page.value = chosen;
    column.value = 'editor';
  }

  function toggleFiles() {
    column.value = column.value === 'files' ? 'editor' : 'files';
  }

  return (
    <div class="desk" data-column={column.value} data-bench={bench.value !== null}>
      <DeskHeader draft={draft} bench={bench.value} onBench={openBench} onFiles={toggleFiles} />
      <NewerDecks draft={draft} active={active} />
      <nav class="desk-files" aria-label="Files">
        <PageList draft={draft} open={page.value} onOpen={openPage} />
        <FileTree draft={draft} open={page.value ? undefined : place?.path} />
      </nav>
      <div class="desk-editor">
        {page.value && (
          <OnDemand key={page.value.label} name="the editor" load={page.value.load}>
            {(Page) => <Page draft={draft} trial={trial.session.value} />}
          </OnDemand>
        )}
        {!page.value && place && <FilePane key={place.path} draft={draft} place={place} />}
        <Problems draft={draft} />
      </div>
      <section class="desk-bench" aria-label={bench.value ?? undefined} hidden={!bench.value}>
        <div class="room" hidden={bench.value !== 'Try it'}>
          <TrialPane
            trial={trial}
            active={active && bench.value === 'Try it'}
            onClose={() => openBench(null)}
          />
        </div>
        {bench.value && bench.value !== 'Try it' && (
          <>
            <div class="desk-bar">
              <h2 class="grow">{bench.value}</h2>
              <IconButton icon={X} label={`Close ${bench.value}`} onClick={() => openBench(null)} />
            </div>
            <div class="desk-scroll">
              <Bench name={bench.value} draft={draft} trial={trial} />
            </div>
          </>
        )}
      </section>
    </div>
  );
}
