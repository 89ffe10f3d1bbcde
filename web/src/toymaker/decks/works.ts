/** The decks that are open in this window, which outlast the screens that show them. */
import { signal } from '@preact/signals';
import { me } from '../../account/session';
import { refreshLibrary } from '../library/store';
import { keepDraft, recallDraft } from './keeping';
import { type Deck, type Draft, decks, NAME_LENGTH, type Reading } from './routes';
import { DeckWork, type Kept, type Source, type Start } from './work';

const works = signal<ReadonlyMap<string, DeckWork>>(new Map());

/** Without a code, the key of my one deck that has no version yet. */
function keyOf(code = 'new', account = me.value?.id): string {
  return `${account}.${code}`;
}

function register(code: string | undefined, work: DeckWork | undefined): void {
  const next = new Map(works.peek());
  if (work) next.set(keyOf(code), work);
  else next.delete(keyOf(code));
  works.value = next;
}

function begin(start: Start): DeckWork {
  const account = me.peek()?.id;
  const work = new DeckWork((code) => keyOf(code, account), start);
  register(start.deck?.code, work);
  return work;
}

export function findWork(code?: string): DeckWork | undefined {
  return works.value.get(keyOf(code));
}

/** Fetches a deck, with any changes to it that I had not saved. */
export async function openDeck(code: string): Promise<DeckWork> {
  const [{ deck }, kept] = await Promise.all([decks.latest(code), recallDraft<Kept>(keyOf(code))]);
  const open = findWork(code);
  open?.catchUp(deck);
  return open ?? begin({ deck, kept });
}

export async function resumeNewDeck(): Promise<void> {
  const kept = await recallDraft<Kept>(keyOf());
  if (kept && !findWork()) begin({ kept });
}

/** What is said of a row is left to each new count, since the row can be corrected. */
export function sourceOf({ form, warnings }: Reading): Source {
  const ofFile = warnings.filter(({ code, index }) => code === 'sheet' && index === undefined);
  return { form, warnings: ofFile };
}

/** Browsers add ` (2)` to a file that is downloaded again. */
export function deckNameFor(file: File): string {
  const stem = file.name.replace(/( \(\d+\))?\.\w{2,4}$/, '').replaceAll('_', ' ');
  return [...stem].slice(0, NAME_LENGTH).join('').trim() || 'Cards';
}

export function beginNewDeck(name: string, reading: Reading): void {
  const { sheet, quantity, template } = reading;
  begin({ kept: { draft: { name, sheet, quantity, template }, source: sourceOf(reading) } });
}

export async function forgetWork(code?: string): Promise<void> {
  const key = keyOf(code);
  const work = findWork(code);
  // A new deck that has just been saved goes on under its code.
  if (work?.deck.value?.code === code) work?.abandon();
  register(code, undefined);
  await keepDraft(key, null);
}

/** Makes the first version, after which the work goes by the deck's code. */
export async function makeDeck(work: DeckWork, draft: Draft, folder?: number): Promise<Deck> {
  const { deck } = await decks.make(draft, folder);
  work.noteSaved(deck, draft);
  register(deck.code, work);
  void refreshLibrary();
  return deck;
}
