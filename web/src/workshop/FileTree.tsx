import { useComputed } from '@preact/signals';
import { ChevronDown, ChevronRight, FileText, Image, Plus } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { IconButton } from '../ui/IconButton';
import { opensMenu } from '../ui/overlays';
import type { OpenDraft } from './draft';
import { addingEntries } from './file-commands';
import { type Folder, folderOf, isPicture, nameOf, treeOf } from './tree';

const MATCHES_SHOWN = 200;
const FILES_WORTH_A_SEARCH = 15;

interface TreeProps {
  draft: OpenDraft;
  open: string | undefined;
}

function Mark({ draft, path }: { draft: OpenDraft; path: string }) {
  const isWithin = (file: string) => (path.endsWith('/') ? file.startsWith(path) : file === path);
  const hasError = draft.game.value?.errors.some(({ file }) => isWithin(file));
  return hasError ? <span class="tree-mark" role="img" aria-label="has errors" /> : null;
}

function FileRow({ draft, open, path, label }: TreeProps & { path: string; label: string }) {
  const Icon = isPicture(path) ? Image : FileText;
  return (
    <li>
      <button
        type="button"
        class="tree-row"
        aria-current={path === open}
        title={path}
        onClick={() => draft.show(path)}
      >
        <Icon size={15} />
        <bdi class="clipped">{label}</bdi>
        <Mark draft={draft} path={path} />
      </button>
    </li>
  );
}

function FolderRow({ folder, ...tree }: TreeProps & { folder: Folder }) {
  const holdsOpen = tree.open?.startsWith(folder.path) ?? false;
  const [unfolded, setUnfolded] = useState(holdsOpen);
  useLayoutEffect(() => {
    if (holdsOpen) setUnfolded(true);
  }, [holdsOpen, tree.open]);
  const Icon = unfolded ? ChevronDown : ChevronRight;
  return (
    <li>
      <button
        type="button"
        class="tree-row"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <Icon size={15} />
        <bdi class="clipped">{folder.name}</bdi>
        {!unfolded && <Mark draft={tree.draft} path={folder.path} />}
      </button>
      {unfolded && <Contents folder={folder} {...tree} />}
    </li>
  );
}

function Contents({ folder, ...tree }: TreeProps & { folder: Folder }) {
  return (
    <ul class="file-tree">
      {[...folder.folders.values()].map((inner) => (
        <FolderRow key={inner.path} folder={inner} {...tree} />
      ))}
      {folder.files.map((path) => (
        <FileRow key={path} path={path} label={nameOf(path)} {...tree} />
      ))}
    </ul>
  );
}

function Matches({ wanted, ...tree }: TreeProps & { wanted: string }) {
  const words = wanted.toLowerCase().split(/\s+/);
  const paths = tree.draft.paths.value.filter((path) =>
    words.every((word) => path.toLowerCase().includes(word)),
  );
  if (paths.length === 0) return <p class="hint tree-none">No file has that in its path.</p>;
  return (
    <ul class="file-tree">
      {paths.slice(0, MATCHES_SHOWN).map((path) => (
        <FileRow key={path} path={path} label={nameOf(path)} {...tree} />
      ))}
    </ul>
  );
}

export function FileTree({ draft, open }: TreeProps) {
  const [wanted, setWanted] = useState('');
  const top = useComputed(() => treeOf(draft.paths.value)).value;
  return (
    <>
      <div class="desk-bar">
        {draft.paths.value.length < FILES_WORTH_A_SEARCH ? (
          <h2 class="grow">Files</h2>
        ) : (
          <input
            class="field"
            type="search"
            aria-label="Find a file"
            placeholder="Find a file"
            value={wanted}
            onInput={(event) => setWanted(event.currentTarget.value)}
          />
        )}
        <IconButton
          icon={Plus}
          label="Add a file"
          {...opensMenu('Add a file', addingEntries(draft, folderOf(open ?? '')))}
        />
      </div>
      <div class="desk-scroll">
        {wanted.trim() ? (
          <Matches wanted={wanted.trim()} draft={draft} open={open} />
        ) : (
          <Contents folder={top} draft={draft} open={open} />
        )}
      </div>
    </>
  );
}
