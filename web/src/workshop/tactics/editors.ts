/** What a tactics pack adds to the desk. */
import { LayoutGrid, Swords } from 'lucide-preact';
import type { FileEditor, Page } from '../editors';
import { kindOf } from '../schemas';

export const TACTICS_EDITORS: FileEditor[] = [
  {
    label: 'Map',
    accepts: (draft, path) => kindOf(draft, path) === 'map',
    load: async () => (await import('./MapEditor')).MapEditor,
  },
  {
    label: 'Form',
    accepts: (draft, path) =>
      draft.card.value.engine === 'tactics' && (kindOf(draft, path) ?? 'map') !== 'map',
    load: async () => (await import('./FormEditor')).FormEditor,
  },
];

export const TACTICS_PAGES: Page[] = [
  {
    label: 'Units and maps',
    icon: LayoutGrid,
    engines: ['tactics'],
    load: async () => (await import('./Contents')).Contents,
  },
  {
    label: 'Who damages whom',
    icon: Swords,
    engines: ['tactics'],
    load: async () => (await import('./Damage')).Damage,
  },
];
