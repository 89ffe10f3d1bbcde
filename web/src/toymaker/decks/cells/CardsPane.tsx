/** The deck's faces over its cells. */
import { CopyPlus, Trash } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import { IconButton } from '../../../ui/IconButton';
import { counted, listed } from '../../exchange/words';
import { ColumnPicker } from '../design/controls';
import { missingPictures, rowNumber, withCopyOfRow, withoutRow } from '../sheet';
import { Warnings } from '../Warnings';
import type { DeckWork } from '../work';
import { CardStrip } from './CardStrip';
import { CellTable } from './CellTable';
import { type Filter, linesOf, sortWarnings } from './lines';
import './cells.css';

function useWarnings(work: DeckWork) {
  const { sheet, template } = work.draft.value;
  const [source, tally, drawing] = [work.source.value, work.tally.value, work.proofs.flagged.value];
  const missing = useMemo(() => missingPictures(sheet, template), [sheet, template]);
  const { byRow, loose } = useMemo(() => {
    const quantities = (tally?.warnings ?? []).filter(({ index }) => index !== undefined);
    return sortWarnings(sheet, [...(source?.warnings ?? []), ...quantities, ...drawing]);
  }, [sheet, source, tally, drawing]);
  const message = `The cells name pictures: ${listed(missing, 4)}. Drop them here, or add them in Design.`;
  return { byRow, general: missing.length > 0 ? [...loose, { message }] : loose };
}

function RowButtons({ work, disabled }: { work: DeckWork; disabled: boolean }) {
  const { sheet } = work.draft.value;
  const number = rowNumber(sheet, work.row);

  function copy() {
    work.edit({ sheet: withCopyOfRow(sheet, work.row) });
    work.row = sheet.rows.length;
  }

  return (
    <div class="row">
      <IconButton
        icon={CopyPlus}
        label={`Add a copy of row ${number}`}
        disabled={disabled}
        onClick={copy}
      />
      <IconButton
        icon={Trash}
        label={`Remove row ${number}`}
        disabled={disabled || sheet.rows.length === 1}
        onClick={() => work.edit({ sheet: withoutRow(sheet, work.row) })}
      />
    </div>
  );
}

export function CardsPane({ work }: { work: DeckWork }) {
  const { sheet, quantity } = work.draft.value;
  const [{ words, onlyWarned }, setFilter] = useState<Filter>({ words: '', onlyWarned: false });
  const { byRow, general } = useWarnings(work);
  const { lines, shown } = useMemo(() => {
    const lines = linesOf(sheet, byRow, { words, onlyWarned: onlyWarned && byRow.size > 0 });
    return { lines, shown: lines.filter(({ warning }) => !warning).map(({ index }) => index) };
  }, [sheet, byRow, words, onlyWarned]);
  const form = work.source.value?.form;

  return (
    <div class="cards-pane">
      <Warnings warnings={general} />
      <CardStrip work={work} shown={shown} />
      <div class="row wrapping cell-bar">
        <ColumnPicker
          label="Quantity column"
          none="None: one of each"
          value={quantity}
          columns={sheet.columns}
          onChange={(column) => work.edit({ quantity: column ?? null })}
        />
        <input
          class="field"
          type="search"
          aria-label="Find in the cells"
          placeholder="Find"
          value={words}
          onInput={(event) => setFilter({ words: event.currentTarget.value, onlyWarned })}
        />
        {byRow.size > 0 && (
          <label class="checkbox">
            <input
              type="checkbox"
              checked={onlyWarned}
              onChange={() => setFilter({ words, onlyWarned: !onlyWarned })}
            />
            Only the {counted(byRow.size, 'row')} with warnings
          </label>
        )}
        <span class="hint grow">
          {shown.length < sheet.rows.length && `${shown.length} of `}
          {counted(sheet.rows.length, 'row')}
          {form && `, from ${form}`}
        </span>
        <RowButtons work={work} disabled={!shown.includes(work.row)} />
      </div>
      <CellTable work={work} lines={lines} shown={shown} />
    </div>
  );
}
