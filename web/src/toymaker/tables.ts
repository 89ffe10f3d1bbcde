/** The ways from Toymaker to a table. Each rejects with a message for the player. */
import { computed, effect } from '@preact/signals';
import { frontTable, openTable, tableBehind } from '../app/tabs';
import { api } from '../net/api';
import type { TableSession } from '../table/session';

/** The table that I came from, while I can put pieces on it. */
export const cameFrom = computed(() => {
  const session = tableBehind.value;
  if (session?.table.value?.engine !== 'tabletop') return undefined;
  return session.playing.value && !session.socket.ended.value ? session : undefined;
});

async function addAt(session: TableSession, item: number): Promise<void> {
  const { x, y } = session.additions.peek()?.centre() ?? { x: 0, y: 0 };
  const refusal = await session.link.act({ verb: 'add', item, x, y }, { quiet: true });
  if (refusal) throw new Error(refusal.message);
}

/** Puts a copy at the centre of the table that I came from. False if there is none. */
export async function putOnTable({ id, kind }: { id: number; kind?: string }): Promise<boolean> {
  const session = cameFrom.peek();
  if (!session) return false;
  await addAt(session, id);
  // These are often larger than the view, which would show some part of their middle.
  if (kind === 'board' || kind === 'setup') session.additions.peek()?.showAll();
  return true;
}

export function returnToTable(): void {
  const session = tableBehind.peek();
  if (session) openTable({ table: session.id });
}

function entered(session: TableSession): Promise<void> {
  return new Promise((resolve, reject) => {
    effect(function (this: { dispose(): void }) {
      const bye = session.socket.ended.value;
      if (!bye && !session.joined.value) return;
      this.dispose();
      if (bye) reject(new Error(bye.message));
      else resolve();
    });
  });
}

/** Opens a new table, for invited people only, with the item or set-up on it. */
export async function playItem({ id, name }: { id: number; name: string }): Promise<void> {
  const title = [...name].slice(0, 64).join('');
  openTable(await api.newTable({ game: 'empty-table', name: title, access: 'invite' }));
  const session = frontTable.peek();
  if (!session) return;
  await entered(session);
  await addAt(session, id);
  session.additions.peek()?.showAll();
}
