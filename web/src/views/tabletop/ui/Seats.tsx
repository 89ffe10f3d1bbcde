/** Every seat, with the size of its hand, the turn marker, and a menu of what can be done to it. */
import { Armchair, Flag, FlagOff, HandGrab, WandSparkles } from 'lucide-preact';
import { ownerOf, seatName } from '../../../people/seats';
import { inGroups, type MenuEntry } from '../../../ui/Menu';
import { opensMenu } from '../../../ui/overlays';
import { useFrame } from '../../view';
import { countOf } from '../items';
import { isMaster, masterEntries, type RunningProps } from '../running/powers';
import { passTurn } from '../running/turn';
import type { Table } from '../table';
import type { TableProps } from './part';
import './people.css';

const MOST_FANNED = 5;
/** More seats than this, at their full size, would cover the pieces. */
const CROWD = 4;

function turnEntry(table: Table, seat: number): MenuEntry {
  if (table.settings.value.turn === seat) {
    return { label: 'Put the turn marker away', icon: FlagOff, run: () => passTurn(table, null) };
  }
  const label = seat === table.link.seat.value ? 'Take the turn marker' : 'Give the turn marker';
  return { label, icon: Flag, run: () => passTurn(table, seat) };
}

function handEntries({ link, scene }: Table, seat: number): MenuEntry[] {
  if (seat === link.seat.value) return [];
  return [
    {
      label: 'Take a random card from them',
      icon: HandGrab,
      disabled: !scene.value.handCounts.get(seat),
      run: () => void link.act({ verb: 'pluck', seat }),
    },
  ];
}

function seatMenu({ table, frame }: RunningProps, seat: number): MenuEntry[] {
  const switchable = seat !== table.link.seat.value && frame.mySeats.value.includes(seat);
  return inGroups([
    switchable ? [{ label: 'Play this seat', icon: Armchair, run: () => frame.sit(seat) }] : [],
    [turnEntry(table, seat)],
    handEntries(table, seat),
    masterEntries({ table, frame }, seat),
  ]);
}

function Fan({ count }: { count: number }) {
  const fanned = Math.min(count, MOST_FANNED);
  return (
    <span class="seat-fan">
      {Array.from({ length: fanned }, (_, index) => (
        <i key={index} style={{ '--spread': index - (fanned - 1) / 2 }} />
      ))}
    </span>
  );
}

function Seat({ table, seat }: TableProps & { seat: number }) {
  const frame = useFrame();
  const member = ownerOf(table.link.members.value, seat);
  const count = table.scene.value.handCounts.get(seat) ?? 0;
  const name = member ? seatName(member, seat) : 'Empty seat';
  const mine = seat === table.link.seat.value;
  const master = isMaster(table, seat);
  const hasTurn = table.settings.value.turn === seat;
  const facts = [
    name,
    mine && 'you',
    countOf(count, 'card'),
    master && 'game master',
    hasTurn && 'has the turn',
  ];
  const label = facts.filter(Boolean).join(', ');
  const classes = [
    'seat-chip',
    !member?.present && 'absent',
    mine && 'mine',
    hasTurn && 'has-turn',
  ];
  return (
    <li
      aria-label={label}
      data-seat={mine ? undefined : seat}
      style={{ '--colour': member?.colour }}
    >
      <button
        type="button"
        class={classes.filter(Boolean).join(' ')}
        aria-label={label}
        title={label}
        disabled={!table.handling}
        {...opensMenu(name, seatMenu({ table, frame }, seat))}
      >
        {hasTurn && <Flag size={15} fill="currentColor" />}
        <bdi class="clipped">{name}</bdi>
        {master && <WandSparkles size={15} />}
        <Fan count={count} />
        <b>{count}</b>
      </button>
    </li>
  );
}

export function Seats({ table }: TableProps) {
  const taken = table.link.members.value.flatMap(({ seats }) => seats);
  const seats = [...new Set([...taken, ...table.scene.value.handCounts.keys()])].sort(
    (a, b) => a - b,
  );
  const myTurn = table.handling && table.settings.value.turn === table.link.seat.value;
  return (
    <div class={seats.length > CROWD ? 'seats crowded' : 'seats'} data-covers="top">
      <ul class="seat-chips" aria-label="Seats">
        {seats.map((seat) => (
          <Seat key={seat} table={table} seat={seat} />
        ))}
      </ul>
      {myTurn && (
        <button type="button" class="button end-turn" title="Alt+N" onClick={() => passTurn(table)}>
          End my turn
        </button>
      )}
    </div>
  );
}
