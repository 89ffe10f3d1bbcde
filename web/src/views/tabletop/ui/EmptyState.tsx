import { useComputed } from '@preact/signals';
import { Dices, Scan } from 'lucide-preact';
import { overlap } from '../geometry';
import type { Table } from '../table';
import type { TableProps } from './part';

function adviceAt(table: Table): string {
  if (table.settings.value.masters?.length && !table.mastering.value)
    return 'The game master has not put anything out yet.';
  return table.playing
    ? 'Open a drawer on the left, and drag out a deck, some dice or chips.'
    : 'Pieces will show here when the players put them out.';
}

/** Says what to do when there is nothing to see. */
export function EmptyState({ table }: TableProps) {
  const state = useComputed(() => {
    const { sprites, fog } = table.scene.value;
    // There may be plenty under the fog, and somebody with a pen is about to fill the table.
    if (fog.size > 0 || table.tools.strokes) return null;
    if (sprites.length === 0) return table.referee.strict.value ? null : 'empty';
    const visible = table.viewport.visible();
    const sized = table.viewport.size.value.w > 0;
    return sized && !sprites.some(({ bounds }) => overlap(bounds, visible)) ? 'lost' : null;
  }).value;

  if (state === 'lost') {
    return (
      <div class="tabletop-empty">
        <button type="button" class="button" onClick={() => table.fit()}>
          <Scan size={18} /> Back to the pieces
        </button>
      </div>
    );
  }
  return (
    state && (
      <div class="tabletop-empty">
        <Dices size={40} strokeWidth={1.4} />
        <h2>The table is empty</h2>
        <p>{adviceAt(table)}</p>
      </div>
    )
  );
}
