import { type Sheet, valuesOf } from '../sheet';
import type { BoundColour, Colour } from '../template';
import { Picker } from './controls';

interface ColourFieldProps {
  label: string;
  value: Colour | undefined;
  /** What having no colour means. */
  none: string;
  /** Absent on the back, which has no columns. */
  sheet?: Sheet;
  onChange(colour: Colour | undefined): void;
}

const FIRST_COLOUR = '#7a4a2b';
const MOST_MAPPED = 24;
const COLUMN = 'column:';

/** A colour input takes only `#rrggbb`, and a canvas turns any other colour into that. */
function asHex(colour: string): string {
  if (/^#[\da-f]{6}$/i.test(colour)) return colour;
  const context = document.createElement('canvas').getContext('2d');
  return context ? String(Object.assign(context, { fillStyle: colour }).fillStyle) : FIRST_COLOUR;
}

function Swatch(props: { label: string; colour?: string; onChange(colour: string): void }) {
  return (
    <input
      type="color"
      class={props.colour ? 'colour-swatch' : 'colour-swatch unset'}
      aria-label={props.label}
      value={asHex(props.colour ?? FIRST_COLOUR)}
      onInput={(event) => props.onChange(event.currentTarget.value)}
    />
  );
}

function ColourMap(props: Omit<ColourFieldProps, 'value'> & { value: BoundColour; sheet: Sheet }) {
  const { label, value, sheet, onChange } = props;
  const chosen = new Map(Object.entries(value.map ?? {}));
  const cells = valuesOf(sheet, value.column);
  return (
    <details class="colour-map">
      <summary>Colours for {value.column}</summary>
      <ul>
        {cells.slice(0, MOST_MAPPED).map((cell) => (
          <li key={cell} class="row">
            <Swatch
              label={`${label} for ${cell}`}
              colour={chosen.get(cell)}
              onChange={(colour) => onChange({ ...value, map: { ...value.map, [cell]: colour } })}
            />
            <bdi class="clipped grow">{cell}</bdi>
            {!chosen.has(cell) && <span class="hint">automatic</span>}
          </li>
        ))}
      </ul>
      <p class="hint">A cell can also be a colour itself, such as red or #c04030.</p>
      <label class="row">
        Paler
        <input
          class="grow"
          type="range"
          min={0}
          max={100}
          value={value.tint ?? 0}
          onInput={(event) => onChange({ ...value, tint: event.currentTarget.valueAsNumber })}
        />
      </label>
    </details>
  );
}

function modeOf(colour: Colour | undefined): string {
  if (!colour) return '';
  return typeof colour === 'string' ? 'fixed' : COLUMN + colour.column;
}

/** No colour, one for every card, or one that follows a column. */
export function ColourField(props: ColourFieldProps) {
  const { label, value, none, sheet, onChange } = props;
  const bound = typeof value === 'object' ? value : undefined;
  const columns = new Set([...(sheet?.columns ?? []), ...(bound ? [bound.column] : [])]);
  const byColumn = [...columns].map((column) => [COLUMN + column, `By ${column}`] as const);

  function setMode(mode: string) {
    if (mode.startsWith(COLUMN)) onChange({ column: mode.slice(COLUMN.length), tint: bound?.tint });
    else onChange(mode ? FIRST_COLOUR : undefined);
  }

  return (
    <div>
      <div class="row colour-field">
        <Picker
          label={label}
          value={modeOf(value)}
          options={[['', none], ['fixed', 'One colour'], ...byColumn]}
          onChange={setMode}
        />
        {typeof value === 'string' && (
          <Swatch label={`Choose the ${label.toLowerCase()}`} colour={value} onChange={onChange} />
        )}
      </div>
      {bound && sheet && <ColourMap {...props} value={bound} sheet={sheet} />}
    </div>
  );
}
