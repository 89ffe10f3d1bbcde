/** Keeps a draft in step with the spreadsheet decks of mine that its set-up has. */
import { type Deck, type DeckSummary, decks } from '../../toymaker/decks/routes';
import { fetchItem } from '../../toymaker/library/store';
import type { OpenDraft } from '../draft';
import { editJson, readJson } from '../tactics/files/json-text';
import { CELLS_FILE, cardId, cellsAsLua, isCellsFile } from './cells';
import { decksIn, reviseSetUp } from './set-up';

export const SET_UP_FILE = 'setup.json';

const PICTURE = /pictures\/[0-9a-f]{64}\.webp/g;

export interface UsedDeck {
  latest: DeckSummary;
  /** The version that the draft has. */
  version: number;
}

/** Other people's decks are left out, since only its owner can read a deck. */
export async function usedDecks(draft: OpenDraft): Promise<UsedDeck[]> {
  const used = decksIn(readJson(draft.textOf(SET_UP_FILE)) ?? {});
  const mine = used.length > 0 ? (await decks.list()).decks : [];
  return used.flatMap(({ code, version }) => {
    const latest = mine.find((deck) => deck.code === code);
    return latest ? { latest, version } : [];
  });
}

async function asUsed({ latest, version }: UsedDeck): Promise<Deck> {
  return (await decks.version(latest.code, version)).deck;
}

/** In the versions that the draft has. */
export async function readDecks(draft: OpenDraft): Promise<Deck[]> {
  return Promise.all((await usedDecks(draft)).map(asUsed));
}

function picturesIn(text = ''): Set<string> {
  return new Set(text.match(PICTURE));
}

async function revisedSetUp(text: string, used: UsedDeck): Promise<string> {
  const { item, name } = used.latest;
  if (item === null)
    throw new Error(`“${name}” was deleted from your library. Save a change to bring it back.`);
  const [before, { placement }] = await Promise.all([asUsed(used), fetchItem(item)]);
  const counts = new Map(before.faces.map((face) => [cardId(before, face), face.count]));
  return editJson(text, (setUp) => reviseSetUp(setUp, placement, counts));
}

async function removeUnnamed(draft: OpenDraft, pictures: Set<string>): Promise<void> {
  const texts = [...draft.files.peek().values()].map(({ text }) => text).join('\n');
  const named = picturesIn(texts);
  await draft.remove(
    ...[...pictures].filter((path) => !named.has(path) && draft.files.peek().has(path)),
  );
}

/** The pictures come first, so that a failure leaves a draft that still plays. */
export async function bringIn(draft: OpenDraft, used: UsedDeck): Promise<void> {
  const before = draft.textOf(SET_UP_FILE) ?? '';
  const after = await revisedSetUp(before, used);
  const added = [...picturesIn(after)].filter((path) => !draft.files.peek().has(path));
  const others = (await usedDecks(draft)).filter(({ latest }) => latest.code !== used.latest.code);
  const inUse = await Promise.all(
    [{ ...used, version: used.latest.version }, ...others].map(asUsed),
  );
  await draft.addPictures(new Map(added.map((path) => [path, `/${path}`])));
  if (draft.textOf(SET_UP_FILE) !== before)
    throw new Error(`${SET_UP_FILE} has changed meanwhile. Try again.`);
  draft.write(SET_UP_FILE, after);
  if (isCellsFile(draft.textOf(CELLS_FILE))) draft.write(CELLS_FILE, cellsAsLua(inUse));
  await removeUnnamed(draft, picturesIn(before));
  await draft.settle();
}
