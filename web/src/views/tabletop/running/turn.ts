/** The turn marker. */
import { computed, effect } from '@preact/signals';
import { Flag, FlagOff } from 'lucide-preact';
import { ownerOf, seatName } from '../../../people/seats';
import { playSound } from '../../../ui/sound';
import type { Tool } from '../../view';
import type { Table } from '../table';
import type { RunningProps } from './powers';

/** Without a seat, to the next player, or to me if nobody has it. With null, it is put away. */
export function passTurn(table: Table, seat?: number | null): void {
  void table.link.act({ verb: 'pass', seat });
}

export function turnTools(table: Table): Tool[] {
  if (!table.handling) return [];
  const pass = { icon: Flag, keys: ['Alt+N'], run: () => passTurn(table) };
  if (table.settings.value.turn === undefined) return [{ ...pass, label: 'Take the turn marker' }];
  return [
    { ...pass, label: 'Pass the turn marker on' },
    {
      label: 'Put the turn marker away',
      icon: FlagOff,
      keys: [],
      run: () => passTurn(table, null),
    },
  ];
}

function tellTurn({ table, frame }: RunningProps, seat: number): void {
  if (frame.mySeats.peek().includes(seat)) playSound('turn');
  const owner = ownerOf(table.link.members.peek(), seat);
  if (seat === table.link.seat.peek()) frame.announce('It is your turn');
  else if (owner) frame.announce(`It is ${seatName(owner, seat)}’s turn`);
}

/** Tells me whenever the marker moves. Returns the function that stops. */
export function watchTurn({ table, frame }: RunningProps): () => void {
  const turn = computed(() => table.settings.value.turn);
  let known = turn.peek();
  return effect(() => {
    if (table.link.replaying.value || turn.value === known) return;
    known = turn.value;
    if (known !== undefined) tellTurn({ table, frame }, known);
  });
}
