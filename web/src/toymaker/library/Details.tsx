/** The selection's preview and buttons: beside the grid, or over it where there is no room. */
import { Ellipsis, MousePointerClick, X } from 'lucide-preact';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { type Closable, opensMenu } from '../../ui/overlays';
import { describeItems } from './dialogs';
import { type Command, itemMenu, mainCommands, sharedCommands } from './menus';
import { Preview } from './Preview';
import type { LibraryItem } from './shelf';

function CommandButton({ command, look = '' }: { command: Command; look?: string }) {
  return (
    <button
      type="button"
      class={`button ${command.danger ? 'danger' : look}`}
      onClick={command.run}
    >
      {command.icon && <command.icon size={17} />}
      {command.label}
    </button>
  );
}

function MoreButton({ items }: { items: readonly LibraryItem[] }) {
  const entries = itemMenu(items);
  if (entries.length === 0) return null;
  return (
    <button type="button" class="button" {...opensMenu(describeItems(items), entries)}>
      <Ellipsis size={17} />
      More
    </button>
  );
}

function ItemDetails({ item }: { item: LibraryItem }) {
  return (
    <Preview key={item.id} item={item}>
      <div class="row wrapping">
        {mainCommands(item).map((command, index) => (
          <CommandButton
            key={command.label}
            command={command}
            look={index === 0 ? 'primary' : ''}
          />
        ))}
        <MoreButton items={[item]} />
      </div>
    </Preview>
  );
}

export function DetailsPane({ items }: { items: readonly LibraryItem[] }) {
  const [item] = items;
  return (
    <aside class="library-details" aria-label="Selection">
      {item ? (
        <h2>
          <bdi>{describeItems(items)}</bdi>
        </h2>
      ) : (
        <p class="hint details-hint">
          <MousePointerClick size={28} strokeWidth={1.5} />
          Choose an item to see its faces, play with it, print it or send it.
        </p>
      )}
      {item && items.length === 1 ? (
        <ItemDetails item={item} />
      ) : (
        sharedCommands(items).map((command) => (
          <CommandButton key={command.label} command={command} />
        ))
      )}
    </aside>
  );
}

export function DetailsDialog({ item, onClose }: Closable & { item: LibraryItem }) {
  return (
    <Dialog title={item.name} onClose={onClose}>
      <ItemDetails item={item} />
    </Dialog>
  );
}

export function SelectionBar({ items, onClose }: Closable & { items: readonly LibraryItem[] }) {
  return (
    <div class="row selection-bar">
      <IconButton icon={X} label="Select nothing" onClick={onClose} />
      <bdi class="grow clipped">{describeItems(items)}</bdi>
      <MoreButton items={items} />
    </div>
  );
}
