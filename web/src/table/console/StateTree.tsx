/** Plain data as a tree, whose branches stay open while the values change. */
import { useState } from 'preact/hooks';

const PAGE = 100;
const PREVIEW_CHARS = 60;
/** The top's branches start open if there are no more than this. */
const FEW = 8;

type Entry = [name: string, value: unknown];

function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Lists count from 1, as they do in Lua. */
function entriesOf(branch: object): Entry[] {
  return Array.isArray(branch)
    ? branch.map((value, at) => [String(at + 1), value])
    : Object.entries(branch);
}

function spell(value: unknown): string {
  if (isBranch(value)) return '{…}';
  return value === null ? 'nil' : JSON.stringify(value);
}

function preview(branch: object): string {
  const parts = entriesOf(branch)
    .slice(0, PREVIEW_CHARS)
    .map(([name, value]) => (Array.isArray(branch) ? spell(value) : `${name} = ${spell(value)}`));
  const text = parts.join(', ');
  return text.length > PREVIEW_CHARS ? `{${text.slice(0, PREVIEW_CHARS)}…}` : `{${text}}`;
}

function Leaf({ name, value }: { name: string; value: unknown }) {
  const text = isBranch(value) ? '{}' : spell(value);
  return (
    <p class="tree-leaf">
      <b>{name}</b> <span data-type={typeof value}>{text}</span>
    </p>
  );
}

function Branch({ name, value, opens }: { name: string; value: object; opens: boolean }) {
  const [isOpen, setOpen] = useState(opens);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{name}</b> {!isOpen && <span>{preview(value)}</span>}
      </summary>
      {isOpen && <Level branch={value} />}
    </details>
  );
}

function Level({ branch, isTop = false }: { branch: object; isTop?: boolean }) {
  const [count, setCount] = useState(PAGE);
  const entries = entriesOf(branch);
  return (
    <ul class="tree">
      {entries.slice(0, count).map(([name, value]) => (
        <li key={name}>
          {isBranch(value) && Object.keys(value).length > 0 ? (
            <Branch name={name} value={value} opens={isTop && entries.length <= FEW} />
          ) : (
            <Leaf name={name} value={value} />
          )}
        </li>
      ))}
      {entries.length > count && (
        <li>
          <button type="button" class="button quiet" onClick={() => setCount(count * 2)}>
            {entries.length - count} more…
          </button>
        </li>
      )}
    </ul>
  );
}

export function StateTree({ state }: { state: unknown }) {
  if (isBranch(state) && Object.keys(state).length > 0) return <Level branch={state} isTop />;
  return (
    <p class="hint">{state === undefined ? 'Fetching the state…' : 'There is no state yet.'}</p>
  );
}
