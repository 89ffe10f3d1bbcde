/** Uploading a deck's art and icons. */
import { uploadPicture } from '../../../looks/uploads';
import { toast } from '../../../ui/toast';
import { columnNaming } from '../sheet';
import { MOST_BOXES, pictureKey, type Shelf, withArtBox, withPicture } from '../template';
import type { DeckWork } from '../work';

/** Well under the server's limit, which previews share. */
const AT_ONCE = 3;
const MOST_PROBLEMS_TOLD = 3;

function countUploads(work: DeckWork, done: number, added: number): void {
  const { value } = work.uploads;
  const next = { done: value.done + done, total: value.total + added };
  work.uploads.value = next.done === next.total ? { done: 0, total: 0 } : next;
}

/** Art that no box would show gets one, for the column that names it. */
function showArt(work: DeckWork): void {
  const { sheet, template } = work.draft.value;
  const { boxes, pictures = {} } = template;
  if (boxes.some(({ column }) => column) || boxes.length >= MOST_BOXES) return;
  const column = columnNaming(sheet, Object.keys(pictures));
  if (!column) {
    toast('No cell names these pictures. Name each file as its card, or list them in a column.');
    return;
  }
  work.edit({ template: withArtBox(template, column) });
  work.pane.value = 'design';
  work.side.value = 'face';
  work.box.value = boxes.length;
  toast(`Added a box for the pictures named in “${column}”.`);
}

/** Those that fail are named, and the rest are kept. */
export async function addArt(work: DeckWork, shelf: Shelf, files: File[]): Promise<void> {
  const waiting = [...files];
  const problems: string[] = [];
  work.problem.value = undefined;
  countUploads(work, 0, files.length);

  async function uploadInTurn() {
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      const name = shelf === 'icons' ? pictureKey(file.name) : file.name;
      try {
        const { image, thumbnail } = await uploadPicture(file, false);
        const address = shelf === 'icons' ? thumbnail : image;
        work.design((template) => withPicture(template, shelf, name, address), shelf);
      } catch (error) {
        problems.push(`${file.name}: ${(error as Error).message}`);
      }
      countUploads(work, 1, 0);
    }
  }

  await Promise.all(Array.from({ length: AT_ONCE }, uploadInTurn));
  if (shelf === 'pictures' && problems.length < files.length) showArt(work);
  if (problems.length === 0) return;
  const untold = problems.splice(MOST_PROBLEMS_TOLD).length;
  work.problem.value = problems.join(' ') + (untold ? ` And ${untold} more failed.` : '');
}
