/** The one dialog or menu that a command has opened. */
import { HandGrab, Layers, type LucideIcon, Package } from 'lucide-preact';
import { Menu } from '../../../ui/Menu';
import { countOf } from '../items';
import { intoContainers, type Putting, underDecks } from '../putting';
import type { Table } from '../table';
import type { PartProps } from '../ui/part';
import { ShowDialog } from './cards/ShowDialog';
import { TopDialog } from './cards/TopDialog';
import { deskOf } from './desk';
import { KeepDialog, NameDrawerDialog } from './drawers/dialogs';
import { EditDialog } from './editing/dialogs';
import { playerAt } from './seats';

/** The hands that hold anything, with mine last. */
function pluckings(table: Table): Putting[] {
  const mine = table.link.seat.value;
  const hands = [...table.scene.value.handCounts];
  hands.sort(([a], [b]) => Number(a === mine) - Number(b === mine) || a - b);
  return hands.map(([seat, count]) => ({
    label:
      seat === mine
        ? 'From my own, face down to the table'
        : `From ${playerAt(table, seat)}, ${countOf(count, 'card')}`,
    action: { verb: 'pluck', seat },
  }));
}

export function DeskDialogs({ table, pointers: { surface } }: PartProps) {
  const state = deskOf(table).dialog;
  const dialog = state.value;

  function onClose() {
    if (state.value === dialog) state.value = null;
  }

  function menu(label: string, icon: LucideIcon, ways: Putting[], near?: string) {
    const entries = ways.map((way) => {
      return { label: way.label, icon, run: () => void table.link.act(way.action) };
    });
    return (
      <Menu at={surface.windowPointOf(near)} label={label} entries={entries} onClose={onClose} />
    );
  }

  switch (dialog?.kind) {
    case undefined:
      return null;
    case 'peek':
    case 'cut':
    case 'draw':
      return <TopDialog table={table} verb={dialog.kind} holder={dialog.key} onClose={onClose} />;
    case 'show':
      return <ShowDialog table={table} items={dialog.items} onClose={onClose} />;
    case 'pluck':
      return menu('Draw from a hand', HandGrab, pluckings(table));
    case 'put-under': {
      const ways = underDecks(table.scene.value, dialog.items);
      return menu('Put under a deck', Layers, ways, dialog.items[0]);
    }
    case 'put-in': {
      const ways = intoContainers(table.scene.value, dialog.items);
      return menu('Put in a container', Package, ways, dialog.items[0]);
    }
    case 'edit':
      return <EditDialog table={table} piece={dialog.key} look={dialog.look} onClose={onClose} />;
    case 'keep':
      return <KeepDialog placements={dialog.placements} onClose={onClose} />;
    case 'name-drawer':
      return <NameDrawerDialog table={table} drawer={dialog.drawer} onClose={onClose} />;
  }
}
