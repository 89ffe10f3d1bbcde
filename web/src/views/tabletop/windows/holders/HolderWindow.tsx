/** An open container, or a deck that I am searching. */
import { Eye, PackageMinus, Shuffle } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { IconButton } from '../../../../ui/IconButton';
import { countOf } from '../../items';
import type { Keyed } from '../../scene';
import type { PartProps, TableProps } from '../../ui/part';
import { holderZone } from '../drop';
import { FloatingWindow } from '../FloatingWindow';
import { useReceivingZone } from '../receiving';
import { SearchField } from '../SearchField';
import { matcher } from '../search';
import { playerAt } from '../seats';
import { ThumbGrid } from '../ThumbGrid';
import { type Holder, pilesIn, titleOf } from './contents';
import { type Destination, pileThumb } from './thumbs';

const SIZE = { w: 300, h: 300, sheet: 218 };

function Onlookers({ table, holder }: TableProps & { holder: Holder }) {
  const others = holder.lookers?.filter((seat) => seat !== table.link.seat.value) ?? [];
  return (
    <p class="row hint window-row onlookers" role="status">
      {others.length > 0 && (
        <>
          <Eye size={15} /> Also looking: {others.map((seat) => playerAt(table, seat)).join(', ')}
        </>
      )}
    </p>
  );
}

export function HolderWindow(props: PartProps & { holder: Keyed<Holder> }) {
  const { table, pointers, holder } = props;
  const { item } = holder;
  const isDeck = item.kind === 'deck';
  const scene = table.scene.value;
  const piles = useMemo(() => pilesIn(scene, holder), [scene.contents.get(holder.key)]);
  const [query, setQuery] = useState('');
  const matches = matcher(query);
  const found = useMemo(
    () => (query ? piles.filter(({ name }) => matches(name)) : piles),
    [piles, query],
  );
  const secret = isDeck || piles.some((pile) => 'front' in pile.item);
  const [usual, setUsual] = useState<Destination>(secret ? 'hand' : 'table');
  // The order of a face-up pile is no secret, so it is kept.
  const [shuffles, setShuffles] = useState(scene.tops.get(holder.key)?.item.down ?? false);
  const send = (verb: string) => table.link.act({ verb, items: [holder.key] });
  const zone = holderZone(holder.key);
  const onRight = (scene.byKey.get(holder.key)?.x ?? -Infinity) > table.viewport.camera.peek().x;

  /** A shuffle ends the search too, in the same action, so I never see the new order. */
  async function close() {
    const shuffled = shuffles && (item.count ?? 0) > 1 && (await send('shuffle')) === null;
    if (!shuffled) await send('close');
  }

  const tools = !isDeck && (
    <>
      <IconButton icon={Shuffle} label="Shuffle" onClick={() => void send('shuffle')} />
      <IconButton icon={PackageMinus} label="Dump out" onClick={() => void send('dump')} />
    </>
  );
  return (
    <FloatingWindow
      name={item.kind}
      title={`${titleOf(item)} · ${item.count ?? 0}`}
      label={titleOf(item)}
      size={SIZE}
      side={onRight ? 'left' : 'right'}
      zone={zone}
      receiving={useReceivingZone(table) === zone}
      tools={tools}
      onClose={close}
    >
      <div class="row window-row">
        <SearchField label="Filter" query={query} onChange={setQuery} />
        <select
          class="field destination"
          aria-label="Where a click takes things"
          value={usual}
          onChange={(event) => setUsual(event.currentTarget.value as Destination)}
        >
          <option value="hand">To my hand</option>
          <option value="table">To the table</option>
        </select>
      </div>
      <Onlookers table={table} holder={item} />
      <ThumbGrid
        table={table}
        pointers={pointers}
        label={isDeck ? 'Cards, from the top' : 'Contents'}
        entries={found}
        query={query}
        thumbOf={(pile) => pileThumb(props, pile, usual)}
      >
        {query ? 'Nothing here has that name.' : 'It is empty. Drag pieces here to put them in.'}
      </ThumbGrid>
      {isDeck && (
        <div class="row window-row window-foot">
          <label class="checkbox grow">
            <input type="checkbox" checked={shuffles} onChange={() => setShuffles(!shuffles)} />
            Shuffle on closing
          </label>
          <span class="hint" role="status">
            {query && `${countOf(found.length, 'card')} found`}
          </span>
        </div>
      )}
    </FloatingWindow>
  );
}
