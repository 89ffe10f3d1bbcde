/** What the strip under the header says at a game with rules. */
import { Bot, Eye, Hourglass, Info, Trophy, X } from 'lucide-preact';
import { useEffect, useReducer } from 'preact/hooks';
import { me } from '../../account/session';
import { Nick } from '../../people/Name';
import type { Member, Play } from '../../protocol';
import { linkToRatings } from '../../ratings/address';
import { Change } from '../../ratings/Change';
import { IconButton } from '../../ui/IconButton';
import type { TableSession } from '../session';
import { answerUnrating, hasSeatToSpare, isContending, mayTakeSeat, takeSeat } from './requests';
import './match.css';

type Props = { session: TableSession };

function whyWatching(session: TableSession): string {
  if (mayTakeSeat(session)) return 'You are watching, and there is a seat for you.';
  if (hasSeatToSpare(session)) return 'You are watching. The host can give you a seat.';
  return session.match.play.value?.inMatch
    ? 'You are watching, since a match is under way.'
    : 'You are watching, since every seat is taken.';
}

export function WatchingGame({ session }: Props) {
  return (
    <div class="standing-part marked match-notice">
      <Eye size={15} />
      <p role="status">{whyWatching(session)}</p>
      {mayTakeSeat(session) && (
        <button type="button" class="button primary" onClick={() => takeSeat(session)}>
          Sit down
        </button>
      )}
    </div>
  );
}

function formatWait(seconds: number): string {
  if (seconds > 2 * 86_400) return `${Math.round(seconds / 86_400)} days`;
  if (seconds > 5400) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Countdown({ session, member }: Props & { member: Member }) {
  const [, tick] = useReducer<number, void>((ticks) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  return <b role="timer">{formatWait(session.match.secondsLeft(member))}</b>;
}

function Held({ session, member }: Props & { member: Member }) {
  const trouble = member.present ? 'has not moved for a long time' : 'is away';
  const outcome = member.held?.outcome === 'bot' ? '. A bot takes over' : ', and forfeits';
  return (
    <div class="standing-part marked match-notice">
      <Hourglass size={15} />
      <p>
        <span role="status">
          <Nick person={member} /> {trouble}
          {outcome} in
        </span>{' '}
        <Countdown session={session} member={member} />
      </p>
    </div>
  );
}

function Minded({ member }: { member: Member }) {
  return (
    <div class="standing-part match-notice">
      <Bot size={15} />
      <p role="status">
        A bot is playing for <Nick person={member} /> until they are back.
      </p>
    </div>
  );
}

function Unrating({ session, play }: Props & { play: Play }) {
  const asker = session.members.value.find(({ id }) => play.agreed.includes(id));
  if (!asker) return null;
  const agreed = play.agreed.some((id) => id === me.value?.id);
  const answer = (agree: boolean, label: string) => (
    <button type="button" class="button" onClick={() => answerUnrating(session, agree)}>
      {label}
    </button>
  );
  return (
    <div class="standing-part marked match-notice wraps">
      <p role="status">
        {agreed ? (
          'Waiting for the others to agree to play on unrated.'
        ) : (
          <>
            <Nick person={asker} /> asks to play on unrated, which allows undo.
          </>
        )}
      </p>
      {isContending(session) && (
        <span class="row">
          {!agreed && answer(true, 'Agree')}
          {answer(false, 'Keep it rated')}
        </span>
      )}
    </div>
  );
}

function Unrated({ play }: { play: Play }) {
  if (!play.unrated || play.gathering) return null;
  return (
    <div class="standing-part match-notice">
      <Info size={15} />
      <p role="status">
        {play.inMatch ? 'This match is' : 'The next match would be'} unrated: {play.unrated}.
      </p>
    </div>
  );
}

function NewRatings({ session }: Props) {
  const { result } = session.match;
  if (!result.value?.rated) return null;
  const dismiss = () => {
    result.value = null;
  };
  return (
    <section class="standing-part marked match-notice new-ratings" aria-label="New ratings">
      <Trophy size={15} />
      <ul aria-live="polite">
        {result.value.placings.map(({ person, rating, change }) => (
          <li key={person.id}>
            <Nick person={person} /> {rating} <Change by={change ?? 0} />
          </li>
        ))}
        <li>
          <a {...linkToRatings(session.table.value?.rules?.ratings)}>Leaderboard</a>
        </li>
      </ul>
      <IconButton icon={X} label="Hide the new ratings" onClick={dismiss} />
    </section>
  );
}

export function MatchNotices({ session }: Props) {
  const play = session.match.play.value;
  if (!play) return null;
  const members = session.members.value;
  return (
    <>
      <NewRatings session={session} />
      <Unrated play={play} />
      <Unrating session={session} play={play} />
      {members.map(
        (member) => member.held && <Held key={member.id} session={session} member={member} />,
      )}
      {members.map((member) => member.standIn && <Minded key={member.id} member={member} />)}
    </>
  );
}
