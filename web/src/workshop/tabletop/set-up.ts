/** The spreadsheet decks in a set-up, and bringing them up to a newer version. */
import type { Placement } from '../../views/tabletop/items';

/** A deck's own look has the id `deck:CODE`, and each of its cards `deck:CODE:NUMBER`. */
const ID = /^deck:(\w+)(?::\d+)?$/;

export interface SetUp {
  pieces?: Placement[];
}

export interface DeckInUse {
  code: string;
  /** The oldest that any of its pieces is of. */
  version: number;
}

/** People edit set-ups, so a list may be anything. */
function listed(placements: unknown): Placement[] {
  return Array.isArray(placements) ? placements.filter((each) => each instanceof Object) : [];
}

function everyPlacement(placements: unknown): Placement[] {
  return listed(placements).flatMap((each) => [each, ...everyPlacement(each.holds)]);
}

function codeOf({ look }: Placement): string | undefined {
  return ID.exec(String(look?.id))?.[1];
}

export function decksIn(setUp: SetUp): DeckInUse[] {
  const oldest = new Map<string, number>();
  for (const placement of everyPlacement(setUp.pieces)) {
    const [code, version] = [codeOf(placement), placement.look?.revision];
    if (code && version) oldest.set(code, Math.min(version, oldest.get(code) ?? version));
  }
  return [...oldest].map(([code, version]) => ({ code, version }));
}

function byLook(placements: Placement[]): Map<string | undefined, Placement[]> {
  const groups = new Map<string | undefined, Placement[]>();
  for (const each of placements) {
    const group = groups.get(each.look?.id);
    if (group) group.push(each);
    else groups.set(each.look?.id, [each]);
  }
  return groups;
}

function changeCount(deck: Placement, card: Placement, copies: Placement[], by: number): void {
  const inDeck = listed(deck.holds).find((each) => copies.includes(each));
  if (by > 0 && inDeck) inDeck.count = (inDeck.count ?? 1) + by;
  else if (by > 0) deck.holds = [{ ...card, count: by }, ...listed(deck.holds)];
  let surplus = Math.max(-by, 0);
  for (const copy of new Set(inDeck ? [inDeck, ...copies] : copies)) {
    const taken = Math.min(surplus, copy.count ?? 1);
    if (taken > 0) copy.count = (copy.count ?? 1) - taken;
    surplus -= taken;
  }
}

function withoutSpent(placements: unknown, spent: (placement: Placement) => boolean): Placement[] {
  const kept = listed(placements).filter((each) => !spent(each));
  for (const each of kept) {
    if (each.holds) each.holds = withoutSpent(each.holds, spent);
  }
  return kept;
}

/**
 * Changes `setUp` in place. `latest` is the deck as its library has it, and `countsBefore` has each
 * card's copies, by its look's id, in the version that the set-up is of. Cards stay where they lie,
 * and gain or lose as many copies as the spreadsheet did, so one that was left out stays out.
 */
export function reviseSetUp(
  setUp: SetUp,
  latest: Placement,
  countsBefore: ReadonlyMap<string, number>,
): void {
  const own = everyPlacement(setUp.pieces).filter((each) => codeOf(each) === codeOf(latest));
  const alike = byLook(own);
  const piles = alike.get(latest.look?.id) ?? [];
  const home = piles.find(({ holds }) => listed(holds).length > 0) ?? piles[0];
  for (const pile of piles) pile.look = latest.look;
  for (const card of listed(latest.holds)) {
    const copies = alike.get(card.look?.id) ?? [];
    for (const copy of copies) copy.look = card.look;
    const change = (card.count ?? 1) - (countsBefore.get(card.look?.id ?? '') ?? 0);
    if (home && change !== 0) changeCount(home, card, copies, change);
  }
  const wanted = new Set(everyPlacement([latest]).map(({ look }) => look?.id));
  setUp.pieces = withoutSpent(
    setUp.pieces,
    (each) => codeOf(each) === codeOf(latest) && (each.count === 0 || !wanted.has(each.look?.id)),
  );
}
