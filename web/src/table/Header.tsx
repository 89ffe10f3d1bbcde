import { Ellipsis, LogOut, Settings, Trash, UserPlus } from 'lucide-preact';
import { api } from '../net/api';
import { insist } from '../net/socket';
import type { TableInfo } from '../protocol';
import { askFirst } from '../ui/confirm';
import { IconButton } from '../ui/IconButton';
import { inGroups, type MenuEntry } from '../ui/Menu';
import { openOverlay, opensMenu } from '../ui/overlays';
import type { Tool } from '../views/view';
import { consoleTools } from './console/opening';
import { InviteDialog } from './dialogs/InviteDialog';
import { SettingsDialog } from './dialogs/SettingsDialog';
import { matchEntries } from './match/menu';
import { isContending } from './match/requests';
import { Stakes } from './match/Stakes';
import type { TableSession } from './session';
import { describeSelection, describeTable } from './title';
import { historyTools, muteTool, seatTools, undoTools } from './tools';
import { VoiceButton } from './VoiceMarks';

interface HeaderProps {
  session: TableSession;
  table: TableInfo;
}

function describeLeaving(session: TableSession): string {
  if (isContending(session)) return 'You forfeit this match, and it counts as a rated loss.';
  if (session.match.play.value) return 'You give up your place. To keep it, just close the tab.';
  return 'You give up your place, and your hand stays behind in a crate. To keep them, just close the tab.';
}

function askToLeave(session: TableSession): void {
  askFirst({
    title: 'Leave this table?',
    consequence: describeLeaving(session),
    verb: 'Leave',
    run: () => insist(session.socket.request({ type: 'leave' })),
  });
}

function askToClose({ session, table }: HeaderProps): void {
  const loss = isContending(session) ? ' You forfeit this match, as a rated loss.' : '';
  askFirst({
    title: 'Close this table for good?',
    consequence: `The game ends for everyone, and its chat and saves go with it.${loss}`,
    verb: 'Close table',
    run: () => api.closeTable(table.id),
  });
}

function asEntry({ label, icon, keys, run }: Tool): MenuEntry {
  return { label, icon, keys: keys[0], run };
}

function closingEntries({ session, table }: HeaderProps): MenuEntry[] {
  if (!session.hosting.value) {
    return [{ label: 'Leave table', icon: LogOut, danger: true, run: () => askToLeave(session) }];
  }
  const openSettings = () =>
    openOverlay((close) => <SettingsDialog table={table} onClose={close} />);
  return [
    { label: 'Table settings', icon: Settings, run: openSettings },
    { label: 'Close table', icon: Trash, danger: true, run: () => askToClose({ session, table }) },
  ];
}

function tableEntries({ session, table }: HeaderProps): MenuEntry[] {
  return inGroups([
    (session.additions.value?.tools() ?? []).map(asEntry),
    [...historyTools(session), ...consoleTools(session)].map(asEntry),
    [...matchEntries(session), ...seatTools(session).map(asEntry)],
    closingEntries({ session, table }),
  ]);
}

/** Its word gives way on a narrower screen. */
function ToolButton({ tool, look = 'quiet' }: { tool: Tool; look?: string }) {
  const { icon: Icon, label, featured = label, keys, run } = tool;
  return (
    <button
      type="button"
      class={`button tool ${look}`}
      aria-label={label}
      title={keys[0] ? `${label} (${keys[0]})` : label}
      onClick={run}
    >
      <Icon size={17} />
      <span>{featured}</span>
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
        <Stakes session={session} />
        <span role="status" class="selection">
          {selection}
        </span>
      </p>
    </div>
  );
}

export function Header({ session, table }: HeaderProps) {
  const invite: Tool = {
    label: 'Invite',
    icon: UserPlus,
    keys: [],
    run: () => openOverlay((close) => <InviteDialog session={session} onClose={close} />),
  };
  const inMenu = [...historyTools(session), ...(session.additions.value?.tools() ?? [])];
  return (
    <header class="table-header">
      <Title session={session} />
      {undoTools(session).map((tool) => (
        <ToolButton key={tool.label} tool={tool} />
      ))}
      {inMenu
        .filter(({ featured }) => featured)
        .map((tool) => (
          <ToolButton key={tool.featured} tool={tool} look="quiet roomy" />
        ))}
      <VoiceButton session={session} />
      <ToolButton tool={muteTool()} look="quiet wordless" />
      <ToolButton tool={invite} look="primary" />
      <IconButton
        icon={Ellipsis}
        label="Table menu"
        {...opensMenu('Table', tableEntries({ session, table }))}
      />
    </header>
  );
}
