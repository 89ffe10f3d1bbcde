/** The lines of the table of cells: rows, each followed by its warnings. */
import type { Warning } from '../routes';
import { rowNumber, type Sheet } from '../sheet';

export interface Line {
  index: number;
  warning?: string;
}

export interface Filter {
  words: string;
  onlyWarned: boolean;
}

/** Finds each warning's row, by its number where rows may have come and gone since. */
export function sortWarnings(sheet: Sheet, warnings: readonly Warning[]) {
  const indexes = new Map(sheet.rows.map((_, index) => [rowNumber(sheet, index), index]));
  const byRow = new Map<number, string[]>();
  const loose: Warning[] = [];
  for (const warning of warnings) {
    const index = indexes.get(warning.row ?? Number.NaN);
    if (index === undefined) loose.push(warning);
    else byRow.set(index, [...(byRow.get(index) ?? []), warning.message]);
  }
  return { byRow, loose };
}

export function linesOf(sheet: Sheet, warned: ReadonlyMap<number, string[]>, filter: Filter) {
  const words = filter.words.trim().toLowerCase();
  return sheet.rows.flatMap((row, index): Line[] => {
    const warnings = warned.get(index) ?? [];
    if (filter.onlyWarned && warnings.length === 0) return [];
    if (words && !row.some((cell) => cell.toLowerCase().includes(words))) return [];
    return [{ index }, ...[...new Set(warnings)].map((warning) => ({ index, warning }))];
  });
}

/** In characters, by the first rows, so that columns hold still while the table scrolls. */
export function columnWidths({ columns, rows }: Sheet): number[] {
  const sample = rows.slice(0, 200);
  return columns.map((name, place) => {
    const longest = Math.max(name.length, ...sample.map((row) => row[place]?.length ?? 0));
    return Math.min(Math.max(longest, 4), 44) + 3;
  });
}
