/** What can be asked of a game with rules, besides its moves. */
import { Bot } from 'lucide-preact';
import { me } from '../../account/session';
import { insist } from '../../net/socket';
import type { Member } from '../../protocol';
import { askFirst } from '../../ui/confirm';
import type { MenuEntry } from '../../ui/Menu';
import { reported, toast } from '../../ui/toast';
import type { TableSession } from '../session';

const STANDARD_BOTS: Record<string, string> = {
  random: 'Random: plays anything',
  search: 'Search: looks ahead',
};

function ask(session: TableSession, message: { type: string; [key: string]: unknown }) {
  return insist(session.socket.request(message));
}

export function botEntries(session: TableSession): MenuEntry[] {
  return (session.table.value?.rules?.bots ?? []).map((bot) => ({
    label: STANDARD_BOTS[bot] ?? bot.replace(/^./, (initial) => initial.toUpperCase()),
    icon: Bot,
    run: () => void reported(ask(session, { type: 'add-bot', bot })),
  }));
}

export function mayAddBot(session: TableSession): boolean {
  const free = session.match.play.value?.free ?? 0;
  return session.hosting.value && free > 0 && botEntries(session).length > 0;
}

export function removeBot(session: TableSession, { id }: Member): void {
  void reported(ask(session, { type: 'remove-bot', id }));
}

/** Between matches, a bot gives way to a person. */
export function hasSeatToSpare({ match, members }: TableSession): boolean {
  const play = match.play.value;
  return !!play && (play.free > 0 || (!play.inMatch && members.value.some(({ bot }) => bot)));
}

export function mayTakeSeat(session: TableSession): boolean {
  const allowed = session.hosting.value || !!session.table.value?.rules?.openSeats;
  return allowed && session.myself.value?.role === 'observer' && hasSeatToSpare(session);
}

export function takeSeat(session: TableSession): void {
  void reported(ask(session, { type: 'take-seat' }));
}

export function isContending({ match }: TableSession): boolean {
  return match.play.value?.contenders.some((id) => id === me.value?.id) ?? false;
}

export function standUp(session: TableSession): void {
  const run = () => ask(session, { type: 'stand-up' });
  if (!session.match.play.value?.inMatch) {
    void reported(run());
    return;
  }
  askFirst({
    title: 'Give up your seat?',
    consequence: isContending(session)
      ? 'You forfeit this match, and it counts as a rated loss.'
      : 'You drop out of this match, and stay to watch.',
    verb: 'Give up',
    run,
  });
}

export function answerUnrating(session: TableSession, agree: boolean): void {
  void reported(ask(session, { type: 'unrate', agree }));
}

export function askToUnrate(session: TableSession): void {
  if (!isContending(session)) {
    toast('This match is rated, and only its players can agree to change that.');
    return;
  }
  askFirst({
    title: 'Make this match unrated?',
    consequence:
      'A rated match allows no undo, debugging, saved games or extra seats. If all its players agree, it goes on unrated, and you can try again.',
    verb: 'Ask the others',
    run: () => ask(session, { type: 'unrate', agree: true }),
  });
}
