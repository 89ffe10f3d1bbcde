import { WifiOff } from 'lucide-preact';
import type { LobbySession } from '../lobby/session';
import { frontTable } from './tabs';

function describeTrouble(lobby: LobbySession): string | undefined {
  const table = frontTable.value;
  const { troubled, excuse } = (table ?? lobby).socket;
  if (troubled.value) return `${excuse.value ?? 'Connection lost.'} Reconnecting…`;
  if (table) return table.link.late.value ? 'Your last move is not confirmed yet…' : undefined;
  const bye = lobby.socket.ended.value;
  return bye ? `${bye.message} Reload the page to carry on.` : undefined;
}

/** Speaks for whatever is in front. */
export function ConnectionWarning({ lobby }: { lobby: LobbySession }) {
  const trouble = describeTrouble(lobby);
  if (!trouble) return null;
  return (
    <p class="connection-warning" role="alert">
      <WifiOff size={16} />
      {trouble}
    </p>
  );
}
