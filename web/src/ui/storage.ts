/** Browser storage as a convenience: it may be forbidden, full or hold something stale. */

type Store = 'localStorage' | 'sessionStorage';

export function recall(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(`toybox.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function remember(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(`toybox.${key}`, JSON.stringify(value));
  } catch {
    // Everything works without it.
  }
}
