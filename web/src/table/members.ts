/** What can be done to the people at a table. */
import { Armchair, Ban, Crown, DoorOpen, Eye, MessageCircle, Undo2, UserX } from 'lucide-preact';
import { me } from '../account/session';
import { insist } from '../net/socket';
import type { Member, MemberChange } from '../protocol';
import { askFirst } from '../ui/confirm';
import type { MenuEntry } from '../ui/Menu';
import { toast } from '../ui/toast';
import { removeBot } from './match/requests';
import type { TableSession } from './session';

function requestChange(session: TableSession, { id }: Member, change: MemberChange) {
  return insist(session.socket.request({ type: 'member', id, change }));
}

export function changeMember(session: TableSession, member: Member, change: MemberChange): void {
  requestChange(session, member, change).catch((error: Error) => toast(error.message));
}

function hostEntries(session: TableSession, member: Member): MenuEntry[] {
  const atOnce = (change: MemberChange) => () => changeMember(session, member, change);
  const afterAsking = (change: MemberChange, verb: string, title: string, consequence: string) => ({
    label: verb,
    run: () =>
      askFirst({ title, consequence, verb, run: () => requestChange(session, member, change) }),
  });

  const ban: MenuEntry = {
    icon: Ban,
    danger: true,
    ...afterAsking(
      'ban',
      'Ban',
      `Ban ${member.nick}?`,
      'They cannot come back until you unban them, and the invitation links are renewed.',
    ),
  };
  if (member.role === 'banned') return [{ label: 'Unban', icon: Undo2, run: atOnce('unban') }];
  if (member.role === 'knocking') {
    return [
      { label: 'Let in', icon: DoorOpen, run: atOnce('admit') },
      { label: 'Turn away', icon: UserX, run: atOnce('decline') },
      ban,
    ];
  }

  const changeRole: MenuEntry =
    member.role === 'player'
      ? { label: 'Make observer', icon: Eye, run: atOnce('observer') }
      : { label: 'Make player', icon: Armchair, run: atOnce('player') };
  if (member.id === me.value?.id) return [changeRole];

  const makeHost = afterAsking(
    'host',
    'Make host',
    `Make ${member.nick} the host?`,
    'They will run the table in your place, and only they can hand it back.',
  );
  const kick = { label: 'Kick', icon: UserX, danger: true, run: atOnce('kick') };
  return [changeRole, { icon: Crown, ...makeHost }, 'separator', kick, ban];
}

export function memberMenu(session: TableSession, member: Member): MenuEntry[] {
  if (member.bot) {
    const remove = { label: 'Remove', icon: UserX, run: () => removeBot(session, member) };
    return session.hosting.value ? [remove] : [];
  }
  const entries = [
    ...(session.additions.value?.memberEntries(member) ?? []),
    ...(session.hosting.value ? hostEntries(session, member) : []),
  ];
  if (member.id === me.value?.id) return entries;
  const run = () => session.chat.whisperTo(member);
  return [{ label: 'Message', icon: MessageCircle, run }, ...entries];
}
