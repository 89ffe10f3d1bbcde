import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/Dialog';
import type { Closable } from '../../../../ui/overlays';
import { countOf } from '../../items';
import type { TableProps } from '../../ui/part';
import { deskOf } from '../desk';
import { otherSeats, playerAt } from '../seats';

/** Asks who is to see some cards of my hand, or all of it. */
export function ShowDialog({
  table,
  items,
  onClose,
}: TableProps & Closable & { items?: string[] }) {
  const [chosen, setChosen] = useState<number[]>([]);
  const others = otherSeats(table);

  function toggle(seat: number) {
    setChosen(chosen.includes(seat) ? chosen.filter((at) => at !== seat) : [...chosen, seat]);
  }

  async function show(seats?: number[]) {
    const desk = deskOf(table);
    onClose();
    desk.showingMine = true;
    await table.link.act({ verb: 'show', items, seats });
    desk.showingMine = false;
  }

  return (
    <Dialog title={`Show ${items ? countOf(items.length, 'card') : 'your hand'}`} onClose={onClose}>
      <div class="stack">
        <fieldset class="seat-choices" hidden={others.length === 0}>
          <legend class="label">To whom?</legend>
          {others.map((seat) => (
            <label key={seat} class="checkbox">
              <input
                type="checkbox"
                checked={chosen.includes(seat)}
                onChange={() => toggle(seat)}
              />
              <bdi>{playerAt(table, seat)}</bdi>
            </label>
          ))}
        </fieldset>
        <div class="row end">
          <button type="button" class="button" onClick={() => show()}>
            Show everybody
          </button>
          <button
            type="button"
            class="button primary"
            hidden={others.length === 0}
            disabled={chosen.length === 0}
            onClick={() => show(chosen)}
          >
            Show only them
          </button>
        </div>
      </div>
    </Dialog>
  );
}
