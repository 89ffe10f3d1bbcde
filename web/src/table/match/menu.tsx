import { Bot, Eye, Trophy, Users } from 'lucide-preact';
import { visit } from '../../app/address';
import { pathToRatings } from '../../ratings/address';
import type { MenuEntry } from '../../ui/Menu';
import { openOverlay } from '../../ui/overlays';
import type { TableSession } from '../session';
import { askToUnrate, isContending, mayAddBot, standUp } from './requests';
import { SeatsDialog } from './Seats';

/** The rows of the table's menu that only a game with rules has. */
export function matchEntries(session: TableSession): MenuEntry[] {
  const rules = session.table.value?.rules;
  if (!rules) return [];
  const entries: MenuEntry[] = [
    {
      ...(mayAddBot(session)
        ? { label: 'Seats and bots', icon: Bot }
        : { label: 'Seats', icon: Users }),
      run: () => openOverlay((close) => <SeatsDialog session={session} onClose={close} />),
    },
  ];
  if (rules.ratings) {
    entries.push({
      label: 'Ratings',
      icon: Trophy,
      run: () => visit(pathToRatings(rules.ratings)),
    });
  }
  if (isContending(session)) {
    entries.push({ label: 'Ask to play unrated', icon: Trophy, run: () => askToUnrate(session) });
  }
  if (session.myself.value?.role === 'player') {
    entries.push({ label: 'Give up my seat and watch', icon: Eye, run: () => standUp(session) });
  }
  return entries;
}
