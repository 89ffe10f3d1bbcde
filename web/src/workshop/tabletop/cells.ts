/** Spreadsheet decks' cells as a Lua file, from which a script learns what each card says. */
import type { Deck } from '../../toymaker/decks/routes';

export const CELLS_FILE = 'cards.lua';

const HEADING = `-- Each card's row of the spreadsheet, by the card's code: cards[piece.code].Name
-- This file is written afresh when a newer version of a deck is brought in.
`;

/** Without a leading zero, which a number would lose. */
const NUMBER = /^[+-]?(0|[1-9]\d{0,14})(\.\d+)?$/;
const WORD = /^[A-Za-z_]\w*$/;
const KEYWORDS = new Set(
  `and break do else elseif end false for function goto if in local nil not or repeat return then
   true until while`.split(/\s+/),
);

export type Cells = Pick<Deck, 'code' | 'sheet' | 'faces' | 'quantity'>;

export function luaText(text: string): string {
  const escaped = text.replace(/["\\]|[^ -\uffff]/g, (mark) => {
    if (mark === '\n') return '\\n';
    return mark < ' ' ? `\\${String(mark.charCodeAt(0)).padStart(3, '0')}` : `\\${mark}`;
  });
  return `"${escaped}"`;
}

function field(column: string, cell: string): string {
  const key = WORD.test(column) && !KEYWORDS.has(column) ? column : `[${luaText(column)}]`;
  return `${key} = ${NUMBER.test(cell) ? cell.replace('+', '') : luaText(cell)}`;
}

export function cardId(deck: Cells, face: { id: number }): string {
  return `deck:${deck.code}:${face.id}`;
}

function linesOf(deck: Cells): string[] {
  const { columns, rows } = deck.sheet;
  return deck.faces.flatMap((face, at) => {
    const cells = rows[at] ?? [];
    const fields = cells.flatMap((cell, column) =>
      cell ? field(columns[column] ?? '', cell) : [],
    );
    return face.count > 0 ? `  ["${cardId(deck, face)}"] = { ${fields.join(', ')} },\n` : [];
  });
}

export function cellsAsLua(decks: readonly Cells[]): string {
  return `${HEADING}return {\n${decks.flatMap(linesOf).join('')}}\n`;
}

/** Whether `cellsAsLua` wrote it. A file of the author's own is never replaced. */
export function isCellsFile(text: string | undefined): boolean {
  return text?.startsWith(HEADING.slice(0, HEADING.indexOf('\n'))) === true;
}

/** The columns that could be scored, the likeliest first. */
export function numberColumns(decks: readonly Cells[]): string[] {
  const columns = decks.flatMap(({ sheet, quantity }) =>
    sheet.columns.filter(
      (column, at) => column !== quantity && sheet.rows.some((row) => NUMBER.test(row[at] ?? '')),
    ),
  );
  const isLikely = (column: string) => Number(/point|score|value|\bvp/i.test(column));
  return [...new Set(columns)].sort((one, other) => isLikely(other) - isLikely(one));
}
