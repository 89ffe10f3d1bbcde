/** Naming key presses, and telling when they are meant for something else. */

export const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Names a key press: `F`, `Shift+F`, `Ctrl+A`. A symbol such as `?` includes its Shift or AltGr. */
export function chordOf(event: KeyboardEvent): string {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  // On a Mac, Option and a letter type some other character.
  const disguised = altKey && !ctrlKey && !/^[ -~]$/.test(key) && code.startsWith('Key');
  const name = disguised ? code.slice(3) : key.length === 1 ? key.toUpperCase() : key;
  const symbol = /^[^A-Z0-9]$/.test(name);
  if (symbol && altKey) return name;
  const modifiers = [
    (ctrlKey || metaKey) && 'Ctrl',
    altKey && 'Alt',
    shiftKey && /^[A-Z]/.test(name) && 'Shift',
  ];
  return [...modifiers.filter(Boolean), name].join('+');
}

/** Whether a field or a dialog has the keys. No field has a use for F2. */
export function isForSomethingElse({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  const typing =
    key !== 'F2' &&
    target instanceof Element &&
    target.closest('input:not([type="range"]), textarea, select');
  return defaultPrevented || Boolean(typing || document.querySelector('dialog[open]'));
}
