/** What the story engine tells the workshop of the last good version. */
import { useEffect, useState } from 'preact/hooks';
import { drafts } from '../api';
import type { OpenDraft } from '../draft';

export interface Source {
  file: string;
  line: number;
}

export interface OutlineRoom {
  id: string;
  name: string;
  region?: string;
  /** Absent for one that a standard module made. */
  place?: Source;
  exits: { direction: string; to: string }[];
}

/** A node's name, `end`, or true when it is worked out in play. */
type Destination = string | true;

export interface DialogueChoice {
  /** Absent when it is worked out in play. */
  text?: string;
  place: Source;
  to?: Destination;
  once?: true;
  conditional?: true;
}

export interface DialogueNode {
  name: string;
  text?: string;
  place: Source;
  to?: Destination;
  choices: DialogueChoice[];
}

export interface Outline {
  start?: string;
  rooms: OutlineRoom[];
  dialogues: { id: string; name: string; nodes: DialogueNode[] }[];
  /** Where each entity is declared, by id. */
  places: Record<string, Source>;
}

/** The old one stays until the new has come, so that a drawing keeps its scroll. */
export function useOutline(draft: OpenDraft): { outline?: Outline; problem?: string } {
  const [fetched, setFetched] = useState<{ outline?: Outline; problem?: string }>({});
  const game = draft.game.value;
  useEffect(() => {
    if (!game) return;
    let wanted = true;
    drafts.outline<Outline>(draft.id, {}).then(
      (outline) => wanted && setFetched({ outline }),
      (error: Error) => wanted && setFetched({ problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [draft, game === null, game?.version]);
  return fetched;
}

export function showSource(draft: OpenDraft, place: Source | undefined): void {
  if (place) draft.show(place.file, place.line);
}
