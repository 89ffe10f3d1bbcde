/** The server's settings, and who I am. */
import { batch, signal } from '@preact/signals';
import { goTo } from '../app/address';
import { api } from '../net/api';
import type { Me, RoomMessage, Site } from '../protocol';

/** Null until the server has first answered. */
export const site = signal<Site | null>(null);
export const me = signal<Me | null>(null);

const RETRY_MS = 2000;

/** Keeps trying until the server answers. */
export async function loadSite(): Promise<void> {
  const answer = await api.site().catch(() => null);
  if (!answer) {
    setTimeout(loadSite, RETRY_MS);
    return;
  }
  batch(() => {
    site.value = answer;
    me.value = answer.me;
  });
}

/** Takes on the account that a route answers with. */
export async function become(answer: Promise<{ me: Me }>): Promise<void> {
  me.value = (await answer).me;
}

export async function signOut(): Promise<void> {
  await api.signOut();
  await loadSite();
  goTo(null);
}

/** Any socket may bring news of my account. */
export function followAccount(message: RoomMessage): void {
  if (message.type === 'me') me.value = message.me;
  if (message.type === 'bye' && message.code === 'signed_out') void loadSite();
}
