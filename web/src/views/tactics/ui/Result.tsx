/** How the battle ended, and the way to the next. */
import {
  ArrowLeftRight,
  ArrowRight,
  Flag,
  Map as MapIcon,
  Play,
  RotateCcw,
  Trophy,
  X,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import type { Verb } from '../items';
import { type Position, teamName } from '../position';
import { usePost } from '../post';
import { nextLevel } from '../progress';
import { chooseMap } from './dialogs';
import { Statistics } from './Situation';

type Props = { position: Position };

function hasWon({ you, battle }: Position): boolean {
  return you?.teams.some((team) => battle.winners?.includes(team)) ?? false;
}

function describeWinners(position: Position): string {
  const names = (position.battle.winners ?? []).map((team) => teamName(position, team));
  if (names.length === 0) return 'A draw';
  return `${new Intl.ListFormat('en-GB').format(names)} ${names.length > 1 ? 'win' : 'wins'}`;
}

function mayPlayOn({ you, battle }: Position): boolean {
  return you !== undefined && !battle.teams.some(({ resigned }) => resigned);
}

/** A draw is called as the turn after the limit begins. */
function lastTurn({ battle, ground }: Position): number {
  return Math.min(battle.turn, ground.turnLimit ?? Infinity);
}

function Onward({ position }: Props) {
  const post = usePost();
  const campaign = post.campaign.value;
  const next = campaign && hasWon(position) ? nextLevel(campaign) : undefined;
  const ways = [
    next !== undefined && {
      label: 'Next level',
      icon: ArrowRight,
      verb: { verb: 'level', level: next },
    },
    campaign &&
      hasWon(position) && { label: 'Campaign map', icon: MapIcon, verb: { verb: 'campaign' } },
    { label: campaign ? 'Play again' : 'Rematch', icon: RotateCcw, verb: { verb: 'rematch' } },
    campaign &&
      !hasWon(position) && { label: 'Campaign map', icon: MapIcon, verb: { verb: 'campaign' } },
    !campaign && {
      label: 'Swap sides',
      icon: ArrowLeftRight,
      verb: { verb: 'rematch', swap: true },
    },
    mayPlayOn(position) && { label: 'Play on', icon: Play, verb: { verb: 'play-on' } },
  ].flatMap((way) => way || []);
  return (
    <div class="tactics-ways">
      {ways.map(({ label, icon: Icon, verb }, at) => (
        <button
          key={label}
          type="button"
          class={at === 0 ? 'button primary' : 'button'}
          onClick={() => post.send(verb as Verb)}
        >
          <Icon size={17} />
          {label}
        </button>
      ))}
      {!campaign && post.frame.hosting.value && (
        <button type="button" class="button" onClick={() => chooseMap(post)}>
          <MapIcon size={17} />
          Another map
        </button>
      )}
    </div>
  );
}

export function Result({ position }: Props) {
  const post = usePost();
  const [isOpen, setOpen] = useState(true);
  const { you, battle, mode } = position;
  const [winner] = battle.winners ?? [];
  const isPersonal = you?.teams.length === 1 && winner !== undefined;
  const isGlad = winner !== undefined && (!isPersonal || hasWon(position));
  const mayGoOn = (you || post.frame.hosting.value) && !post.link.replaying.value;
  if (!isOpen) {
    return (
      <button type="button" class="button primary tactics-reopen" onClick={() => setOpen(true)}>
        <Trophy size={17} />
        Result
      </button>
    );
  }
  return (
    <section
      class="tactics-result"
      aria-label="Result"
      style={{ '--team': mode.colours[winner ?? 0] }}
    >
      <header data-glad={isGlad}>
        {isGlad ? <Trophy size={34} /> : <Flag size={34} />}
        <h2 dir="auto">
          {isPersonal ? (isGlad ? 'Victory!' : 'Defeat') : describeWinners(position)}
        </h2>
        <p>
          {isPersonal && `${describeWinners(position)} `}on turn {lastTurn(position)}
        </p>
        <IconButton icon={X} label="Look at the board" onClick={() => setOpen(false)} />
      </header>
      <Statistics position={position} />
      {mayGoOn && <Onward position={position} />}
    </section>
  );
}
