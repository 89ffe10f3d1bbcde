/** The screens for somebody who is not at the table: not yet, or no longer. */
import {
  Ban,
  BellRing,
  CloudOff,
  DoorClosed,
  KeyRound,
  type LucideIcon,
  SearchX,
  Shield,
  Users,
  UserX,
} from 'lucide-preact';
import { closeTable, openTable } from '../app/tabs';
import type { Bye } from '../net/socket';
import type { ByeCode } from '../protocol';
import { Doorway } from '../ui/Doorway';
import { Loading } from '../ui/status';
import { PassphraseForm } from './PassphraseForm';
import type { TableSession } from './session';

interface Screen {
  title: string;
  icon: LucideIcon;
  remedy?: 'passphrase' | 'retry' | 'reload';
}

const SCREENS: Partial<Record<ByeCode, Screen>> = {
  locked: { title: 'This table is locked', icon: KeyRound, remedy: 'passphrase' },
  private: { title: 'This table is private', icon: Shield, remedy: 'passphrase' },
  banned: { title: 'You are banned from this table', icon: Ban },
  kicked: { title: 'You were removed from the table', icon: UserX },
  declined: { title: 'Not this time', icon: DoorClosed },
  left: { title: 'You left the table', icon: DoorClosed },
  closed: { title: 'This table has closed', icon: DoorClosed },
  not_found: { title: 'Table not found', icon: SearchX },
  full: { title: 'This table is full', icon: Users, remedy: 'retry' },
  protocol: { title: 'Toybox has been updated', icon: CloudOff, remedy: 'reload' },
};

const OTHER_SCREEN: Screen = { title: 'Something went wrong', icon: CloudOff, remedy: 'retry' };

function BackButton({ session }: { session: TableSession }) {
  return (
    <button type="button" class="button" onClick={() => closeTable(session)}>
      Back to the lobby
    </button>
  );
}

export function TurnedAway({ session, bye }: { session: TableSession; bye: Bye }) {
  const { title, icon, remedy } = SCREENS[bye.code] ?? OTHER_SCREEN;
  const retry = () => (remedy === 'reload' ? location.reload() : openTable({ table: session.id }));
  return (
    <Doorway title={title} icon={icon}>
      <p>{bye.message}</p>
      {remedy === 'passphrase' && <PassphraseForm label="Passphrase" />}
      {(remedy === 'retry' || remedy === 'reload') && (
        <button type="button" class="button primary" onClick={retry}>
          Try again
        </button>
      )}
      <BackButton session={session} />
    </Doorway>
  );
}

export function AtTheDoor({ session }: { session: TableSession }) {
  return (
    <Doorway title="Knock, knock" icon={BellRing}>
      <p>This table is by invitation. You will go in as soon as the host says yes.</p>
      <Loading>Waiting for the host…</Loading>
      <BackButton session={session} />
    </Doorway>
  );
}
