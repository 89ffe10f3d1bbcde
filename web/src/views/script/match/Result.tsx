/** How the match ended, and the way to another. */
import { Flag, RotateCcw, SlidersHorizontal, Trophy } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../ui/Dialog';
import { type Sitting, useSitting } from '../sitting';
import { Preparations, playersMissing } from './Gathering';
import { listNames } from './TurnLine';

const CONFETTI = Array.from({ length: 24 }, (_, at) => at);

function winnersOf({ game }: Sitting): number[] {
  const { result = [], lost, drawn } = game.value;
  return lost || drawn ? [] : result.filter(({ place }) => place === 1).map(({ player }) => player);
}

function headline(sitting: Sitting): string {
  const winners = winnersOf(sitting);
  const me = sitting.me.value;
  if (sitting.game.value.drawn) return 'A draw';
  if (winners.length === 0) return 'The game wins';
  if (winners.includes(me)) return winners.length > 1 ? 'You share the win!' : 'You win!';
  const names = listNames(winners.map((player) => sitting.nameOf(player)));
  return `${names} ${winners.length > 1 ? 'win' : 'wins'}`;
}

function Placings() {
  const sitting = useSitting();
  const { result = [] } = sitting.game.value;
  const isScored = result.some(({ score }) => score);
  if (!isScored && result.length < 3) return null;
  return (
    <ol class="script-placings" aria-label="Placings">
      {result.map(({ player, place, score = 0 }) => (
        <li key={player}>
          {place}. <bdi>{sitting.nameOf(player)}</bdi> {isScored && <b>{score}</b>}
        </li>
      ))}
    </ol>
  );
}

function describeRematch({ game, link }: Sitting): string {
  const people = (game.value.people ?? []).filter(({ bot }) => !bot);
  const named = (ready: boolean) =>
    people.filter((one) => !!one.ready === ready).map((one) => one.name);
  if (playersMissing(game.value) > 0) return 'A rematch needs more players.';
  if (people.some(({ seat, ready }) => ready && seat === link.seat.value)) {
    return `Waiting for ${listNames(named(false))}.`;
  }
  const keen = named(true);
  if (keen.length === 0) return '';
  return `${listNames(keen)} ${keen.length > 1 ? 'want' : 'wants'} a rematch.`;
}

function NextMatch() {
  const sitting = useSitting();
  const [isPreparing, setPreparing] = useState(false);
  const myself = sitting.game.value.people?.find(({ seat }) => seat === sitting.link.seat.value);
  const isOpen = !myself?.ready && playersMissing(sitting.game.value) === 0;
  return (
    <div class="script-next">
      {myself && (
        <button
          type="button"
          class="script-button"
          data-tone="accent"
          aria-disabled={!isOpen}
          onClick={() => isOpen && sitting.send({ verb: 'rematch' })}
        >
          <RotateCcw size={17} />
          Rematch
        </button>
      )}
      <button type="button" class="script-button" onClick={() => setPreparing(true)}>
        <SlidersHorizontal size={17} />
        Seats and options
      </button>
      {isPreparing && (
        <Dialog title="The next match" onClose={() => setPreparing(false)}>
          <Preparations />
        </Dialog>
      )}
    </div>
  );
}

export function Result() {
  const sitting = useSitting();
  const hasWon = winnersOf(sitting).includes(sitting.me.value);
  const Icon = winnersOf(sitting).length > 0 ? Trophy : Flag;
  return (
    <>
      {hasWon && (
        <div class="script-confetti" aria-hidden>
          {CONFETTI.map((at) => (
            <i key={at} style={{ '--across': (at * 37) % 100, '--nth': at % 7 }} />
          ))}
        </div>
      )}
      <section class="script-result" aria-label="Result" data-won={hasWon}>
        <span class="script-medal">
          <Icon size={24} />
        </span>
        <div class="grow">
          <h2 dir="auto">{headline(sitting)}</h2>
          <Placings />
          <p class="hint" role="status">
            {describeRematch(sitting)}
          </p>
        </div>
        {!sitting.link.replaying.value && <NextMatch />}
      </section>
    </>
  );
}
