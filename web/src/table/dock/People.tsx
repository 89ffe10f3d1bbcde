import { Bot, Crown } from 'lucide-preact';
import { PersonRow } from '../../people/PersonRow';
import type { Member } from '../../protocol';
import { Tag } from '../../ui/status';
import { changeMember, memberMenu } from '../members';
import type { TableSession } from '../session';
import { VoiceMark } from '../VoiceMarks';

const ROLE_ORDER: Member['role'][] = ['knocking', 'player', 'observer', 'banned'];

function byRoleAndSeat(a: Member, b: Member): number {
  return ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role) || (a.seat ?? 0) - (b.seat ?? 0);
}

function MemberRow({ session, member }: { session: TableSession; member: Member }) {
  const seatable = session.hosting.value && member.role === 'observer';
  return (
    <PersonRow person={member} present={member.present} menu={memberMenu(session, member)}>
      <VoiceMark session={session} person={member.id} />
      {member === session.host.value && <Tag icon={Crown}>host</Tag>}
      <Tag>{session.additions.value?.titleOf(member) ?? member.plays ?? member.role}</Tag>
      {member.standIn && <Tag icon={Bot}>stand-in</Tag>}
      {seatable && (
        <button
          type="button"
          class="button seat-button"
          aria-label={`Seat ${member.nick}`}
          onClick={() => changeMember(session, member, 'player')}
        >
          Seat
        </button>
      )}
    </PersonRow>
  );
}

export function People({ session }: { session: TableSession }) {
  return (
    <ul class="people" aria-label="People">
      {session.members.value.toSorted(byRoleAndSeat).map((member) => (
        <MemberRow key={member.id} session={session} member={member} />
      ))}
    </ul>
  );
}
