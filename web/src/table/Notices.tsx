/** What the table has to tell me: who is knocking, and why I cannot play. */
import { Eye } from 'lucide-preact';
import { Avatar } from '../people/Avatar';
import { Name } from '../people/Name';
import type { Member } from '../protocol';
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

export function WatchingNotice({ session }: { session: TableSession }) {
  if (session.seat.value !== null) return null;
  return (
    <p class="watching" role="status">
      <Eye size={15} />
      You are watching.{' '}
      {session.hosting.value ? 'Seat yourself under People.' : 'The host can give you a seat.'}
    </p>
  );
}
