import { ownerOf, seatName } from '../../../people/seats';
import type { Table } from '../table';

export function playerAt({ link }: Table, seat: number): string {
  const member = ownerOf(link.members.value, seat);
  return member ? seatName(member, seat) : 'an empty seat';
}

export function otherSeats({ link }: Table): number[] {
  return link.members.value.flatMap(({ seats }) => seats).filter((at) => at !== link.seat.value);
}
