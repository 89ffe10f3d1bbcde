/** Buttons for the drag that the selection would make, for those who would rather not drag. */
import { X } from 'lucide-preact';
import { IconButton } from '../../../ui/IconButton';
import type { TableProps } from '../ui/part';
import { type Drag, dragsOf, isEnough } from './drags';

function progressOf({ min, max }: Drag, chosen: number): string {
  if (max === undefined) return '';
  return min === max ? ` (${chosen} of ${max})` : ` (${chosen})`;
}

export function DragBar({ table }: TableProps) {
  const { referee } = table;
  const dilemma = referee.dilemma.value;
  const items = dilemma?.items ?? [...table.selection.value];
  const drags =
    dilemma?.drags ?? dragsOf(referee.drags.value, items).filter(({ to = [] }) => to.length < 2);
  if (drags.length === 0) return null;

  function cancel() {
    referee.dilemma.value = null;
    table.select([]);
  }

  return (
    <div class="selection-bar drag-bar floating" role="toolbar" aria-label="Your move">
      {drags.map((drag) => (
        <button
          key={drag.move}
          type="button"
          class="button primary"
          disabled={!dilemma && !isEnough(drag, items)}
          onClick={() => referee.make([drag], items, dilemma ? dilemma.to : drag.to?.[0])}
        >
          {drag.label}
          {progressOf(drag, items.length)}
        </button>
      ))}
      <IconButton icon={X} label="Choose again" onClick={cancel} />
    </div>
  );
}
