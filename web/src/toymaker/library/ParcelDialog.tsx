/** What is in a parcel, to look at before answering it. */
import { useState } from 'preact/hooks';
import { call } from '../../net/api';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import type { Closable } from '../../ui/overlays';
import { Loading } from '../../ui/status';
import { ItemGrid } from './ItemGrid';
import { Preview } from './Preview';
import type { Parcel } from './parcels';
import { NOTHING } from './selecting';
import { branchesOf, type Listing, type Shelf, shelfOf } from './shelf';

function Contents({ folders, items }: Shelf) {
  const [selected, setSelected] = useState(NOTHING);
  const item = items.find(({ id }) => id === selected.cursor) ?? items[0];
  const paths = branchesOf(folders).map(({ path }) => path.join(' / '));
  return (
    <div class="parcel-contents">
      {items.length > 1 && <ItemGrid items={items} selected={selected} onSelect={setSelected} />}
      {item && (
        <div class="stack tight">
          <h3>
            <bdi>{item.name}</bdi>
          </h3>
          <Preview key={item.id} item={item} />
        </div>
      )}
      {paths.length > 0 && <p class="hint">Folders: {paths.join(', ')}</p>}
    </div>
  );
}

export function ParcelDialog({ parcel, onClose }: Closable & { parcel: Parcel }) {
  const { value, problem } = useFetched(() =>
    call<Listing>('GET', `parcels/${parcel.id}`).then(shelfOf),
  );
  return (
    <Dialog title={parcel.name} onClose={onClose}>
      {value && <Contents {...value} />}
      {!value && !problem && <Loading>Opening it…</Loading>}
      <Problem message={problem} />
    </Dialog>
  );
}
