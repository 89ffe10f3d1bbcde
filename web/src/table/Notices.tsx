/** What the table has to tell me: who is knocking, where I stand, and what has happened. */
import { Armchair, Eye } from 'lucide-preact';
import { NewerVersion } from '../packs/NewerVersion';
import { Avatar } from '../people/Avatar';
import { Name } from '../people/Name';
import { seatName } from '../people/seats';
import type { Member } from '../protocol';
import { MatchNotices, WatchingGame } from './match/MatchNotices';
import { changeMember } from './members';
import type { TableSession } from './session';

/** The rest wait their turn, and are in the list of people. */
const KNOCKS_SHOWN = 3;

function Knock({ session, member }: { session: TableSession; member: Member }) {
  const answer = (change: 'admit' | 'decline') => () => changeMember(session, member, change);
  return (
    <div class="knock" role="alert">
      <Avatar person={member} />
      <p class="grow">
        <Name person={member} /> is knocking
      </p>
      <button type="button" class="button quiet" onClick={answer('decline')}>
        Turn away
      </button>
      <button type="button" class="button primary" onClick={answer('admit')}>
        Let in
      </button>
    </div>
  );
}

export function Knocks({ session }: { session: TableSession }) {
  if (!session.hosting.value) return null;
  return (
    <div class="knocks">
      {session.knockers.value.slice(0, KNOCKS_SHOWN).map((member) => (
        <Knock key={member.id} session={session} member={member} />
      ))}
    </div>
  );
}

function Watching({ session }: { session: TableSession }) {
  if (session.link.seat.value !== null) return null;
  if (!session.seating.previewing.value) {
    if (session.match.play.value) return <WatchingGame session={session} />;
    return (
      <p class="standing-part marked" role="status">
        <Eye size={15} />
        You are watching.{' '}
        {session.hosting.value ? 'Seat yourself under People.' : 'The host can give you a seat.'}
      </p>
    );
  }
  return (
    <div class="standing-part marked">
      <Eye size={15} />
      <p role="status">Preview: what players see, without a hand.</p>
      <button type="button" class="button" onClick={() => session.seating.endPreview()}>
        Back to my seat
      </button>
    </div>
  );
}

function SeatSwitch({ session: { seating, link, myself } }: { session: TableSession }) {
  const member = myself.value;
  if (!member || seating.mine.value.length < 2) return null;
  return (
    <fieldset class="standing-part" aria-label="My seats">
      <Armchair size={15} />
      <span class="standing-label" aria-hidden>
        Playing as
      </span>
      {seating.mine.value.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button"
          aria-pressed={seat === link.seat.value}
          onClick={() => seating.sit(seat)}
        >
          <bdi class="clipped">{seatName(member, seat)}</bdi>
        </button>
      ))}
    </fieldset>
  );
}

/** The strip under the header, which says as whom I am seeing the table. */
export function Standing({ session }: { session: TableSession }) {
  return (
    <div class="standing">
      <Watching session={session} />
      <SeatSwitch session={session} />
      <NewerVersion session={session} />
      <MatchNotices session={session} />
      {session.additions.value?.notice()}
    </div>
  );
}

export function Announcements({ session }: { session: TableSession }) {
  const { id, text } = session.announcer.spoken.value;
  return (
    <section class="visually-hidden" aria-label="Announcements" aria-live="polite">
      {/* A new element each time, so that the same words twice are said twice. */}
      <p key={id}>{text}</p>
    </section>
  );
}
