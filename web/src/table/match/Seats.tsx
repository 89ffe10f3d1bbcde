/** The seats of a game with rules, and every way of filling them. */
import { Armchair, Bot, Crown, Trophy, UserPlus, X } from 'lucide-preact';
import { api } from '../../net/api';
import { Avatar } from '../../people/Avatar';
import { Nick } from '../../people/Name';
import type { Member, Play } from '../../protocol';
import { Dialog } from '../../ui/Dialog';
import { IconButton } from '../../ui/IconButton';
import { type Closable, openOverlay, opensMenu } from '../../ui/overlays';
import { Tag } from '../../ui/status';
import { reported } from '../../ui/toast';
import { InviteDialog } from '../dialogs/InviteDialog';
import type { TableSession } from '../session';
import { botEntries, mayAddBot, mayTakeSeat, removeBot, takeSeat } from './requests';
import './match.css';

type Props = { session: TableSession };

function Taken({ session, member }: Props & { member: Member }) {
  return (
    <li class="row">
      <Avatar person={member} />
      <span class="grow clipped">
        <Nick person={member} />
      </span>
      {member === session.host.value && <Tag icon={Crown}>host</Tag>}
      {member.plays && <Tag>{member.plays}</Tag>}
      {!member.present && <Tag>away</Tag>}
      {member.bot && session.hosting.value && (
        <IconButton
          icon={X}
          label={`Remove ${member.nick}`}
          onClick={() => removeBot(session, member)}
        />
      )}
    </li>
  );
}

function Free({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <li class="row hint">
      <span class="free-seat">
        <Armchair size={15} />
      </span>
      {count === 1 ? 'One free seat' : `${count} free seats`}
    </li>
  );
}

function describeRating(play: Play | null): string {
  if (play?.inMatch) return 'A change here counts from the next match.';
  if (play?.unrated) return `It will not count while ${play.unrated}.`;
  return play?.rated ? 'Wins and losses move your rating.' : 'Tick it to play for rating points.';
}

function RatedSwitch({ session }: Props) {
  const table = session.table.value;
  if (!table?.rules?.ratings || !(table.rated || session.hosting.value)) return null;
  return (
    <div class="rated-switch">
      <label class="checkbox">
        <input
          type="checkbox"
          defaultChecked={table.rated}
          key={table.rated}
          disabled={!session.hosting.value}
          onChange={({ currentTarget }) =>
            reported(api.changeTable(table.id, { rated: currentTarget.checked }))
          }
        />
        <Trophy size={15} />
        Rated
      </label>
      <p class="hint" role="status">
        {describeRating(session.match.play.value)}
      </p>
    </div>
  );
}

export function Seats({ session }: Props) {
  const players = session.members.value.filter(({ role }) => role === 'player');
  const invite = () => openOverlay((close) => <InviteDialog session={session} onClose={close} />);
  return (
    <section class="seats-card" aria-label="Seats">
      <ul>
        {players
          .toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0))
          .map((member) => (
            <Taken key={member.id} session={session} member={member} />
          ))}
        <Free count={session.match.play.value?.free ?? 0} />
      </ul>
      <div class="seats-ways">
        {mayTakeSeat(session) && (
          <button type="button" class="button primary" onClick={() => takeSeat(session)}>
            <Armchair size={17} />
            Take a seat
          </button>
        )}
        {mayAddBot(session) && (
          <button type="button" class="button" {...opensMenu('Bots', botEntries(session))}>
            <Bot size={17} />
            Add a bot
          </button>
        )}
        <button type="button" class="button" onClick={invite}>
          <UserPlus size={17} />
          Invite a friend
        </button>
      </div>
      <RatedSwitch session={session} />
    </section>
  );
}

export function SeatsDialog({ session, onClose }: Props & Closable) {
  return (
    <Dialog title="Seats" onClose={onClose}>
      <Seats session={session} />
    </Dialog>
  );
}
