/** The entries of the context menu, with some groups folded into submenus if it would not fit. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { MenuEntry } from '../../ui/Menu';
import { type Command, commandsFor, subjectOf } from './commands';
import { navigationFor } from './navigation';
import type { Surface } from './surface';
import type { Popup, Table } from './table';

export type MenuPopup = Extract<Popup, { kind: 'menu' }>;

/** The least used first, with the label of the entry that opens each. */
const FOLDS: [Command['group'], string][] = [
  ['Turning', 'Turn'],
  ['Arranging', 'Lock, label, arrange'],
  ['Editing', 'Edit and keep'],
  ['Game master', 'Game master'],
];
/** An entry's height, with its share of the separators. */
const ROW_PIXELS = 42;

function foldsFor(commands: readonly Command[]): Map<string, string> {
  const folds = new Map<string, string>();
  let rows = commands.length;
  for (const [group, label] of FOLDS) {
    const saved = commands.filter((command) => command.group === group).length - 1;
    if (rows * ROW_PIXELS <= innerHeight || saved < 1) continue;
    folds.set(group, label);
    rows -= saved;
  }
  return folds;
}

function selectionEntries(table: Table, popup: MenuPopup): MenuEntry[] {
  const subject = subjectOf(table);
  if (subject.all.length === 0) return [];
  const commands = commandsFor(table, subject);
  const folds = foldsFor(commands);
  const opening = (group?: string) => () => {
    table.popup.value = { ...popup, group };
  };
  const entriesOf = (group: string): MenuEntry[] =>
    commands
      .filter((command) => command.group === group)
      .map((row) => ({ ...row, keys: row.keys[0], run: () => row.run(subject, table) }));

  if (popup.group) {
    const back = { label: 'Back', icon: ChevronLeft, run: opening() };
    return [back, 'separator', ...entriesOf(popup.group)];
  }
  const groups = [...new Set(commands.map(({ group }) => group))];
  return groups.flatMap((group, index): MenuEntry[] => {
    const label = folds.get(group);
    const entries = label
      ? [{ label, icon: ChevronRight, opens: true, run: opening(group) }]
      : entriesOf(group);
    const runsOn = index === 0 || (label && folds.has(groups[index - 1] ?? ''));
    return runsOn ? entries : ['separator', ...entries];
  });
}

function tableEntries(table: Table, surface: Surface, { spot }: MenuPopup): MenuEntry[] {
  return navigationFor(table)
    .filter(({ icon }) => icon)
    .map((row) => ({ ...row, keys: row.keys[0], run: () => row.run(table, surface, spot) }));
}

/** The selection's commands, or else those of the bare table. */
export function menuEntries(table: Table, surface: Surface, popup: MenuPopup): MenuEntry[] {
  const entries = selectionEntries(table, popup);
  return entries.length > 0 ? entries : tableEntries(table, surface, popup);
}
