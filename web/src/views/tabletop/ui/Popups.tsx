/** The context menu and the dialogs. */
import { Layers } from 'lucide-preact';
import { Menu, type MenuEntry } from '../../../ui/Menu';
import { commandsFor, subjectOf } from '../commands';
import { navigationFor } from '../navigation';
import { puttings } from '../putting';
import { DealDialog } from './DealDialog';
import { KeyList } from './KeyList';
import type { PartProps } from './part';

function selectionEntries({ table }: PartProps): MenuEntry[] {
  const subject = subjectOf(table);
  if (subject.all.length === 0) return [];
  return commandsFor(table, subject).flatMap((command, index, commands): MenuEntry[] => {
    const entry = { ...command, keys: command.keys[0], run: () => command.run(subject, table) };
    const startsGroup = index > 0 && commands[index - 1]?.group !== command.group;
    return startsGroup ? ['separator', entry] : [entry];
  });
}

function tableEntries({ table, pointers }: PartProps): MenuEntry[] {
  return navigationFor(table)
    .filter(({ icon }) => icon)
    .map((row) => ({ ...row, keys: row.keys[0], run: () => row.run(table, pointers.surface) }));
}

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
    case 'menu': {
      const commands = selectionEntries(props);
      const entries = commands.length > 0 ? commands : tableEntries(props);
      return <Menu at={popup.at} label="Commands" entries={entries} onClose={close} />;
    }
  }
}
