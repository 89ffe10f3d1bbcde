/** The floating windows and dialogs about pieces: drawers, containers, searches and editing. */
import type { PartProps } from '../ui/part';

export function Windows(_props: PartProps) {
  return null;
}
