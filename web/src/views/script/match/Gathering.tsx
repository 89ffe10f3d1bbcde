/** The waiting room: who will play, with what options, and the way to begin. */
import { BookOpen, Play } from 'lucide-preact';
import type { Game } from '../items';
import { useSitting } from '../sitting';
import { showRules } from '../tools';
import { Die } from '../widgets/Die';
import { Options } from './Options';
import './gathering.css';

const ORNAMENT = [5, 1, 3];

export function playersMissing({ seats, people = [] }: Game): number {
  return Math.max(0, (seats?.min ?? 1) - people.length);
}

function describeSeats({ seats: { min, max } = { min: 1, max: 1 } }: Game): string {
  if (max === 1) return 'For one player';
  return min === max ? `For ${min} players` : `For ${min} to ${max} players`;
}

function describeWait(missing: number, hosting: boolean): string {
  if (missing === 0)
    return hosting ? 'Start when everybody is here.' : 'The host will start the game.';
  const needed =
    missing === 1 ? 'One more player is needed.' : `${missing} more players are needed.`;
  return hosting ? `${needed} Add a bot, or invite a friend.` : needed;
}

/** Also shown between matches, in a dialog. */
export function Preparations() {
  const sitting = useSitting();
  const { game, frame } = sitting;
  const missing = playersMissing(game.value);
  return (
    <div class="script-preparations">
      {frame.seating()}
      <Options />
      <div class="script-start">
        {frame.hosting.value && (
          <button
            type="button"
            class="script-button"
            data-tone="accent"
            data-size="large"
            aria-disabled={missing > 0}
            onClick={() => missing === 0 && sitting.send({ verb: 'start' })}
          >
            <Play size={18} />
            Start
          </button>
        )}
        <p role="status">{describeWait(missing, frame.hosting.value)}</p>
      </div>
    </div>
  );
}

export function Gathering() {
  const { game, frame, rules } = useSitting();
  const text = rules.value;
  return (
    <section class="script felt" aria-label="Waiting room">
      <div class="script-scroll">
        <div class="script-gathering">
          <header>
            <div class="script-ornament">
              {ORNAMENT.map((face) => (
                <Die key={face} die={{ face }} pips />
              ))}
            </div>
            <div>
              <h2 dir="auto">{frame.gameName()}</h2>
              <p>
                {describeSeats(game.value)}
                {text && (
                  <button type="button" class="button quiet" onClick={() => showRules(text)}>
                    <BookOpen size={16} />
                    How to play
                  </button>
                )}
              </p>
            </div>
          </header>
          <Preparations />
        </div>
      </div>
    </section>
  );
}
