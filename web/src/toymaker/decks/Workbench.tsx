/** An open deck: its buttons, and its cards, design or versions. */
import { Ellipsis, Play, Redo2, RefreshCw, Undo2 } from 'lucide-preact';
import { useLayoutEffect } from 'preact/hooks';
import { useOfferedFiles } from '../../looks/files';
import { Problem } from '../../ui/Form';
import { IconButton } from '../../ui/IconButton';
import { chordOf, isForSomethingElse } from '../../ui/keys';
import { opensMenu } from '../../ui/overlays';
import { play, whereToPlay } from '../exchange/playing';
import { usePastedCells } from '../exchange/receiving';
import { counted } from '../exchange/words';
import { PageHeading } from '../PageHeading';
import { returnToTable } from '../tables';
import { CardsPane } from './cells/CardsPane';
import {
  type Bench,
  isOnTable,
  moreEntries,
  reimportEntries,
  takeFiles,
  withItem,
  withSaved,
} from './commands';
import { DesignPane } from './design/DesignPane';
import { VersionsPane } from './versions/VersionsPane';
import { Warnings } from './Warnings';
import type { DeckWork, Pane } from './work';

const PANES: [Pane, string][] = [
  ['cards', 'Cards'],
  ['design', 'Design'],
  ['versions', 'Versions'],
];

const SHORTCUTS: Record<string, (bench: Bench) => unknown> = {
  'Ctrl+Z': ({ work }) => work.undo(),
  'Ctrl+Shift+Z': ({ work }) => work.redo(),
  'Ctrl+Y': ({ work }) => work.redo(),
  'Ctrl+S': (bench) => withSaved(bench),
};

function useShortcuts(listening: boolean, bench: Bench): void {
  function onKeyDown(event: KeyboardEvent) {
    const chord = chordOf(event);
    const run = SHORTCUTS[chord];
    if (!run || (chord !== 'Ctrl+S' && isForSomethingElse(event))) return;
    event.preventDefault();
    run(bench);
  }
  useLayoutEffect(() => {
    if (!listening) return undefined;
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}

function describe(work: DeckWork): string {
  const { done, total } = work.uploads.value;
  if (total > 0) return `Uploading ${done + 1} of ${total}…`;
  const [deck, cards] = [work.deck.value, work.tally.value?.cards];
  const facts = [
    cards !== undefined && counted(cards, 'card'),
    deck && `version ${deck.version}`,
    work.unsaved.value && (deck ? 'unsaved changes' : 'not saved yet'),
  ];
  return work.busy.value ?? facts.filter(Boolean).join(' · ');
}

function PaneBar({ work }: { work: DeckWork }) {
  const { past, future } = work.history.value;
  function show(pane: Pane) {
    work.pane.value = pane;
  }
  return (
    <div class="row wrapping pane-bar">
      <div class="deck-switch">
        {PANES.map(([pane, label]) => (
          <button
            key={pane}
            type="button"
            aria-pressed={work.pane.value === pane}
            onClick={() => show(pane)}
          >
            {label}
          </button>
        ))}
      </div>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={past.length === 0}
        onClick={() => work.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={future.length === 0}
        onClick={() => work.redo()}
      />
      <p class="deck-status" role="status" aria-label="The deck" data-kept={work.kept.value}>
        {describe(work)}
      </p>
    </div>
  );
}

function Troubles({ work }: { work: DeckWork }) {
  const general = [...(work.tally.value?.warnings ?? []), ...work.proofs.warnings.value].filter(
    ({ index }) => index === undefined,
  );
  return (
    <div class="stack tight deck-troubles">
      <Problem message={work.problem.value ?? work.proofs.problem.value} />
      <Warnings warnings={general} />
    </div>
  );
}

function PlayButton({ disabled, ...bench }: Bench & { disabled: boolean }) {
  const there = isOnTable(bench.work);
  return (
    <button
      type="button"
      class="button primary"
      title={there ? 'Go back to the table, where its cards are brought up to date' : whereToPlay()}
      disabled={disabled}
      onClick={() => (there ? withSaved(bench, returnToTable) : withItem(bench, play))}
    >
      <Play size={16} />
      {there ? 'Play on' : 'Play'}
    </button>
  );
}

export function Workbench({ active, ...bench }: Bench & { active: boolean }) {
  const { work } = bench;
  const waiting = work.busy.value !== undefined || work.uploads.value.total > 0;
  const take = (files: File[]) => void takeFiles(work, files);
  useOfferedFiles(active, take);
  usePastedCells(active, take);
  useShortcuts(active, bench);

  return (
    <div class="workbench" aria-busy={waiting}>
      <PageHeading title={work.draft.value.name}>
        <div class="row">
          <button type="button" class="button" {...opensMenu('Re-import', reimportEntries(work))}>
            <RefreshCw size={16} />
            Re-import
          </button>
          <button
            type="button"
            class="button"
            disabled={waiting || !work.unsaved.value}
            onClick={() => withSaved(bench)}
          >
            Save
          </button>
          <PlayButton {...bench} disabled={waiting} />
          <IconButton icon={Ellipsis} label="More" {...opensMenu('The deck', moreEntries(bench))} />
        </div>
      </PageHeading>
      <PaneBar work={work} />
      <Troubles work={work} />
      {work.pane.value === 'cards' && <CardsPane work={work} />}
      {work.pane.value === 'design' && <DesignPane work={work} />}
      {work.pane.value === 'versions' && <VersionsPane work={work} />}
    </div>
  );
}
