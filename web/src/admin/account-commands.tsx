/** What can be done to an account, and the dialogs that ask about it. */
import { Ban, Gauge, KeyRound, ShieldCheck, Trash2, Undo2 } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { me } from '../account/session';
import { useReach } from '../table/dialogs/reach';
import { inBytes } from '../ui/bytes';
import { CopyField } from '../ui/CopyField';
import { askFirst } from '../ui/confirm';
import { Dialog } from '../ui/Dialog';
import type { Fields } from '../ui/Form';
import { FormDialog } from '../ui/FormDialog';
import { Choices, TextField } from '../ui/fields';
import { inGroups, type MenuEntry } from '../ui/Menu';
import { type Closable, openOverlay } from '../ui/overlays';
import { reported } from '../ui/toast';
import { type Account, admin, type Rank, type ResetLink } from './api';

const MEGABYTE = 1024 * 1024;

const RANKS: Record<Rank, { label: string; about: string }> = {
  member: { label: 'Member', about: 'Plays, and makes things.' },
  moderator: { label: 'Moderator', about: 'Also answers the public box.' },
  admin: { label: 'Administrator', about: 'Can do all that you can.' },
};

interface Question {
  title: string;
  verb: string;
  run(field: Fields): Promise<unknown>;
}

function ask({ title, verb, run }: Question, fields: ComponentChildren): void {
  openOverlay((close) => (
    <FormDialog title={title} verb={verb} onSubmit={run} onClose={close}>
      {fields}
    </FormDialog>
  ));
}

function LinkDialog({ account, link, onClose }: ResetLink & Closable) {
  const { origin = location.origin } = useReach();
  return (
    <Dialog title={`A link for ${account.name}`} onClose={onClose}>
      <div class="stack">
        <p>
          Send this to <bdi>{account.name}</bdi> alone. Whoever opens it chooses the account’s
          password, which signs out all its other devices.
        </p>
        <CopyField
          label="Link"
          about="It works once, for 24 hours, and is not shown again."
          link={origin + link}
        />
      </div>
    </Dialog>
  );
}

function showLink(link: ResetLink): void {
  openOverlay((close) => <LinkDialog {...link} onClose={close} />);
}

export function openNewAccount(onChange: () => void): void {
  const run = (field: Fields) => admin.addAccount(field('name')).then(showLink).then(onChange);
  ask(
    { title: 'New account', verb: 'Create account', run },
    <TextField
      label="Account name"
      name="name"
      hint="You get a link with which they choose their password."
    />,
  );
}

function askRole({ id, name, role }: Account, onChange: () => void): void {
  const run = (field: Fields) => admin.change(id, { role: field('role') as Rank }).then(onChange);
  ask(
    { title: `Role of ${name}`, verb: 'Save', run },
    <Choices label="Role" name="role" look="tiles" choices={RANKS} initial={role} />,
  );
}

/** In bytes, or null for the site's. */
function readQuota(typed: string): number | null {
  if (!typed.trim()) return null;
  const megabytes = /^\s*(\d{1,9}(?:\.\d+)?)\s*(MB)?\s*$/i.exec(typed)?.[1];
  if (!megabytes) throw new Error('Give a number of megabytes, such as 500 or 2.5.');
  return Math.round(Number(megabytes) * MEGABYTE);
}

function askQuota({ id, name, quota }: Account, siteQuota: number, onChange: () => void): void {
  const run = (field: Fields) =>
    admin.change(id, { quota: readQuota(field('quota')) }).then(onChange);
  ask(
    { title: `Quota of ${name}`, verb: 'Save', run },
    <TextField
      label="Megabytes of pictures"
      name="quota"
      optional
      initial={quota === undefined ? '' : String(Number((quota / MEGABYTE).toFixed(3)))}
      hint={`Leave it empty for the site’s ${inBytes(siteQuota)}. Lowering it removes nothing.`}
    />,
  );
}

function askBan({ id, name }: Account, onChange: () => void): void {
  const run = (field: Fields) => admin.ban(id, field('reason')).then(onChange);
  ask(
    { title: `Ban ${name}?`, verb: 'Ban', run },
    <>
      <p>They are signed out at once, and stay out until you lift the ban. Nothing is deleted.</p>
      <TextField label="Reason" name="reason" optional hint="They are shown this." />
    </>,
  );
}

function askDelete({ id, name }: Account, onChange: () => void): void {
  askFirst({
    title: `Delete ${name} for good?`,
    consequence:
      'Their library, decks, drafts, published games, chat and ratings are removed, and their ' +
      'tables pass to other players. This cannot be undone.',
    verb: 'Delete account',
    run: () => admin.deleteAccount(id).then(onChange),
  });
}

export function accountCommands(account: Account, siteQuota: number, onChange: () => void) {
  const { id, ban } = account;
  const forRegistered: MenuEntry[] = [
    {
      label: 'Reset password',
      icon: KeyRound,
      run: () => reported(admin.reset(id).then(showLink)),
    },
    { label: 'Role', icon: ShieldCheck, run: () => askRole(account, onChange) },
  ];
  const forOthers: MenuEntry[] = [
    ban
      ? {
          label: 'Lift the ban',
          icon: Undo2,
          run: () => reported(admin.liftBan(id).then(onChange)),
        }
      : { label: 'Ban', icon: Ban, danger: true, run: () => askBan(account, onChange) },
    { label: 'Delete', icon: Trash2, danger: true, run: () => askDelete(account, onChange) },
  ];
  return inGroups([
    [
      ...(account.role === 'guest' || ban ? [] : forRegistered),
      { label: 'Quota', icon: Gauge, run: () => askQuota(account, siteQuota, onChange) },
    ],
    id === me.value?.id ? [] : forOthers,
  ]);
}
