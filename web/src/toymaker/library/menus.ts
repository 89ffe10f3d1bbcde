/** What can be done with items and folders. */
import {
  ArrowUpFromLine,
  Copy,
  FolderInput,
  FolderPlus,
  Grid3x3,
  Pencil,
  Play,
  Printer,
  Send,
  Tags,
  Trash2,
} from 'lucide-preact';
import { askFirst } from '../../ui/confirm';
import { inGroups, type MenuEntry } from '../../ui/Menu';
import { reported, toast } from '../../ui/toast';
import { goToPage } from '../pages';
import { openPrintDialog, openSheetsDialog } from '../printing';
import { cameFrom, playItem, putOnTable, returnToTable } from '../tables';
import { askToDeleteFolder, TABLES_KEEP } from './deleting';
import {
  askForDetails,
  askForFolder,
  askForNewFolder,
  askToAddTags,
  askToRenameFolder,
  askToSend,
  describeItems,
} from './dialogs';
import { editingPage } from './editing';
import { ITEM_MENU_HOOKS } from './hooks';
import { moderating } from './parcels';
import { takeDown } from './public';
import { type Folder, type LibraryItem, type Selection, TOP } from './shelf';
import { addItem, changeFolder, deleteItems, fetchItem, moveItems } from './store';

export type Command = Exclude<MenuEntry, 'separator'>;

function idsOf(items: readonly LibraryItem[]): number[] {
  return items.map(({ id }) => id);
}

function when(offered: unknown, command: Command): Command[] {
  return offered ? [command] : [];
}

/** The ways to use or change an item, which its preview shows as buttons. */
export function mainCommands(item: LibraryItem): Command[] {
  const page = editingPage(item);
  const put = () => void reported(putOnTable(item).then(returnToTable));
  return [
    ...when(cameFrom.value, { label: 'Put on the table', icon: ArrowUpFromLine, run: put }),
    { label: 'Play', icon: Play, run: () => void reported(playItem(item)) },
    ...when(page, { label: 'Edit', icon: Pencil, run: () => page && goToPage(page) }),
  ];
}

function outputCommands(item: LibraryItem): MenuEntry[] {
  const mayHaveCards = ['card', 'deck', 'container', 'setup'].includes(item.kind);
  const sheets = () => openSheetsDialog(item);
  return [
    { label: 'Print…', icon: Printer, run: () => openPrintDialog(item) },
    ...ITEM_MENU_HOOKS.flatMap((hook) => hook(item)),
    ...when(mayHaveCards, { label: 'Export for Tabletop Simulator…', icon: Grid3x3, run: sheets }),
  ];
}

function copyCommand(item: LibraryItem): Command {
  async function copy() {
    const where = item.public ? { drawer: TOP } : { name: `${item.name} (copy)` };
    const { name } = await addItem({ ...(await fetchItem(item.id)), ...where });
    toast(`Added to your library: ${name}`);
  }
  const label = item.public ? 'Copy to my library' : 'Duplicate';
  return { label, icon: Copy, run: () => void reported(copy()) };
}

function takingDown(what: string, selection: Selection): Command[] {
  const run = () =>
    askFirst({
      title: `Take down ${what}?`,
      consequence: `It leaves everybody's library for good. ${TABLES_KEEP}`,
      verb: 'Take down',
      run: () => takeDown(selection),
    });
  return when(moderating.value, { label: 'Take down…', icon: Trash2, danger: true, run });
}

export function askToDelete(items: readonly LibraryItem[]): void {
  askFirst({
    title: `Delete ${describeItems(items)}?`,
    consequence: `This cannot be undone. ${TABLES_KEEP}`,
    verb: 'Delete',
    run: () => deleteItems(idsOf(items)),
  });
}

/** What can be done to all of these at once. */
export function sharedCommands(items: readonly LibraryItem[]): Command[] {
  const [first] = items;
  if (!first) return [];
  const what = describeItems(items);
  const selection = { items: idsOf(items) };
  if (items.every((item) => item.public)) return takingDown(what, selection);
  if (items.some((item) => item.public)) return [];
  const move = () =>
    askForFolder({ title: `Move ${what}`, verb: 'Move', initial: first.drawer }, (folder) =>
      moveItems(selection.items, folder),
    );
  return [
    items.length === 1
      ? { label: 'Name and tags…', icon: Tags, run: () => askForDetails(first) }
      : { label: 'Add tags…', icon: Tags, run: () => askToAddTags(items) },
    { label: 'Move…', icon: FolderInput, run: move },
    { label: 'Send…', icon: Send, run: () => askToSend(what, selection) },
    { label: 'Delete…', icon: Trash2, danger: true, run: () => askToDelete(items) },
  ];
}

export function itemMenu(items: readonly LibraryItem[]): MenuEntry[] {
  const [item] = items;
  if (!item || items.length > 1) return sharedCommands(items);
  return inGroups([
    [...mainCommands(item), ...when(!item.deck, copyCommand(item))],
    outputCommands(item),
    sharedCommands(items),
  ]);
}

export function folderMenu(folder: Folder, isPublic: boolean): MenuEntry[] {
  const { id, name, parent } = folder;
  if (isPublic) return takingDown(name, { drawer: id });
  const move = () =>
    askForFolder({ title: `Move ${name}`, verb: 'Move', initial: parent, except: id }, (into) =>
      changeFolder(id, { parent: into }),
    );
  const goUp = () => goToPage({ kind: 'library', folder: parent }, { replace: true });
  return [
    { label: 'New folder inside…', icon: FolderPlus, run: () => askForNewFolder(id) },
    { label: 'Rename…', icon: Pencil, run: () => askToRenameFolder(folder) },
    { label: 'Move…', icon: FolderInput, run: move },
    { label: 'Send…', icon: Send, run: () => askToSend(name, { drawer: id }) },
    { label: 'Delete…', icon: Trash2, danger: true, run: () => askToDeleteFolder(id, goUp) },
  ];
}
