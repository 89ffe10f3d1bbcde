/** Two texts as the words that they start and end with alike, and what differs between those. */
export function difference(from: string, to: string) {
  const [old, fresh] = [from.split(/(\s+)/), to.split(/(\s+)/)];
  const most = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < most && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  return {
    start: old.slice(0, head).join(''),
    gone: old.slice(head, old.length - tail).join(''),
    come: fresh.slice(head, fresh.length - tail).join(''),
    end: old.slice(old.length - tail).join(''),
  };
}
