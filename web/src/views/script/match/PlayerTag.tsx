import { Avatar } from '../../../people/Avatar';
import { useSitting } from '../sitting';

const NOBODY = '#808080';

/** A player's face and name, with whether they are me, waited for or out. */
export function PlayerTag({ player }: { player: number }) {
  const sitting = useSitting();
  const { players, waiting, stage } = sitting.game.value;
  const { out, vacant } = players?.[player - 1] ?? {};
  const member = sitting.member(player);
  const name = sitting.nameOf(player);
  const isWaited = stage === 'playing' && waiting?.includes(player);
  const note = vacant
    ? 'empty seat'
    : out && stage === 'playing'
      ? 'out'
      : player === sitting.me.value && 'you';
  return (
    <span class="script-player" data-waited={isWaited}>
      <Avatar person={member?.standIn ?? member ?? { nick: name, colour: NOBODY }} />
      <bdi class="clipped">{name}</bdi>
      {note && <span class="script-note">{note}</span>}
      {isWaited && <span class="visually-hidden">to move</span>}
    </span>
  );
}
