/** What is needed to run a game: the game master's panel, the turn marker, rules and notes. */
import type { PartProps } from '../ui/part';

export function Running(_props: PartProps) {
  return null;
}
