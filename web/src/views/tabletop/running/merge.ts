/** Joins two people's changes to one text. */

/** The lines `from` up to `to` of the original were replaced by `lines`. */
interface Change {
  from: number;
  to: number;
  lines: string[];
}

function changeBetween(base: string[], edited: string[]): Change {
  const shorter = Math.min(base.length, edited.length);
  let head = 0;
  while (head < shorter && base[head] === edited[head]) head++;
  let tail = 0;
  while (tail < shorter - head && base.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  return { from: head, to: base.length - tail, lines: edited.slice(head, edited.length - tail) };
}

/** The part of `base` between two lines, with the change made in it. */
function applied(base: string[], from: number, to: number, change: Change): string[] {
  return [...base.slice(from, change.from), ...change.lines, ...base.slice(change.to, to)];
}

/** The lines of my change that the original did not have, or not as often. */
function written(base: string[], { from, to, lines }: Change): string[] {
  const spare = new Map<string, number>();
  for (const line of base.slice(from, to)) spare.set(line, (spare.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const left = spare.get(line) ?? 0;
    spare.set(line, left - 1);
    return left <= 0;
  });
}

/** Where both changed the same lines, mine follow theirs, so nothing that was typed is lost. */
export function merge(original: string, mine: string, theirs: string): string {
  if (original === theirs || mine === theirs) return mine;
  if (original === mine) return theirs;
  const base = original.split('\n');
  const my = changeBetween(base, mine.split('\n'));
  const their = changeBetween(base, theirs.split('\n'));
  const [first, second] = their.to <= my.from ? [their, my] : [my, their];
  if (first.to <= second.from) {
    const top = applied(base, 0, second.from, first);
    return [...top, ...applied(base, second.from, base.length, second)].join('\n');
  }
  const end = Math.max(my.to, their.to);
  return [...applied(base, 0, end, their), ...written(base, my), ...base.slice(end)].join('\n');
}
