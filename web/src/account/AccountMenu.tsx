import {
  ChevronDown,
  FolderDown,
  Info,
  KeyRound,
  LogOut,
  ShieldCheck,
  SlidersHorizontal,
  Trophy,
  UserPlus,
} from 'lucide-preact';
import { visit } from '../app/address';
import { Avatar } from '../people/Avatar';
import type { Me } from '../protocol';
import { pathToRatings } from '../ratings/address';
import { askFirst } from '../ui/confirm';
import { Dialog } from '../ui/Dialog';
import type { MenuEntry } from '../ui/Menu';
import { openOverlay, opensMenu } from '../ui/overlays';
import { reported, toast } from '../ui/toast';
import { CreditsDialog } from './CreditsDialog';
import { RegisterForm } from './forms';
import { PasswordDialog } from './PasswordDialog';
import { PreferencesDialog } from './PreferencesDialog';
import { signOut, site } from './session';

function openRegistration(): void {
  openOverlay((close) => (
    <Dialog title="Register" onClose={close}>
      <RegisterForm onDone={close}>
        <p>You keep your name, your seats and your cards, and can sign in from any device.</p>
      </RegisterForm>
    </Dialog>
  ));
}

function openPasswordChange(): void {
  openOverlay((close) => <PasswordDialog onClose={close} />);
}

async function openYourData(me: Me): Promise<void> {
  const { YourDataDialog } = await import('./YourDataDialog');
  openOverlay((close) => <YourDataDialog me={me} onClose={close} />);
}

function openCredits(): void {
  openOverlay((close) => <CreditsDialog onClose={close} />);
}

function signOutGuest(): void {
  askFirst({
    title: 'Sign out and lose your seats?',
    consequence: 'A guest cannot sign in again, so you would lose your seats and your tables.',
    verb: 'Sign out',
    run: signOut,
  });
}

function signOutAccount(): void {
  signOut().catch((error: Error) => toast(error.message));
}

function accountEntries(me: Me): MenuEntry[] {
  const openPreferences = () =>
    openOverlay((close) => <PreferencesDialog me={me} onClose={close} />);
  const entries: MenuEntry[] = [
    { label: 'Preferences', icon: SlidersHorizontal, run: openPreferences },
    { label: 'Ratings', icon: Trophy, run: () => visit(pathToRatings()) },
  ];
  if (!me.guest) {
    entries.push({ label: 'Change password', icon: KeyRound, run: openPasswordChange });
  } else if (site.value?.registration === 'open') {
    entries.push({ label: 'Register and keep my seats', icon: UserPlus, run: openRegistration });
  }
  entries.push({ label: 'Your data', icon: FolderDown, run: () => reported(openYourData(me)) });
  if (me.admin) {
    entries.push({ label: 'Administration', icon: ShieldCheck, run: () => visit('/admin') });
  }
  entries.push({ label: 'Credits', icon: Info, run: openCredits });
  const run = me.guest ? signOutGuest : signOutAccount;
  return [...entries, 'separator', { label: 'Sign out', icon: LogOut, run }];
}

export function AccountMenu({ me }: { me: Me }) {
  return (
    <button
      type="button"
      class="button quiet account-button"
      aria-label={`Account: ${me.nick}`}
      title={`Signed in as ${me.name}`}
      {...opensMenu('Account', accountEntries(me))}
    >
      <Avatar person={me} />
      <bdi class="clipped roomy">{me.nick}</bdi>
      <ChevronDown size={14} />
    </button>
  );
}
