/** Moves items and folders by dragging them onto a folder. */
import { signal } from '@preact/signals';
import { reported } from '../../ui/toast';
import { type Selection, treeOf } from './shelf';
import { changeFolder, library, moveItems } from './store';

let dragged: Selection | null = null;
const hovered = signal<number | null>(null);

/** The props of what can be dragged. `take` is called as a drag begins. */
export function dragSource(take: () => Selection) {
  return {
    draggable: true,
    onDragStart(event: DragEvent) {
      dragged = take();
      event.dataTransfer?.setData('application/x-toybox', '');
    },
    onDragEnd() {
      dragged = null;
      hovered.value = null;
    },
  };
}

function accepts(folder: number): boolean {
  if (!dragged) return false;
  return 'items' in dragged || !treeOf(library.peek().folders, dragged.drawer).has(folder);
}

/** The props of one of my folders, or of the top. */
export function dropTarget(folder: number) {
  return {
    'data-receiving': hovered.value === folder || undefined,
    onDragOver(event: DragEvent) {
      if (!accepts(folder)) return;
      event.preventDefault();
      hovered.value = folder;
    },
    onDragLeave() {
      hovered.value = null;
    },
    onDrop(event: DragEvent) {
      event.preventDefault();
      const moved = dragged;
      dragged = null;
      hovered.value = null;
      if (!moved) return;
      if ('items' in moved) void reported(moveItems(moved.items, folder));
      else void reported(changeFolder(moved.drawer, { parent: folder }));
    },
  };
}
