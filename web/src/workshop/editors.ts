/** What each kind of pack adds to the desk, beside the text editor. Each is fetched when first used. */
import {
  type LucideIcon,
  Map as MapIcon,
  MessagesSquare,
  ScanSearch,
  ScrollText,
} from 'lucide-preact';
import type { ComponentType } from 'preact';
import type { TableSession } from '../table/session';
import type { EngineName } from './api';
import type { OpenDraft } from './draft';
import { TACTICS_EDITORS, TACTICS_PAGES } from './tactics/editors';

export interface EditorProps {
  draft: OpenDraft;
  path: string;
}

/** Another way to edit a file. It reads `draft.textOf(path)`, and changes it with `draft.write`. */
export interface FileEditor {
  label: string;
  /** It may read signals. The first editor that accepts a file is the one that opens. */
  accepts(draft: OpenDraft, path: string): boolean;
  load(): Promise<ComponentType<EditorProps>>;
}

export interface PageProps {
  draft: OpenDraft;
  /** The test table, while there is one. */
  trial: TableSession | null;
}

/** A view of the whole draft, listed above its files. `draft.show` leads from it to the source. */
export interface Page {
  label: string;
  icon: LucideIcon;
  engines: EngineName[];
  load(): Promise<ComponentType<PageProps>>;
}

export const FILE_EDITORS: FileEditor[] = [...TACTICS_EDITORS];

const PAGES: Page[] = [
  ...TACTICS_PAGES,
  {
    label: 'Map of rooms',
    icon: MapIcon,
    engines: ['story'],
    load: async () => (await import('./story/RoomsPage')).RoomsPage,
  },
  {
    label: 'Dialogues',
    icon: MessagesSquare,
    engines: ['story'],
    load: async () => (await import('./story/DialoguesPage')).DialoguesPage,
  },
  {
    label: 'Inspector',
    icon: ScanSearch,
    engines: ['story'],
    load: async () => (await import('./story/InspectorPage')).InspectorPage,
  },
  {
    label: 'Set-up and script',
    icon: ScrollText,
    engines: ['tabletop'],
    load: async () => (await import('./tabletop/TabletopPage')).TabletopPage,
  },
];

/** It reads signals. */
export function pagesOf(draft: OpenDraft): Page[] {
  const { engine } = draft.game.value?.playable ? draft.game.value : draft.card.value;
  return PAGES.filter(({ engines }) => engines.some((each) => each === engine));
}
