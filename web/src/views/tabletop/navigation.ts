/** Commands that change only what I see and have selected. */
import { Keyboard, type LucideIcon, Scan, SquareDashed, ZoomIn, ZoomOut } from 'lucide-preact';
import { inReadingOrder, type Point } from './geometry';
import { isInLayer } from './hits';
import { runningCommands } from './running/commands';
import { keysOf, type Sprite } from './scene';
import type { Surface } from './surface';
import type { Table } from './table';
import { toolCommands } from './tools/commands';

export interface Navigation {
  label: string;
  /** As `chordOf` writes them. */
  keys: string[];
  /** Those with an icon are on the menu of the bare table. */
  icon?: LucideIcon;
  /** `spot` is the point of the table at which the menu was opened. */
  run(table: Table, surface: Surface, spot?: Point): void;
}

export const ZOOM_STEP = 1.3;

function selectable(table: Table): Sprite[] {
  const { boards } = table.reach();
  return table.scene.value.sprites.filter((sprite) => !sprite.buried && isInLayer(sprite, boards));
}

/** Selects the next piece in reading order, which unlike the order of depth is stable. */
function stepSelection(table: Table, step: number): void {
  const sprites = selectable(table).sort(inReadingOrder);
  const current = sprites.findIndex(({ key }) => table.selection.value.has(key));
  const next = sprites.at(current < 0 ? Math.min(step, 0) : (current + step) % sprites.length);
  if (!next) return;
  table.select([next.key]);
  table.enlarged.value = next.key;
  table.viewport.reveal(next);
}

function openMenu(table: Table, surface: Surface): void {
  if (table.selection.value.size === 0) table.select(surface.impliedKeys());
  const [key] = table.selection.value;
  table.popup.value = { kind: 'menu', at: surface.windowPointOf(key) };
}

/** These have a button on the table as well; on a phone, only the `essential` one. */
export const VIEW_BUTTONS: (Navigation & { icon: LucideIcon; essential?: boolean })[] = [
  {
    label: 'Zoom in',
    icon: ZoomIn,
    keys: ['+', '='],
    run: ({ viewport }) => viewport.glideZoom(ZOOM_STEP),
  },
  {
    label: 'Zoom out',
    icon: ZoomOut,
    keys: ['-'],
    run: ({ viewport }) => viewport.glideZoom(1 / ZOOM_STEP),
  },
  {
    label: 'Fit all pieces',
    icon: Scan,
    keys: ['0'],
    essential: true,
    run: (table) => table.fit(),
  },
  {
    label: 'Keys and gestures',
    icon: Keyboard,
    keys: ['?'],
    run(table) {
      table.popup.value = { kind: 'keys' };
    },
  },
];

const TO_HAND: Navigation = {
  label: 'Go to my hand',
  keys: ['H'],
  run: (_, surface) => surface.handCards()[0]?.focus(),
};

const SELECTING: Navigation[] = [
  {
    label: 'Select all',
    icon: SquareDashed,
    keys: ['Ctrl+A'],
    run: (table) => table.select(keysOf(selectable(table).filter(({ deck }) => !deck))),
  },
  { label: 'Select the next piece', keys: ['N'], run: (table) => stepSelection(table, 1) },
  { label: 'Select the one before', keys: ['Shift+N'], run: (table) => stepSelection(table, -1) },
  TO_HAND,
  { label: 'Open the menu', keys: ['M', 'ContextMenu', 'Shift+F10'], run: openMenu },
];

export function navigationFor(table: Table): Navigation[] {
  return [
    ...(table.handling ? SELECTING : table.playing ? [TO_HAND] : []),
    ...VIEW_BUTTONS,
    ...toolCommands(table),
    ...runningCommands(table),
  ];
}
