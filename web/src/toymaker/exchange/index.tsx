/** The import screen. */
import { FolderOpen, PackageOpen } from 'lucide-preact';
import { handOver, useOfferedFiles } from '../../looks/files';
import { Problem } from '../../ui/Form';
import { PageHeading } from '../PageHeading';
import { goToPage } from '../pages';
import { FileButton } from './FileButton';
import { ImportReport } from './ImportReport';
import { askAboutPictures, type Importing, importFile, importing, startAfresh } from './importing';
import { usePastedCells } from './receiving';
import { Step } from './Step';
import { areAll, kindOf, pictureAddresses, siteOf } from './sorting';
import { counted, listed } from './words';
import './exchange.css';

type Stage<Name> = Extract<Importing, { stage: Name }>;

/** More than this is not looked through here, and is far more than the server takes. */
const LARGEST_READ = 256 * 1024 * 1024;

const SOURCES = [
  [
    'Tabletop Simulator',
    'A save or a saved object (.json): cards, decks, bags, dice, tiles and notes',
  ],
  ['Universal VTT', 'A map with its grid (.dd2vtt, .uvtt), from Dungeondraft and others'],
  ['A zip pack', 'A table or a deck from any Toybox'],
  ['Card lists and pictures', 'These go on to the deck editor and to the piece maker'],
];

async function receive(files: File[], folder: number | undefined): Promise<void> {
  const [file] = files;
  if (!file) return;
  const pictures = await areAll('picture', files);
  if (!pictures && files.length > 1) throw new Error('Import one file at a time.');
  if (pictures || (await kindOf(file)) === 'sheet') {
    startAfresh();
    goToPage({ kind: pictures ? 'make' : 'new-deck', folder });
    handOver(files);
    return;
  }
  const addresses = pictureAddresses(await file.slice(0, LARGEST_READ).text());
  if (addresses.length > 0) askAboutPictures(file, addresses);
  else await importFile(file, false, folder);
}

function Choosing({ problem, onFiles }: { problem?: string; onFiles(files: File[]): void }) {
  return (
    <>
      <section class="drop-zone">
        <PackageOpen size={44} strokeWidth={1.3} />
        <h2>Drop a game, a map or a pack here</h2>
        <FileButton icon={FolderOpen} accept="" primary multiple onFiles={onFiles}>
          Choose a file
        </FileButton>
      </section>
      <Problem message={problem} />
      <dl class="import-sources">
        {SOURCES.map(([name, about]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="hint">{about}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Asking({ file, addresses, folder }: Stage<'asking'> & { folder?: number }) {
  const sites = [...new Set(addresses.map(siteOf))];
  return (
    <Step title="Fetch its pictures?">
      <p>
        <bdi>{file.name}</bdi> names {counted(addresses.length, 'picture')} at {listed(sites, 4)}.
        The server can fetch them into your library. Any that it does not get become labelled
        placeholders.
      </p>
      <div class="row wrapping">
        <button type="button" class="button primary" onClick={() => importFile(file, true, folder)}>
          Fetch the pictures
        </button>
        <button type="button" class="button" onClick={() => importFile(file, false, folder)}>
          Use placeholders
        </button>
        <button type="button" class="button quiet" onClick={() => startAfresh()}>
          Cancel
        </button>
      </div>
    </Step>
  );
}

function Working({ file, progress: { doing, done, total } }: Stage<'working'>) {
  return (
    <Step title={`Importing ${file.name}`}>
      <progress key={doing} aria-label={doing} {...(total > 0 && { value: done, max: total })} />
      <p>
        <span role="status">{doing}</span>
        {total > 1 ? `: ${done} of ${total}` : '…'}
      </p>
      <p class="hint">It carries on while you look at your library or a table.</p>
    </Step>
  );
}

export function Importer({ folder, active }: { folder?: number; active: boolean }) {
  const state = importing.value;

  function take(files: File[]) {
    if (state.stage === 'working') return;
    receive(files, folder).catch((error: Error) => startAfresh(error.message));
  }
  useOfferedFiles(active, take);
  usePastedCells(active, take);

  return (
    <>
      <PageHeading title="Import" />
      <div class="exchange-page stack">
        {state.stage === 'choosing' && <Choosing problem={state.problem} onFiles={take} />}
        {state.stage === 'asking' && <Asking {...state} folder={folder} />}
        {state.stage === 'working' && <Working {...state} />}
        {state.stage === 'done' && <ImportReport report={state.report} />}
      </div>
    </>
  );
}
