/** The dialogs and menus that are open, so that any handler can open one in a line. */
import { signal } from '@preact/signals';
import { Fragment, type VNode } from 'preact';
import { Menu, type MenuEntry } from './Menu';

export interface Closable {
  onClose(): void;
}

const overlays = signal<{ id: number; content: VNode }[]>([]);
let lastId = 0;

export function openOverlay(render: (close: () => void) => VNode): void {
  const id = ++lastId;
  const close = () => {
    overlays.value = overlays.value.filter((overlay) => overlay.id !== id);
  };
  overlays.value = [...overlays.value, { id, content: render(close) }];
}

export function closeOverlays(): void {
  overlays.value = [];
}

/** The props of a button that drops a menu. */
export function opensMenu(label: string, entries: MenuEntry[]) {
  return {
    'aria-haspopup': 'menu' as const,
    onClick(event: { currentTarget: HTMLElement }) {
      const { left, bottom } = event.currentTarget.getBoundingClientRect();
      const at = { x: left, y: bottom + 4 };
      openOverlay((close) => <Menu at={at} label={label} entries={entries} onClose={close} />);
    },
  };
}

export function Overlays() {
  return (
    <>
      {overlays.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
    </>
  );
}
