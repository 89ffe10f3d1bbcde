/** Puts what a bench has made in my library. Each rejects with a message for the player. */
import { completed } from '../../looks/completing';
import { asLabel, faceOfLook, isSameLook, newLookId } from '../../looks/looks';
import { thumbnails } from '../../looks/uploads';
import { toast } from '../../ui/toast';
import { countOf, type Face, type Look, type Placement } from '../../views/tabletop/items';
import { type NewItem, readTags, TOP } from '../library/shelf';
import { addItem, changeItem, library, libraryLoaded, type WholeItem } from '../library/store';
import { putOnTable } from '../tables';
import { type Bench, rememberBack } from './bench';
import { type Draft, whatIsMissing, withBatch } from './draft';
import { deckOf, lookOf, placementsOf } from './placements';

export interface Saving {
  bench: Bench;
  /** Whether a copy goes to the table that I came from. */
  copying: boolean;
}

function readyDraft(bench: Bench, forDeck: boolean): Draft {
  const draft = bench.draft.peek();
  if (!draft) throw new Error('Choose a kind first.');
  if (bench.queue.waiting.peek()[0]) throw new Error('Wait for the pictures to finish uploading.');
  const missing = whatIsMissing(draft, forDeck);
  if (missing) throw new Error(missing);
  return draft;
}

/** A deck has no picture, so its top card stands for it. */
function coverOf({ holds }: Placement, look: Look): Face | undefined {
  const shown = look.kind === 'deck' ? holds?.at(-1)?.look : look;
  return shown && faceOfLook(shown);
}

function itemOf(bench: Bench, draft: Draft, placement: Placement, look: Look): NewItem {
  const { tags, folder } = bench.work.peek();
  const face = coverOf(placement, look);
  const thumbnail = draft.faces.find(({ image }) => image === face?.image)?.thumbnail;
  const secretName = look.kind === 'standee' ? look.faces?.[1]?.name : undefined;
  const gone = libraryLoaded.peek() && !library.peek().folders.some(({ id }) => id === folder);
  return {
    name: asLabel(secretName ?? look.name),
    kind: look.kind,
    w: look.w,
    h: look.h,
    image: thumbnail ?? thumbnails.get(face?.image ?? '') ?? face?.image,
    text: face?.text,
    ink: face?.text && face.ink,
    tags: readTags(tags),
    drawer: gone ? TOP : folder,
    placement,
  };
}

/** The item is safe by now, so a table that refuses it is only worth a word. */
async function copyToTable({ copying }: Saving, item: WholeItem): Promise<void> {
  if (!copying) return;
  await putOnTable(item).catch(({ message }) =>
    toast(`Saved, but not put on the table. ${message}`),
  );
}

/** Each leaves the draft as it is saved, so that trying again after a failure repeats none. */
export async function saveEach(saving: Saving): Promise<void> {
  const { bench } = saving;
  const draft = readyDraft(bench, false);
  const placements = placementsOf(draft);
  const names = [];
  for (const [index, placement] of placements.entries()) {
    const { look } = placement;
    const item = await addItem(itemOf(bench, draft, { look }, look));
    const key = draft.faces[index]?.key;
    bench.change((now) => ({
      ...withBatch(now, { saved: [...(now.batch?.saved ?? []), placement] }),
      faces: now.faces.filter((side) => side.key !== key),
    }));
    names.push(item.name);
    await copyToTable(saving, item);
  }
  rememberBack(draft);
  const noun = draft.batch ? draft.look.kind : 'piece';
  toast(`Saved ${names[1] ? countOf(names.length, noun) : names[0]}`, { topic: 'saved' });
}

export async function saveAsDeck(saving: Saving): Promise<void> {
  const draft = readyDraft(saving.bench, true);
  const deck = deckOf(draft);
  const item = await addItem(itemOf(saving.bench, draft, deck, deck.look));
  rememberBack(draft);
  toast(`Saved ${item.name}`, { topic: 'saved' });
  await copyToTable(saving, item);
}

/** A standard piece stays one until its look is changed. */
async function revised(draft: Draft, { placement }: WholeItem, before: Look) {
  if (draft.batch) {
    const deck = deckOf(draft);
    const look = { ...before, ...deck.look };
    return { look, placement: { ...placement, design: undefined, look, holds: deck.holds } };
  }
  const look = await completed({ ...lookOf(draft), id: before.id ?? newLookId() });
  if (isSameLook(before, look)) return { look, placement };
  const face = look.faces?.[placement.face ?? 0] ? placement.face : undefined;
  return { look, placement: { ...placement, design: undefined, look, face } };
}

export async function saveChanges(saving: Saving, item: WholeItem, before: Look): Promise<void> {
  const draft = readyDraft(saving.bench, false);
  const { look, placement } = await revised(draft, item, before);
  const made = itemOf(saving.bench, draft, placement, look);
  const name = look.name === before.name ? item.name : made.name;
  const sameCover = coverOf(placement, look)?.image === coverOf(item.placement, before)?.image;
  const image = (sameCover && item.image) || made.image;
  const { text = null, ink = null } = made;
  const changed = await changeItem(item.id, { ...made, name, image, text, ink });
  toast(`Saved ${name}`, { topic: 'saved' });
  await copyToTable(saving, changed);
}
