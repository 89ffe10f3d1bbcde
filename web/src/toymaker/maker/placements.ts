/** From a draft to the placements that it makes, and from a placement back to a draft. */
import { newLookId } from '../../looks/looks';
import type { Look, LookFace, Placement } from '../../views/tabletop/items';
import { asName, type Draft, newDraft, type Side } from './draft';
import { isMadeKind, KINDS } from './kinds';
import { gridOf, rulingOf } from './sizing/ruling';
import { longerSide, wholeSize, withLongerSide } from './sizing/sizes';

type Made = Placement & { look: Look };

/** A deck's rim, on both sides of its cards. */
const DECK_MARGIN = 32;

function faceOf({ image, name, value, text, tiles }: Side): LookFace {
  return { image, name: name?.trim() || undefined, value, text: text?.trim() || undefined, tiles };
}

function nameOf({ look }: Draft): string {
  return look.name.trim() || (look.kind === 'token' ? 'Token' : KINDS[look.kind].label);
}

export function lookOf(draft: Draft, sides: readonly Side[] = draft.faces): Look {
  const { look, ruling } = draft;
  const size = wholeSize(look);
  return {
    ...look,
    ...size,
    name: nameOf(draft),
    faces: sides.map(faceOf),
    numbers: sides.length === 1 ? look.numbers : undefined,
    grid: look.kind === 'board' && ruling.snaps ? gridOf(ruling, size) : undefined,
  };
}

/** Everybody can read a standee's name, so only its face is named for what it is. */
function batchLook(draft: Draft, back: Side, side: Side, number: number): Look {
  const look = lookOf(draft, [back, side]);
  const own = faceOf(side).name;
  const id = side.source?.look?.id ?? side.key;
  const [shared, front] = [{ image: back.image }, { ...faceOf(side), name: undefined }];
  if (look.kind === 'standee') return { ...look, id, faces: [shared, faceOf(side)] };
  return { ...look, id, name: own ?? `${look.name} ${number}`, faces: [shared, front] };
}

function separateLook(draft: Draft, side: Side, number: number): Look {
  const size = side.pixels ? withLongerSide(side.pixels, longerSide(draft.look)) : undefined;
  const name = faceOf(side).name ?? side.title ?? `${nameOf(draft)} ${number}`;
  const look = { ...draft.look, ...size, id: side.key, name };
  return lookOf({ ...draft, look }, [{ ...side, name: undefined }]);
}

/** One for each face of a batch, or of separate pieces. Otherwise there is just one. */
export function placementsOf(draft: Draft): Made[] {
  const { batch, faces } = draft;
  const back = batch?.back;
  if (back) {
    return faces.map((side, index) => ({
      ...side.source,
      look: batchLook(draft, back, side, batch.saved.length + index + 1),
      count: side.copies === 1 ? undefined : side.copies,
    }));
  }
  if (!draft.separate || faces.length === 1) return [{ look: lookOf(draft) }];
  return faces.map((side, index) => ({ look: separateLook(draft, side, index + 1) }));
}

/** The whole batch, with its first card on top. */
export function deckOf(draft: Draft): Made {
  const holds = [...(draft.batch?.saved ?? []), ...placementsOf(draft)].reverse();
  const widest = (side: 'w' | 'h') =>
    holds.reduce((most, { look }) => Math.max(most, look?.[side] ?? 0), 0) + DECK_MARGIN;
  const name = draft.look.name.trim() || 'Deck';
  return { look: { id: draft.look.id, kind: 'deck', name, w: widest('w'), h: widest('h') }, holds };
}

function sideOf(face: LookFace): Side {
  return { ...face, key: newLookId() };
}

function draftOfLook({ faces = [], grid, ...look }: Look): Draft | undefined {
  const { kind } = look;
  if (!isMadeKind(kind)) return undefined;
  return { look: { ...look, kind }, faces: faces.map(sideOf), ruling: rulingOf(grid, look) };
}

/** What the cards of one batch have in common. */
function stockOf({ look }: Placement): string | undefined {
  if (look?.kind !== 'card' || look.faces?.length !== 2) return undefined;
  const { w, h, ink, scatter, facings, faces } = look;
  return JSON.stringify([w, h, ink, scatter, facings, faces[0]]);
}

function draftOfDeck(deck: Look, holds: readonly Placement[]): Draft | undefined {
  const stocks = new Set(holds.map(stockOf));
  const first = holds[0]?.look && draftOfLook(holds[0].look);
  if (!first || stocks.size > 1 || stocks.has(undefined)) return undefined;
  const faces = [...holds].reverse().flatMap((source) => {
    const { look, count } = source;
    const front = look?.faces?.[1];
    return front ? [{ ...sideOf(front), name: asName(look.name), copies: count, source }] : [];
  });
  return {
    ...newDraft('card'),
    look: { ...first.look, id: deck.id, name: deck.name },
    faces,
    batch: { back: first.faces[0], confirmed: true, keepsSize: true, saved: [] },
  };
}

/** Undefined for what has no pictures to edit here, such as a deck of mixed cards. */
export function draftOf(look: Look, holds: readonly Placement[] = []): Draft | undefined {
  if (look.id?.startsWith('deck:')) return undefined;
  return look.kind === 'deck' ? draftOfDeck(look, holds) : draftOfLook(look);
}
