/** A deck's cells. An edit keeps the rows that it does not touch, so they can be told by identity. */
import { pictureKey, type Template } from './template';

export type Row = readonly string[];

export interface Sheet {
  columns: readonly string[];
  rows: readonly Row[];
  numbers?: readonly number[];
}

/** The number that a spreadsheet program shows. */
export function rowNumber(sheet: Sheet, index: number): number {
  return sheet.numbers?.[index] ?? index + 2;
}

export function withCell(sheet: Sheet, index: number, column: number, text: string): Sheet {
  const row = sheet.rows[index];
  if (!row || row[column] === text) return sheet;
  return { ...sheet, rows: sheet.rows.with(index, row.with(column, text)) };
}

/** Adds a copy of a row at the end. */
export function withCopyOfRow(sheet: Sheet, index: number): Sheet {
  const row = sheet.rows[index] ?? sheet.columns.map(() => '');
  const numbers = sheet.numbers && [...sheet.numbers, (sheet.numbers.at(-1) ?? 1) + 1];
  return { ...sheet, rows: [...sheet.rows, [...row]], numbers };
}

export function withoutRow(sheet: Sheet, index: number): Sheet {
  const rows = sheet.rows.toSpliced(index, 1);
  return { ...sheet, rows, numbers: sheet.numbers?.toSpliced(index, 1) };
}

export function excerpt(sheet: Sheet, indexes: readonly number[]): Sheet {
  return {
    columns: sheet.columns,
    rows: indexes.map((index) => sheet.rows[index] ?? []),
    numbers: indexes.map((index) => rowNumber(sheet, index)),
  };
}

/**
 * Without the text that has no say in how many cards there are. A row must still be told from a
 * blank one, and the last may be a total.
 */
export function forCounting(sheet: Sheet, quantity: string | null): Sheet {
  const counted = quantity === null ? -1 : sheet.columns.indexOf(quantity);
  const reduced = (row: Row) => row.map((cell, at) => (at === counted ? cell : cell && '-'));
  const last = sheet.rows.length - 1;
  return { ...sheet, rows: sheet.rows.map((row, at) => (at === last ? row : reduced(row))) };
}

function cellsOf(sheet: Sheet, column: string): string[] {
  const place = sheet.columns.indexOf(column);
  return sheet.rows.map((row) => row[place] ?? '');
}

/** What a column holds, each once, in order of appearance. */
export function valuesOf(sheet: Sheet, column: string): string[] {
  return [...new Set(cellsOf(sheet, column))].filter(Boolean);
}

/** The rows' indexes, starting with those that put most into these texts. */
export function longestFirst(sheet: Sheet, texts: readonly string[]): number[] {
  const shown = texts.join('\n').toLowerCase();
  const places = sheet.columns.flatMap((column, place) =>
    shown.includes(`{${column.toLowerCase()}}`) ? [place] : [],
  );
  return sheet.rows
    .map((row, index) => ({
      index,
      length: places.reduce((sum, place) => sum + (row[place]?.length ?? 0), 0),
    }))
    .sort((one, other) => other.length - one.length)
    .map(({ index }) => index);
}

/** The names in the template's picture columns that no upload answers to. */
export function missingPictures(sheet: Sheet, template: Template): string[] {
  const uploaded = new Set(Object.keys(template.pictures ?? {}).map(pictureKey));
  const named = template.boxes.flatMap(({ column }) => (column ? valuesOf(sheet, column) : []));
  return [...new Set(named)].filter((name) => !uploaded.has(pictureKey(name)));
}

/** The column in which most cells name one of these pictures, if any does. */
export function columnNaming(sheet: Sheet, pictures: readonly string[]): string | undefined {
  const keys = new Set(pictures.map(pictureKey));
  const matches = sheet.columns.map(
    (column) => cellsOf(sheet, column).filter((cell) => keys.has(pictureKey(cell))).length,
  );
  const most = Math.max(...matches);
  return most > 0 ? sheet.columns[matches.indexOf(most)] : undefined;
}
