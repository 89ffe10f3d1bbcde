/** Finishing the word that is being typed. */

const MOST_OFFERED = 6;

export interface Vocabulary {
  verbs: readonly string[];
  /** For what I can see. */
  words: readonly string[];
}

/** The whole line, for each way of finishing its last word; the shortest first. */
export function completions(line: string, { verbs, words }: Vocabulary): string[] {
  const begun = line.match(/[^\s.,]+$/)?.[0] ?? '';
  const before = line.slice(0, line.length - begun.length);
  const beginsCommand = /(^|[.]|\bthen)\s*$/i.test(before);
  const typed = begun.toLowerCase();
  if (!typed) return [];
  return [...new Set(beginsCommand ? verbs : words)]
    .filter((word) => word.startsWith(typed) && word !== typed)
    .sort((a, b) => a.length - b.length || a.localeCompare(b))
    .slice(0, MOST_OFFERED)
    .map((word) => `${before}${word} `);
}
