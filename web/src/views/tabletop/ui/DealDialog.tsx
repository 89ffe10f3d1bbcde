import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { countOf } from '../items';
import type { TableProps } from './part';

const USUAL_COUNTS = [1, 2, 3, 5, 7, 13];

/** The next deal is most likely the same as the last. */
let lastCount = 2;

export function DealDialog({
  table,
  deck,
  onClose,
}: TableProps & { deck: string; onClose(): void }) {
  const [count, setCount] = useState(String(lastCount));
  const players = table.link.members.value.filter(({ seat }) => seat !== null).length;

  function deal(each: number) {
    lastCount = each;
    onClose();
    void table.link.act({ verb: 'deal', items: [deck], count: each });
  }

  function submit(event: Event) {
    event.preventDefault();
    deal(Number(count));
  }

  return (
    <Dialog title={`Deal to ${countOf(players, 'player')}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <div class="row">
          <label class="row grow">
            <span class="grow">Cards each</span>
            <input
              class="field grow"
              type="number"
              min={1}
              required
              value={count}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => setCount(event.currentTarget.value)}
            />
          </label>
          <button type="submit" class="button primary">
            Deal
          </button>
        </div>
        <div class="row">
          {USUAL_COUNTS.map((each) => (
            <button
              key={each}
              type="button"
              class="button grow"
              aria-label={`Deal ${each} each`}
              onClick={() => deal(each)}
            >
              {each}
            </button>
          ))}
        </div>
      </form>
    </Dialog>
  );
}
