import type { LucideIcon } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useModal } from './modal';
import './menu.css';

interface MenuCommand {
  label: string;
  icon?: LucideIcon;
  /** The shortcut, as shown. */
  keys?: string;
  disabled?: boolean;
  danger?: boolean;
  /** It leads to another menu. */
  opens?: boolean;
  run(): void;
}

export type MenuEntry = MenuCommand | 'separator';

/** Puts a separator between the groups that have entries. */
export function inGroups(groups: MenuEntry[][]): MenuEntry[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, index): MenuEntry[] => (index > 0 ? ['separator', ...group] : group));
}

interface MenuProps {
  /** In client coordinates. */
  at: { x: number; y: number };
  label: string;
  entries: readonly MenuEntry[];
  onClose(): void;
}

const SCREEN_MARGIN = 8;

/** Where a length that starts at `wanted` must start in order to fit in `room`. */
function keptInside(wanted: number, length: number, room: number): string {
  return `${Math.max(SCREEN_MARGIN, Math.min(wanted, room - length - SCREEN_MARGIN))}px`;
}

function itemForKey(key: string, items: HTMLElement[]): HTMLElement | undefined {
  const current = items.indexOf(document.activeElement as HTMLElement);
  const following = [...items.slice(current + 1), ...items];
  switch (key) {
    case 'ArrowDown':
      return following[0];
    case 'ArrowUp':
      return items.at(Math.max(current, 0) - 1);
    case 'Home':
      return items[0];
    case 'End':
      return items.at(-1);
    default:
      return following.find((item) => item.textContent[0]?.toLowerCase() === key);
  }
}

function MenuItem({ command, onChoose }: { command: MenuCommand; onChoose(): void }) {
  return (
    <button
      type="button"
      role="menuitem"
      class={command.danger ? 'menu-item danger' : 'menu-item'}
      disabled={command.disabled}
      aria-haspopup={command.opens && 'menu'}
      onClick={onChoose}
      onPointerMove={(event) => event.currentTarget.focus({ preventScroll: true })}
    >
      <span class="menu-icon">{command.icon && <command.icon size={17} />}</span>
      <span class="grow">{command.label}</span>
      {command.keys && <kbd aria-hidden>{command.keys}</kbd>}
    </button>
  );
}

/** A pop-up menu, open for as long as it is rendered. */
export function Menu({ at, label, entries, onClose }: MenuProps) {
  const modal = useModal(onClose);
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const box = modal.ref.current;
    if (!box) return;
    box.style.left = keptInside(at.x, box.offsetWidth, innerWidth);
    box.style.top = keptInside(at.y, box.offsetHeight, innerHeight);
  });

  function navigate(event: KeyboardEvent) {
    const items = list.current?.querySelectorAll<HTMLElement>('button:enabled') ?? [];
    const item = itemForKey(event.key, [...items]);
    if (item || event.key === 'Tab') event.preventDefault();
    if (event.key === 'Tab') onClose();
    item?.focus();
  }

  function choose(command: MenuCommand) {
    // Closed at once, because the page is inert until then and the command may move the focus.
    modal.ref.current?.close();
    onClose();
    command.run();
  }

  return (
    <dialog class="menu" aria-label={label} {...modal}>
      <div
        ref={list}
        role="menu"
        aria-label={label}
        onKeyDown={navigate}
        onContextMenu={(event) => event.preventDefault()}
      >
        {entries.map((entry, index) =>
          entry === 'separator' ? (
            <hr key={index} />
          ) : (
            <MenuItem key={index} command={entry} onChoose={() => choose(entry)} />
          ),
        )}
      </div>
    </dialog>
  );
}
