/** One press from the lobby to playing: what a host would otherwise do at a new table. */
import { effect } from '@preact/signals';
import { openTable } from '../app/tabs';
import { api } from '../net/api';
import { insist } from '../net/socket';
import { startTable } from '../packs/games';
import type { Game } from '../protocol';
import type { TableSession } from '../table/session';
import type { Campaign } from '../views/tactics/items';
import { nextLevel } from '../views/tactics/progress';

/** Settles once the table's first view has come, or never if it does not. */
function arrival({ joined, match }: TableSession): Promise<void> {
  return new Promise((arrived) => {
    effect(function (this: { dispose(): void }) {
      if (!joined.value || !match.play.value) return;
      this.dispose();
      arrived();
    });
  });
}

/** A game that needs more players and has no bots stays in its waiting room. */
async function beginMatch(session: TableSession, { seats, bots = [] }: Game): Promise<void> {
  const missing = (seats?.min ?? 1) - 1;
  if (!session.match.play.value?.gathering || (missing > 0 && bots.length === 0)) return;
  for (let added = 0; added < missing; added++) {
    await insist(session.socket.request({ type: 'add-bot' }));
  }
  await session.link.act({ verb: 'start' });
}

/** A campaign that has been won stays on its map. */
async function beginBattle({ link }: TableSession): Promise<void> {
  const campaign = link.items.get('campaign') as Campaign | undefined;
  const level = campaign && nextLevel(campaign);
  if (level !== undefined) await link.act({ verb: 'level', level });
  // It has bots take the other teams, and is refused if the map has already seen to that.
  else if (!campaign) await link.act({ verb: 'start' }, { quiet: true });
}

export async function playNow(game: Game): Promise<void> {
  if (game.engine === 'tabletop') return startTable({ game: game.id });
  // It begins without waiting for anybody, so it is not offered to everybody in the lobby.
  const session = openTable(await api.newTable({ game: game.id, listed: false }));
  await arrival(session);
  await (game.engine === 'tactics' ? beginBattle(session) : beginMatch(session, game));
}
