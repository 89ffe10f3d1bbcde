/** One open drawer. Its search looks in all of them. */
import { Ellipsis, ImagePlus, Pencil, Trash2 } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { askToDeleteFolder } from '../../../../toymaker/library/deleting';
import { goToPage } from '../../../../toymaker/pages';
import { IconButton } from '../../../../ui/IconButton';
import { opensMenu } from '../../../../ui/overlays';
import { clamp } from '../../geometry';
import type { PartProps, TableProps } from '../../ui/part';
import { openDialog } from '../desk';
import { drawerZone } from '../drop';
import { FloatingWindow } from '../FloatingWindow';
import { useReceivingZone } from '../receiving';
import { SearchField } from '../SearchField';
import { matcher } from '../search';
import { ThumbGrid } from '../ThumbGrid';
import { type StockDrawer, type StockItem, stock } from './stock';
import { drawerThumb } from './thumbs';

/** A standard server's limit for a table. One with less room refuses, and says so. */
const MOST_AT_ONCE = 20_000;
const SIZE = { w: 300, h: 300, sheet: 188 };

/** What matches in this drawer comes first. A drawer's name counts, so `red dice` finds some. */
function found(first: StockDrawer, all: readonly StockDrawer[], query: string): StockItem[] {
  const matches = matcher(query);
  const matching = [first, ...all].flatMap(({ name, items }) =>
    items.filter((item) => matches([item.name, name, ...(item.kept?.tags ?? [])].join(' '))),
  );
  return [...new Set(matching)];
}

function OwnTools({ table, own }: TableProps & { own: number }) {
  const rename = () => openDialog(table, { kind: 'name-drawer', drawer: own });
  return (
    <>
      <IconButton
        icon={ImagePlus}
        label="New piece from pictures"
        onClick={() => goToPage({ kind: 'make', folder: own })}
      />
      <IconButton
        icon={Ellipsis}
        label="This drawer"
        {...opensMenu('This drawer', [
          { label: 'Rename…', icon: Pencil, run: rename },
          {
            label: 'Delete the drawer…',
            icon: Trash2,
            danger: true,
            run: () => askToDeleteFolder(own),
          },
        ])}
      />
    </>
  );
}

export function DrawerWindow(props: PartProps & { drawer: StockDrawer; onClose(): void }) {
  const { table, pointers, drawer } = props;
  const { own } = drawer;
  const [query, setQuery] = useState('');
  const [quantity, setQuantity] = useState('1');
  const count = clamp(Math.round(Number(quantity)) || 1, 1, MOST_AT_ONCE);
  const all = stock.value;
  const searching = query.trim() !== '';
  const items = useMemo(() => (searching ? found(drawer, all, query) : drawer.items), [all, query]);
  const zone = own === undefined ? '' : drawerZone(own);

  return (
    <FloatingWindow
      name={`drawer.${drawer.id}`}
      title={drawer.name}
      label={`${drawer.name} drawer`}
      size={SIZE}
      side="left"
      zone={zone}
      receiving={useReceivingZone(table) === zone}
      tools={own !== undefined && <OwnTools table={table} own={own} />}
      onClose={props.onClose}
    >
      <div class="row window-row">
        <SearchField label="Search all drawers" query={query} onChange={setQuery} />
        <label class={count > 1 ? 'row quantity many' : 'row quantity'} title="Quantity">
          <span aria-hidden>×</span>
          <input
            class="field"
            type="number"
            aria-label="Quantity"
            min={1}
            max={MOST_AT_ONCE}
            value={quantity}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setQuantity(event.currentTarget.value)}
            onBlur={() => setQuantity(String(count))}
          />
        </label>
      </div>
      <ThumbGrid
        table={table}
        pointers={pointers}
        label="Items"
        entries={items}
        query={query}
        thumbOf={(item) => drawerThumb(props, item, count)}
      >
        {searching
          ? 'No drawer has anything by that name.'
          : 'Drag pieces here from the table or another drawer, or make one from your pictures.'}
      </ThumbGrid>
    </FloatingWindow>
  );
}
