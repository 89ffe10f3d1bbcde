/** It types nothing and no view uses it, so it works in a story's prompt and in dialogs too. */
export const TALK_KEY = 'F8';

/** Reports the key going down and up, until `signal` aborts. */
export function watchTalkKey(hold: (held: boolean) => void, signal: AbortSignal): void {
  function follow(event: KeyboardEvent) {
    if (event.key !== TALK_KEY) return;
    event.preventDefault();
    hold(event.type === 'keydown');
  }
  addEventListener('keydown', follow, { signal, capture: true });
  addEventListener('keyup', follow, { signal, capture: true });
  // The release would go to another window, and leave the microphone open.
  addEventListener('blur', () => hold(false), { signal });
}
