import type { Member } from '../protocol';

export function ownerOf(members: readonly Member[], seat: number): Member | undefined {
  return members.find(({ seats }) => seats.includes(seat));
}

/** `Ann` for her own seat, and `Ann 2` for the next one that she plays. */
export function seatName({ nick, seat: first, seats }: Member, seat: number): string {
  if (seat === first) return nick;
  return `${nick} ${seats.filter((other) => other !== first).indexOf(seat) + 2}`;
}
