import type { Table } from '../table';

/** Whoever plays a seat. One who plays several has them numbered. */
export function seatName({ link }: Table, seat: number): string {
  const member = link.members.value.find(({ seats }) => seats.includes(seat));
  if (!member) return 'An empty seat';
  const place = member.seats.indexOf(seat);
  return place > 0 ? `${member.nick} ${place + 1}` : member.nick;
}

export function otherSeats({ link }: Table): number[] {
  return link.members.value.flatMap(({ seats }) => seats).filter((at) => at !== link.seat.value);
}
