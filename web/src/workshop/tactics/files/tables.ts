/** The two text tables: `env`, which holds settings, and `meta`, which lists a folder. */
import { lineEndOf } from './json-style';
import { sameWord } from './values';

const META_COLUMNS = 11;

/** As people write one: in either kind of slash, and with any at its ends. */
export function tidyPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

function isRow(line: string): boolean {
  return line.includes('|') && !/^[\s|]*(#|\/\/|$)/.test(line);
}

function cellsOf(line: string): string[] {
  return line.split('|').map((cell) => cell.trim());
}

/** Without comments and the header. */
export function rowsOf(text: string): string[][] {
  const rows = text.split(/[\r\n]+/).filter(isRow);
  return rows.map(cellsOf).filter(([version = '']) => !sameWord(version, 'version'));
}

export interface MetaRow {
  name: string;
  /** From the meta's folder. */
  file: string;
  action: string;
  isShown: boolean;
  notes: string;
}

/** The files that a meta lists, from its folder. */
export function targetsOf(meta: string): string[] {
  return rowsOf(meta).map(([, , name, , path]) => tidyPath(`${path}/${name}`));
}

/** In the same columns as `model`, as far as the cells fit. */
function alignedWith(model: string, cells: string[]): string {
  const old = model.replace(/^\uFEFF/, '').split('|');
  const aligned = cells.map((cell, index) => {
    const like = old[index] ?? ' ';
    const text = (/^[ \t]*/.exec(like.trimEnd())?.[0] ?? '') + cell;
    return index === cells.length - 1 ? text : `${text} `.padEnd(like.length);
  });
  return aligned.join('|').trimEnd();
}

/** Adds one line, after the last row that does the same. */
export function withMetaRow(meta: string, { name, file, action, isShown, notes }: MetaRow): string {
  const slash = file.lastIndexOf('/');
  const folder = `/${file.slice(0, Math.max(slash, 0))}`;
  const place = [file.slice(slash + 1), '1', folder, isShown ? '1' : '0', folder];
  const cells = ['1', name, ...place, action, '0', '0', notes];
  const clean = cells.map((cell) => cell.replace(/[|\s]+/g, ' '));

  const rows = [...meta.matchAll(/[^\r\n]+/g)].filter(([line]) => isRow(line));
  const whole = rows.filter(([line]) => cellsOf(line).length >= META_COLUMNS);
  const model = whole.findLast(([line]) => sameWord(cellsOf(line)[7] ?? '', action));
  const after = model ?? rows.at(-1);
  const line = alignedWith((model ?? whole.at(-1))?.[0] ?? ' | '.repeat(META_COLUMNS), clean);
  const eol = lineEndOf(meta);
  const end = after ? after.index + after[0].length : meta.trimEnd().length;
  return meta.slice(0, end) + (end > 0 ? eol : '') + line + meta.slice(end);
}
