import { BookOpen, Dices, Layers, type LucideIcon, Swords } from 'lucide-preact';
import type { EngineName } from './api';

interface Kind {
  label: string;
  icon: LucideIcon;
  about: string;
  /** The file that opens first. Without one, the kind's first page does. */
  main?: RegExp;
}

export const ENGINES: Record<EngineName, Kind> = {
  script: {
    label: 'Dice or card game',
    icon: Dices,
    about: 'Rules in a page of Lua, with bots.',
    main: /^server\.lua$/,
  },
  story: {
    label: 'Text adventure',
    icon: BookOpen,
    about: 'Rooms, things and characters.',
    main: /^story\.lua$/,
  },
  tactics: {
    label: 'Tactics game',
    icon: Swords,
    about: 'Units and maps, with no code.',
    main: /maps\/(?!.*(defaults|config|campaign)\.json).*\.json$/,
  },
  tabletop: {
    label: 'Free table',
    icon: Layers,
    about: 'Pieces laid out, and no rules.',
  },
};
