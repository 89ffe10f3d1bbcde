/** The decks and containers that I have open, and what they hold. */
import {
  type Deck,
  type Face,
  faceOf,
  type InDeck,
  inWords,
  type Piece,
  type Thing,
} from '../../items';
import type { Keyed, Scene } from '../../scene';

export type Holder = (Deck | Piece) & { label?: string };

/** Things that look the same, of which `key` is the topmost. */
export interface Pile extends Keyed<Thing & InDeck> {
  name: string;
  many: number;
}

export function isHolder(thing: Thing): thing is Holder {
  return thing.kind === 'deck' || thing.kind === 'container';
}

export function isOpenTo(thing: Thing, seat: number | null): boolean {
  return isHolder(thing) && seat !== null && (thing.lookers?.includes(seat) ?? false);
}

/** Those on the table, then those inside them. */
export function openHolders(scene: Scene, seat: number | null): Keyed<Holder>[] {
  const isOpen = (thing: Keyed<Thing>): thing is Keyed<Holder> => isOpenTo(thing.item, seat);
  const among = (things: readonly Keyed<Thing>[]) => things.filter(isOpen);
  return [scene.sprites, ...scene.contents.values()].flatMap(among);
}

export function titleOf({ name, label }: Holder): string {
  return label ? `${name}: ${label}` : name;
}

function frontOf(thing: Thing): Piece['front'] {
  return 'front' in thing ? thing.front : undefined;
}

/** A card shows its front to whoever is searching, and a deck shows its top card. */
export function shownFace(scene: Scene, { key, item }: Keyed<Thing>): Face {
  const top = item.kind === 'deck' ? scene.contents.get(key)?.at(-1)?.item : undefined;
  const { w, h } = item;
  const front = frontOf(item);
  return front ? { ...{ w, h }, ...front } : (faceOf(top ?? item) ?? { image: '', w, h });
}

/** Top first. In a container things that look alike make one pile; a deck keeps its order. */
export function pilesIn(scene: Scene, holder: Keyed<Holder>): Pile[] {
  const piles = new Map<string, Pile>();
  for (const { key, item } of [...(scene.contents.get(holder.key) ?? [])].reverse()) {
    const name = frontOf(item)?.name ?? inWords(item);
    const face = frontOf(item) ?? faceOf(item);
    const alone = holder.item.kind === 'deck' || isHolder(item);
    const likeness = alone ? key : `${name}\n${face?.image}\n${face?.text}`;
    const pile = piles.get(likeness) ?? { key, item, name, many: 0 };
    pile.many++;
    piles.set(likeness, pile);
  }
  return [...piles.values()];
}
