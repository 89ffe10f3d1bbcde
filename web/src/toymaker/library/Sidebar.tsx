/** The trees of folders, the pages for parcels, and the quota. */
import {
  ChevronDown,
  ChevronRight,
  Folder,
  Globe,
  Inbox,
  Library,
  type LucideIcon,
  Send,
  ShieldCheck,
} from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { UnreadMark } from '../../ui/status';
import { linkToPage, type Page } from '../pages';
import { dragSource, dropTarget } from './dragging';
import { moderating, unread } from './parcels';
import { publicLibrary } from './public';
import { Quota } from './Quota';
import { branchesOf, groupBy, type Shelf, TOP, treeOf } from './shelf';
import { library } from './store';

const DEEPEST_INDENT = 6;

interface TreeProps {
  kind: 'library' | 'public';
  title: string;
  icon: LucideIcon;
  shelf: Shelf;
  page: Page;
}

function Tree({ kind, title, icon: Icon, shelf, page }: TreeProps) {
  const [folded, setFolded] = useState<readonly number[]>([]);
  const branches = useMemo(() => branchesOf(shelf.folders), [shelf.folders]);
  const contents = useMemo(() => groupBy(shelf.items, ({ drawer }) => drawer), [shelf.items]);
  const parents = new Set(branches.map(({ parent }) => parent));
  const hidden = new Set(folded.flatMap((id) => [...treeOf(shelf.folders, id)].slice(1)));
  const current = page.kind === kind ? (page.folder ?? TOP) : undefined;
  const mine = kind === 'library';

  function foldButton(id: number, name: string) {
    const open = !folded.includes(id);
    const toggle = () => setFolded(open ? [...folded, id] : folded.filter((other) => other !== id));
    return (
      <button
        type="button"
        class="fold"
        aria-label={`Folders in ${name}`}
        aria-expanded={open}
        onClick={toggle}
      >
        {open ? <ChevronDown size={15} /> : <ChevronRight size={15} />}
      </button>
    );
  }

  const rows = [{ id: TOP, name: title, path: [] }, ...branches].filter(
    ({ id }) => !hidden.has(id),
  );
  return (
    <ul aria-label={title}>
      {rows.map(({ id, name, path }) => (
        <li
          key={id}
          class="place"
          style={{ '--depth': Math.min(path.length, DEEPEST_INDENT) }}
          {...(mine && dropTarget(id))}
        >
          {parents.has(id) && foldButton(id, name)}
          <a
            aria-current={id === current && 'page'}
            {...linkToPage({ kind, folder: id })}
            {...(mine && id !== TOP && dragSource(() => ({ drawer: id })))}
          >
            {id === TOP ? <Icon size={17} /> : <Folder size={17} />}
            <bdi class="grow clipped">{name}</bdi>
            <span class="hint" aria-hidden>
              {contents.get(id)?.length}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

const PARCEL_PAGES = [
  { kind: 'inbox', title: 'Inbox', icon: Inbox },
  { kind: 'sent', title: 'Sent', icon: Send },
  { kind: 'box', title: 'Public box', icon: ShieldCheck },
] as const;

export function Sidebar({ page }: { page: Page }) {
  return (
    <>
      <nav class="places" aria-label="Places">
        <ul>
          {PARCEL_PAGES.filter(({ kind }) => kind !== 'box' || moderating.value).map((row) => (
            <li key={row.kind} class="place">
              <a
                aria-current={page.kind === row.kind && 'page'}
                {...linkToPage({ kind: row.kind })}
              >
                <row.icon size={17} />
                <span class="grow">{row.title}</span>
                <UnreadMark count={unread.value[row.kind]} />
              </a>
            </li>
          ))}
        </ul>
        <Tree kind="library" title="My library" icon={Library} shelf={library.value} page={page} />
        <Tree kind="public" title="Public" icon={Globe} shelf={publicLibrary.value} page={page} />
      </nav>
      <Quota />
    </>
  );
}
