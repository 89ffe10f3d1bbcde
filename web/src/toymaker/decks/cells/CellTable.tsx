/** The sheet's cells, which can be corrected in place. Only the lines in sight are in the page. */
import { TriangleAlert } from 'lucide-preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { chordOf } from '../../../ui/keys';
import { rowNumber, withCell } from '../sheet';
import { clamp } from '../template';
import type { DeckWork } from '../work';
import { CellEditor } from './CellEditor';
import { columnWidths, type Line } from './lines';
import { useSight } from './sight';

const LINE_PIXELS = 34;
const SPARE_LINES = 8;
const NUMBER_WIDTH = 7;
const FAR = Number.POSITIVE_INFINITY;

/** Rows down and columns across. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -FAR],
  End: [0, FAR],
  'Ctrl+Home': [-FAR, -FAR],
  'Ctrl+End': [FAR, FAR],
};
const STEPS_AFTER_EDIT: typeof STEPS = { Enter: [1, 0], Tab: [0, 1], 'Shift+Tab': [0, -1] };

interface CellTableProps {
  work: DeckWork;
  lines: readonly Line[];
  /** The indexes of the rows among the lines. */
  shown: readonly number[];
}

/** The selected cell, which is in the work's row, and what is being typed over it. */
function useCursor({ work, shown }: CellTableProps) {
  const { sheet } = work.draft.value;
  const [chosen, setColumn] = useState(0);
  const [editing, setEditing] = useState<{ row: number; column: number; text: string }>();
  const [row, column] = [work.row, Math.min(chosen, sheet.columns.length - 1)];

  function select(toRow: number, toColumn: number) {
    work.row = toRow;
    setColumn(toColumn);
  }

  function step([down, across]: [number, number]) {
    const toRow = shown[clamp(shown.indexOf(row) + down, 0, shown.length - 1)] ?? row;
    select(toRow, clamp(column + across, 0, sheet.columns.length - 1));
  }

  function write(text: string, at = { row, column }) {
    work.edit({ sheet: withCell(work.draft.value.sheet, at.row, at.column, text) });
  }

  function edit(text = sheet.rows[row]?.[column] ?? '') {
    setEditing({ row, column, text });
  }

  function endEdit(text: string | null, key = '') {
    if (text !== null) write(text.trim(), editing);
    setEditing(undefined);
    const next = STEPS_AFTER_EDIT[key];
    if (next) step(next);
  }

  function onKeyDown(event: KeyboardEvent) {
    const chord = chordOf(event);
    const typed = [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
    if (STEPS[chord]) step(STEPS[chord]);
    else if (!shown.includes(row)) return;
    else if (chord === 'Enter' || chord === 'F2') edit();
    else if (chord === 'Delete' || chord === 'Backspace') write('');
    else if (typed) edit(event.key);
    else return;
    event.preventDefault();
  }

  return { row, column, editing, select, edit, endEdit, onKeyDown };
}

interface RowProps {
  work: DeckWork;
  index: number;
  cursor: ReturnType<typeof useCursor>;
  cursorId: string;
}

function Cells({ work, index, cursor, cursorId }: RowProps) {
  const { sheet } = work.draft.value;
  const number = rowNumber(sheet, index);
  const { editing } = cursor;
  return (
    <>
      <th scope="row">{number}</th>
      {sheet.columns.map((name, column) => {
        const selected = index === cursor.row && column === cursor.column;
        const open = editing?.row === index && editing.column === column;
        const press = () => (selected ? cursor.edit() : cursor.select(index, column));
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the grid takes the keys for its cells
          <td
            key={name}
            id={selected ? cursorId : undefined}
            data-cursor={selected}
            onClick={open ? undefined : press}
          >
            <div class="clipped" dir="auto">
              {sheet.rows[index]?.[column]}
            </div>
            {open && (
              <CellEditor
                label={`${name} in row ${number}`}
                initial={editing.text}
                onDone={cursor.endEdit}
              />
            )}
          </td>
        );
      })}
    </>
  );
}

function WarningCell({ message, span }: { message: string; span: number }) {
  return (
    <td colSpan={span} class="row-warning" title={message}>
      <span class="row">
        <TriangleAlert size={15} />
        {message}
      </span>
    </td>
  );
}

export function CellTable(props: CellTableProps) {
  const { work, lines } = props;
  const { sheet } = work.draft.value;
  const cursor = useCursor(props);
  const cursorId = useId();
  const grid = useRef<HTMLTableElement>(null);
  const { first, last, reveal, scroller } = useSight('y', LINE_PIXELS, lines.length, SPARE_LINES);
  const widths = useMemo(() => columnWidths(sheet), [sheet.columns]);
  const inSight = lines.slice(first, last);

  useLayoutEffect(() => {
    const place = lines.findIndex(({ index }) => index === cursor.row);
    if (place >= 0) reveal(place, LINE_PIXELS);
  }, [cursor.row, cursor.editing]);

  useLayoutEffect(() => {
    if (document.activeElement !== grid.current) return;
    document.getElementById(cursorId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [cursor.column]);

  function endEdit(text: string | null, key?: string) {
    cursor.endEdit(text, key);
    if (key) grid.current?.focus({ preventScroll: true });
  }

  const unseen = {
    '--above': `${first * LINE_PIXELS}px`,
    '--below': `${(lines.length - last) * LINE_PIXELS}px`,
  };
  const cursorInSight = inSight.some(({ index, warning }) => index === cursor.row && !warning);
  return (
    <div class="cell-table" style={{ '--line': `${LINE_PIXELS}px` }} {...scroller}>
      <table
        ref={grid}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: this is ARIA's data grid
        role="grid"
        aria-label="Cells"
        aria-rowcount={lines.length + 1}
        aria-activedescendant={cursorInSight ? cursorId : undefined}
        tabIndex={0}
        style={{ minWidth: `${widths.reduce((sum, width) => sum + width, NUMBER_WIDTH)}ch` }}
        onKeyDown={cursor.onKeyDown}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col" style={{ width: `${NUMBER_WIDTH}ch` }}>
              Row
            </th>
            {sheet.columns.map((name, place) => (
              <th key={name} scope="col" style={{ width: `${widths[place]}ch` }}>
                <div class="clipped" dir="auto">
                  {name}
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={unseen}>
          {inSight.map(({ index, warning }, place) => (
            <tr
              key={`${index} ${warning}`}
              aria-rowindex={first + place + 2}
              data-current={index === cursor.row}
            >
              {warning ? (
                <WarningCell message={warning} span={sheet.columns.length + 1} />
              ) : (
                <Cells
                  work={work}
                  index={index}
                  cursor={{ ...cursor, endEdit }}
                  cursorId={cursorId}
                />
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
