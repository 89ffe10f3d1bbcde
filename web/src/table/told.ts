/** What the log and screen readers make of an action's events. */
import type { GameEvent } from '../protocol';

/** Other prose, such as a story's, is shown by its view alone. */
const LOGGED_PROSE = ['say', 'tell', 'result'];

/** A sentence that stands by itself, where `text` follows the actor's name. */
export function proseOf({ kind, prose, logged }: GameEvent): string | undefined {
  return logged || LOGGED_PROSE.includes(kind) ? prose : undefined;
}

export function isTold(event: GameEvent): boolean {
  return Boolean(event.text || proseOf(event));
}
