import { Plus } from 'lucide-preact';
import { useId, useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { sameName } from '../files/values';
import { Suggestions } from './Control';
import { useSheet } from './context';

interface AdderProps {
  /** The list or table that it adds to. */
  label: string;
  /** What is named, as in `x-names`. */
  what: string | undefined;
  taken: string[];
  onAdd(name: string): void;
}

/** Asks for one more name: from those there are, or any, where it may be new. */
export function Adder({ label, what, taken, onAdd }: AdderProps) {
  const id = useId();
  const [typed, setTyped] = useState('');
  const isFree = (name: string) => !taken.some((each) => sameName(each, name));
  const names = useSheet().names(what).filter(isFree);
  if (what === 'type' || what === 'tag') {
    return (
      <select
        class="field sheet-adder"
        aria-label={`Add to ${label}`}
        value=""
        onChange={({ currentTarget }) => onAdd(currentTarget.value)}
      >
        <option value="">Add a {what}…</option>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    );
  }

  function submit(event: Event) {
    event.preventDefault();
    if (typed.trim() && isFree(typed.trim())) onAdd(typed.trim());
    setTyped('');
  }

  return (
    <form class="row sheet-adder" onSubmit={submit}>
      <input
        class="field"
        aria-label={`Add to ${label}`}
        placeholder={`Add a ${what?.replace('own-', '') ?? 'name'}…`}
        list={names.length > 0 ? id : undefined}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <Suggestions id={id} names={names} />
      <IconButton icon={Plus} label="Add" type="submit" disabled={!typed.trim()} />
    </form>
  );
}
