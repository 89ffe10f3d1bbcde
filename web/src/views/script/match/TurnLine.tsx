/** Who is playing, and whose turn it is. */
import { BookOpen } from 'lucide-preact';
import { type Sitting, useSitting } from '../sitting';
import { everyStaged } from '../staging';
import { showRules } from '../tools';
import { PlayerTag } from './PlayerTag';
import './match.css';

const MOST_NAMED = 3;

export function listNames(names: string[]): string {
  if (names.length > MOST_NAMED) return `${names.length} players`;
  return new Intl.ListFormat('en-GB').format(names);
}

function describeTurn(sitting: Sitting): string {
  const { waiting = [], turn } = sitting.game.value;
  const me = sitting.me.value;
  if (waiting.includes(me)) return turn === me ? 'Your turn' : 'Your move';
  if (waiting.length === 0) return '';
  return `Waiting for ${listNames(waiting.map((player) => sitting.nameOf(player)))}`;
}

/** Those whom the script gives no box of their own. */
function unshownPlayers({ game, screen }: Sitting): number[] {
  const boxed = everyStaged(screen.value).some(({ widget }) => 'player' in widget);
  const players = boxed || game.value.pieces ? [] : (game.value.players ?? []);
  return players.flatMap(({ seat }, at) => (game.value.free && seat === undefined ? [] : at + 1));
}

/** A phone's header has no room for the rules, and Play now passes the waiting room that offers them. */
function RulesAtHand() {
  const { game, rules } = useSitting();
  const text = rules.value;
  if (!text || game.value.pieces) return null;
  return (
    <button type="button" class="row script-rules-at-hand" onClick={() => showRules(text)}>
      <BookOpen size={16} />
      Rules
    </button>
  );
}

export function TurnLine() {
  const sitting = useSitting();
  const { stage, free, turn, waiting, players } = sitting.game.value;
  const hasTurns = stage === 'playing' && (!free || turn !== undefined);
  const hasVacancy = stage === 'playing' && players?.some(({ vacant }) => vacant);
  const roster = unshownPlayers(sitting);
  return (
    <header class="script-top" data-covers="top">
      {roster.length > 1 && (
        <ul class="script-roster" aria-label="Players">
          {roster.map((player) => (
            <li key={player}>
              <PlayerTag player={player} />
            </li>
          ))}
        </ul>
      )}
      <p class="script-turn" data-mine={waiting?.includes(sitting.me.value)}>
        {hasTurns && describeTurn(sitting)}
      </p>
      {hasVacancy && sitting.frame.hosting.value && (
        <button type="button" class="button" onClick={() => sitting.send({ verb: 'start' })}>
          Begin a new match
        </button>
      )}
      <RulesAtHand />
    </header>
  );
}
