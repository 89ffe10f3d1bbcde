import { structuredPatch } from 'diff';
import { useMemo } from 'preact/hooks';

const LINES_SHOWN = 400;
const OPTIONS = { context: 2, maxEditLength: 2000 };
const KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hint' };

function linesBetween(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', OPTIONS);
  if (!patch) return ['@ They differ in too many lines to show.'];
  const lines = patch.hunks.flatMap((hunk) => [`@ Line ${hunk.newStart}`, ...hunk.lines]);
  return lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), '@ And more.'] : lines;
}

/** Lines that begin with `+`, `-`, `@` or a space, as in a unified diff. */
export function DiffLines({ lines, label }: { lines: readonly string[]; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="difference" aria-label={label} tabIndex={0}>
      {lines.map((line, index) => (
        <div key={index} class={KINDS[line.charAt(0)]}>
          {line}
        </div>
      ))}
    </section>
  );
}

export function Difference({
  before,
  after,
  label,
}: {
  before: string;
  after: string;
  label: string;
}) {
  const lines = useMemo(() => linesBetween(before, after), [before, after]);
  return lines.length > 0 ? (
    <DiffLines lines={lines} label={label} />
  ) : (
    <p class="hint">They are the same.</p>
  );
}
