/** Where a deck begins: a sheet is chosen, dropped or pasted. My decks are listed below. */
import { ClipboardPaste, FolderOpen, Sheet, Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useOfferedFiles } from '../../looks/files';
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import { Loading } from '../../ui/status';
import { Time } from '../../ui/Time';
import { toast } from '../../ui/toast';
import { FileButton } from '../exchange/FileButton';
import { usePastedCells } from '../exchange/receiving';
import { counted } from '../exchange/words';
import { PageHeading } from '../PageHeading';
import { goToPage, linkToPage } from '../pages';
import { exampleSheet } from './example';
import { askForCells, SHEET_FILES } from './PasteDialog';
import { type DeckSummary, decks } from './routes';
import { reimport } from './saving';
import { beginNewDeck, deckNameFor, forgetWork, openDeck } from './works';

async function updateInstead(code: string, file: File): Promise<void> {
  const work = await openDeck(code);
  goToPage({ kind: 'deck', code });
  await forgetWork();
  await work.perform('Reading…', () => reimport(work, file));
}

function offerToUpdate({ code, name }: DeckSummary, file: File): void {
  const run = () => updateInstead(code, file).catch((error: Error) => toast(error.message));
  toast(`You have a deck called ${name} already.`, { action: { label: 'Update it instead', run } });
}

function DeckList({ mine }: { mine: DeckSummary[] }) {
  return (
    <section class="deck-list">
      <h2>Your decks</h2>
      <ul>
        {mine.map(({ code, name, thumbnail, cards, version, time }) => (
          <li key={code}>
            <a {...linkToPage({ kind: 'deck', code })}>
              <img src={thumbnail} alt="" loading="lazy" />
              <span>
                <strong dir="auto">{name}</strong>
                <span class="hint">
                  {counted(cards, 'card')} · version {version} · <Time time={time} />
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function DeckStart({ active }: { active: boolean }) {
  const mine = useFetched(decks.list).value?.decks ?? [];
  const [{ busy, problem }, setState] = useState<{ busy?: boolean; problem?: string }>({});

  async function read(file: File) {
    const name = deckNameFor(file);
    beginNewDeck(name, await decks.read(file));
    const namesake = mine.find((deck) => deck.name === name);
    if (namesake) offerToUpdate(namesake, file);
  }

  function take([file]: File[]) {
    if (!file || busy) return;
    setState({ busy: true });
    read(file).catch((error: Error) => setState({ problem: error.message }));
  }
  useOfferedFiles(active, take);
  usePastedCells(active, take);

  return (
    <>
      <PageHeading title="New deck" />
      <div class="exchange-page stack">
        <section class="drop-zone">
          <Sheet size={44} strokeWidth={1.3} />
          <h2>Drop a spreadsheet here, or paste its cells</h2>
          <p class="hint">
            CSV, TSV or xlsx, with a card to a row and headings on top. A column called qty says how
            many of each.
          </p>
          <div class="row wrapping">
            <FileButton icon={FolderOpen} accept={SHEET_FILES} primary onFiles={take}>
              Choose a file
            </FileButton>
            <button type="button" class="button" onClick={() => askForCells(read)}>
              <ClipboardPaste size={16} />
              Paste cells
            </button>
            <button type="button" class="button" onClick={() => take([exampleSheet()])}>
              <Sparkles size={16} />
              Try an example
            </button>
          </div>
        </section>
        {busy && <Loading>Reading the cells…</Loading>}
        <Problem message={problem} />
        {mine.length > 0 && <DeckList mine={mine} />}
      </div>
    </>
  );
}
