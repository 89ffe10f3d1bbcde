import { EllipsisVertical } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { Person } from '../protocol';
import { IconButton } from '../ui/IconButton';
import type { MenuEntry } from '../ui/Menu';
import { opensMenu } from '../ui/overlays';
import { Avatar } from './Avatar';
import { Nick } from './Name';

interface PersonRowProps {
  person: Person;
  present: boolean;
  menu: MenuEntry[];
  /** Tags, such as a role. */
  children?: ComponentChildren;
}

export function PersonRow({ person, present, menu, children }: PersonRowProps) {
  const label = `Options for ${person.nick}`;
  return (
    <li class={present ? 'person present' : 'person'}>
      <span class="person-chip" role="img" aria-label={present ? 'here' : 'away'}>
        <Avatar person={person} />
      </span>
      <span class="person-names grow">
        <span class="clipped">
          <Nick person={person} />
        </span>
        <bdi class="hint clipped">{person.bot ? 'a bot' : `@${person.name}`}</bdi>
      </span>
      {children}
      {menu.length > 0 ? (
        <IconButton icon={EllipsisVertical} label={label} {...opensMenu(label, menu)} />
      ) : (
        <span class="hint person-you">{!person.bot && 'you'}</span>
      )}
    </li>
  );
}
