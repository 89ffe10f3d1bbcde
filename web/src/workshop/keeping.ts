/** The drafts of this window. One with work that is not saved outlives its desk. */
import type { DraftFiles } from './api';
import { OpenDraft } from './draft';

const opened = new Map<number, OpenDraft>();

function isUnsaved(draft: OpenDraft): boolean {
  return draft.unsaved.peek().length > 0;
}

export function openDraft(whole: DraftFiles): OpenDraft {
  for (const [id, draft] of opened) {
    if (!isUnsaved(draft)) opened.delete(id);
  }
  const kept = opened.get(whole.draft.id);
  void kept?.refresh();
  const draft = kept ?? new OpenDraft(whole);
  opened.set(draft.id, draft);
  return draft;
}

export function forgetDraft(id: number): void {
  opened.delete(id);
}

export function hasUnsavedWork(): boolean {
  return [...opened.values()].some(isUnsaved);
}
