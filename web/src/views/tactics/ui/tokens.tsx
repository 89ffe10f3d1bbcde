/** The small things that a battle's cards share: a team's mark, and amounts of money. */
import { Coins, Gem, Hexagon } from 'lucide-preact';
import { ownerOf } from '../../../people/seats';
import { emblemOf, INK } from '../board/inks';
import type { Money, Team } from '../items';
import { type Position, teamOf } from '../position';
import { type Post, usePost } from '../post';
import { signed } from '../words';

const STOCK_ICONS = [Coins, Gem, Hexagon];

export function Emblem({ position, team }: { position: Position; team: Team }) {
  return (
    <svg class="tactics-emblem" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={emblemOf(team)} fill={position.mode.colours[team]} stroke={INK.dark} />
    </svg>
  );
}

/** The nickname of whoever plays a team. */
export function playerOf({ link }: Post, position: Position, team: Team): string | undefined {
  const seat = teamOf(position, team)?.seat ?? null;
  return seat === null ? undefined : ownerOf(link.members.value, seat)?.nick;
}

interface AmountsProps {
  position: Position;
  /** A price has no income, and leaves out what it does not need. */
  money: Money;
  income?: Money;
}

export function Amounts({ position, money, income }: AmountsProps) {
  const { frame } = usePost();
  if (!income && !money.some(Boolean)) return <span class="tactics-amounts">nothing</span>;
  const amounts = position.mode.resources.map(({ name, icon }, at) => {
    const Icon = STOCK_ICONS[at] ?? Coins;
    const gain = income?.[at];
    if (!income && !money[at]) return null;
    return (
      <span key={at} title={name}>
        {icon ? <img src={frame.pictureAt(icon)} alt="" /> : <Icon size={15} />}
        <span class="visually-hidden">{name} </span>
        <b>{money[at] ?? 0}</b>
        {gain ? <small title={`${name} each turn`}> {signed(gain)}</small> : null}
      </span>
    );
  });
  return <span class="tactics-amounts">{amounts}</span>;
}
