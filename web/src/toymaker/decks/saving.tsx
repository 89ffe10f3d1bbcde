/** Turning a draft into a version. Each rejects with a message for the designer. */

import { toymakerPage } from '../../app/address';
import { openOverlay } from '../../ui/overlays';
import { toast } from '../../ui/toast';
import { refreshLibrary } from '../library/store';
import { goToPage, readPage } from '../pages';
import { type Deck, type Draft, decks } from './routes';
import { ReviewDialog } from './versions/ReviewDialog';
import type { DeckWork, Source } from './work';
import { deckNameFor, forgetWork, makeDeck, sourceOf } from './works';

async function saveVersion(work: DeckWork, draft: Draft, { code, version }: Deck): Promise<Deck> {
  const { deck } = await decks.revise(code, draft, version);
  work.noteSaved(deck, draft);
  void refreshLibrary();
  if (deck.version > version) toast(`Saved version ${deck.version}. Your tables and saves get it.`);
  return deck;
}

/** Shows what a draft would change in the latest version, and offers to save it. */
async function review(work: DeckWork, code: string, draft: Draft, source?: Source): Promise<void> {
  const { deck } = await decks.latest(code);
  const overtaken = deck.version !== work.after;
  work.catchUp(deck);
  const { changes, cards, warnings } = await decks.changes(code, draft);

  async function accept() {
    await saveVersion(work, draft, deck);
    if (source) work.source.value = source;
    work.revert();
  }

  const told = { changes, cards, overtaken, warnings: [...(source?.warnings ?? []), ...warnings] };
  openOverlay((close) => <ReviewDialog {...told} deck={deck} onSave={accept} onClose={close} />);
}

/** Gives the deck as saved, or nothing if a version from elsewhere has to be looked at first. */
export async function save(work: DeckWork, folder?: number): Promise<Deck | undefined> {
  const [draft, deck] = [work.draft.value, work.deck.value];
  if (!deck) {
    const made = await makeDeck(work, draft, folder);
    const inView = readPage(toymakerPage.value ?? '').kind === 'new-deck';
    if (inView) goToPage({ kind: 'deck', code: made.code }, { replace: true });
    await forgetWork();
    return made;
  }
  if (!work.unsaved.value) return deck;
  const { version } = (await decks.latest(deck.code)).deck;
  if (version === work.after) return saveVersion(work, draft, deck);
  await review(work, deck.code, draft);
  return undefined;
}

/** New cells under the same design. A deck that has a version shows what changes first. */
export async function reimport(work: DeckWork, file: File): Promise<void> {
  const reading = await decks.read(file);
  const old = work.draft.value;
  const { sheet } = reading;
  const hadNone = old.quantity === null && old.sheet.columns.includes(reading.quantity ?? '');
  const keeps = hadNone || (old.quantity !== null && sheet.columns.includes(old.quantity));
  const draft = { ...old, sheet, quantity: keeps ? old.quantity : reading.quantity };
  const code = work.deck.value?.code;
  if (code) return review(work, code, draft, sourceOf(reading));

  // A design for quite other columns would give blank cards.
  const related = sheet.columns.some(
    (name) => name !== draft.quantity && old.sheet.columns.includes(name),
  );
  work.source.value = sourceOf(reading);
  work.edit(related ? draft : { ...draft, name: deckNameFor(file), template: reading.template });
}
