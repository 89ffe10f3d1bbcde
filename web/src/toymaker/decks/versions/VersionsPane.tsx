/** A deck's versions, and any two of them compared. */
import { Download, History, RotateCcw } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../ui/Form';
import { useFetched } from '../../../ui/fetched';
import { IconButton } from '../../../ui/IconButton';
import { EmptyState, Loading } from '../../../ui/status';
import { Time } from '../../../ui/Time';
import { toast } from '../../../ui/toast';
import { counted } from '../../exchange/words';
import { downloadCells } from '../commands';
import { Picker } from '../design/controls';
import { type Deck, decks, draftOf, type Version } from '../routes';
import type { DeckWork } from '../work';
import { ChangeList } from './ChangeList';

interface Pair {
  from: number;
  to: number;
}

function summaryOf({ version, cards, added, removed, changed }: Version): string {
  const counts = Object.entries(version === 1 ? {} : { changed, added, removed });
  const parts = counts.filter(([, count]) => count > 0).map(([how, count]) => `${count} ${how}`);
  return [counted(cards, 'card'), ...parts].join(' · ');
}

async function bringBack(work: DeckWork, code: string, version: number): Promise<void> {
  work.edit(draftOf((await decks.version(code, version)).deck));
  work.pane.value = 'cards';
  toast(`This is version ${version}. Save it to make it the latest.`);
}

function Comparison({ code, from, to }: Pair & { code: string }) {
  const { value, problem } = useFetched(() => decks.compare(code, from, to), `${from} ${to}`);
  if (problem) return <Problem message={problem} />;
  return value ? <ChangeList changes={value.changes} /> : <Loading>Comparing…</Loading>;
}

function upTo(version: number): Pair {
  return { from: Math.max(1, version - 1), to: version };
}

function VersionRow(props: { work: DeckWork; deck: Deck; about: Version; onChoose(): void }) {
  const { work, deck, about } = props;
  const [{ code }, { version }] = [deck, about];
  return (
    <>
      <button type="button" class="grow" onClick={props.onChoose}>
        <strong>Version {version}</strong> <Time time={about.time} />
        <span class="hint">{summaryOf(about)}</span>
      </button>
      <IconButton
        icon={RotateCcw}
        label={`Bring back version ${version}`}
        disabled={version === deck.version}
        onClick={() => work.perform('Fetching…', () => bringBack(work, code, version))}
      />
      <IconButton
        icon={Download}
        label={`Download the cells of version ${version}`}
        onClick={() => work.perform('Fetching…', () => downloadCells({ code, version }))}
      />
    </>
  );
}

function Versions({ work, deck }: { work: DeckWork; deck: Deck }) {
  const { code } = deck;
  const { value, problem } = useFetched(() => decks.latest(code));
  const [pair, setPair] = useState(upTo(deck.version));
  if (!value)
    return problem ? <Problem message={problem} /> : <Loading>Fetching the versions…</Loading>;
  const options = value.versions.map(
    ({ version }) => [`${version}`, `Version ${version}`] as const,
  );

  function picker(label: string, end: keyof Pair) {
    const choose = (version: string) => setPair({ ...pair, [end]: Number(version) });
    return <Picker label={label} value={`${pair[end]}`} options={options} onChange={choose} />;
  }

  return (
    <>
      <ul class="version-list" aria-label="Versions">
        {value.versions.map((each) => (
          <li key={each.version} class="row" aria-current={each.version === pair.to}>
            <VersionRow
              work={work}
              deck={deck}
              about={each}
              onChoose={() => setPair(upTo(each.version))}
            />
          </li>
        ))}
      </ul>
      <section class="stack comparison" aria-label="Comparison">
        <div class="row wrapping">
          {picker('Compare', 'from')}
          {picker('With', 'to')}
        </div>
        {pair.from === pair.to ? (
          <p class="hint">Choose two versions to see how they differ. Each save makes one.</p>
        ) : (
          <Comparison code={code} {...pair} />
        )}
      </section>
    </>
  );
}

export function VersionsPane({ work }: { work: DeckWork }) {
  const deck = work.deck.value;
  return (
    <div class="versions-pane">
      {deck ? (
        <Versions key={deck.version} work={work} deck={deck} />
      ) : (
        <EmptyState icon={History}>No versions yet. Saving or playing makes the first.</EmptyState>
      )}
    </div>
  );
}
