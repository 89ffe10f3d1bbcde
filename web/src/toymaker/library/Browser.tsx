/** One folder of my library or the public one, or what a search of both finds. */
import {
  Ellipsis,
  Folder as FolderIcon,
  FolderOpen,
  FolderPlus,
  Globe,
  SearchX,
} from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { IconButton } from '../../ui/IconButton';
import { Menu } from '../../ui/Menu';
import { mediaSignal } from '../../ui/media';
import { openOverlay, opensMenu } from '../../ui/overlays';
import { EmptyState } from '../../ui/status';
import type { Point } from '../../views/tabletop/geometry';
import { countOf } from '../../views/tabletop/items';
import { SearchField } from '../../views/tabletop/windows/SearchField';
import { linkToPage } from '../pages';
import { DetailsDialog, DetailsPane, SelectionBar } from './Details';
import { askForNewFolder, describeItems } from './dialogs';
import { dropTarget } from './dragging';
import { hasTag, ORDERS, search, tagsOf } from './finding';
import { ItemGrid } from './ItemGrid';
import { askToDelete, folderMenu, itemMenu } from './menus';
import { publicLibrary } from './public';
import { NOTHING } from './selecting';
import { byName, type Folder, type LibraryItem, type Shelf, TOP, treeOf } from './shelf';
import { library } from './store';

export interface Place {
  kind: 'library' | 'public';
  shelf: Shelf;
  /** Missing at the top. */
  folder?: Folder;
}

type Order = keyof typeof ORDERS;

const MOST_TAGS = 30;
const roomForDetails = mediaSignal('(min-width: 1050px)');

function ancestorsOf(folders: readonly Folder[], folder: Folder | undefined): Folder[] {
  const parent = folders.find(({ id }) => id === folder?.parent);
  return parent ? [...ancestorsOf(folders, parent), parent] : [];
}

function PlaceHeading({ kind, shelf, folder }: Place) {
  const top = { id: TOP, name: kind === 'public' ? 'Public' : 'My library' };
  const above = folder ? [top, ...ancestorsOf(shelf.folders, folder)] : [];
  const entries = folder ? folderMenu(folder, kind === 'public') : [];
  return (
    <div class="row place-heading">
      {above.map(({ id, name }) => (
        <a key={id} class="crumb clipped" {...linkToPage({ kind, folder: id })}>
          <bdi>{name}</bdi>
        </a>
      ))}
      <h2 class="clipped">
        <bdi>{(folder ?? top).name}</bdi>
      </h2>
      {entries.length > 0 && (
        <IconButton icon={Ellipsis} label="This folder" {...opensMenu('This folder', entries)} />
      )}
    </div>
  );
}

function InnerFolders({ kind, shelf, folder }: Place) {
  const here = folder?.id ?? TOP;
  const inner = shelf.folders.filter(({ parent }) => parent === here);
  inner.sort((a, b) => byName.compare(a.name, b.name));
  return (
    <nav class="chips" aria-label="Folders here">
      {kind === 'library' && (
        <button type="button" class="button quiet" onClick={() => askForNewFolder(here)}>
          <FolderPlus size={17} />
          New folder
        </button>
      )}
      {inner.map(({ id, name }) => (
        <a
          key={id}
          class="button"
          {...linkToPage({ kind, folder: id })}
          {...(kind === 'library' && dropTarget(id))}
        >
          <FolderIcon size={17} />
          <bdi class="clipped">{name}</bdi>
        </a>
      ))}
    </nav>
  );
}

function TagFilter(props: { tags: string[]; chosen: string[]; onChange(chosen: string[]): void }) {
  const { chosen } = props;
  const tags = [...new Set([...chosen, ...props.tags.slice(0, MOST_TAGS)])].sort(byName.compare);
  const toggled = (tag: string) =>
    chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag];
  if (tags.length === 0) return null;
  return (
    <fieldset class="chips" aria-label="Tags">
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          class="tag-chip"
          aria-pressed={chosen.includes(tag)}
          onClick={() => props.onChange(toggled(tag))}
        >
          {tag}
        </button>
      ))}
    </fieldset>
  );
}

function OrderChoice({ order, onChange }: { order: Order; onChange(order: Order): void }) {
  return (
    <select
      class="field"
      aria-label="Order"
      value={order}
      onChange={(event) => onChange(event.currentTarget.value as Order)}
    >
      {Object.keys(ORDERS).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function NothingHere({ place, narrowed }: { place: Place; narrowed: boolean }) {
  if (narrowed)
    return <EmptyState icon={SearchX}>Nothing has all of those words and tags.</EmptyState>;
  if (place.kind === 'public' && place.shelf.items.length === 0) {
    return (
      <EmptyState icon={Globe}>
        Nothing is public yet. Send something of yours to the public box, and once a moderator
        approves it, everybody on this server has it.
      </EmptyState>
    );
  }
  const advice = place.kind === 'library' ? ' Make something, or move items here.' : '';
  return <EmptyState icon={FolderOpen}>No items are at this level.{advice}</EmptyState>;
}

/** A search looks everywhere, and a tag in the folders below this one too. */
function useFound({ shelf, folder }: Place, query: string, tags: string[], order: Order) {
  const [mine, everybodys] = [library.value, publicLibrary.value];
  const here = folder?.id ?? TOP;
  return useMemo(() => {
    const tree = treeOf(shelf.folders, here);
    const inReach = query
      ? [mine, everybodys].flatMap((searched) => search(searched, query))
      : shelf.items.filter(({ drawer }) => tree.has(drawer));
    const tagged = inReach.filter((item) => tags.every((tag) => hasTag(item, tag)));
    const narrowed = query !== '' || tags.length > 0;
    const items = tagged.filter(({ drawer }) => narrowed || drawer === here).sort(ORDERS[order]);
    return { items, narrowed, tags: tagsOf(tagged) };
  }, [mine, everybodys, shelf, here, query, tags, order]);
}

function openMenu(at: Point, items: readonly LibraryItem[]): void {
  const entries = itemMenu(items);
  if (entries.length === 0) return;
  openOverlay((close) => (
    <Menu at={at} label={describeItems(items)} entries={entries} onClose={close} />
  ));
}

let lastOrder: Order = 'Newest';

export function Browser({ place, active }: { place: Place; active: boolean }) {
  const [typed, setTyped] = useState('');
  const [tags, setTags] = useState<string[]>([]);
  const [order, setOrder] = useState(lastOrder);
  const [selected, setSelected] = useState(NOTHING);
  const [openedId, setOpenedId] = useState<number>();
  lastOrder = order;
  const query = typed.trim();
  const found = useFound(place, query, tags, order);
  const among = (ids: ReadonlySet<number>) => found.items.filter(({ id }) => ids.has(id));
  const chosen = among(selected.ids);
  const deletable = chosen.length > 0 && !chosen.some((item) => item.public);
  const roomy = roomForDetails.value;
  const opened = active && !roomy && found.items.find(({ id }) => id === openedId);

  return (
    <>
      <section class="library-main" aria-label="Library">
        <div class="row wrapping">
          <PlaceHeading {...place} />
          <div class="row library-search">
            <SearchField label="Search the library" query={typed} onChange={setTyped} />
            <OrderChoice order={order} onChange={setOrder} />
          </div>
        </div>
        {!query && <InnerFolders {...place} />}
        <TagFilter tags={found.tags} chosen={tags} onChange={setTags} />
        <p class={found.narrowed ? 'hint' : 'visually-hidden'} role="status">
          {found.narrowed && `${countOf(found.items.length, 'item')} found`}
        </p>
        {found.items.length === 0 ? (
          <NothingHere place={place} narrowed={found.narrowed} />
        ) : (
          <ItemGrid
            key={[query, order, tags].join()}
            items={found.items}
            selected={selected}
            onSelect={setSelected}
            onOpen={(item) => roomy || setOpenedId(item.id)}
            onMenu={(at, ids) => openMenu(at, among(ids))}
            onDelete={() => deletable && askToDelete(chosen)}
            draggable
          />
        )}
        {!roomy && chosen.length > 0 && (
          <SelectionBar items={chosen} onClose={() => setSelected(NOTHING)} />
        )}
      </section>
      {roomy && found.items.length > 0 && <DetailsPane items={chosen} />}
      {opened && <DetailsDialog item={opened} onClose={() => setOpenedId(undefined)} />}
    </>
  );
}
