/** The other seats, each with the size of its hand. */
import { countOf } from '../items';
import type { TableProps } from './part';
import './people.css';

const MOST_FANNED = 5;
/** More seats than this, at their full size, would cover the pieces. */
const CROWD = 4;

function Seat({ table, seat }: TableProps & { seat: number }) {
  const member = table.link.members.value.find((other) => other.seat === seat);
  const count = table.scene.value.handCounts.get(seat) ?? 0;
  if (!member && count === 0) return null;
  const fanned = Math.min(count, MOST_FANNED);
  const name = member?.nick ?? 'Empty seat';
  return (
    <li
      class={member?.present ? 'seat-chip' : 'seat-chip absent'}
      aria-label={`${name}, ${countOf(count, 'card')}`}
      data-seat={seat}
      style={{ '--colour': member?.colour }}
    >
      <bdi class="clipped">{name}</bdi>
      <span class="seat-fan">
        {Array.from({ length: fanned }, (_, index) => (
          <i key={index} style={{ '--spread': index - (fanned - 1) / 2 }} />
        ))}
      </span>
      <b>{count}</b>
    </li>
  );
}

export function Seats({ table }: TableProps) {
  const { members, seat: mine } = table.link;
  const taken = members.value.flatMap(({ seat }) => seat ?? []);
  const seats = [...new Set([...taken, ...table.scene.value.handCounts.keys()])];
  const others = seats.filter((seat) => seat !== mine.value).sort((a, b) => a - b);
  return (
    <ul
      class={others.length > CROWD ? 'seat-chips crowded' : 'seat-chips'}
      aria-label="Other hands"
    >
      {others.map((seat) => (
        <Seat key={seat} table={table} seat={seat} />
      ))}
    </ul>
  );
}
