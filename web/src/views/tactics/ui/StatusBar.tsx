/** Whose turn it is, what I have to spend, and the switch for enemy threats. */
import { TriangleAlert } from 'lucide-preact';
import { toggleThreats } from '../commands';
import type { Money } from '../items';
import { type Position, teamName, teamOf, viewpointOf } from '../position';
import { usePost } from '../post';
import { Amounts, Emblem, playerOf } from './tokens';

function total(amounts: (Money | undefined)[]): Money {
  return [0, 1, 2].map((at) => amounts.reduce((sum, money) => sum + (money?.[at] ?? 0), 0));
}

/** The team's own pool and all its networks' together. */
function Treasury({ position }: { position: Position }) {
  const team = viewpointOf(position);
  const state = teamOf(position, team);
  if (!state?.pool) return null;
  const purses = [state, ...[...position.networks.values()].filter((one) => one.team === team)];
  const [pools, incomes] = [purses.map(({ pool }) => pool), purses.map(({ income }) => income)];
  if (![...total(pools), ...total(incomes)].some(Boolean)) return null;
  return <Amounts position={position} money={total(pools)} income={total(incomes)} />;
}

export function StatusBar({ position }: { position: Position }) {
  const post = usePost();
  const { battle, ground, mode, you } = position;
  const isMine = you?.teams.length === 1 && you.team === battle.current;
  const player = isMine ? 'your turn' : playerOf(post, position, battle.current);
  const turn = `Turn ${battle.turn}${ground.turnLimit ? ` of ${ground.turnLimit}` : ''}`;
  const isPlaying = battle.phase === 'playing';
  return (
    <header class="tactics-status" style={{ '--team': mode.colours[battle.current] }}>
      {isPlaying && <Emblem position={position} team={battle.current} />}
      <h2 class="grow">
        <bdi class="clipped">{isPlaying ? teamName(position, battle.current) : ground.name}</bdi>
        <small class="clipped">
          {battle.phase === 'seating' ? `${ground.width} × ${ground.height}` : turn}
          {isPlaying && player && (
            <>
              {' '}
              · <bdi>{player}</bdi>
            </>
          )}
        </small>
      </h2>
      <Treasury position={position} />
      <button
        type="button"
        class="button tactics-threats"
        title="Show every square that the enemy threatens (T)"
        aria-pressed={post.showsThreats.value}
        onClick={() => toggleThreats(post)}
      >
        <TriangleAlert size={17} />
        <span class="tactics-wordy">Threats</span>
      </button>
    </header>
  );
}
