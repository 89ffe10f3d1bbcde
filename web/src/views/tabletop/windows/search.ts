function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A test for names that have every word of the query, whatever their case and accents. */
export function matcher(query: string): (name: string) => boolean {
  const words = folded(query).split(/\s+/);
  return (name) => {
    const plain = folded(name);
    return words.every((word) => plain.includes(word));
  };
}
