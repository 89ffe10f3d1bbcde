/** An item in the making, as plain data that can be stored, and the ways in which it changes. */
import { MOST_FACES, newLookId } from '../../looks/looks';
import type { Size } from '../../views/tabletop/geometry';
import type { Look, LookFace, Placement } from '../../views/tabletop/items';
import { KINDS, type MadeKind } from './kinds';
import { PLAIN_RULING, type Ruling } from './sizing/ruling';
import { longerSide, newBoardSize, withLongerSide } from './sizing/sizes';

/** A face, with what is known of it only while it is being made. */
export interface Side extends LookFace {
  key: string;
  /** From the name of its file, or from its text. */
  title?: string;
  thumbnail?: string;
  /** Missing for a picture that was made to fit the item. */
  pixels?: Size;
  copies?: number;
  /** The card of a deck that it was read from. */
  source?: Placement;
}

/** Cards or standees that share a back and a size. Each of the draft's faces makes one. */
export interface Batch {
  back?: Side;
  confirmed: boolean;
  /** Whether a new back leaves the size alone. */
  keepsSize: boolean;
  /** What has been saved one by one, which a deck takes in too. */
  saved: Placement[];
}

export interface Draft {
  /** Without faces or grid, and with a size that need not be whole. */
  look: Look & { kind: MadeKind };
  faces: Side[];
  batch?: Batch;
  /** Whether each face makes a piece of its own. */
  separate?: boolean;
  ruling: Ruling;
}

export interface LastBack extends Size {
  back: Side;
}

/** Where a picture goes. `next` is a batch's back while it has none, and otherwise a new face. */
export type Target = 'next' | 'face' | 'back' | { replacing: string };

const USUAL_NUMBERS = 6;
const MOST_NAME = 60;

export function newDraft(kind: MadeKind, last?: LastBack): Draft {
  const { w, h } = last ?? KINDS[kind];
  const numbers = kind === 'die' ? USUAL_NUMBERS : undefined;
  const batch = { back: last?.back, confirmed: false, keepsSize: false, saved: [] };
  return {
    look: { id: newLookId(), kind, name: '', w, h, numbers },
    faces: [],
    batch: kind === 'card' || kind === 'standee' ? batch : undefined,
    ruling: PLAIN_RULING,
  };
}

export function withLook(draft: Draft, changes: Partial<Omit<Look, 'kind'>>): Draft {
  return { ...draft, look: { ...draft.look, ...changes } };
}

export function withBatch(draft: Draft, changes: Partial<Batch>): Draft {
  return draft.batch ? { ...draft, batch: { ...draft.batch, ...changes } } : draft;
}

export function asName(text: string): string {
  return [...text.replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, MOST_NAME).join('');
}

export function titleOfFile(name: string): string {
  return asName(name.replace(/\.\w+$/, '').replace(/[_-]+/g, ' '));
}

function shapedLike(draft: Draft, side: Side | undefined): Draft {
  if (!side?.pixels || draft.batch?.keepsSize) return draft;
  return withLook(draft, withLongerSide(side.pixels, longerSide(draft.look)));
}

export function withBack(draft: Draft, back: Side | undefined): Draft {
  return shapedLike(withBatch(draft, { back, confirmed: false }), back);
}

function asFront(side: Side): Side {
  return { ...side, name: side.name ?? side.title };
}

function withFirstFace(draft: Draft, side: Side): Draft {
  const named = withLook(
    { ...draft, faces: [side] },
    { name: draft.look.name || side.title || '' },
  );
  const isMap = draft.look.kind === 'board' && side.pixels;
  return isMap ? withLook(named, newBoardSize(isMap)) : shapedLike(named, side);
}

function withReplaced(draft: Draft, key: string, side: Side): Draft {
  const { image, thumbnail, tiles, pixels } = side;
  const faces = draft.faces.map((old) =>
    old.key === key ? { ...old, image, thumbnail, tiles, pixels } : old,
  );
  const setsShape = !draft.batch && draft.faces[0]?.key === key;
  return shapedLike({ ...draft, faces }, setsShape ? side : undefined);
}

export function withPicture(draft: Draft, side: Side, target: Target): Draft {
  const { batch, faces } = draft;
  if (typeof target === 'object') return withReplaced(draft, target.replacing, side);
  if (!batch) return faces[0] ? { ...draft, faces: [...faces, side] } : withFirstFace(draft, side);
  if (target === 'back' || (target === 'next' && !batch.back)) return withBack(draft, side);
  const added = { ...draft, faces: [...faces, asFront(side)] };
  return batch.back || faces[0] ? added : shapedLike(added, side);
}

/** Of several files, the one whose name says that it is the back, if just one does. */
export function backAmong(names: readonly string[]): number | undefined {
  const backs = [...names.keys()].filter((at) => /\bback\d*\b/i.test(titleOfFile(names[at] ?? '')));
  return backs.length === 1 ? backs[0] : undefined;
}

/** The back was a face after all. It changes places with a face, if there is one. */
export function swapped(draft: Draft, index: number): Draft {
  const back = draft.batch?.back;
  if (!back) return draft;
  const faces = [...draft.faces];
  const [front] = faces.splice(index, 1, asFront(back));
  return withBack({ ...draft, faces }, front);
}

export function withFaceAsBack(draft: Draft, side: Side): Draft {
  return withBack({ ...draft, faces: draft.faces.filter(({ key }) => key !== side.key) }, side);
}

/** Why the draft cannot be saved yet, if it cannot. `forDeck` counts the cards already saved. */
export function whatIsMissing(draft: Draft, forDeck: boolean): string | undefined {
  const { batch, faces, separate } = draft;
  if (batch && !batch.confirmed) return 'Confirm the back first.';
  if (faces.length === 0 && !(forDeck && batch?.saved.length)) {
    return batch ? 'Add a face first: the placeholder is not saved.' : 'Add a picture first.';
  }
  const tooMany = !batch && !separate && faces.length > MOST_FACES;
  return tooMany ? `A piece can have up to ${MOST_FACES} faces.` : undefined;
}
