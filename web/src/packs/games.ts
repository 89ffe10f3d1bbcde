/** The games that this server offers, as the lobby's socket keeps them current. */
import { signal } from '@preact/signals';
import { openTable } from '../app/tabs';
import { api, call, type GameList, type NewTable, uploadShowing } from '../net/api';
import type { Game, Pack, PackProgress } from '../protocol';

/** Null until first fetched. */
export const gameList = signal<GameList | null>(null);
/** Why there is no list. */
export const gamesProblem = signal<string | undefined>(undefined);

let lastFetch = 0;
let shownFetch = 0;

/** Settles with a list at least as new as the call. After a failure the old one stays. */
export async function refreshGames(): Promise<void> {
  const fetch = ++lastFetch;
  try {
    const list = await api.games();
    if (fetch < shownFetch) return;
    shownFetch = fetch;
    gameList.value = list;
    gamesProblem.value = undefined;
  } catch (error) {
    gamesProblem.value = (error as Error).message;
  }
}

export function noteProgress(pack: number, progress: PackProgress | null): void {
  const list = gameList.value;
  if (!list) return;
  const games = list.games.map((game) =>
    game.pack?.id === pack ? { ...game, pack: { ...game.pack, progress } } : game,
  );
  gameList.value = { ...list, games };
}

export function gameById(id: string): Game | undefined {
  return gameList.value?.games.find((game) => game.id === id);
}

export async function startTable(table: NewTable): Promise<void> {
  openTable(await api.newTable(table));
}

/** Each of these settles once the list shows that it has begun. */
async function change(request: Promise<{ game: Game }>): Promise<Game> {
  const { game } = await request;
  await refreshGames();
  return game;
}

type OnSent = (share: number) => void;

export const packs = {
  addRepository: (url: string) => change(call('POST', 'packs/git', { url })),
  addZip: (file: File, onSent: OnSent) =>
    change(uploadShowing(`packs/zip?name=${encodeURIComponent(file.name)}`, file, onSent)),
  replaceZip: ({ id }: Pack, file: File, onSent: OnSent) =>
    change(uploadShowing(`packs/${id}/zip`, file, onSent)),
  update: ({ id }: Pack) => change(call('POST', `packs/${id}/update`, {})),
  chooseBranch: ({ id }: Pack, branch: string) =>
    change(call('POST', `packs/${id}/branch`, { branch })),
  remove: ({ id }: Pack) => change(call('DELETE', `packs/${id}`)),
};
