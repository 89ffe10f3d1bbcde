/** The context menu and the dialogs. */
import { Layers } from 'lucide-preact';
import { Menu } from '../../../ui/Menu';
import { menuEntries } from '../menus';
import { puttings } from '../putting';
import { DealDialog } from './DealDialog';
import { KeyList } from './KeyList';
import { CountDialog, LabelDialog } from './PieceDialogs';
import type { PartProps } from './part';

function PutMenu({
  table,
  pointers,
  items,
  onClose,
}: PartProps & { items: string[]; onClose(): void }) {
  const entries = puttings(table.scene.value, items, table.playsDown.value).map(
    ({ label, action }) => ({ label, icon: Layers, run: () => void table.link.act(action) }),
  );
  const at = pointers.surface.windowPointOf(items[0]);
  return <Menu at={at} label="Put on a deck" entries={entries} onClose={onClose} />;
}

export function Popups(props: PartProps) {
  const { table } = props;
  const popup = table.popup.value;

  function close() {
    table.popup.value = null;
    table.enlarged.value = null;
  }

  switch (popup?.kind) {
    case undefined:
      return null;
    case 'keys':
      return <KeyList table={table} onClose={close} />;
    case 'deal':
      return <DealDialog table={table} deck={popup.deck} onClose={close} />;
    case 'put':
      return <PutMenu {...props} items={popup.items} onClose={close} />;
    case 'label':
      return <LabelDialog table={table} items={popup.items} onClose={close} />;
    case 'count':
      return <CountDialog table={table} items={popup.items} onClose={close} />;
    case 'menu': {
      const entries = menuEntries(table, props.pointers.surface, popup);
      return (
        <Menu key={popup.group} at={popup.at} label="Commands" entries={entries} onClose={close} />
      );
    }
  }
}
