import {
  Ellipsis,
  LogOut,
  type LucideIcon,
  Redo2,
  Rewind,
  Save,
  Settings,
  Trash,
  Undo2,
  UserPlus,
} from 'lucide-preact';
import { api } from '../net/api';
import { insist } from '../net/socket';
import type { TableInfo } from '../protocol';
import { askFirst } from '../ui/confirm';
import { IconButton } from '../ui/IconButton';
import type { MenuEntry } from '../ui/Menu';
import { openOverlay, opensMenu } from '../ui/overlays';
import { InviteDialog } from './dialogs/InviteDialog';
import { SavesDialog } from './dialogs/SavesDialog';
import { SettingsDialog } from './dialogs/SettingsDialog';
import type { TableSession } from './session';
import { describeSelection, describeTable } from './title';
import { redo, rewind, undo } from './undo';

interface HeaderProps {
  session: TableSession;
  table: TableInfo;
}

function askToLeave(session: TableSession): void {
  askFirst({
    title: 'Leave this table?',
    consequence:
      'You give up your place, and your hand stays behind face down. To keep them, just close the tab.',
    verb: 'Leave',
    run: () => insist(session.socket.request({ type: 'leave' })),
  });
}

function askToClose(table: TableInfo): void {
  askFirst({
    title: 'Close this table for good?',
    consequence: 'The game ends for everyone, and its chat and saves go with it.',
    verb: 'Close table',
    run: () => api.closeTable(table.id),
  });
}

function tableEntries({ session, table }: HeaderProps): MenuEntry[] {
  const openSaves = () => openOverlay((close) => <SavesDialog session={session} onClose={close} />);
  const saves = { label: 'Saves', icon: Save, run: openSaves };
  if (!session.hosting.value) {
    const run = () => askToLeave(session);
    return [saves, 'separator', { label: 'Leave table', icon: LogOut, danger: true, run }];
  }
  const openSettings = () =>
    openOverlay((close) => <SettingsDialog table={table} onClose={close} />);
  return [
    saves,
    { label: 'Table settings', icon: Settings, run: openSettings },
    { label: 'Rewind the last action', icon: Rewind, run: () => rewind(session) },
    'separator',
    { label: 'Close table', icon: Trash, danger: true, run: () => askToClose(table) },
  ];
}

interface ToolProps {
  icon: LucideIcon;
  label: string;
  tip: string;
  look?: 'quiet' | 'primary';
  onClick(): void;
}

/** A header button, whose words give way on a narrow screen. */
function Tool({ icon: Icon, label, tip, look = 'quiet', onClick }: ToolProps) {
  return (
    <button
      type="button"
      class={`button tool ${look}`}
      aria-label={label}
      title={tip}
      onClick={onClick}
    >
      <Icon size={17} />
      <span class="roomy">{label}</span>
    </button>
  );
}

function Title({ session }: { session: TableSession }) {
  const { name, owner } = describeTable(session);
  const selection = describeSelection(session);
  return (
    <div class="table-title grow">
      <h1 class="clipped" dir="auto">
        {name}
      </h1>
      <p class="row">
        {owner && <bdi class="hint clipped">{owner}</bdi>}
        <span role="status" class="selection">
          {selection}
        </span>
      </p>
    </div>
  );
}

export function Header({ session, table }: HeaderProps) {
  const invite = () => openOverlay((close) => <InviteDialog session={session} onClose={close} />);
  return (
    <header class="table-header">
      <Title session={session} />
      {session.seat.value !== null && (
        <>
          <Tool icon={Undo2} label="Undo" tip="Undo (Ctrl+Z)" onClick={() => undo(session)} />
          <Tool icon={Redo2} label="Redo" tip="Redo (Ctrl+Y)" onClick={() => redo(session)} />
        </>
      )}
      <Tool icon={UserPlus} label="Invite" tip="Invite friends" look="primary" onClick={invite} />
      <IconButton
        icon={Ellipsis}
        label="Table menu"
        {...opensMenu('Table', tableEntries({ session, table }))}
      />
    </header>
  );
}
