interface SearchFieldProps {
  label: string;
  query: string;
  onChange(query: string): void;
}

export function SearchField({ label, query, onChange }: SearchFieldProps) {
  /** The first Escape only empties the field; the next one closes the window. */
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !query) return;
    event.preventDefault();
    onChange('');
  }

  return (
    <input
      class="field grow"
      type="search"
      aria-label={label}
      placeholder={label}
      value={query}
      onInput={(event) => onChange(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}
