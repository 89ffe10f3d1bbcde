/** Dice for property tests, which give the same rolls every time. */
export function seeded(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (count: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
  const several = <Item>(most: number, make: (index: number) => Item) =>
    Array.from({ length: below(most + 1) }, (_, index) => make(index));
  return { below, pick, several };
}

export type Dice = ReturnType<typeof seeded>;
