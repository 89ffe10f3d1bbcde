/** The drawers' tabs along the table's edge, and the drawers that are open. */
import { Archive, FolderPlus, Hammer, LayoutGrid } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { goToPage } from '../../../toymaker/pages';
import { deskOf, openDialog } from '../windows/desk';
import { DrawerWindow } from '../windows/drawers/DrawerWindow';
import { closeDrawer, openDrawer } from '../windows/drawers/opening';
import { type StockDrawer, stock } from '../windows/drawers/stock';
import { drawerZone } from '../windows/drop';
import { isSheet } from '../windows/FloatingWindow';
import { useReceivingZone } from '../windows/receiving';
import { FaceImage } from './FaceImage';
import type { PartProps, TableProps } from './part';
import './drawers.css';

function Tab({ table, drawer }: TableProps & { drawer: StockDrawer }) {
  const { drawers } = deskOf(table);
  const open = drawers.value.includes(drawer.id);
  const zone = drawer.own === undefined ? '' : drawerZone(drawer.own);
  const { face } = drawer;

  function toggle({ currentTarget }: { currentTarget: HTMLElement }) {
    if (open) closeDrawer(table, drawer.id);
    // Sheets hide one another, so a phone has one drawer open at a time.
    else if (isSheet(currentTarget)) drawers.value = [drawer.id];
    else openDrawer(table, drawer.id);
  }

  return (
    <button
      type="button"
      class={useReceivingZone(table) === zone ? 'icon-tool receiving' : 'icon-tool'}
      data-window={zone}
      title={drawer.name}
      aria-expanded={open}
      onClick={toggle}
    >
      <span class="face-box">{face ? <FaceImage face={face} /> : <Archive size={20} />}</span>
      <bdi class="thumb-name">{drawer.name}</bdi>
    </button>
  );
}

/** A scrolling column, which a phone hides. A button unfolds them all until one is chosen. */
function Tabs({ table }: TableProps) {
  const [unfolded, setUnfolded] = useState(false);
  useEffect(() => setUnfolded(false), [deskOf(table).drawers.value]);
  return (
    <nav class="drawers floating" aria-label="Drawers" data-window="">
      <button
        type="button"
        class="icon-tool drawers-fold"
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      >
        <LayoutGrid size={20} />
        <span class="drawers-short">All</span>
        <span class="drawers-long">Drawers</span>
      </button>
      <div class={unfolded ? 'drawer-tabs unfolded' : 'drawer-tabs'}>
        {stock.value.map((drawer) => (
          <Tab key={drawer.id} table={table} drawer={drawer} />
        ))}
        <div class="drawer-makers">
          <button
            type="button"
            class="icon-tool"
            aria-label="New drawer"
            onClick={() => openDialog(table, { kind: 'name-drawer' })}
          >
            <FolderPlus size={20} />
            New
          </button>
          <button
            type="button"
            class="icon-tool"
            aria-label="Make a piece"
            title="Make a piece in Toymaker"
            onClick={() => goToPage({ kind: 'make' })}
          >
            <Hammer size={20} />
            Make
          </button>
        </div>
      </div>
    </nav>
  );
}

export function Drawers(props: PartProps) {
  const { table } = props;
  const open = deskOf(table).drawers.value;
  return (
    <>
      <Tabs table={table} />
      {open
        .flatMap((id) => stock.value.find((drawer) => drawer.id === id) ?? [])
        .map((drawer) => (
          <DrawerWindow
            key={drawer.id}
            drawer={drawer}
            onClose={() => closeDrawer(table, drawer.id)}
            {...props}
          />
        ))}
    </>
  );
}
