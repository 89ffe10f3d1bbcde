export const PALETTE: Record<string, string> = {
  '#d1495b': 'Red',
  '#e07b1a': 'Orange',
  '#c9a400': 'Yellow',
  '#2a9d6f': 'Green',
  '#1d9bb8': 'Teal',
  '#3b74d9': 'Blue',
  '#8e5bd0': 'Purple',
  '#d45d9f': 'Pink',
};

/** One of the palette's colours at random, and not one of `taken` while there is a choice. */
export function pickColour(taken: readonly string[] = []): string {
  const all = Object.keys(PALETTE);
  const free = all.filter((colour) => !taken.includes(colour));
  const choices = free.length > 0 ? free : all;
  return choices[Math.floor(Math.random() * choices.length)] as string;
}
