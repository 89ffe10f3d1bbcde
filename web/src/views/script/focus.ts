/** Keeps the keyboard's place on a screen whose controls are made anew by every action. */

function caretOf(element: Element): [number, number] | undefined {
  if (!(element instanceof HTMLInputElement) || element.selectionStart === null) return undefined;
  return [element.selectionStart, element.selectionEnd ?? element.selectionStart];
}

/**
 * When the focused control goes, the one with the same `data-control` takes the focus, now or when
 * it comes back. Until then the root has it, so that Tab starts from the game. Returns how to stop.
 */
export function keepFocus(root: HTMLElement): () => void {
  let last: HTMLElement | undefined;

  function note({ target }: Event) {
    if (target === root || !(target instanceof HTMLElement)) return;
    last = root.contains(target) ? target : undefined;
  }

  function leave() {
    last = undefined;
  }

  function restore() {
    const active = document.activeElement;
    if (!last || last.isConnected || (active !== document.body && active !== root)) return;
    const caret = caretOf(last);
    const name = CSS.escape(last.dataset.control ?? '');
    const heir = root.querySelector<HTMLElement>(`[data-control="${name}"]`);
    heir?.focus({ preventScroll: true });
    if (document.activeElement !== heir) root.focus({ preventScroll: true });
    else if (caret && heir instanceof HTMLInputElement) heir.setSelectionRange(...caret);
  }

  const observer = new MutationObserver(restore);
  observer.observe(root, { childList: true, subtree: true });
  document.addEventListener('focusin', note);
  document.addEventListener('pointerdown', leave);
  return () => {
    observer.disconnect();
    document.removeEventListener('focusin', note);
    document.removeEventListener('pointerdown', leave);
  };
}
