import type { Closable } from '../../../ui/overlays';
import { countOf } from '../items';
import { CountDialog } from '../windows/cards/CountDialog';
import type { TableProps } from './part';

/** The next deal is most likely the same as the last. */
let lastCount = 2;

export function DealDialog({ table, deck, onClose }: TableProps & Closable & { deck: string }) {
  const players = table.link.members.value.flatMap(({ seats }) => seats).length;

  function deal(count: number) {
    lastCount = count;
    void table.link.act({ verb: 'deal', items: [deck], count });
  }

  return (
    <CountDialog
      title={`Deal to ${countOf(players, 'player')}`}
      label="Cards each"
      verb="Deal"
      initial={lastCount}
      usual={[1, 2, 3, 5, 7, 13]}
      describe={(count) => `Deal ${count} each`}
      onChoose={deal}
      onClose={onClose}
    />
  );
}
