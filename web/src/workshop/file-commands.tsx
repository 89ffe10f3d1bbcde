/** Adding, copying, renaming and deleting a draft's files. */
import { Copy, Download, FilePlus, Images, Pencil, Trash2, Upload } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { askFirst } from '../ui/confirm';
import { FormDialog } from '../ui/FormDialog';
import { TextField } from '../ui/fields';
import type { MenuEntry } from '../ui/Menu';
import { offerFile } from '../ui/offer-file';
import { openOverlay } from '../ui/overlays';
import { reported } from '../ui/toast';
import type { OpenDraft } from './draft';
import { PictureChooser } from './PictureChooser';
import { nameOf } from './tree';

/** As people type one: with spaces round it, backslashes, or a slash in front. */
function freePath(draft: OpenDraft, typed: string): string {
  const path = typed
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.?\/+/, '');
  if (draft.files.peek().has(path)) throw new Error(`There is already a file called ${path}.`);
  return path;
}

interface PathQuestion {
  title: string;
  verb: string;
  initial: string;
  /** Goes above the path. */
  more?: ComponentChildren;
  run(path: string, field: (name: string) => string): Promise<unknown>;
}

/** Asks for a path that no file has, and shows the file that `run` then makes there. */
export function askForPath(
  draft: OpenDraft,
  { title, verb, initial, more, run }: PathQuestion,
): void {
  async function submit(field: (name: string) => string) {
    const path = freePath(draft, field('path'));
    await run(path, field);
    draft.show(path);
  }
  openOverlay((close) => (
    <FormDialog title={title} verb={verb} onSubmit={submit} onClose={close}>
      {more}
      <TextField label="Path" name="path" initial={initial} hint="Slashes make folders." focused />
    </FormDialog>
  ));
}

function chooseUploads(draft: OpenDraft, folder: string): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  async function uploadAll() {
    for (const file of input.files ?? []) {
      await draft.upload(folder + file.name, file);
      draft.show(folder + file.name);
    }
  }
  input.onchange = () => void reported(uploadAll());
  input.click();
}

function askForPicture(draft: OpenDraft, folder: string): void {
  askForPath(draft, {
    title: 'A picture from my library',
    verb: 'Add',
    initial: `${folder}picture.webp`,
    more: <PictureChooser />,
    async run(path, field) {
      if (!field('picture')) throw new Error('Choose a picture.');
      await draft.addPictures(new Map([[path, field('picture')]]));
    },
  });
}

export function addingEntries(draft: OpenDraft, folder: string): MenuEntry[] {
  const create = (path: string) =>
    draft.upload(path, new Blob([path.endsWith('.json') ? '{}\n' : '']));
  return [
    {
      label: 'New file…',
      icon: FilePlus,
      run: () =>
        askForPath(draft, { title: 'New file', verb: 'Make it', initial: folder, run: create }),
    },
    { label: 'Picture from my library…', icon: Images, run: () => askForPicture(draft, folder) },
    { label: 'Upload files…', icon: Upload, run: () => chooseUploads(draft, folder) },
  ];
}

export function fileEntries(draft: OpenDraft, path: string): MenuEntry[] {
  const content = async () => {
    const text = draft.textOf(path);
    return text === undefined ? draft.read(path) : new File([text], nameOf(path));
  };
  const ask = (verb: string, run: PathQuestion['run']) => () =>
    askForPath(draft, { title: `${verb} ${nameOf(path)}`, verb, initial: path, run });
  const remove = () =>
    askFirst({
      title: `Delete ${nameOf(path)}?`,
      consequence: 'You can bring it back from the history.',
      verb: 'Delete',
      run: () => draft.remove(path),
    });
  return [
    { label: 'Rename…', icon: Pencil, run: ask('Rename', (to) => draft.rename(path, to)) },
    {
      label: 'Copy…',
      icon: Copy,
      run: ask('Copy', async (to) => draft.upload(to, await content())),
    },
    { label: 'Download', icon: Download, run: () => void reported(content().then(offerFile)) },
    'separator',
    { label: 'Delete…', icon: Trash2, danger: true, run: remove },
  ];
}
