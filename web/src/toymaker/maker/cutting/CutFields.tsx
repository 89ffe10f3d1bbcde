/** The numbers that say how a sheet is cut, and which of its pages. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { NumberField } from '../../../looks/NumberField';
import { IconButton } from '../../../ui/IconButton';
import { Select, Words } from '../controls';
import { SHAPES } from '../shapes';
import { type Cuts, MOST_PARTS } from './cuts';
import type { Cutting } from './sheet';

const MOST_PIXELS = 8192;
const TURNS = { 0: 'No', 90: 'Right', 180: 'Upside down', 270: 'Left' };

interface CutFieldsProps {
  cutting: Cutting;
  onChange(changes: Partial<Cutting>): void;
}

export function PageFields({ cutting, onChange, ranged }: CutFieldsProps & { ranged: boolean }) {
  const { shown, count, range } = cutting;
  return (
    <div class="row look-fields">
      {ranged && (
        <Words label="Pages to cut" value={range} onChange={(to) => onChange({ range: to })} />
      )}
      <div class="row page-turner">
        <IconButton
          icon={ChevronLeft}
          label="Previous page"
          disabled={shown === 1}
          onClick={() => onChange({ shown: shown - 1 })}
        />
        <span role="status">
          {shown} of {count}
        </span>
        <IconButton
          icon={ChevronRight}
          label="Next page"
          disabled={shown === count}
          onClick={() => onChange({ shown: shown + 1 })}
        />
      </div>
    </div>
  );
}

export function CutFields({ cutting, cuts, onChange }: CutFieldsProps & { cuts: Cuts }) {
  const parts = (label: string, key: 'columns' | 'rows') => (
    <NumberField
      label={label}
      value={cuts[key]}
      min={1}
      max={MOST_PARTS}
      onChange={(to) => onChange({ cuts: { ...cuts, [key]: to }, chosen: {} })}
    />
  );
  const length = (label: string, key: keyof Cuts) => (
    <NumberField
      label={label}
      value={cuts[key]}
      min={0}
      max={MOST_PIXELS}
      onChange={(to) => onChange({ cuts: { ...cuts, [key]: to } })}
    />
  );
  return (
    <>
      <div class="row">
        {parts('Columns', 'columns')}
        {parts('Rows', 'rows')}
      </div>
      <fieldset class="cut-lengths">
        <legend class="label">Margins and gaps, in pixels</legend>
        {length('Left', 'left')}
        {length('Right', 'right')}
        {length('Gap across', 'gapX')}
        {length('Top', 'top')}
        {length('Bottom', 'bottom')}
        {length('Gap down', 'gapY')}
      </fieldset>
      <div class="row">
        <Select
          label="Shape"
          options={SHAPES}
          value={cutting.shape}
          onChange={(shape) => onChange({ shape })}
        />
        <Select<string>
          label="Turn"
          options={TURNS}
          value={String(cutting.turn)}
          onChange={(turn) => onChange({ turn: Number(turn) })}
        />
      </div>
    </>
  );
}
