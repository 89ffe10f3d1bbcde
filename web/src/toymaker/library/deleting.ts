/** Asks before deleting a folder, in Toymaker or at a table. */
import { askFirst } from '../../ui/confirm';
import { countOf } from '../../views/tabletop/items';
import { withoutFolder } from './shelf';
import { deleteFolder, library } from './store';

export const TABLES_KEEP = 'Tables and saves keep their copies.';

export function askToDeleteFolder(id: number, onDeleted?: () => void): void {
  const shelf = library.peek();
  const count = shelf.items.length - withoutFolder(shelf, id).items.length;
  askFirst({
    title: `Delete ${shelf.folders.find((folder) => folder.id === id)?.name}?`,
    consequence: `It goes for good, with the ${countOf(count, 'item')} and any folders inside it. ${TABLES_KEEP}`,
    verb: 'Delete',
    run: () => deleteFolder(id).then(onDeleted),
  });
}
