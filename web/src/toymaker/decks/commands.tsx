/** What the deck's buttons and menus do. */
import {
  ClipboardPaste,
  CopyPlus,
  Download,
  FolderOpen,
  Grid3x3,
  Hammer,
  Package,
  Pencil,
  Play,
  Printer,
  RotateCcw,
  Trash,
} from 'lucide-preact';
import { chooseFiles } from '../../looks/files';
import { askFirst } from '../../ui/confirm';
import { FormDialog } from '../../ui/FormDialog';
import { TextField } from '../../ui/fields';
import { inGroups, type MenuEntry } from '../../ui/Menu';
import { offerFile } from '../../ui/offer-file';
import { openOverlay } from '../../ui/overlays';
import type { Deck as TableDeck } from '../../views/tabletop/items';
import { startDraft } from '../../workshop/starting';
import { exportItem } from '../exchange/exporting';
import { play } from '../exchange/playing';
import { areAll } from '../exchange/sorting';
import { refreshLibrary } from '../library/store';
import { goToPage } from '../pages';
import { openPrintDialog, openSheetsDialog } from '../printing';
import { cameFrom, playItem } from '../tables';
import { addArt } from './design/art';
import { askForCells, SHEET_FILES } from './PasteDialog';
import { type Deck, decks, NAME_LENGTH } from './routes';
import { reimport, save } from './saving';
import type { DeckWork } from './work';
import { forgetWork } from './works';

export interface Bench {
  work: DeckWork;
  folder?: number;
}

/** Whatever leaves the editor is of a saved version, so this saves first. */
export function withSaved({ work, folder }: Bench, use?: (deck: Deck) => unknown): Promise<void> {
  return work.perform(work.unsaved.value ? 'Drawing the cards…' : 'One moment…', async () => {
    const deck = await save(work, folder);
    if (deck) await use?.(deck);
  });
}

export function withItem(bench: Bench, use: (item: { id: number; name: string }) => unknown) {
  return withSaved(bench, ({ item, name }) => {
    if (item === null)
      throw new Error('It was deleted from your library. Save a change to bring it back.');
    return use({ id: item, name });
  });
}

/** Whether the table that I came from has a deck of this name, and so hardly wants another. */
export function isOnTable(work: DeckWork): boolean {
  const items = [...(cameFrom.value?.link.items.values() ?? [])] as Partial<TableDeck>[];
  return items.some(({ kind, name }) => kind === 'deck' && name === work.deck.value?.name);
}

/** Pictures are art, and anything else is new cells. */
export async function takeFiles(work: DeckWork, files: File[]): Promise<void> {
  const [file] = files;
  if (await areAll('picture', files)) await addArt(work, 'pictures', files);
  else if (file) await work.perform('Reading…', () => reimport(work, file));
}

export function reimportEntries(work: DeckWork): MenuEntry[] {
  const choose = () => chooseFiles(false, (files) => takeFiles(work, files), SHEET_FILES);
  const paste = () => askForCells((file) => reimport(work, file));
  return [
    { label: 'Choose a file…', icon: FolderOpen, run: choose },
    { label: 'Paste cells…', icon: ClipboardPaste, run: paste },
  ];
}

function askForName(work: DeckWork): void {
  async function rename(name: string) {
    if (!name || [...name].length > NAME_LENGTH) {
      throw new Error(`A name has from 1 to ${NAME_LENGTH} characters.`);
    }
    work.edit({ name });
  }
  openOverlay((close) => (
    <FormDialog
      title="Rename the deck"
      verb="Rename"
      onSubmit={(field) => rename(field('name').trim())}
      onClose={close}
    >
      <TextField label="Name" name="name" initial={work.draft.value.name} />
    </FormDialog>
  ));
}

function askToDelete({ code, name }: Deck): void {
  askFirst({
    title: `Delete “${name}”?`,
    consequence:
      'Its cells, design and versions are gone for good. Tables and saves keep their cards.',
    verb: 'Delete',
    async run() {
      await decks.remove(code);
      goToPage({ kind: 'new-deck' }, { replace: true });
      await Promise.all([forgetWork(code), refreshLibrary()]);
    },
  });
}

function askToDiscard(): void {
  askFirst({
    title: 'Discard this deck?',
    consequence: 'It has not been saved, so its design and corrections will be lost.',
    verb: 'Discard',
    run: () => forgetWork(),
  });
}

export async function downloadCells({ code, version }: { code: string; version: number }) {
  offerFile(await decks.cells(code, version));
}

function removalEntries(work: DeckWork): MenuEntry[] {
  const deck = work.deck.value;
  if (!deck)
    return [{ label: 'Discard and start again…', icon: Trash, danger: true, run: askToDiscard }];
  const disabled = !work.unsaved.value;
  return [
    { label: 'Drop unsaved changes', icon: RotateCcw, disabled, run: () => work.revert() },
    { label: 'Delete the deck…', icon: Trash, danger: true, run: () => askToDelete(deck) },
  ];
}

export function moreEntries(bench: Bench): MenuEntry[] {
  const playElsewhere = {
    label: 'Play at a new table',
    icon: Play,
    run: () => withItem(bench, playItem),
  };
  const playAgain = {
    label: 'Put another on the table',
    icon: CopyPlus,
    run: () => withItem(bench, play),
  };
  return inGroups([
    [
      ...(isOnTable(bench.work) ? [playAgain] : []),
      ...(cameFrom.value ? [playElsewhere] : []),
      {
        label: 'Make a game of it in the workshop',
        icon: Hammer,
        run: () => withItem(bench, ({ id }) => startDraft({ item: id })),
      },
      { label: 'Rename…', icon: Pencil, run: () => askForName(bench.work) },
    ],
    [
      { label: 'Print…', icon: Printer, run: () => withItem(bench, openPrintDialog) },
      {
        label: 'Download the cells as CSV',
        icon: Download,
        run: () => withSaved(bench, downloadCells),
      },
      {
        label: 'Export as a zip pack',
        icon: Package,
        run: () => withItem(bench, ({ id }) => exportItem(id)),
      },
      {
        label: 'Export for Tabletop Simulator…',
        icon: Grid3x3,
        run: () => withItem(bench, openSheetsDialog),
      },
    ],
    removalEntries(bench.work),
  ]);
}
