/** Making an item from pictures, and changing one. */
import { Problem } from '../../ui/Form';
import { useFetched } from '../../ui/fetched';
import { Loading } from '../../ui/status';
import { standardLooks } from '../../views/tabletop/drawers';
import { Consent, TableConsent } from '../../views/tabletop/windows/pictures/consent';
import { fetchItem } from '../library/store';
import { PageHeading } from '../PageHeading';
import { addFiles } from './adding';
import { benchFor } from './bench';
import { Editor } from './Editor';
import { KindChooser } from './KindChooser';
import type { MadeKind } from './kinds';
import { draftOf } from './placements';
import './maker.css';
import './sizing/sizing.css';
import './tools.css';

const NOT_EDITABLE =
  'It has no pictures of its own to change here. Put it on a table to edit the pieces in it.';

/** These pictures are in my own library, so none is held back. */
const MINE = new Consent();
MINE.agreed.value = true;

function NewItem({ folder, active }: { folder?: number; active: boolean }) {
  const bench = benchFor();
  const draft = bench.draft.value;
  if (draft) return <Editor bench={bench} draft={draft} active={active} />;
  const chosen = bench.work.peek().folder ?? folder;

  function begin(kind: MadeKind, files: File[]) {
    bench.begin(kind, chosen);
    addFiles(bench, files);
  }
  return <KindChooser folder={chosen} active={active} onChoose={begin} />;
}

async function openItem(id: number) {
  const item = await fetchItem(id);
  const { look, design, holds } = item.placement;
  const before = look ?? (design ? (await standardLooks()).get(design) : undefined);
  // A standard container's contents are not in its placement, and would be lost with its design.
  const stocked = !look && !holds && before?.kind === 'container';
  const draft = before && !stocked ? draftOf(before, holds) : undefined;
  if (!draft) throw new Error(NOT_EDITABLE);
  return { bench: benchFor(item, draft), before };
}

/** It is fetched again at each visit, since a table may have changed it meanwhile. */
function OldItem({ item }: { item: number }) {
  const { value, problem } = useFetched(() => openItem(item), String(item));
  const draft = value?.bench.draft.value;
  if (value && draft) return <Editor {...value} draft={draft} active />;
  return (
    <>
      <PageHeading title="Edit an item" />
      <div class="maker-columns">
        {problem ? <Problem message={problem} /> : <Loading>Fetching the item</Loading>}
      </div>
    </>
  );
}

export function Maker({
  item,
  folder,
  active,
}: {
  item?: number;
  folder?: number;
  active: boolean;
}) {
  return (
    <TableConsent.Provider value={MINE}>
      {item ? active && <OldItem item={item} /> : <NewItem folder={folder} active={active} />}
    </TableConsent.Provider>
  );
}
